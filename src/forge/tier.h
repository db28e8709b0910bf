/* What makes one tier harder than the last. */
#ifndef FOOTPAD_FORGE_TIER_H
#define FOOTPAD_FORGE_TIER_H

#include <stdint.h>

enum { TIER_COUNT = 5 };

/* The counts are for a house of the usual size. More floor gets more of everything. */
struct tier {
    int32_t width, height;
    /* The enemies, of which the last are dropped first: their glyphs, with P for a Guard at a post
     * and R for a Seeker who is given no round. The unarmed Guard looks after the exit. */
    const char *roster;
    int32_t loot;
    int32_t lit_loot_percent;
    int32_t lamps; /* besides those by the loot */
    int32_t pebbles;
    int32_t batteries;
    int32_t guests;          /* Seekers at a party, besides the roster */
    int32_t survive_seconds; /* for hide and seek; otherwise 0 */
};

/* `number` is from 1 to TIER_COUNT. */
const struct tier *tier_numbered(int32_t number);

#endif
