/* Copies of a round as it stood at some earlier ticks, so that going back need not start from tick
 * 0. They are few: close together near the latest tick to be offered, and further apart far from
 * it. So going back costs in proportion to the distance, whatever the length of the round. */
#ifndef FOOTPAD_APP_SESSION_CHECKPOINTS_H
#define FOOTPAD_APP_SESSION_CHECKPOINTS_H

#include <stddef.h>
#include <stdint.h>

#include "view/round_memory.h"

struct checkpoint {
    struct round_memory memory; /* whose frame gives the tick */
    size_t next_line;           /* where the next tick begins in the recording */
    struct world *world;        /* NULL in a replay */
};

struct checkpoints {
    struct checkpoint *at; /* in order of time */
    int32_t count, most;
    int32_t fineness;
};

/* A gap between two may be one part in `fineness` of its distance from the latest tick. On a very
 * large map there are fewer, to save memory. */
struct checkpoints checkpoints_for(const struct level *level, int32_t fineness);

/* Safe on {0}. */
void checkpoints_free(struct checkpoints *checkpoints);

/* Call it after each frame is added to the memory. It takes a copy every few seconds. */
void checkpoints_offer(struct checkpoints *checkpoints, const struct round_memory *memory,
                       size_t next_line, const struct world *world);

/* The latest at or before the tick, or NULL. It is good until they next change. */
const struct checkpoint *checkpoints_before(const struct checkpoints *checkpoints, int32_t tick);

void checkpoints_drop_after(struct checkpoints *checkpoints, int32_t tick);

static inline int32_t checkpoint_tick(const struct checkpoint *checkpoint)
{
    return checkpoint->memory.frame->tick;
}

#endif
