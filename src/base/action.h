/* What a key can be bound to. Maps name these in hints, and the config file in its settings. */
#ifndef FOOTPAD_BASE_ACTION_H
#define FOOTPAD_BASE_ACTION_H

#include "base/geometry.h"

/* The eight steps come first, so that an action below DIR_COUNT is an enum dir. */
enum action {
    ACTION_E,
    ACTION_SE,
    ACTION_S,
    ACTION_SW,
    ACTION_W,
    ACTION_NW,
    ACTION_N,
    ACTION_NE,
    ACTION_GO,
    ACTION_RUN,
    ACTION_FACE,
    ACTION_STOP,
    ACTION_LIGHT,
    ACTION_PAINT,
    ACTION_THROW,
    ACTION_KNOCK,
    ACTION_USE,
    ACTION_PAUSE,
    ACTION_OVERVIEW,
    ACTION_DESCRIBE,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_CONFIRM,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
};

/* "east", "southeast"... "confirm", then NULL. */
extern const char *const action_names[ACTION_COUNT + 1];

/* Whether it is something that the thief does. */
static inline bool action_is_move(enum action action)
{
    return action <= ACTION_USE;
}

static inline bool action_is_step(enum action action)
{
    return (int32_t)action < DIR_COUNT;
}

#endif
