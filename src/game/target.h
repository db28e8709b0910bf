/* What a throw or a `use` would come to. These need only the terrain, so the screen and the bots
 * can ask before the player commits. */
#ifndef FOOTPAD_GAME_TARGET_H
#define FOOTPAD_GAME_TARGET_H

#include <stdint.h>

#include "map/grid.h"

/* Where a pebble lands: `range` tiles ahead, or short of whatever stops it. */
struct point target_of_throw(struct terrain terrain, struct point from, enum dir facing,
                             int32_t range);

/* The id of the fixture that `use` works on, or -1. That is an open door or a burning lamp within
 * arm's reach, the more nearly ahead the better; failing those, a shut door straight ahead. */
int32_t target_of_use(struct terrain terrain, struct point from, enum dir facing);

#endif
