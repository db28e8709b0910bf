/* The bot that plays as a thoughtful person does. It is given the floor plan and late observations
 * of the screen, and has no other way to the level, the world or the seed. It keeps a belief about
 * where everyone is, simulates a few tactics in it, and follows the cheapest. */
#ifndef FOOTPAD_BOT_CAREFUL_H
#define FOOTPAD_BOT_CAREFUL_H

#include <stdbool.h>

#include "bot/observation.h"
#include "bot/work_budget.h"

struct careful;

struct careful_brief {
    const struct rules *rules;
    enum difficulty difficulty;
    uint32_t bot_seed;
    uint32_t without; /* the tools that it is denied */
};

/* The plan must outlive the bot. */
struct careful *careful_new(const struct floor_plan *plan, struct careful_brief brief,
                            struct work_budget *budget);
void careful_free(struct careful *careful);

/* Sends it to a place, as stealthily as ever, to stay there. NOWHERE sends it back to the goal. */
void careful_summon(struct careful *careful, struct point place);

/* Call it on every tick from 0, with what observer_observe gave. False if the bot gives up. */
bool careful_tick(struct careful *careful, const struct observation *observation);

/* Takes the next command that is due on this tick. False when there are no more. */
bool careful_command(struct careful *careful, struct command *command);

#endif
