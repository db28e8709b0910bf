/* The careful bot's cost function: it simulates a tactic for a few seconds, and adds up the danger
 * and the progress. All results are lengths. */
#ifndef FOOTPAD_BOT_TACTIC_COST_H
#define FOOTPAD_BOT_TACTIC_COST_H

#include <stdint.h>

#include "bot/belief.h"
#include "bot/tactic.h"

struct tactic_cost {
    int32_t danger;
    int32_t worth;    /* the tactic's own, if it gets to claim it */
    int32_t progress; /* how much nearer the goal is at the end */
};

/* Plays the pilot's world, which is a guess of the belief's. It stops early once the danger is
 * past `most_danger`. */
struct tactic_cost tactic_cost(const struct belief *belief, struct pilot *pilot,
                               struct tactic tactic, int32_t ticks, int32_t most_danger);

#endif
