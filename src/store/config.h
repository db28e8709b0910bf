/* Loading and writing a home's settings. */
#ifndef FOOTPAD_STORE_CONFIG_H
#define FOOTPAD_STORE_CONFIG_H

#include <stdbool.h>

#include "format/settings.h"
#include "store/home.h"

/* Always gives settings to play with. Each mistake in the file is a message with its line. */
struct settings home_load_settings(struct home *home);

bool home_write_settings(struct home *home, const struct settings *settings);

#endif
