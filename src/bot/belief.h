/* The careful bot's picture of the house: a world of its own making, on the bare floor plan,
 * peopled with those whom it has seen or heard. The picture runs by the rules that every player
 * learns, and each glimpse corrects it. Where enemies are going is guessed, and its dice are the
 * bot's own. */
#ifndef FOOTPAD_BOT_BELIEF_H
#define FOOTPAD_BOT_BELIEF_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/forecast.h"
#include "bot/observation.h"

enum { BELIEF_MOST_ENEMIES = 12 };

/* What is known of one enemy, as against what is supposed. */
struct track {
    struct point at;
    enum dir heading;
    struct point supposed;  /* where the picture had it a tick ago */
    int32_t noticed, moved; /* the ticks when it was last on the screen, and last changed tiles */
    struct point waypoints[FORECAST_WAYPOINTS];
};

/* It must not be moved once it is set up. */
struct belief {
    struct level level;
    struct orders orders[BELIEF_MOST_ENEMIES];
    struct track tracks[BELIEF_MOST_ENEMIES];
    struct context *context;
    struct world *world; /* as of the latest glimpse */
    struct frame *frame;
    struct random random;
    struct forecast forecast;
    bool haunted; /* it has met a Ghost */
};

void belief_init(struct belief *belief, struct level floor_plan, const struct rules *rules,
                 enum difficulty difficulty, uint32_t bot_seed);
void belief_free(struct belief *belief);

/* A world with room for any picture. Release it with free(). */
struct world *belief_new_world(const struct belief *belief);

/* The picture's world must have been played up to the glimpse's tick. */
void belief_correct(struct belief *belief, const struct observation *observation);

/* Copies the picture's world, with one of its guesses at where everyone is going. */
void belief_guess(struct belief *belief, int32_t guess, struct world *out);

#endif
