#include "base/action.h"

#include <stddef.h>

const char *const action_names[ACTION_COUNT + 1] = {
    "east", "southeast", "south",    "southwest", "west",  "northwest", "north",   "northeast",
    "go",   "run",       "face",     "stop",      "light", "paint",     "throw",   "knock",
    "use",  "pause",     "overview", "describe",  "help",  "quit",      "confirm", NULL,
};
