/* The marks that a thief leaves on the house, and which of them a watcher notices. A fixture's mark
 * is its enum clue; footprints are a list of their own. Each is noticed once. */
#ifndef FOOTPAD_GAME_CLUES_H
#define FOOTPAD_GAME_CLUES_H

#include <stdint.h>

#include "game/world.h"

/* The thief has opened a door. It counts as left open once they are out of reach of it. */
void clues_open_door(const struct context *context, struct world *world, struct thief *thief,
                     struct point door);

/* The thief has taken a step, which may leave a door open behind them, or a footprint. */
void clues_step(const struct context *context, struct world *world, struct thief *thief);

/* Lets footprints dry. */
void clues_tick(const struct context *context, struct world *world);

/* The first thing amiss that the watcher has in view, which is then noticed for good. */
struct find clues_notice(const struct context *context, struct world *world, int32_t id);

/* The freshest footprint that the watcher has in view or at its feet, or NULL. */
const struct wet_print *clues_freshest_footprint(const struct context *context,
                                                 const struct world *world, int32_t id);

#endif
