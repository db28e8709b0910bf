/* Keeps a hosted player, and the host as a whole, within their bytes. */
#ifndef FOOTPAD_STORE_CAPS_H
#define FOOTPAD_STORE_CAPS_H

#include <stdbool.h>
#include <stdint.h>

#include "store/home.h"

/* Whether `path` may come to hold this many bytes. To make it so, the player's oldest replays go
 * first, and then their scores on random houses and dailies, but only if that will be enough.
 * Otherwise it leaves a message that `what` could not be kept. */
bool caps_make_room(struct home *home, const char *what, const char *path, int64_t bytes);

#endif
