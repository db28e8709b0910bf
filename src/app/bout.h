/* A round as the app holds it: played, recorded, remembered by the screen, and saved. */
#ifndef FOOTPAD_APP_BOUT_H
#define FOOTPAD_APP_BOUT_H

#include <stdbool.h>
#include <stdint.h>

#include "store/saves.h"
#include "view/story.h"

/* Start from {0}. It must not be moved. */
struct bout {
    struct attempt attempt;
    struct round *round;
    struct recording recording;
    struct story story;
    struct frame *glimpse; /* the world between ticks */
    struct slot slot;
};

/* The level must outlive the bout. */
void bout_start(struct bout *bout, const struct level *level, struct attempt attempt,
                struct setup setup);

/* Takes the round and the recording out of a save, which keeps its level. */
void bout_resume(struct bout *bout, struct save *save, struct slot slot);

/* Leaves any save where it is, and the bout as {0}. */
void bout_end(struct bout *bout);

enum verdict bout_command(struct bout *bout, struct command command);
void bout_tick(struct bout *bout);

/* A round begun under other rules cannot be played again from its tape. */
static inline bool bout_can_rewind(const struct bout *bout)
{
    return bout->attempt.unscored != UNSCORED_OTHER_RULES;
}

/* Goes back by this many ticks. The round no longer counts. */
void bout_rewind(struct bout *bout, int32_t ticks);

/* Tells a story the frames from the playhead's next one up to `tick`. */
void story_follow(struct story *story, struct playhead *playhead, int32_t tick);

#endif
