/* The order in which a bot that knows the whole level visits keys, treasure and an exit. With a few
 * stops it is the shortest, tolls included; otherwise the nearest stop always comes next. */
#ifndef FOOTPAD_BOT_ITINERARY_H
#define FOOTPAD_BOT_ITINERARY_H

#include <stdbool.h>

#include "bot/distance_field.h"
#include "bot/leg.h"

/* Replaces `legs` with the rest of the round. If `sweeps`, it takes all the loot and every purse as
 * well. It picks a pocket for a key only if it must. False if the goal is out of reach, or if the
 * budget ran out. */
bool itinerary_plan(struct legs *legs, struct walk_costs *costs, const struct context *context,
                    const struct world *world, const struct thief *thief, bool sweeps);

#endif
