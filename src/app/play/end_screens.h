/* The screens after a round: its last seconds again, and the debrief. */
#ifndef FOOTPAD_APP_PLAY_END_SCREENS_H
#define FOOTPAD_APP_PLAY_END_SCREENS_H

#include "app/play/play_state.h"

enum phase play_show_ending(struct play_state *play);
enum phase play_debrief(struct play_state *play);

/* Shows the round as it ended, for a moment in which keys are dropped. */
void play_hold_last_frame(struct play_state *play);

#endif
