/* A bot that takes a seeker's seat. It tours the grounds and looks about, makes for noises, combs
 * the ground round a hunch, and runs down and tags whoever shows plainly. */
#ifndef FOOTPAD_BOT_FINDER_H
#define FOOTPAD_BOT_FINDER_H

#include "bot/rover.h"

enum { FINDER_REMEMBERED_STOPS = 12 };

/* Start from {0}. */
struct finder {
    int32_t sighted_ticks; /* for which someone has shown plainly */
    int32_t looking_ticks; /* left of a look round */
    bool follows_noise, follows_hunch;
    struct point stops[FINDER_REMEMBERED_STOPS]; /* a ring */
    int32_t stop_count;
};

/* Call it on every tick. False if it does nothing on this one. */
bool finder_decide(struct finder *finder, struct rover *rover, const struct frame *frame,
                   struct command *command);

#endif
