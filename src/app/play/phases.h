/* Which screen each phase of a round shows. */
#ifndef FOOTPAD_APP_PLAY_PHASES_H
#define FOOTPAD_APP_PLAY_PHASES_H

#include "app/play/play_state.h"

/* Takes any phase before PHASE_RETRY, and returns the next. The rest are for whoever opened the
 * session. */
enum phase phase_show(struct play_state *play, enum phase phase);

#endif
