/* What the hiding and the seeking bot have in common: dice, and a way about the grounds. Both know
 * the level's grid and the frames that their seat is sent, and nothing else. */
#ifndef FOOTPAD_BOT_ROVER_H
#define FOOTPAD_BOT_ROVER_H

#include <stdbool.h>
#include <stdint.h>

#include "game/frame.h"

/* How long either takes to act on something new, as a person would. */
enum { ROVER_REACTION_TICKS = 300 / TICK_MS };

struct rover {
    const struct level *level;
    const struct rules *rules;
    struct pathfinder finder;
    struct random random;
    struct point goal; /* or NOWHERE */
};

void rover_init(struct rover *rover, const struct level *level, const struct rules *rules,
                uint32_t bot_seed);
void rover_free(struct rover *rover);

/* A tile within `range` steps of `near` that it can walk to, or its own if it finds none. */
struct point rover_any_tile(struct rover *rover, const struct frame *frame, struct point near,
                            int32_t range);

/* The next step towards its goal. False while its feet are busy; and false, with the goal dropped,
 * once it is there or can get no nearer. */
bool rover_step(struct rover *rover, const struct frame *frame, enum verb gait,
                struct command *command);

#endif
