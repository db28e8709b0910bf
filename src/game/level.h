/* A map as the game understands it. A level never changes once it is loaded. */
#ifndef FOOTPAD_GAME_LEVEL_H
#define FOOTPAD_GAME_LEVEL_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/enemy.h"
#include "map/grid.h"
#include "map/rooms.h"

enum { LEVEL_MOST_ENEMIES = 256, LEVEL_MOST_SECONDS = 86400 };

enum goal { GOAL_LOOT, GOAL_ESCAPE, GOAL_SURVIVE, GOAL_PRIZE, GOAL_COUNT };

extern const char *const goal_names[GOAL_COUNT + 1];

/* A digit on the map. */
struct patrol_point {
    struct point at;
    int32_t digit;
};

/* Shown on first entering the room that holds `at`, or if `exact` on that tile alone. */
struct hint {
    struct point at;
    char *text;
    bool exact;
};

/* The name of the room that holds `at`. */
struct room_name {
    struct point at;
    char *name;
};

/* An amount that a map may set in place of the usual one. */
struct kit_amount {
    bool given;
    int32_t amount;
};

/* What the thief starts with. All zeros is the usual. */
struct kit {
    struct kit_amount pebbles, battery_seconds, health;
    bool no_paint;
};

enum { KIT_MOST_PEBBLES = 99, KIT_MOST_BATTERY_SECONDS = 600, KIT_MOST_HEALTH = 9 };

/* The first thing in a map that needs `rules.reads_heist_maps`. */
struct heist_feature {
    const char *what; /* static, or NULL if there is none */
    int32_t line, column;
};

/* Its strings are UTF-8 with no control characters, and are NULL only where it says so. */
struct level {
    char *name, *author, *brief;
    char *ending; /* shown after a win, or NULL */
    enum goal goal;
    struct kit kit;
    bool plan_unknown;          /* the house must be explored */
    bool alarm_off;             /* the house notices no evidence */
    char *key_names[MOST_KEYS]; /* by number; NULL for key 0 and for numbers not in use */
    int32_t survive_seconds, headstart_seconds, par_seconds;
    struct grid grid;
    struct rooms rooms;
    bool *outside;          /* for each tile, whether it lies beyond the outer walls */
    struct point start;     /* NOWHERE only in a level that was not loaded for play */
    struct orders *enemies; /* in reading order; an enemy's id is its index here */
    int32_t enemy_count;
    struct patrol_point *points;
    int32_t point_count;
    struct hint *hints;
    int32_t hint_count;
    struct room_name *room_names;
    int32_t room_name_count;
    int32_t map_format; /* in which its text was read */
    struct heist_feature needs;
    char *source; /* the text that it was read from, for saves and replays to carry */
};

void level_free(struct level *level);
void level_remove_enemies(struct level *level);

/* Tells levels apart by all that affects play, and by nothing else: not by name, hints, comments or
 * the way the file was saved. */
uint64_t level_hash(const struct level *level);

int32_t level_count_enemies(const struct level *level, enum enemy_kind kind);

/* Whether enemies wait through this tick, blind and deaf. */
static inline bool level_in_head_start(const struct level *level, int32_t tick)
{
    return level->headstart_seconds > 0 && tick <= level->headstart_seconds * TICKS_PER_SECOND;
}

/* The tick at which a goal of survival is met. */
static inline int32_t level_survive_ticks(const struct level *level)
{
    return (level->headstart_seconds + level->survive_seconds) * TICKS_PER_SECOND;
}

/* How much loot, and how many prizes, must be taken before an exit counts. */
int32_t level_loot_needed(const struct level *level);
int32_t level_prizes_needed(const struct level *level);
bool level_is_satisfied(const struct level *level, int32_t loot, int32_t prizes);

/* Whether the goal needs every fixture of this kind. */
bool level_needs(const struct level *level, enum fixture_kind kind);

/* What a piece of loot or a prize is worth. */
int32_t level_value(const struct level *level, const struct rules *rules, int32_t fixture);

/* The name of the room at a tile, or NULL. */
const char *level_room_name(const struct level *level, struct point at);

/* Whether watchers notice evidence here. */
static inline bool level_has_alarm(const struct level *level, const struct rules *rules)
{
    return rules->house.notices && !level->alarm_off;
}

#endif
