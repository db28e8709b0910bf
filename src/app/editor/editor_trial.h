/* Trying the map out without leaving the editor: by playing it, and by having the bot solve it. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_TRIAL_H
#define FOOTPAD_APP_EDITOR_EDITOR_TRIAL_H

#include "app/editor/editor_state.h"

void editor_play_from_cursor(struct editor *editor);
void editor_play_from_start(struct editor *editor);

/* Shows the bot's run until the map next changes, and offers a par. */
void editor_solve(struct editor *editor);

/* Takes the par that the bot has offered. */
void editor_set_par(struct editor *editor, int32_t seconds);

#endif
