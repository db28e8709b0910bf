/* Keeps the careful bot's course up to date with what it learns, and notices when it is getting
 * nowhere. */
#ifndef FOOTPAD_BOT_ROUTE_KEEPER_H
#define FOOTPAD_BOT_ROUTE_KEEPER_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/agenda.h"

enum { ROUTE_MOST_TROUBLES = 32 };

struct route_keeper {
    const struct belief *belief;
    struct agenda agenda;
    uint32_t tolled, planned; /* digests of what the tolls, and the legs, were worked out from */
    int32_t revision;         /* of the floor plan */
    struct point troubles[ROUTE_MOST_TROUBLES]; /* where it has been stuck */
    int32_t trouble_count;
    int64_t least_left;
    int32_t progressed, rerouted; /* the ticks when it last got further, and last chose its way */
    int32_t stuck;                /* the tick when it last gave a way up */
    uint8_t *trodden; /* for each tile, how many stops it had made when last there, plus one */
};

void route_keeper_init(struct route_keeper *keeper, const struct belief *belief);
void route_keeper_free(struct route_keeper *keeper);

/* Sets the agenda's summons, and has the course plotted afresh if that is a change. */
void route_keeper_summon(struct route_keeper *keeper, struct point place);

/* Call it before each decision, with the pilot of the belief's world. Time spent lying low does not
 * count as getting nowhere. False if the bot should give up. */
bool route_keeper_update(struct route_keeper *keeper, struct pilot *pilot, bool is_lying_low);

#endif
