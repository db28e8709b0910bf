/* Who hears each noise, and which Guard goes to look. */
#ifndef FOOTPAD_GAME_HEARING_H
#define FOOTPAD_GAME_HEARING_H

#include "game/world.h"

/* Puts the waiting noises into the context's percepts, and forgets them. */
void hearing_deliver(struct context *context, struct world *world);

#endif
