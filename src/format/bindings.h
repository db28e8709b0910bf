/* Which keys do what. A key has at most one action, and case is folded. */
#ifndef FOOTPAD_FORMAT_BINDINGS_H
#define FOOTPAD_FORMAT_BINDINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/key.h"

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
    ACTION_USE,
    ACTION_PAUSE,
    ACTION_OVERVIEW,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_CONFIRM,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
};

/* "east", "southeast"... "confirm", then NULL. */
extern const char *const action_names[ACTION_COUNT + 1];

enum { ACTION_MOST_KEYS = 6 };

struct bindings {
    /* Each list ends with KEYCODE_NONE, and begins with the key that hints should show. */
    keycode keys[ACTION_COUNT][ACTION_MOST_KEYS + 1];
};

extern const struct bindings standard_bindings;

static inline bool action_is_step(enum action action)
{
    return (int32_t)action < DIR_COUNT;
}

/* What the key does, or ACTION_NONE. */
enum action bindings_action(const struct bindings *bindings, keycode key);

/* Makes this the action's first key, taking it from any other action. A full list loses its last.
 */
void bindings_bind(struct bindings *bindings, enum action action, keycode key);

void bindings_unbind(struct bindings *bindings, keycode key);

/* Leaves the action with no key. */
void bindings_clear(struct bindings *bindings, enum action action);

#endif
