/* Bytes for the open terminfo entry, with the cursor and shade that they leave the terminal in.
 * Each change of either is made in as few bytes as will do. Start from {0}, with `colors` set, and
 * call stream_clear first. */
#ifndef FOOTPAD_TERM_STREAM_H
#define FOOTPAD_TERM_STREAM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/grapheme.h"
#include "base/text.h"
#include "term/theme.h"

struct stream {
    enum colors colors;
    struct text bytes;
    struct point cursor; /* NOWHERE if it is not known */
    bool cursor_shown;
    struct shade shade;
};

/* Clears the screen, whatever state the terminal is in. False if the blanks are not of this shade.
 */
bool stream_clear(struct stream *stream, struct shade shade);

void stream_move(struct stream *stream, struct point to);
void stream_shade(struct stream *stream, struct shade shade);
void stream_show_cursor(struct stream *stream, bool shown);

/* Writes at the cursor, on a screen of this width. */
void stream_put(struct stream *stream, grapheme glyph, int32_t width);

/* Blanks cells from the cursor on, and leaves the cursor there. False if the terminal cannot do so
 * in the present shade. */
bool stream_erase(struct stream *stream, int32_t count);

/* False if writing the bottom right cell would scroll the screen. */
bool stream_reaches_last_cell(void);

#endif
