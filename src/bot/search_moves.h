/* What the search bot can try from any world. A move is a few decisions that belong together, and
 * the same move from the same world and course always does the same. */
#ifndef FOOTPAD_BOT_SEARCH_MOVES_H
#define FOOTPAD_BOT_SEARCH_MOVES_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/pilot.h"

/* Moves are numbered from 0, the most natural first. */
int32_t move_count(void);

/* How much the bot would rather not make it, as a length. It never falls from one move to the next.
 */
int32_t move_reluctance(int32_t move);

/* False, with the world untouched, if the move makes no sense here. */
bool move_make(struct pilot *pilot, int32_t move);

#endif
