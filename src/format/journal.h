/* A round as a file that only grows, so that any beginning of it is the round at some moment: a dot
 * for each tick, and a line's end after each command. docs/files.md has an example. */
#ifndef FOOTPAD_FORMAT_JOURNAL_H
#define FOOTPAD_FORMAT_JOURNAL_H

#include <stdint.h>

#include "format/stored.h"
#include "game/command_log.h"

#define JOURNAL_TICK "."

/* Several hours of play. */
enum { JOURNAL_MOST_BYTES = 1 << 20 };

struct journal {
    uint64_t map_hash;
    struct command_log commands; /* release it with command_log_free */
};

void journal_write(const struct journal *journal, struct text *out);

/* What follows a journal when a command takes effect. */
void journal_write_command(struct command command, struct text *out);

/* Reads as far as the last whole tick or command, and passes over whatever a power cut has left
 * after it. Unless the result is STORED_SOUND, the report says why and the journal is {0}. */
enum stored_state journal_parse(struct span bytes, struct journal *journal, struct report *report);

#endif
