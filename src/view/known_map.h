/* The house as the thief knows it. They have studied the plan, and know where the lamps, the exits
 * and the things that the goal needs are. Doors are as they last saw them, and anything else they
 * must see for themselves. */
#ifndef FOOTPAD_VIEW_KNOWN_MAP_H
#define FOOTPAD_VIEW_KNOWN_MAP_H

#include <stdbool.h>

#include "view/look.h"
#include "view/round_memory.h"

/* A tile as the thief believes it to be, or with `x_ray` as it is. Beyond the outer walls it is
 * blank. */
struct look known_map_look(const struct round_memory *memory, struct point tile, bool x_ray);

/* The enum fixture_state that a fixture is shown in, or -1 if it is not shown. */
int32_t known_map_state(const struct round_memory *memory, int32_t id, bool x_ray);

/* The nearest known, untouched fixture of a kind, and the nearest that the goal needs next; or
 * NOWHERE. */
struct point known_map_nearest(const struct round_memory *memory, enum fixture_kind kind);
struct point known_map_goal(const struct round_memory *memory);

#endif
