/* Turns the world into what each enemy perceives of it. This is the only way by which anything
 * about the player reaches a mind. */
#ifndef FOOTPAD_GAME_SENSES_H
#define FOOTPAD_GAME_SENSES_H

#include "game/world.h"

/* Sets each enemy's `in_view`. */
void senses_look(const struct context *context, struct world *world);

/* Looks, moves the meters by one tick, hears the waiting noises, and fills the context's percepts.
 */
void senses_gather(struct context *context, struct world *world);

#endif
