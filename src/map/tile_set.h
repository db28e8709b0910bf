/* A set of tiles within one square window of the map, a bit for each. It has no pointers, and the
 * same size on any map, so a world can hold one. */
#ifndef FOOTPAD_MAP_TILE_SET_H
#define FOOTPAD_MAP_TILE_SET_H

#include <stdbool.h>
#include <stdint.h>

#include "map/access.h"

enum { TILE_SET_SIDE = 64 };

struct tile_set {
    struct point corner;          /* the window's top left tile, which is on the grid */
    uint64_t rows[TILE_SET_SIDE]; /* the lowest bit is the leftmost tile */
};

/* An empty set whose window is as nearly centred on the tile as the grid allows. */
struct tile_set tile_set_around(const struct grid *grid, struct point centre);

/* A tile outside the window is never in the set, and adding it does nothing. */
static inline bool tile_set_covers(const struct tile_set *set, struct point p)
{
    return (uint32_t)(p.x - set->corner.x) < TILE_SET_SIDE &&
           (uint32_t)(p.y - set->corner.y) < TILE_SET_SIDE;
}

static inline bool tile_set_has(const struct tile_set *set, struct point p)
{
    return tile_set_covers(set, p) &&
           (set->rows[p.y - set->corner.y] >> (p.x - set->corner.x) & 1) != 0;
}

static inline void tile_set_put(struct tile_set *set, struct point p, bool member)
{
    if (!tile_set_covers(set, p))
        return;

    uint64_t *row = &set->rows[p.y - set->corner.y];
    uint64_t bit = UINT64_C(1) << (p.x - set->corner.x);
    *row = member ? *row | bit : *row & ~bit;
}

/* Adds the open tiles beside the set's members: across their sides, and if `diagonally` across
 * corners that can be walked round. False if there were none. */
bool tile_set_spread(struct tile_set *set, const struct access *access, bool diagonally);

/* The first member after `p` in reading order, or NOWHERE. Begin with NOWHERE. */
static inline struct point tile_set_next(const struct tile_set *set, struct point p)
{
    int32_t y = point_exists(p) ? p.y - set->corner.y : 0;
    uint64_t rest = point_exists(p) ? ~UINT64_C(1) << (p.x - set->corner.x) : UINT64_MAX;

    for (; y < TILE_SET_SIDE; y++, rest = UINT64_MAX)
        if (set->rows[y] & rest)
            return (struct point){set->corner.x + __builtin_ctzll(set->rows[y] & rest),
                                  set->corner.y + y};
    return NOWHERE;
}

#endif
