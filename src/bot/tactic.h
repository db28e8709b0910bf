/* What the careful bot might do for the next few seconds: a list of acts, and then to go on along
 * its course. {0} just walks on. */
#ifndef FOOTPAD_BOT_TACTIC_H
#define FOOTPAD_BOT_TACTIC_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/pilot.h"

enum { TACTIC_MOST_ACTS = 56, TACTIC_FOREVER = UINT8_MAX };

enum tactic_act_kind {
    TACTIC_WALK, /* these three take a direction */
    TACTIC_RUN,
    TACTIC_FACE,
    TACTIC_WAIT, /* for a number of pauses */
    TACTIC_PAINT,
    TACTIC_THROW,
    TACTIC_KNOCK,
    TACTIC_BLINK, /* the flashlight */
    TACTIC_USE,   /* if that would do the enum use_kind given */
    TACTIC_CLAIM, /* takes no time: what came before has earned the tactic's `worth` */
};

struct tactic_act {
    uint8_t kind, detail;
};

struct tactic {
    struct tactic_act acts[TACTIC_MOST_ACTS];
    int32_t count, next;
    int32_t worth; /* as a length: the good that it does beyond the seconds that are simulated */
    bool claimed;
    enum verb onward_gait;
    bool keeps_paint;    /* going on, it does not stop to paint */
    bool spares_battery; /* it lets a Ghost come close */
};

/* An act that there is no room for is left out. */
void tactic_add(struct tactic *tactic, enum tactic_act_kind kind, int32_t detail);

/* Adds the steps from the field's source to `spot`. */
void tactic_add_steps(struct tactic *tactic, const struct distance_field *around, struct point spot,
                      enum tactic_act_kind gait);

static inline bool tactic_only_goes_on(const struct tactic *tactic)
{
    return tactic->next == tactic->count;
}

/* Replaces each throw and knock with a pause. False if there was none. */
bool tactic_hush(struct tactic *tactic);

/* The most decisions in which it could still take a step; INT16_MAX unless it ends by waiting for
 * ever. */
int32_t tactic_moves_left(const struct tactic *tactic);

/* Plays its next decision, and strikes that from it. Time always passes. */
void tactic_play(struct tactic *tactic, struct pilot *pilot);

#endif
