/* A screen as a grid of styled characters. view/ draws into one, and term/ shows it. */
#ifndef FOOTPAD_BASE_CELL_H
#define FOOTPAD_BASE_CELL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/grapheme.h"
#include "base/style.h"

/* A wide glyph has GRAPHEME_TAIL in the cell to its right. Either half alone shows as a blank. */
struct cell {
    grapheme glyph;
    uint32_t ink;   /* enum ink */
    uint32_t paper; /* enum paper */
};

_Static_assert(sizeof(struct cell) == 16, "with no padding, rows of cells compare as bytes");

struct canvas {
    int32_t width, height;
    struct cell *cells; /* in reading order */
    /* Where the terminal's cursor rests, or NOWHERE. Screen readers follow it even when hidden. */
    struct point cursor;
    bool cursor_visible;
};

/* Makes a canvas, which may be {0}, this size and blank. */
void canvas_reset(struct canvas *canvas, int32_t width, int32_t height);

/* The same for one who will write every cell, as they are left undefined. */
void canvas_resize(struct canvas *canvas, int32_t width, int32_t height);

void canvas_free(struct canvas *canvas);

static inline bool cell_equal(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.ink == b.ink && a.paper == b.paper;
}

static inline void canvas_set_cursor(struct canvas *canvas, int32_t x, int32_t y)
{
    canvas->cursor = (struct point){x, y};
}

/* Does nothing beyond the edges. */
static inline void canvas_put(struct canvas *canvas, int32_t x, int32_t y, struct cell cell)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas->cells[y * canvas->width + x] = cell;
}

#endif
