/* What the careful bot might do for the next few seconds: slip away to some spot, do one thing
 * there, wait, and go on. Any part may be empty. */
#ifndef FOOTPAD_BOT_TACTIC_H
#define FOOTPAD_BOT_TACTIC_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/pilot.h"

enum { TACTIC_MOST_STEPS = 20 };

enum deed { DEED_NONE, DEED_PAINT, DEED_THROW, DEED_USE };

struct tactic {
    uint8_t steps[TACTIC_MOST_STEPS]; /* enum dir, the last first */
    int32_t step_count;
    enum verb gait; /* for those steps */
    enum deed errand;
    enum dir aim;
    int32_t wait_ticks;
    enum verb onward_gait;
    bool spares_battery; /* it lets a Ghost come close */
};

/* Sets the steps that lead from the source of the distance field to `spot`, which must be within
 * TACTIC_MOST_STEPS of it. */
void tactic_lead_to(struct tactic *tactic, const struct distance_field *around, struct point spot);

/* Plays its next decision, and strikes that from it. Time always passes. */
void tactic_play(struct tactic *tactic, struct pilot *pilot);

#endif
