/* Who can see what: lines, light and cones. The simulation detects with these functions and the
 * screen draws with them, so the two cannot disagree. All points must be on the grid. */
#ifndef FOOTPAD_SENSE_SIGHT_H
#define FOOTPAD_SENSE_SIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rules.h"
#include "map/grid.h"

/* Bresenham's line made symmetric: true if the line from `a` to `b`, or the one back, is clear. A
 * line is clear when no tile strictly between its ends is opaque and no diagonal step of it
 * squeezes between two opaque tiles. */
bool sight_line(struct terrain terrain, struct point a, struct point b);

/* Whether daylight or a burning lamp reaches the tile. */
bool sight_lit(struct terrain terrain, const struct sight_rules *rules, struct point tile);

/* The distance under which a watcher makes out a player on this tile. */
int32_t sight_range(const struct grid *grid, const struct sight_rules *rules, struct point tile,
                    bool lit_or_shining);

/* Whether a watcher at `eye`, facing `notch`, has the tile in view at that range. */
bool sight_in_view(struct terrain terrain, const struct sight_rules *rules, struct point eye,
                   int32_t notch, struct point tile, int32_t range);

/* The same, at the range that the tile's own light gives, or that a flashlight there would. */
bool sight_watches(struct terrain terrain, const struct sight_rules *rules, struct point eye,
                   int32_t notch, struct point tile, bool shining);

/* Whether a flashlight held at `hand` shines on the tile. */
bool sight_in_beam(struct terrain terrain, const struct sight_rules *rules, struct point hand,
                   enum dir facing, struct point tile);

/* Whether an eye beside a shut door sees the tile through its keyhole, given light enough. */
bool sight_through_keyhole(struct terrain terrain, const struct sight_rules *rules,
                           struct point eye, struct point door, struct point tile);

#endif
