/* What the search bot can try from any world. A move is a few decisions that belong together, and
 * the same move from the same world and course always does the same. */
#ifndef FOOTPAD_BOT_SEARCH_MOVES_H
#define FOOTPAD_BOT_SEARCH_MOVES_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/pilot.h"

enum { MOST_MOVES = 96 };

/* Those that the rules and the level allow, numbered from 0, the most natural first. */
struct moves {
    struct {
        uint8_t row, dir;
    } list[MOST_MOVES];
    int32_t count;
};

struct moves moves_for(const struct pilot *pilot);

/* How much the bot would rather not make it, as a length. It never falls from one move to the next.
 */
int32_t moves_reluctance(const struct moves *moves, int32_t move);

/* False, with the world untouched, if the move makes no sense here. */
bool moves_make(const struct moves *moves, struct pilot *pilot, int32_t move);

#endif
