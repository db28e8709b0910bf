/* Finds the tiles that look like doorways: doors, arches, and gaps one or two tiles wide in a wall.
 * It judges by the surroundings alone. Whether a gap really parts two rooms is for rooms.c to say.
 */
#ifndef FOOTPAD_MAP_GAPS_H
#define FOOTPAD_MAP_GAPS_H

#include <stdint.h>

#include "map/grid.h"

enum plan_mark { PLAN_SOLID, PLAN_ROOM, PLAN_GAP };

/* A new array with an enum plan_mark for each tile. */
uint8_t *gaps_mark(const struct grid *grid);

#endif
