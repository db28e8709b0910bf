/* What the HUD says about the keys: which there are, and why one came to nothing. */
#ifndef FOOTPAD_APP_PLAY_FEEDBACK_H
#define FOOTPAD_APP_PLAY_FEEDBACK_H

#include "app/play/play_state.h"

/* The most useful first. */
struct key_hints feedback_keys(const struct play_state *play);

/* While a direction is awaited for that verb. */
struct key_hints feedback_direction_keys(const struct ui *ui, enum verb awaited);

/* Adds what there is to say of a command, if anything. The next puts that on the HUD. */
void feedback_remark(const struct session *session, struct command command, enum verdict verdict,
                     bool was_looting, struct text *out);

/* Call it after each command. `was_looting` is as it was before. */
void feedback_explain(struct play_state *play, struct command command, enum verdict verdict,
                      bool was_looting);

#endif
