/* The careful bot's cost function: it simulates a tactic for a few seconds, and adds up the danger
 * and the progress. All results are lengths. */
#ifndef FOOTPAD_BOT_TACTIC_COST_H
#define FOOTPAD_BOT_TACTIC_COST_H

#include <stdint.h>

#include "bot/belief.h"
#include "bot/tactic.h"

struct tactic_cost {
    int32_t danger;
    int32_t score; /* the danger, less the progress and the worth that the tactic gets to claim */
};

struct tactic_trial {
    int32_t ticks;
    int32_t eagerness;  /* what progress is worth against danger, in percent */
    int32_t most_score; /* a tactic that can hardly come in under this is not played to the end */
};

/* Plays the pilot's world, which is a guess of the belief's. */
struct tactic_cost tactic_cost(const struct belief *belief, struct pilot *pilot,
                               struct tactic tactic, struct tactic_trial trial);

#endif
