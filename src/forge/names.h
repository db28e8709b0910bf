/* Names and briefings. */
#ifndef FOOTPAD_FORGE_NAMES_H
#define FOOTPAD_FORGE_NAMES_H

#include <stdint.h>

#include "base/random.h"

/* Each of these returns a new string. */
char *names_house(struct random *random, int32_t tier);

/* The rooms are named as in "library". Both are NULL for a place that has no one locked room. */
char *names_briefing(struct random *random, const char *vault, const char *key_room);

#endif
