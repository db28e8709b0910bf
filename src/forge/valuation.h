/* What each piece of a heist's loot is worth: the more watched, lit, locked up and far in, the
 * more. */
#ifndef FOOTPAD_FORGE_VALUATION_H
#define FOOTPAD_FORGE_VALUATION_H

#include "forge/furnishing.h"

struct valued_loot {
    struct point at;
    const char *name; /* NULL if there is none */
    int32_t value;
};

/* Adds a line of [things] for each piece, once the enemies are placed. Returns the dearest
 * that is not locked up. */
struct valued_loot valuation_write(const struct furnishing *furnishing, struct text *out);

#endif
