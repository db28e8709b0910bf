/* Plays a world at a person's pace. Each function here makes one decision or more, and lets the
 * world run until the next may be made: the feet are free, and PILOT_PAUSE_TICKS have passed. Going
 * on in a straight line is no new decision. Those that return false have done nothing. */
#ifndef FOOTPAD_BOT_PILOT_H
#define FOOTPAD_BOT_PILOT_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/course.h"
#include "bot/tool.h"
#include "game/command_log.h"
#include "game/target.h"

enum { PILOT_PAUSE_TICKS = 250 / TICK_MS };

struct pilot {
    struct context *context;
    struct world *world;
    int32_t thief; /* the id of the one that it plays */
    struct course *course;
    int32_t leg;
    struct command_log *commands; /* logs the commands, unless it is NULL */
    uint32_t without;             /* the tools that it is denied */
    bool tidies; /* going along the course, it shuts the doors that it has opened */
};

static inline const struct thief *pilot_thief(const struct pilot *pilot)
{
    return &pilot->world->thieves[pilot->thief];
}

static inline bool pilot_is_playing(const struct pilot *pilot)
{
    return pilot->world->status == STATUS_PLAYING;
}

static inline bool pilot_may(const struct pilot *pilot, enum tool tool)
{
    return !tools_have(pilot->without, tool);
}

/* The same pilot in another world, with no log. */
struct pilot pilot_in(const struct pilot *pilot, struct world *world);

/* Plots the course from where it is. False if no way was found. */
bool pilot_plot(struct pilot *pilot);

int64_t pilot_left(const struct pilot *pilot);

/* The course's next step from a tile, or DIR_COUNT. */
enum dir pilot_way(const struct pilot *pilot, struct point from, enum dir preferred);

/* What `use` would do. */
struct use pilot_use(const struct pilot *pilot);

/* These three keep no pace. The first is false if the command came to nothing; a run that is
 * denied becomes a walk. The last takes a step along the course, or picks the pocket at its end. */
bool pilot_give(struct pilot *pilot, struct command command);
void pilot_wait(struct pilot *pilot, int32_t ticks);
bool pilot_press_on(struct pilot *pilot, enum verb gait);

/* Waits out a decision that was made on that tick. */
void pilot_settle(struct pilot *pilot, int32_t decided);

bool pilot_act(struct pilot *pilot, enum verb verb);
void pilot_face(struct pilot *pilot, enum dir dir);

/* Goes straight for that many tiles, or until something is in the way. */
bool pilot_stride(struct pilot *pilot, enum verb gait, enum dir dir, int32_t tiles);

/* If it tidies, shuts a door of its own that a step that way would leave open. */
bool pilot_shut_behind(struct pilot *pilot, enum dir dir);

/* One stride along the course, or a pocket picked or a door shut on the way. False at the end of a
 * leg. */
bool pilot_advance(struct pilot *pilot, enum verb gait);

/* Whether painting here would add at least `gain` to the blend. */
bool pilot_wants_paint(const struct pilot *pilot, int32_t gain);

/* Blinks the flashlight at a Ghost within `range` that is not yet fleeing. Turning to it is part of
 * switching on, as it is at the keyboard. */
bool pilot_flash(struct pilot *pilot, int32_t range);

#endif
