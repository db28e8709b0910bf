/* Watching a recording: play, pause, seek, step and change speed. */
#ifndef FOOTPAD_APP_PLAY_REPLAY_VIEWER_H
#define FOOTPAD_APP_PLAY_REPLAY_VIEWER_H

#include "app/session/session.h"
#include "app/ui.h"

void replay_viewer_show(struct ui *ui, const struct replay *replay);

/* Shows the round that a session has just had. */
void replay_viewer_show_again(struct ui *ui, const struct session *played);

#endif
