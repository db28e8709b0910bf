/* The panel before a round: the story, the goal and who is against you. */
#ifndef FOOTPAD_APP_PLAY_BRIEFING_H
#define FOOTPAD_APP_PLAY_BRIEFING_H

#include "app/play/play_state.h"

enum phase play_brief(struct play_state *play);

/* The latest hint, the goal and the hunters. A panel's `write`, whose subject is a play_state. */
void briefing_write_reminder(struct pen *pen, const void *subject);

#endif
