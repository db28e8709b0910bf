/* Turns the world into what each enemy perceives of it. This is the only way by which anything
 * about the player reaches a mind. */
#ifndef FOOTPAD_GAME_SENSES_H
#define FOOTPAD_GAME_SENSES_H

#include "game/world.h"

/* Sets whether each enemy has each thief in view. */
void senses_look(const struct context *context, struct world *world);

/* Looks, and moves every watcher's meters by one tick. A bump counts until it is forgotten. */
void senses_move_meters(const struct context *context, struct world *world);
void senses_forget_bumps(struct world *world);

/* Does both, hears the waiting noises, and fills the context's percepts.
 */
void senses_gather(struct context *context, struct world *world);

#endif
