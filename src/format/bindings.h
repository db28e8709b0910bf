/* Which keys do what. A key has at most one action, and case is folded. */
#ifndef FOOTPAD_FORMAT_BINDINGS_H
#define FOOTPAD_FORMAT_BINDINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/action.h"
#include "base/key.h"

enum { ACTION_MOST_KEYS = 6 };

struct bindings {
    /* Each list ends with KEYCODE_NONE, and begins with the key that hints should show. */
    keycode keys[ACTION_COUNT][ACTION_MOST_KEYS + 1];
};

extern const struct bindings standard_bindings;

/* The action whose list has the key, or ACTION_NONE. */
enum action bindings_owner(const struct bindings *bindings, keycode key);

/* What the key does, or ACTION_NONE. A letter that no action has does as its key_shortcut does. */
enum action bindings_action(const struct bindings *bindings, keycode key);

/* Makes this the action's first key, taking it from any other action. A full list loses its last.
 */
void bindings_bind(struct bindings *bindings, enum action action, keycode key);

void bindings_unbind(struct bindings *bindings, keycode key);

/* Leaves the action with no key. */
void bindings_clear(struct bindings *bindings, enum action action);

#endif
