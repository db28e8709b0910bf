/* Every line of sight from one tile at once, for far less than following each. */
#ifndef FOOTPAD_SENSE_SIGHT_FIELD_H
#define FOOTPAD_SENSE_SIGHT_FIELD_H

#include <stdint.h>

#include "map/tile_set.h"

enum { SIGHT_FIELD_MOST_RANGE = TILE_SET_SIDE / 2 - 1 };

/* Exactly the tiles within `range` of the eye that sight_line joins to it. A range over
 * SIGHT_FIELD_MOST_RANGE counts as that. */
struct tile_set sight_field(struct terrain terrain, struct point eye, int32_t range);

/* About half of that, for half the work: at least all that any cone with this facing holds. */
struct tile_set sight_field_ahead(struct terrain terrain, struct point eye, int32_t notch,
                                  int32_t range);

#endif
