/* Ways through a level, as marks to draw on its tiles: the watchers' rounds, and a bot's run. */
#ifndef FOOTPAD_EDIT_TRAIL_H
#define FOOTPAD_EDIT_TRAIL_H

#include <stdbool.h>
#include <stdint.h>

#include "game/round.h"

struct trail_mark {
    char glyph; /* an arrow, or the number of a stop; 0 for none */
    bool is_stop;
    uint8_t ink; /* enum ink */
};

/* Both give a new array with a mark for each tile. */

/* Every Guard's round, every Ghost's haunts, and the points of each Seeker whose route is given. */
struct trail_mark *trail_of_routes(struct round *round, const bool *route_given);

/* Plays the commands on a new round like this one. */
struct trail_mark *trail_of_run(const struct round *round, const struct command_log *commands);

#endif
