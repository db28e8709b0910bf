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
bool tile_set_has(const struct tile_set *set, struct point p);
void tile_set_put(struct tile_set *set, struct point p, bool member);

/* Adds the open tiles beside the set's members: across their sides, and if `diagonally` across
 * corners that can be walked round. False if there were none. */
bool tile_set_spread(struct tile_set *set, const struct access *access, bool diagonally);

/* The first member after `p` in reading order, or NOWHERE. Begin with NOWHERE. */
struct point tile_set_next(const struct tile_set *set, struct point p);

#endif
