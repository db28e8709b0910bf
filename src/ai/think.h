/* The way into the three state machines. */
#ifndef FOOTPAD_AI_THINK_H
#define FOOTPAD_AI_THINK_H

#include "ai/mind.h"

/* The enemy as it is when a round starts. */
struct enemy enemy_spawn(const struct orders *orders, const struct rules *rules, bool omniscient);

/* Runs one tick of the enemy's state machine. */
void enemy_think(struct mind *mind);

#endif
