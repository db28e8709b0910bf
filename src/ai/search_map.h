/* The searchers' map of where a thief could be. It starts from a lead, spreads at a walking pace
 * over the ground that watchers know, and is wiped wherever they look. */
#ifndef FOOTPAD_AI_SEARCH_MAP_H
#define FOOTPAD_AI_SEARCH_MAP_H

#include <stdint.h>

#include "base/rules.h"
#include "map/tile_set.h"

struct search_map {
    struct point lead; /* where a thief was last known to be, or NOWHERE */
    int32_t age_ms;    /* of the lead */
    struct tile_set could_be;
    struct tile_set searched; /* tiles seen from close by, and hiding places opened */
};

void search_map_restart(struct search_map *map, const struct grid *grid, struct point lead);

/* One tick. True if the map has just spread by a step. */
bool search_map_tick(struct search_map *map, const struct rules *rules,
                     const struct access *access);

/* Records a look at a tile, or into a hiding place. */
void search_map_wipe(struct search_map *map, struct point tile, bool closely);

/* The most promising tile or hiding place that a searcher at `from` can get to, away from the other
 * searcher's `taken`. NOWHERE if all have been searched. */
struct point search_map_best(const struct search_map *map, const struct search_rules *rules,
                             const struct access *access, struct point from, struct point taken);

#endif
