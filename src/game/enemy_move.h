/* Carries out the enemies' intents: finding the way, stepping, turning, doors and lamps. */
#ifndef FOOTPAD_GAME_ENEMY_MOVE_H
#define FOOTPAD_GAME_ENEMY_MOVE_H

#include "game/world.h"

enum { ROUTE_MOST_STEPS = 21 };

/* One tick of movement for every enemy. */
void enemy_move_all(struct context *context, struct world *world);

#endif
