/* The crew houses and the grounds for hide and seek in maps/tables/, compiled in. */
#ifndef FOOTPAD_STORE_TABLE_MAPS_H
#define FOOTPAD_STORE_TABLE_MAPS_H

#include <stdint.h>

#include "game/party.h"
#include "store/missions.h"

extern const struct mission table_maps[];
extern const int32_t table_map_count;

/* The index of the one of that name, or -1. The second also takes a mode's name, for its first. */
int32_t table_map_named(const char *name);
int32_t table_map_find(const char *name);

/* Never NULL: the tests load every one. */
struct level *table_map_open(int32_t index);

/* What one of them was drawn for. */
static inline enum mode table_map_mode(const struct level *level)
{
    return level->goal == GOAL_SURVIVE ? MODE_HIDE : MODE_CREW;
}

#endif
