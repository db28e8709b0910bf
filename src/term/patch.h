/* Works out the bytes that bring a terminal's screen up to date.
 *
 * It stands in for the refresh() of ncurses, which blocks when the terminal stops reading, sends a
 * REP that mosh does not know, and names both colours at each change of either. A patch sends the
 * changed cells colour by colour, in about half the bytes. Start from {0}. */
#ifndef FOOTPAD_TERM_PATCH_H
#define FOOTPAD_TERM_PATCH_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "term/stream.h"

struct patch {
    struct stream stream;
    int32_t width, height;
    struct patch_cell *screen; /* what the terminal shows once it has all the bytes so far */
    int32_t *next;             /* for each changed cell, the one to be written after it */
    bool stale;                /* the terminal may show something else */
};

/* Forgets what the terminal shows, so that the next patch draws from scratch. */
void patch_reset(struct patch *patch, enum colors colors, int32_t width, int32_t height);
void patch_free(struct patch *patch);

/* The bytes that show a canvas of the patch's size. They are good until the next call.
 * `changed` has a flag for each row that may differ from the last call's, or is NULL if any may. */
struct span patch_write(struct patch *patch, const struct canvas *canvas, const bool *changed);

#endif
