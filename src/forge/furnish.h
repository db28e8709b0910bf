/* Makes a level of bare terrain: a start, loot, an exit, lamps, and enemies with their rounds. The
 * same job gives the same map on every machine, and the search bot has won it on normal with
 * seed 1. Enemies are thinned until it does. */
#ifndef FOOTPAD_FORGE_FURNISH_H
#define FOOTPAD_FORGE_FURNISH_H

#include <stdint.h>

#include "forge/tier.h"

/* If `report` is not NULL, it is called now and then with a figure from 0 to 100 that never falls.
 */
struct forge_progress {
    void (*report)(void *context, int32_t percent);
    void *context;
};

struct furnish_job {
    /* width * height standard glyphs in reading order, with no spaces. Walls, doors, water and the
     * like stay where they are. A start, loot or an exit is kept where it makes sense; enemies and
     * patrol points are dropped. Of several sealed areas one is used, and the rest are left empty.
     */
    const char *glyphs;
    int32_t width, height; /* at most GRID_MOST_SIDE */
    uint32_t seed;
    int32_t tier;     /* from 1 to TIER_COUNT */
    const char *name; /* one line each; NULL makes one up */
    const char *brief;
    const char *comment; /* a line for the top of the map, without its ';', or NULL */
    struct forge_progress progress;
};

/* The text of a map, which the caller frees. NULL if no two open tiles lie side by side. */
char *furnish(const struct furnish_job *job);

#endif
