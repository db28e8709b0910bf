/* Making a race of a replay. */
#ifndef FOOTPAD_APP_PLAY_RIVAL_H
#define FOOTPAD_APP_PLAY_RIVAL_H

#include "format/replay.h"
#include "view/race.h"

/* `level` is the one to be played, and has the replay's hash. The rival goes by the name in the
 * replay, or else by `unnamed`. */
struct race rival_race(const struct replay *replay, const struct level *level, const char *unnamed);

#endif
