/* Carries out the enemies' intents: finding the way, stepping, turning, doors and lamps. */
#ifndef FOOTPAD_GAME_LEGS_H
#define FOOTPAD_GAME_LEGS_H

#include "game/world.h"

enum { ROUTE_MOST_STEPS = 21 };

/* One tick of movement for every enemy. */
void legs_move_all(struct stage *stage, struct world *world);

#endif
