/* Watching a recording. It reads frames, and never runs a tick. */
#ifndef FOOTPAD_APP_CINEMA_H
#define FOOTPAD_APP_CINEMA_H

#include <stdint.h>

#include "app/shell.h"
#include "view/story.h"

/* A story that can be wound to any tick of a recording. */
struct projector {
    struct playhead playhead;
    struct story story;
};

void projector_init(struct projector *projector, const struct sight_rules *sight,
                    const struct recording *recording);
void projector_free(struct projector *projector);

/* Going back tells the story again from the start. */
void projector_seek(struct projector *projector, int32_t tick);

void cinema_run(struct shell *shell, const struct sight_rules *sight,
                const struct recording *recording);

#endif
