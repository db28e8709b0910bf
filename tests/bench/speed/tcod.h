/* The peer for paths and sight: libtcod, on the same array of tiles. Where configure did not find
 * it, each timing is NAN. */
#ifndef FOOTPAD_BENCH_SPEED_TCOD_H
#define FOOTPAD_BENCH_SPEED_TCOD_H

#include <stdbool.h>
#include <stdint.h>

#include "bench/speed/course.h"

bool tcod_is_present(void);

/* The processor seconds that its A* takes over all the trips, with no corner cut. */
double tcod_time_paths(const struct grid *grid, const struct trip *trips, int32_t count);

/* The same for stepping one line from each start, as far as the goal or the first wall. */
double tcod_time_lines(const struct grid *grid, const struct trip *trips, int32_t count);

#endif
