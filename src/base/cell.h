/* A screen as a grid of styled characters. view/ draws into one, and term/ shows it. */
#ifndef FOOTPAD_BASE_CELL_H
#define FOOTPAD_BASE_CELL_H

#include <stdint.h>

#include "base/style.h"

struct cell {
    char glyph;    /* printable ASCII */
    uint8_t ink;   /* enum ink */
    uint8_t paper; /* enum paper */
};

struct canvas {
    int32_t width, height;
    struct cell *cells; /* in reading order */
};

/* Makes a canvas, which may be {0}, this size and blank. */
void canvas_reset(struct canvas *canvas, int32_t width, int32_t height);
void canvas_free(struct canvas *canvas);

/* The glyph, or '?' for one that could upset a terminal. */
static inline char cell_printable(struct cell cell)
{
    return (char)(cell.glyph >= ' ' && cell.glyph <= '~' ? cell.glyph : '?');
}

/* Does nothing beyond the edges. */
static inline void canvas_put(struct canvas *canvas, int32_t x, int32_t y, struct cell cell)
{
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height)
        canvas->cells[y * canvas->width + x] = cell;
}

#endif
