/* A watcher's meter. It is full at FIXED_ONE. */
#ifndef FOOTPAD_AI_SUSPICION_H
#define FOOTPAD_AI_SUSPICION_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/enemy.h"
#include "base/rules.h"

struct exposure {
    int32_t blend; /* 0 to 100 */
    bool moving;
    int32_t distance_squared;
};

/* The gain in one second of having the player in view. */
fixed suspicion_rate(const struct suspicion_rules *rules, enum difficulty difficulty,
                     enum enemy_kind kind, struct exposure exposure);

/* The meter after one tick in view, gaining at `rate`; and after one out of view. */
fixed suspicion_rise(const struct suspicion_rules *rules, fixed meter, fixed rate);
fixed suspicion_fall(const struct suspicion_rules *rules, fixed meter);

#endif
