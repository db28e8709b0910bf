/* Where feet can go while some locks are open and others are not. It answers "is there any way
 * from here to there?" at once, without a search. Shut doors are no obstacle. */
#ifndef FOOTPAD_MAP_ACCESS_H
#define FOOTPAD_MAP_ACCESS_H

#include <stdbool.h>
#include <stdint.h>

#include "map/grid.h"
#include "map/lanes.h"

struct access {
    const struct grid *grid;
    struct lanes lanes;
    int32_t *regions; /* for each tile, with every lock shut; each lock is a region of its own */
    int32_t *links;   /* the sets of regions that open locks have joined */
    int32_t region_count;
};

/* Every lock starts locked. */
void access_init(struct access *access, const struct grid *grid, enum feet feet);
void access_free(struct access *access);

/* Sets the locks as they are in these fixture states. NULL opens them all, as for a Ghost. */
void access_set_locks(struct access *access, const uint8_t *states);

/* Opens the locks that a set of keys fits, and locks the rest. */
void access_set_keys(struct access *access, int32_t keys);

/* Where to go in order to get at a spot: the spot itself, unless it is a passage that these feet
 * cannot enter. Then it is the nearest tile beside it that they can reach, if there is one. */
struct point access_approach(const struct access *access, struct point from, struct point spot);

/* False for a tile that is solid, locked or off the grid. */
bool access_connects(const struct access *access, struct point a, struct point b);

#endif
