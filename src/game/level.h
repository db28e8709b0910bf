/* A map as the game understands it. A level never changes once it is loaded. */
#ifndef FOOTPAD_GAME_LEVEL_H
#define FOOTPAD_GAME_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/enemy.h"
#include "map/grid.h"
#include "map/rooms.h"

enum { LEVEL_MOST_ENEMIES = 256, LEVEL_MOST_SECONDS = 86400 };

enum goal { GOAL_LOOT, GOAL_ESCAPE, GOAL_SURVIVE, GOAL_COUNT };

extern const char *const goal_names[GOAL_COUNT + 1];

/* A digit on the map. */
struct patrol_point {
    struct point at;
    int32_t digit;
};

/* Shown on first entering the room that holds `at`. */
struct hint {
    struct point at;
    char *text;
};

/* Its strings are UTF-8 with no control characters, and none is NULL. */
struct level {
    char *name, *author, *brief;
    enum goal goal;
    int32_t survive_seconds, headstart_seconds, par_seconds;
    struct grid grid;
    struct rooms rooms;
    struct point start;     /* NOWHERE only in a level that was not loaded for play */
    struct orders *enemies; /* in reading order; an enemy's id is its index here */
    int32_t enemy_count;
    struct patrol_point *points;
    int32_t point_count;
    struct hint *hints;
    int32_t hint_count;
    char *source; /* the text that it was read from, for saves and replays to carry */
};

void level_free(struct level *level);

/* Tells levels apart by all that affects play, and by nothing else: not by name, hints, comments or
 * the way the file was saved. */
uint64_t level_hash(const struct level *level);

int32_t level_count_enemies(const struct level *level, enum enemy_kind kind);

/* Whether enemies wait through this tick, blind and deaf. */
static inline bool level_in_head_start(const struct level *level, int32_t tick)
{
    return level->headstart_seconds > 0 && tick <= level->headstart_seconds * TICKS_PER_SECOND;
}

/* How much loot must be taken before an exit counts. */
int32_t level_loot_needed(const struct level *level);

#endif
