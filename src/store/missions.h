/* The missions in maps/, compiled in so that the game runs from anywhere. */
#ifndef FOOTPAD_STORE_MISSIONS_H
#define FOOTPAD_STORE_MISSIONS_H

#include <stdint.h>

#include "game/level.h"

struct mission {
    const char *name; /* "01-name" */
    const char *map;
};

extern const struct mission missions[];
extern const int32_t mission_count;

/* The index of the mission called "01-name", "01-name.map", "name", "01" or "1"; or -1. */
int32_t mission_find(const char *name);

/* Never NULL: the tests load every mission. */
struct level *mission_open(int32_t mission);

#endif
