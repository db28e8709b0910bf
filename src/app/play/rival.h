/* Making a race of a recording. */
#ifndef FOOTPAD_APP_PLAY_RIVAL_H
#define FOOTPAD_APP_PLAY_RIVAL_H

#include "format/recording.h"
#include "view/race.h"

/* `level` is the one to be played, and the one on which the recording was made. */
struct race rival_race(const struct recording *recording, const struct level *level,
                       const char *name);

#endif
