/* What makes one tier harder than the last. */
#ifndef FOOTPAD_FORGE_TIER_H
#define FOOTPAD_FORGE_TIER_H

#include <stdint.h>

enum { TIER_COUNT = 5 };

/* The counts are for a house of the usual size. More floor gets more of everything. */
struct tier {
    int32_t width, height;
    /* The enemies, of which the last are dropped first: the glyphs of enemies, and P for a Guard at
     * a post. The unarmed Guard looks after the exit. */
    const char *roster;
    int32_t loot;
    int32_t lit_loot_percent;
    int32_t lamps; /* besides those by the loot */
    int32_t pebbles;
};

/* `number` is from 1 to TIER_COUNT. */
const struct tier *tier_numbered(int32_t number);

#endif
