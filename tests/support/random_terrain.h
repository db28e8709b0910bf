/* Random terrain, and the slow and obvious way to measure across it. */
#ifndef FOOTPAD_TESTS_SUPPORT_RANDOM_TERRAIN_H
#define FOOTPAD_TESTS_SUPPORT_RANDOM_TERRAIN_H

#include <stdint.h>

#include "base/random.h"
#include "map/grid.h"

struct plot {
    struct grid grid;
    uint8_t *states;
};

/* Floor with this percentage of walls, crates, windows, doors and locks, the last two in any state.
 */
struct plot plot_random(struct random *random, int32_t width, int32_t height, int32_t clutter);
void plot_free(struct plot *plot);

static inline struct terrain plot_terrain(const struct plot *plot)
{
    return (struct terrain){&plot->grid, plot->states};
}

/* What it costs to step on a tile, over and above the step; or UINT32_MAX if that is forbidden. */
typedef uint32_t toll(struct terrain terrain, struct point tile);

/* Dijkstra's search with no queue: a new array of each tile's distance, or UINT32_MAX. */
uint32_t *plot_distances(struct terrain terrain, struct point from, toll *toll_at);

#endif
