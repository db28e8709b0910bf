/* The order in which to visit a key, the loot and an exit. With up to ten stops on a map of modest
 * size it is the shortest, tolls included; otherwise the nearest stop always comes next. */
#ifndef FOOTPAD_BOT_ITINERARY_H
#define FOOTPAD_BOT_ITINERARY_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/distance_field.h"
#include "game/world.h"

struct leg {
    struct point from, to; /* the last leg goes to NOWHERE, which stands for any exit */
    bool has_key;          /* on setting out */
    uint32_t length;
    int64_t after; /* the length of all the later legs */
};

/* Start from {0}, and release `legs` with free(). */
struct itinerary {
    struct leg *legs;
    int32_t count;
};

/* Plans the rest of a round whose goal is an exit. False if the goal is out of reach, or if the
 * budget ran out. */
bool itinerary_plan(struct itinerary *itinerary, struct walk_costs *costs,
                    const struct context *context, const struct world *world,
                    const struct thief *thief);

#endif
