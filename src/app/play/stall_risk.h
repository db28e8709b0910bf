/* Whether a link that froze now could cost the round before the player next presses a key. */
#ifndef FOOTPAD_APP_PLAY_STALL_RISK_H
#define FOOTPAD_APP_PLAY_STALL_RISK_H

#include <stdbool.h>

#include "game/frame.h"

/* True while the thief is on the move or using up the battery, or an enemy is near or stirred. */
bool stall_risk(const struct frame *frame);

#endif
