/* Builds whole houses. The same order gives the same map on every machine, and the search bot has
 * won each as a plain `footpad solve` would play it: on normal, with seed 1. */
#ifndef FOOTPAD_FORGE_GENERATE_H
#define FOOTPAD_FORGE_GENERATE_H

#include <stdint.h>

#include "forge/furnish.h"

enum { HOUSE_USUAL_TIER = 2, HOUSE_LEAST_WIDTH = 24, HOUSE_LEAST_HEIGHT = 14 };

struct house_order {
    uint32_t seed;
    int32_t tier;              /* from 1 to TIER_COUNT */
    int32_t width, height;     /* from the least above to GRID_MOST_SIDE; 0 leaves it to the tier */
    const struct rules *rules; /* NULL for the newest */
    struct forge_progress progress;
};

/* The text of a map, which the caller frees. It never fails. */
char *generate_house(const struct house_order *order);

/* Everyone plays the same house, with the same dice, on one date. */
struct daily {
    struct house_order order;
    uint32_t round_seed;
};

/* `day` counts UTC days from 1 January 1970. The week starts gently and ends in a mansion. */
struct daily daily_for_day(int64_t day);

#endif
