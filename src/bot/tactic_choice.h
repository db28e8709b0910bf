/* Scores a few tactics against each guess at where the enemies are going, and picks the cheapest.
 */
#ifndef FOOTPAD_BOT_TACTIC_CHOICE_H
#define FOOTPAD_BOT_TACTIC_CHOICE_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/tactic_ideas.h"

/* It must not be moved once it is set up. */
struct tactic_chooser {
    struct belief *belief;
    struct pilot guesses[FORECAST_GUESSES]; /* play these up to the present before each choice */
    struct world *scratch;
    struct ideas ideas;
    int32_t rest;      /* decisions to come for which the latest choice may stand */
    int32_t danger;    /* what that choice was reckoned to hold */
    int32_t plan_ends; /* the tick up to which a long plan was judged, if one is being followed */
    int32_t planned;   /* the tick when it last looked far ahead */
};

/* How the bot feels about the choice. */
struct outlook {
    int32_t eagerness; /* what progress is worth against danger, in percent */
    bool is_held_up;
};

void tactic_chooser_init(struct tactic_chooser *chooser, struct belief *belief);
void tactic_chooser_free(struct tactic_chooser *chooser);

struct tactic tactic_choose(struct tactic_chooser *chooser, const struct tactic *current,
                            struct outlook outlook);

#endif
