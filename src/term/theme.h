/* What each ink on each paper looks like in each colour mode. */
#ifndef FOOTPAD_TERM_THEME_H
#define FOOTPAD_TERM_THEME_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

struct shade {
    uint8_t foreground, background; /* palette indices; both 0 under COLORS_NONE */
    bool bold, reverse;
};

/* `colors` is not COLORS_AUTO. Every paper but PAPER_BODY has the same background and `reverse`
 * under every ink, so that a blank looks the same in any of them. */
struct shade theme_shade(enum colors colors, enum ink ink, enum paper paper);

#endif
