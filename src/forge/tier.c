#include "forge/tier.h"

/* clang-format off */
static const struct tier tiers[TIER_COUNT] = {
    /* size   roster        loot  lit  lamps  pebbles  batteries  guests  seconds */
    {34, 18, "SG",          2,    50,  1,     1,       0,         0,      0},
    {40, 20, "SGS",         3,    70,  2,     1,       0,         0,      0},
    {48, 24, "SGSP",        4,    75,  4,     2,       0,         0,      0},
    {54, 27, "SGWSPg",      4,    75,  5,     2,       2,         0,      0},
    {62, 30, "SGWSPgG",     5,    80,  7,     2,       2,         0,      0},
};
/* clang-format on */

const struct tier *tier_numbered(int32_t number)
{
    return &tiers[number - 1];
}
