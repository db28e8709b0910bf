/* How the careful bot makes up its mind: it thinks of a few tactics, worries over each in every
 * guess at the present, and takes the one that it would regret least. */
#ifndef FOOTPAD_BOT_PONDER_H
#define FOOTPAD_BOT_PONDER_H

#include <stdint.h>

#include "bot/picture.h"
#include "bot/tactic.h"

enum { PONDER_MOST_SPOTS = 600 };

struct ponder {
    struct picture *picture;
    struct course *course;
    struct world *guesses[FORECAST_GUESSES]; /* fill these before each choice */
    struct world *scratch;
    struct relief around;
    struct point spots[PONDER_MOST_SPOTS]; /* the tiles about the player, nearest first */
    int32_t spot_count;
    int32_t rest;   /* decisions to come for which the latest choice may stand */
    int32_t danger; /* what that choice was reckoned to hold */
};

void ponder_init(struct ponder *ponder, struct picture *picture, struct course *course);
void ponder_free(struct ponder *ponder);

/* `eagerness` is what progress is worth against danger, in percent. */
struct tactic ponder_choose(struct ponder *ponder, int32_t leg, struct tactic current,
                            int32_t eagerness);

#endif
