/* Everything that changes during a round, in one block with no pointers, so that it can be copied,
 * hashed and saved. There are two ways to change it: world_command acts at once, between ticks, and
 * world_tick alone senses and lets time pass. The same level, setup and calls give the same world
 * on every machine. */
#ifndef FOOTPAD_GAME_WORLD_H
#define FOOTPAD_GAME_WORLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "game/command.h"
#include "game/context.h"
#include "game/event.h"

enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_COUNT };

extern const char *const status_names[STATUS_COUNT + 1];

struct setup {
    enum difficulty difficulty;
    uint32_t seed;
    bool omniscient;
};

struct thief {
    struct point at;
    enum dir facing;
    int32_t stride_us; /* what is left of the latest step; any excess shortens the next */
    bool running;      /* the latest step was a run */
    int32_t breath_us;
    int32_t still_ms; /* since the latest step */
    bool has_stepped;
    int32_t loiter_ms[3][3]; /* how long they have kept within a tile of each tile about them */
    enum surface paint_surface;
    int32_t paint;                   /* the blend that it gives on that surface */
    int32_t paint_from, painting_ms; /* while painting: where it began, and the time left */
    bool flashlight;
    int32_t battery_ms;
    int32_t looting_ms;
    int32_t health, loot, pebbles;
    bool has_key;
};

/* A noise that enemies will hear when they next sense. */
struct noise {
    enum noise_kind kind;
    int32_t who;
    struct point at;
    int32_t reach;
};

enum { MOST_NOISES = 8, MOST_THIEVES = 1 };

/* The id of the thief in a round alone. An id is an index into `thieves`. */
enum { FIRST_THIEF = 0 };

struct world {
    struct setup setup;
    int32_t tick;
    enum status status;
    int32_t culprit; /* the enemy that won the round, or -1 */
    bool spotted;    /* some watcher's meter has been full */
    struct random random;
    struct thief thieves[MOST_THIEVES];
    int32_t thief_count;
    struct noise noises[MOST_NOISES];
    int32_t noise_count;
    struct event events[MOST_EVENTS];
    int32_t event_count;
    int32_t stale_events; /* those of the latest tick, which the next one drops */
    int32_t enemy_count, fixture_count;
    struct enemy enemies[]; /* and after them, one enum fixture_state byte for each fixture */
};

/* The world at tick 0. Release it with free(). The level must have a start. */
struct world *world_new(struct context *context, struct setup setup);

size_t world_size_for(int32_t enemies, int32_t fixtures);
size_t world_size(const struct world *world);
struct world *world_clone(const struct world *world);

/* Both must be worlds of one level. */
void world_copy(struct world *to, const struct world *from);

/* `id` is the thief who acts. */
enum verdict world_command(const struct context *context, struct world *world, int32_t id,
                           struct command command);

/* Does nothing once the round is over. Allocates nothing. */
void world_tick(struct context *context, struct world *world);

static inline uint8_t *world_fixtures(struct world *world)
{
    return (uint8_t *)&world->enemies[world->enemy_count];
}

static inline struct terrain world_terrain(const struct context *context, const struct world *world)
{
    return (struct terrain){&context->level->grid,
                            (const uint8_t *)&world->enemies[world->enemy_count]};
}

/* Whether enemies are still waiting, blind and deaf. */
static inline bool world_in_head_start(const struct context *context, const struct world *world)
{
    return level_in_head_start(context->level, world->tick);
}

/* Whether a watcher's meter is full, which keeps every exit shut. */
bool world_alarmed(const struct context *context, const struct world *world);

/* The id of a Seeker or Guard on the tile, other than `except`, or -1. */
int32_t world_watcher_at(const struct context *context, const struct world *world,
                         struct point tile, int32_t except);

/* The id of a thief on the tile, or -1. */
int32_t world_thief_at(const struct world *world, struct point tile);

static inline const struct thief *world_quarry(const struct world *world, int32_t enemy)
{
    return &world->thieves[world->enemies[enemy].quarry];
}

/* For the rest of this folder. When there is no room, speech gives way to other events. */
void world_tell(struct world *world, struct event event);
void world_make_noise(struct world *world, struct noise noise);

#endif
