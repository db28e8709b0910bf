/* Trying out a level that is being made: no briefing and no debrief, and nothing is stored. */
#ifndef FOOTPAD_APP_PLAY_TRIAL_H
#define FOOTPAD_APP_PLAY_TRIAL_H

#include <stdint.h>

#include "app/ui.h"

struct trial {
    enum status status; /* STATUS_PLAYING if the player left it */
    int32_t ticks;
};

/* Plays at once, until the round ends or the player pauses or quits. */
struct trial play_trial(struct ui *ui, const struct level *level);

#endif
