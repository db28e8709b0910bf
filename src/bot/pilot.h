/* Plays a world at a person's pace. Each function here makes one decision or more, and lets the
 * world run until the next may be made: the feet are free, and PILOT_PAUSE_TICKS have passed. Going
 * on in a straight line is no new decision. Those that return false have done nothing. */
#ifndef FOOTPAD_BOT_PILOT_H
#define FOOTPAD_BOT_PILOT_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/course.h"
#include "game/command_log.h"

enum { PILOT_PAUSE_TICKS = 250 / TICK_MS };

struct pilot {
    struct context *context;
    struct world *world;
    int32_t thief; /* the id of the one that it plays */
    struct course *course;
    int32_t leg;
    struct command_log *commands; /* logs the commands, unless it is NULL */
};

static inline const struct thief *pilot_thief(const struct pilot *pilot)
{
    return &pilot->world->thieves[pilot->thief];
}

static inline bool pilot_is_playing(const struct pilot *pilot)
{
    return pilot->world->status == STATUS_PLAYING;
}

/* These two keep no pace. The first is false if the command came to nothing. */
bool pilot_give(struct pilot *pilot, struct command command);
void pilot_wait(struct pilot *pilot, int32_t ticks);

/* Waits out a decision that was made on that tick. */
void pilot_settle(struct pilot *pilot, int32_t decided);

bool pilot_act(struct pilot *pilot, enum verb verb);
void pilot_face(struct pilot *pilot, enum dir dir);

/* Goes straight for that many tiles, or until something is in the way. */
bool pilot_stride(struct pilot *pilot, enum verb gait, enum dir dir, int32_t tiles);

/* One stride along the course. False at the end of a leg. */
bool pilot_advance(struct pilot *pilot, enum verb gait);

/* Whether painting here would add at least `gain` to the blend. */
bool pilot_wants_paint(const struct pilot *pilot, int32_t gain);

/* Blinks the flashlight at a Ghost within `range` that is not yet fleeing. Turning to it is part of
 * switching on, as it is at the keyboard. */
bool pilot_flash(struct pilot *pilot, int32_t range);

#endif
