/* What each ink on each paper looks like in each colour mode. */
#ifndef FOOTPAD_TERM_THEME_H
#define FOOTPAD_TERM_THEME_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

struct shade {
    /* 0xRRGGBB under COLORS_FULL, both 0 under COLORS_NONE, and otherwise palette indices. */
    uint32_t foreground, background;
    bool bold, reverse;
};

/* `colors` is not COLORS_AUTO. The cell's glyph plays no part. */
struct shade theme_shade(enum colors colors, struct cell cell);

#endif
