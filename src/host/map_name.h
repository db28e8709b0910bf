/* What a hosted player may call a map. */
#ifndef FOOTPAD_HOST_MAP_NAME_H
#define FOOTPAD_HOST_MAP_NAME_H

#include <stdbool.h>

#include "store/home.h"

/* Whether the name is that of one of the player's own maps, or could be that of a new one. If not,
 * `why` gains a clause. Whatever the name holds, it is safe as a file's once this is true. */
bool map_name_is_allowed(const struct home *home, const char *name, struct text *why);

#endif
