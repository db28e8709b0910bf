/* What can be drawn, in the order in which the editor offers it. */
#ifndef FOOTPAD_EDIT_PALETTE_H
#define FOOTPAD_EDIT_PALETTE_H

#include <stdint.h>

#include "base/cell.h"
#include "base/key.h"
#include "view/camera.h"

struct palette_entry {
    char glyph;
    const char *help;
};

enum { BRUSH_COUNT = 29 };

/* One digit stands for all ten. */
extern const struct palette_entry brushes[BRUSH_COUNT];

/* How the game shows each brush. */
struct swatches {
    struct cell cells[BRUSH_COUNT][TILE_COLUMNS];
};

struct swatches palette_swatches(enum colors colors);

/* Its place among the brushes, or -1. */
int32_t palette_index(char glyph);

/* A glyph's key is the glyph itself, but for '?', which asks for help. */
char palette_key(char glyph);

/* The glyph that a key draws, or 0. */
char palette_glyph(keycode key);

#endif
