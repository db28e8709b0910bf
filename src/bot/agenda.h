/* What the careful bot goes for next, from what it knows: the nearest thing that the goal needs,
 * any loot that it has seen close by, a key when it is locked out, and otherwise somewhere new. */
#ifndef FOOTPAD_BOT_AGENDA_H
#define FOOTPAD_BOT_AGENDA_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/belief.h"
#include "bot/pilot.h"

struct agenda {
    const struct belief *belief;
    struct distance_field field;
    bool *dropped;        /* for each fixture, whether it has proved too hot */
    bool *entered;        /* for each room */
    bool *felt;           /* for each tile, whether the bot has been beside it */
    struct point summons; /* a place to go to and stay at instead, or NOWHERE */
    int32_t tours;        /* how often it has been through every room without finding a way */
};

void agenda_init(struct agenda *agenda, const struct belief *belief);
void agenda_free(struct agenda *agenda);

/* Takes note of where the bot is. */
void agenda_visit(struct agenda *agenda, struct point at);

/* Gives the pilot's course its next few legs. False if there is nowhere to go. */
bool agenda_plan(struct agenda *agenda, struct pilot *pilot);

/* Gives up what the pilot is going for, if the goal can do without it. True if it has. */
bool agenda_drop(struct agenda *agenda, const struct pilot *pilot);

#endif
