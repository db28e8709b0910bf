/* Watching a recording. It reads frames, and never runs a tick. */
#ifndef FOOTPAD_APP_PLAY_REPLAY_VIEWER_H
#define FOOTPAD_APP_PLAY_REPLAY_VIEWER_H

#include <stdint.h>

#include "app/ui.h"
#include "view/round_memory.h"

/* A story that can be wound to any tick of a recording. */
struct replay_cursor {
    struct playhead playhead;
    struct round_memory memory;
};

void replay_cursor_init(struct replay_cursor *cursor, const struct sight_rules *sight,
                        const struct recording *recording);
void replay_cursor_free(struct replay_cursor *cursor);

/* Going back tells the story again from the start. */
void replay_cursor_seek(struct replay_cursor *cursor, int32_t tick);

void replay_viewer_run(struct ui *ui, const struct sight_rules *sight,
                       const struct recording *recording);

#endif
