/* The round in motion: keys become commands at once, and ticks come by the clock, or by turns. */
#ifndef FOOTPAD_APP_PLAY_PLAY_LOOP_H
#define FOOTPAD_APP_PLAY_PLAY_LOOP_H

#include "app/play/play_state.h"

enum phase play_loop(struct play_state *play);

#endif
