/* What the HUD says about the keys: which there are, and why one came to nothing. */
#ifndef FOOTPAD_APP_PLAY_FEEDBACK_H
#define FOOTPAD_APP_PLAY_FEEDBACK_H

#include "app/play/play_state.h"

/* The most useful first. */
struct key_hints feedback_keys(const struct play_state *play);

/* Call it after each command. `was_looting` is as it was before. */
void feedback_explain(struct play_state *play, struct command command, enum verdict verdict,
                      bool was_looting);

#endif
