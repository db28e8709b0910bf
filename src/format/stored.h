/* What the files that the game writes for itself have in common:
 *
 *     footpad replay 1
 *     ...lines, then sections that each begin with a [heading]...
 *     checksum 0123456789abcdef
 *
 * The checksum is of all before it. It notices damage and edits, and is no bar to forgery. */
#ifndef FOOTPAD_FORMAT_STORED_H
#define FOOTPAD_FORMAT_STORED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/report.h"

enum { STORED_FORMAT = 1, STORED_MOST_BYTES = 64 << 20, STORED_MOST_TICKS = 10000000 };

enum stored_kind { STORED_REPLAY, STORED_SAVE, STORED_SCORE, STORED_PROGRESS, STORED_CONFIG };

enum stored_state {
    STORED_SOUND,
    STORED_DAMAGED,
    STORED_NEWER, /* written by a later release, and not ours to touch */
};

/* Adds the first line, and returns where it begins. */
size_t stored_begin(enum stored_kind kind, struct text *out);

/* Adds the checksum of all from `start`. */
void stored_end(size_t start, struct text *out);

/* The format that the first line gives, or 0 if it does not begin a file of this kind. */
int32_t stored_format(struct span text, enum stored_kind kind);

/* Takes the first line from `rest`, or reports what is wrong with it. Like all below, it reads
 * from the report's source. */
enum stored_state stored_take_title(struct span *rest, enum stored_kind kind,
                                    struct report *report);

/* Takes a whole file from `rest` and checks it. `body` is all between its first and last lines. */
enum stored_state stored_take(struct span *rest, enum stored_kind kind, struct span *body,
                              struct report *report);

/* The same, for a file that nothing may follow. */
enum stored_state stored_take_all(struct span rest, enum stored_kind kind, struct span *body,
                                  struct report *report);

/* The lines under a heading such as "[map]", or for NULL those before any. Empty if it is absent.
 */
struct span stored_section(struct span body, const char *heading);

/* Makes any text fit to store on one line, in `size` bytes with the NUL. */
void stored_set_text(char *to, size_t size, struct span text);

#endif
