/* How much of the time each tile is watched, found by letting the Seekers and Guards walk their
 * rounds with nobody to find. */
#ifndef FOOTPAD_LINT_HEAT_H
#define FOOTPAD_LINT_HEAT_H

#include <stdint.h>

#include "game/level.h"

enum { HEAT_SECONDS = 300 };

/* A new array with a figure for each tile: the percentage of the time that a player there, with the
 * flashlight off, would be in view. It is 0 only for a tile that never was. */
uint8_t *heat_measure_under(const struct level *level, const struct rules *rules, uint32_t seed);

static inline uint8_t *heat_measure(const struct level *level, uint32_t seed)
{
    return heat_measure_under(level, rules_newest(), seed);
}

#endif
