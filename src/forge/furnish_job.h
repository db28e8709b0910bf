/* What is asked of furnish. */
#ifndef FOOTPAD_FORGE_FURNISH_JOB_H
#define FOOTPAD_FORGE_FURNISH_JOB_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rules.h"
#include "forge/heist.h"
#include "forge/tier.h"

/* If `report` is not NULL, it is called now and then with a figure from 0 to 100 that never falls.
 */
struct forge_progress {
    void (*report)(void *context, int32_t percent);
    void *context;
};

#define ENEMY_GLYPHS "SGgW"
#define PLACED_GLYPHS "@>$!nkbo*" ENEMY_GLYPHS

struct furnish_job {
    /* width * height standard glyphs in reading order, with no spaces. Walls, doors, water and the
     * like stay where they are. A start, loot or an exit is kept where it makes sense; enemies and
     * patrol points are dropped. Of several sealed areas one is used, and the rest are left empty.
     */
    const char *glyphs;
    int32_t width, height; /* at most GRID_MOST_SIDE */
    /* A person placed the things. All then stay, enemies too, and none is added of a kind that is
     * there. They must be within reach of each other. The search bot may not have won. */
    bool is_authored;
    const struct heist
        *heist; /* that the glyphs were generated for, or NULL for plain furnishing */
    const struct rules *rules; /* that it is to be played by */
    uint32_t seed;
    int32_t tier;     /* from 1 to TIER_COUNT */
    const char *name; /* one line each; NULL makes one up */
    const char *brief;
    const char *comment; /* a line for the top of the map, without its ';', or NULL */
    struct forge_progress progress;
};

#endif
