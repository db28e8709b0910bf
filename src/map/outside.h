/* Tells the space around a house from its walls, which are both wall to the rules. */
#ifndef FOOTPAD_MAP_OUTSIDE_H
#define FOOTPAD_MAP_OUTSIDE_H

#include <stdbool.h>

#include "map/grid.h"

/* For each tile, whether it is wall with only wall around it, and is joined to the map's edge by
 * more of the same. The caller frees it. */
bool *outside_find(const struct grid *grid);

#endif
