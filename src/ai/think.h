/* The way into the three state machines. */
#ifndef FOOTPAD_AI_THINK_H
#define FOOTPAD_AI_THINK_H

#include "ai/mind.h"

/* The enemy as it is when a round starts. */
struct enemy enemy_spawn(const struct orders *orders, const struct rules *rules, bool omniscient);

/* Its meter is now for another thief. It gives the whole of its warning again, and stops hunting
 * unless that meter is full. */
void enemy_turn_to_new_quarry(struct enemy *enemy, enum enemy_kind kind);

/* Runs one tick of the enemy's state machine. */
void enemy_think(struct mind *mind);

#endif
