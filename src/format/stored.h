/* What the files that the game writes for itself have in common:
 *
 *     footpad replay 1
 *     ...lines, then sections that each begin with a [heading]...
 *     checksum 0123456789abcdef
 *
 * The checksum is of all before it. It notices damage and edits, and is no bar to forgery.
 *
 * Each kind of file has its own format number, listed in stored.c. The numbers come from one
 * sequence, because a save and a score contain a replay: a kind that changes takes the next number,
 * and the other kinds keep theirs. */
#ifndef FOOTPAD_FORMAT_STORED_H
#define FOOTPAD_FORMAT_STORED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/report.h"

/* The highest format of any kind. */
enum { STORED_NEWEST = 2 };

enum { STORED_MOST_BYTES = 64 << 20, STORED_MOST_TICKS = 10000000 };

enum stored_kind {
    STORED_REPLAY,
    STORED_SAVE,
    STORED_SCORE,
    STORED_PROGRESS,
    STORED_CONFIG,
    STORED_WEEK,
    STORED_JOURNAL,
    STORED_DAILY
};

enum stored_state {
    STORED_SOUND,
    STORED_DAMAGED,
    STORED_NEWER, /* written by a later release, and not ours to touch */
};

/* The format in which this release writes a new file of the kind. */
int32_t stored_newest(enum stored_kind kind);

/* Adds the first line of a file that holds the fields up to `format`, and returns where the line
 * begins. */
size_t stored_begin(enum stored_kind kind, int32_t format, struct text *out);

/* Adds the checksum of all from `start`. */
void stored_end(size_t start, struct text *out);

/* The format that the first line gives, or 0 if it does not begin a file of this kind. */
int32_t stored_format(struct span text, enum stored_kind kind);

/* Takes the first line from `rest`, or reports what is wrong with it. Like all below, it reads
 * from the report's source. */
enum stored_state stored_take_title(struct span *rest, enum stored_kind kind,
                                    struct report *report);

/* All between a file's first and last lines. */
struct stored_body {
    struct span lines;
    int32_t format;
};

/* Takes a whole file from `rest` and checks it. */
enum stored_state stored_take(struct span *rest, enum stored_kind kind, struct stored_body *body,
                              struct report *report);

/* The same, for a file that nothing may follow. */
enum stored_state stored_take_all(struct span rest, enum stored_kind kind, struct stored_body *body,
                                  struct report *report);

/* The lines under a heading such as "[map]", or for NULL those before any. Empty if absent. */
struct span stored_section(struct span body, const char *heading);

/* Makes any text fit to store on one line, in `size` bytes with the NUL. */
void stored_set_text(char *to, size_t size, struct span text);

#endif
