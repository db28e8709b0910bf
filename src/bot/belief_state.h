/* What a belief holds. belief.h says what it is for. */
#ifndef FOOTPAD_BOT_BELIEF_STATE_H
#define FOOTPAD_BOT_BELIEF_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/forecast.h"
#include "bot/observation.h"

enum { BELIEF_MOST_ENEMIES = 12 };

/* The bot's id in the worlds of its belief, which hold no other thief. */
enum { BELIEF_SELF = 0 };

/* What is known of one enemy, as against what is supposed. */
struct track {
    struct point at;
    enum dir heading;
    struct point supposed;  /* where the belief had it a tick ago */
    int32_t noticed, moved; /* the ticks when it was last on the screen, and last changed tiles */
    int32_t facing;
    bool pocket_seen;
    bool turns; /* it has been seen to turn on the spot since it last moved */
    struct point waypoints[FORECAST_WAYPOINTS];
};

/* It must not be moved once it is set up. */
struct belief {
    const struct floor_plan *plan;
    int32_t revision; /* of the plan, when `level` was taken from it */
    struct level level;
    struct orders orders[BELIEF_MOST_ENEMIES];
    struct track tracks[BELIEF_MOST_ENEMIES];
    struct context *context;
    struct world *world; /* as of the latest observation */
    struct frame *frame;
    struct random random;
    struct forecast forecast;
    size_t world_bytes;   /* with as many enemies as it can hold */
    bool haunted;         /* it has met a Ghost */
    bool has_goal;        /* nothing is left but to leave */
    int32_t tension;      /* in tenths */
    struct point trail;   /* where it supposes that a search for it would begin, or NOWHERE */
    int32_t carrier_news; /* goes up when a key is seen on a belt, or a carrier's id changes */
};

#endif
