/* The careful bot's picture of the house: a world of its own making, on the bare floor plan,
 * peopled with those whom it has seen or heard. The picture runs by the rules that every player
 * learns, and each glimpse corrects it. Where enemies are going is guessed, and its dice are the
 * bot's own. */
#ifndef FOOTPAD_BOT_PICTURE_H
#define FOOTPAD_BOT_PICTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/forecast.h"
#include "bot/glimpse.h"

enum { PICTURE_MOST_ENEMIES = 12 };

/* What is known of one enemy, as against what is supposed. */
struct track {
    struct point at;
    enum dir heading;
    struct point supposed;  /* where the picture had it a tick ago */
    int32_t noticed, moved; /* the ticks when it was last on the screen, and last changed tiles */
    struct point waypoints[FORECAST_WAYPOINTS];
};

/* It must not be moved once it is set up. */
struct picture {
    struct level level;
    struct orders orders[PICTURE_MOST_ENEMIES];
    struct track tracks[PICTURE_MOST_ENEMIES];
    struct stage *stage;
    struct world *world; /* as of the latest glimpse */
    struct frame *frame;
    struct random random;
    struct forecast forecast;
    bool haunted; /* it has met a Ghost */
};

void picture_init(struct picture *picture, struct level floor_plan, const struct rules *rules,
                  enum difficulty difficulty, uint32_t whim);
void picture_free(struct picture *picture);

/* A world with room for any picture. Release it with free(). */
struct world *picture_new_world(const struct picture *picture);

/* The picture's world must have been played up to the glimpse's tick. */
void picture_correct(struct picture *picture, const struct glimpse *glimpse);

/* Copies the picture's world, with one of its guesses at where everyone is going. */
void picture_guess(struct picture *picture, int32_t guess, struct world *out);

#endif
