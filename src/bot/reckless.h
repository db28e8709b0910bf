/* The yardstick for whether stealth matters: it takes the shortest way and ignores everyone. It
 * walks on even seeds and runs on odd ones, and in hide and seek it stands still. */
#ifndef FOOTPAD_BOT_RECKLESS_H
#define FOOTPAD_BOT_RECKLESS_H

#include "bot/pilot.h"

void reckless_play(struct pilot *pilot);

#endif
