/* How the careful bot weighs a tactic: it plays the next few seconds through in its picture, and
 * adds up what it would regret. All results are lengths. */
#ifndef FOOTPAD_BOT_TACTIC_COST_H
#define FOOTPAD_BOT_TACTIC_COST_H

#include <stdint.h>

#include "bot/belief.h"
#include "bot/tactic.h"

struct tactic_cost {
    int32_t danger;
    int32_t progress; /* how much nearer the goal is at the end */
};

/* Plays the pilot's world, which is a guess of the picture's. It stops early once the danger is
 * past `most_danger`. */
struct tactic_cost tactic_cost(const struct belief *belief, struct pilot *pilot,
                               struct tactic tactic, int32_t ticks, int32_t most_danger);

#endif
