/* Picking pockets. */
#ifndef FOOTPAD_GAME_POCKETS_H
#define FOOTPAD_GAME_POCKETS_H

#include <stdint.h>

#include "game/world.h"

/* The screen tells what a watcher in sight carries once it is this near. */
enum { POCKET_SHOWN_RANGE = 8 };

/* Notes who is beside the thief, once everyone has moved and looked. */
void pocket_tick(const struct context *context, const struct world *world, struct thief *thief);

/* A watcher with something to steal who is beside the thief, or was a moment ago, and is neither
 * hunting nor has them in view. Otherwise -1. */
int32_t pocket_in_reach(const struct context *context, const struct world *world,
                        const struct thief *thief);

/* Takes the watcher's key or purse, or else its rounds. */
void pocket_pick(const struct context *context, struct world *world, struct thief *thief,
                 int32_t id);

#endif
