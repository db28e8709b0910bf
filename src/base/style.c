#include "base/style.h"

#include <stddef.h>

const char *const colors_names[COLORS_COUNT + 1] = {"auto", "full", "256", "8", "none", NULL};
