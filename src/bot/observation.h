/* All that the careful bot is told: the floor plan before the round, and then an observation of the
 * screen on each tick, 300 ms late. Whatever the screen does not show has no field here. */
#ifndef FOOTPAD_BOT_OBSERVATION_H
#define FOOTPAD_BOT_OBSERVATION_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/floor_plan.h"
#include "game/vision.h"

enum { OBSERVATION_MOST_FIGURES = 10, OBSERVATION_LAG_TICKS = 300 / TICK_MS };

/* An enemy on the screen. It has no name, so it is up to the bot to tell which is which. */
struct figure {
    enum enemy_kind kind;
    struct point at;
    bool seen; /* otherwise it is only heard, and the rest is blank */
    int32_t facing;
    enum enemy_state state;
    bool armed, striking;
    struct point belief;
    struct point opening; /* a hiding place, or NOWHERE */
    bool shows_pocket;    /* it is near enough to tell */
    enum carried carries; /* but not which key, or how much */
};

struct observation {
    int32_t tick;
    struct frame_player player;
    enum alarm alarm;
    struct point found; /* where the house has just found something, or NOWHERE */
    bool has_goal;      /* nothing is left but to leave */
    int32_t tension;    /* the lit segments of the bar */
    struct figure figures[OBSERVATION_MOST_FIGURES]; /* the nearest, in order */
    int32_t figure_count;
    const uint8_t *fixtures; /* each one's state when it was last seen */
};

/* What stands between the world and the bot. */
struct observer {
    const struct context *context;
    int32_t thief; /* whose screen it is */
    int32_t ticks; /* how many it has observed */
    struct frame *frames[OBSERVATION_LAG_TICKS + 1];
    struct floor_plan plan; /* as of the latest observation */
    uint8_t *fixtures;
    struct vision vision; /* set up only if the plan is unknown */
    struct observation observation;
};

void observer_init(struct observer *observer, const struct context *context, int32_t thief);
void observer_free(struct observer *observer);

/* Call it on every tick; the first is its tick 0. It gives the observation of OBSERVATION_LAG_TICKS
 * ago, which is good until the next call, or NULL if the round had not yet begun. */
const struct observation *observer_observe(struct observer *observer, const struct world *world);

#endif
