/* The tiles that each watcher's cone covers, kept until it moves or turns. Most stand still from
 * one drawing to the next, and tracing their lines again would be most of the cost of play. */
#ifndef FOOTPAD_VIEW_CONE_CACHE_H
#define FOOTPAD_VIEW_CONE_CACHE_H

#include <stdint.h>

#include "base/rect.h"
#include "view/round_memory.h"

struct cone {
    uint64_t view; /* the `view` of the cache when it was traced; 0 if it never was */
    struct point eye;
    int32_t facing;
    struct point *tiles;
    int32_t count, capacity;
};

/* Start from {0}. It serves one level and one set of rules until it is freed. */
struct cone_cache {
    struct cone *cones; /* for each enemy */
    int32_t count;
    struct rect area; /* the tiles that matter */
    uint64_t view;    /* changes with those, the doors, the lamps and the flashlight */
};

/* Leaves it as {0}. */
void cone_cache_free(struct cone_cache *cache);

/* Call it before asking for cones, whenever the memory's frame or the corners may have changed. */
void cone_cache_update(struct cone_cache *cache, const struct round_memory *memory,
                       struct point first, struct point last);

/* The passable tiles within the corners on which that watcher would see the thief, but for cover
 * and the head start. */
const struct cone *cone_cache_get(struct cone_cache *cache, const struct round_memory *memory,
                                  int32_t id);

#endif
