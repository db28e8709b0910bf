/* What a thing needs and prefers in a tile, and the search for the tile that suits it best. */
#ifndef FOOTPAD_FORGE_PLACEMENT_H
#define FOOTPAD_FORGE_PLACEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "forge/furnishing.h"

struct placement {
    /* What it must have. */
    bool unlocked;          /* on the start's side of every lock */
    int32_t least_depth;    /* steps from the start */
    int32_t start_distance; /* within this distance, out of sight of the start */
    int32_t least_room;     /* open tiles among its eight neighbours */

    int32_t least_gap; /* from the marks that it `avoids` */

    /* What it would like, each as a worth that may be negative. */
    int32_t deep;    /* for being at the far end from the start */
    int32_t roomy;   /* for each open neighbour */
    int32_t central; /* for being in the middle of a room, or outdoors near a door */
    int32_t
        secluded; /* for being in a room that is no corridor, and has nothing that it `avoids` */
    int32_t outdoors; /* for being there */
    int32_t apart;    /* for being `spacing` or more from the marks that it `avoids` */
    const char *avoids;
    int32_t spacing;
    int32_t jitter; /* up to this much at random */
};

/* A vacant tile, within reach and among these, or NOWHERE if none has what it must. Doorways, the
 * tiles before them, water and foliage are a last resort. */
struct point placement_find(const struct placement *placement, struct furnishing *furnishing,
                            const struct flood *among);

#endif
