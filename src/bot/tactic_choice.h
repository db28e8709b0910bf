/* Scores a few tactics against each guess at where the enemies are going, and picks the cheapest.
 */
#ifndef FOOTPAD_BOT_TACTIC_CHOICE_H
#define FOOTPAD_BOT_TACTIC_CHOICE_H

#include <stdint.h>

#include "bot/belief.h"
#include "bot/tactic.h"

enum { TACTIC_CHOOSER_MOST_SPOTS = 600 };

struct tactic_chooser {
    struct belief *belief;
    struct course *course;
    struct world *guesses[FORECAST_GUESSES]; /* fill these before each choice */
    struct world *scratch;
    struct distance_field around;
    struct point spots[TACTIC_CHOOSER_MOST_SPOTS]; /* the tiles about the player, nearest first */
    int32_t spot_count;
    int32_t rest;   /* decisions to come for which the latest choice may stand */
    int32_t danger; /* what that choice was reckoned to hold */
};

void tactic_chooser_init(struct tactic_chooser *chooser, struct belief *belief,
                         struct course *course);
void tactic_chooser_free(struct tactic_chooser *chooser);

/* `eagerness` is what progress is worth against danger, in percent. */
struct tactic tactic_choose(struct tactic_chooser *chooser, int32_t leg, struct tactic current,
                            int32_t eagerness);

#endif
