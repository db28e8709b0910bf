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
#include "game/gear.h"
#include "game/party.h"

enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_COUNT };

/* In hide and seek a round's status is the hiders', so for whoever began as the seeker it reads the
 * other way round. */
static inline enum status status_for_player(enum status status, struct party party, int32_t id)
{
    if (party.mode != MODE_HIDE || party.seeker != id || status == STATUS_PLAYING)
        return status;
    return status == STATUS_WON ? STATUS_LOST : STATUS_WON;
}

extern const char *const status_names[STATUS_COUNT + 1];

struct setup {
    enum difficulty difficulty;
    uint32_t seed;
    bool omniscient;
    struct gear gear;
};

struct thief {
    enum thief_status status; /* one who is alone is always free */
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
    int32_t battery_ms, full_battery_ms;
    int32_t looting_ms;
    int32_t forging_ms; /* the time left */
    int32_t health, loot, prizes, pebbles;
    int32_t purse;     /* the value of the loot and purses taken; prizes are apart */
    int32_t keys;      /* a key_bit for each */
    bool hidden;       /* in a hiding place that they entered unseen, and that is not yet opened */
    int32_t wet_steps; /* the footprints that they have yet to leave */
    int32_t wet_since; /* the tick of their last step in water */
    struct point door; /* one that they have opened and are still beside, or NOWHERE */
    int32_t pocket;    /* the watcher who was last beside them, or -1 */
    int32_t pocket_ms; /* counts down while it is still in reach */
};

enum { MOST_PURSE = 100000000 };

static inline void thief_add_to_purse(struct thief *thief, int32_t value)
{
    thief->purse = int_min(thief->purse + value, MOST_PURSE);
}

/* A noise that enemies will hear when they next sense. */
struct noise {
    enum noise_kind kind;
    int32_t who;
    struct point at;
    int32_t reach;
};

struct wet_print {
    struct point at;
    int32_t tick;
    int32_t trail; /* the same for all of one wetting, which are one piece of evidence */
    bool noticed;
};

/* What a fixture would tell a watcher. Saves hold these numbers. */
enum clue { CLUE_NONE, CLUE_FRESH, CLUE_NOTICED, CLUE_COUNT };

enum { MOST_FOOTPRINTS = 32 };

/* What else there is to a thief in a party. */
struct member {
    int32_t freeing_ms; /* that a friend has spent on this captive */
    enum shout shout;   /* their latest call, which shows while shout_ms lasts */
    struct point shouted_at;
    int32_t shout_ms;
    int32_t tags;
    int32_t reach_ms; /* counts down a tag */
    int32_t warned;   /* a thief_bit for each hider who was in reach when it began */
    int32_t points;   /* in hide and seek */
    int32_t feats;    /* friends freed, or hiders found */
};

/* What one enemy makes of one thief. */
struct regard {
    fixed meter;
    bool in_view, bumped;
    struct point hunch; /* where a seeker's marker for this hider is, or NOWHERE */
};

static inline int32_t thief_bit(int32_t id)
{
    return 1 << id;
}

/* Between two ticks a thief can step once, and on each of those two tiles knock and throw eight
 * ways. */
enum { NOISES_PER_THIEF = 1 + 2 * (1 + DIR_COUNT) };

/* The id of the thief in a round alone. An id is an index into `thieves`. */
enum { FIRST_THIEF = 0 };

struct world {
    struct setup setup;
    struct party party;
    bool untouchable; /* nothing can catch or hurt a thief; a designer's round sets it, and is not
                         stored */
    int32_t tick;
    enum status status;
    int32_t culprit; /* the enemy that won the round, or -1 */
    bool spotted;    /* some watcher's meter has been full */
    fixed peak;      /* the highest that any has been */
    struct house house;
    struct random random;
    int32_t captor;  /* the enemy that last caught one of a party */
    int32_t subject; /* the thief whom the events now being told are about */
    struct wet_print footprints[MOST_FOOTPRINTS]; /* the oldest first */
    int32_t footprint_count;
    int32_t noise_count;
    struct event events[MOST_EVENTS];
    uint8_t unaware[MOST_EVENTS]; /* for each, a thief_bit for those whose frames lack it */
    int32_t event_count;
    int32_t stale_events; /* those of the latest tick, which the next one drops */
    int32_t thief_count, enemy_count, fixture_count;
    struct thief thieves[MOST_THIEVES]; /* last, so that a copy can skip those not in use */
    /* After the enemies come the noises, an enum fixture_state byte for each fixture, and an enum
     * clue byte for each. With a party, there follow its members, and each enemy's regards. */
    struct enemy enemies[];
};

/* The world at tick 0. Release it with free(). The level must have a start. */
struct world *world_new(struct context *context, struct setup setup);

/* The same for a party, which the level must have been fitted to. */
struct world *world_new_for(struct context *context, struct setup setup, struct party party);

/* It goes by the party and the counts of enemies and fixtures alone. */
size_t world_size(const struct world *world);
struct world *world_clone(const struct world *world);

/* Both must be worlds of one level and one party. */
void world_copy(struct world *to, const struct world *from);

/* `id` is the thief who acts. */
enum verdict world_command(const struct context *context, struct world *world, int32_t id,
                           struct command command);

/* Does nothing once the round is over. Allocates nothing. */
void world_tick(struct context *context, struct world *world);

/* Room for every noise that one tick can hold: an enemy makes at most one. */
static inline int32_t world_most_noises(const struct world *world)
{
    return world->enemy_count + NOISES_PER_THIEF * world->thief_count;
}

static inline struct noise *world_noises(struct world *world)
{
    return (struct noise *)&world->enemies[world->enemy_count];
}

static inline uint8_t *world_fixtures(struct world *world)
{
    return (uint8_t *)&world_noises(world)[world_most_noises(world)];
}

static inline uint8_t *world_clues(struct world *world)
{
    return world_fixtures(world) + world->fixture_count;
}

/* The same three, to read. */

static inline const struct noise *world_noise(const struct world *world, int32_t nth)
{
    return (const struct noise *)&world->enemies[world->enemy_count] + nth;
}

static inline const uint8_t *world_fixture_states(const struct world *world)
{
    return (const uint8_t *)world_noise(world, world_most_noises(world));
}

static inline enum clue world_clue(const struct world *world, int32_t fixture)
{
    return (enum clue)world_fixture_states(world)[world->fixture_count + fixture];
}

static inline struct terrain world_terrain(const struct context *context, const struct world *world)
{
    return (struct terrain){&context->level->grid, world_fixture_states(world)};
}

static inline bool world_has_party(const struct world *world)
{
    return world->party.mode != MODE_ALONE;
}

/* These three need a party. The last gives one regard for each thief. */
struct member *world_members(struct world *world);
const struct member *world_member(const struct world *world, int32_t id);
struct regard *world_regards(struct world *world, int32_t enemy);

/* An enemy holds its own regard for a thief who is alone. */
struct regard world_regard(const struct world *world, int32_t enemy, int32_t thief);

/* One of them has walked into the other. */
void world_bump(struct world *world, int32_t enemy, int32_t thief);

static inline int32_t world_thief_id(const struct world *world, const struct thief *thief)
{
    return (int32_t)(thief - world->thieves);
}

int32_t world_count_thieves(const struct world *world, enum thief_status status);

/* False for the cone of a player who is not seeking. */
static inline bool world_has_enemy(const struct world *world, int32_t id)
{
    return world->party.mode != MODE_HIDE || world->thieves[id].status == THIEF_SEEKING;
}

/* Whether enemies are still waiting, blind and deaf. */
static inline bool world_in_head_start(const struct context *context, const struct world *world)
{
    return level_in_head_start(context->level, world->tick);
}

/* Whether a watcher's meter is full, which keeps every exit shut: for a thief alone, or for that
 * one. */
bool world_alarmed(const struct context *context, const struct world *world);
bool world_alarmed_by(const struct context *context, const struct world *world, int32_t thief);

/* The id of a Seeker or Guard on the tile, other than `except`, or -1. */
int32_t world_watcher_at(const struct context *context, const struct world *world,
                         struct point tile, int32_t except);

/* The id of a free thief on the tile, or -1. */
int32_t world_thief_at(const struct world *world, struct point tile);

/* Whether a thief or a captive is there, so that a door cannot be shut. */
bool world_body_at(const struct world *world, struct point tile);

static inline const struct thief *world_quarry(const struct world *world, int32_t enemy)
{
    return &world->thieves[world->enemies[enemy].quarry];
}

/* For the rest of this folder. When there is no room, an event replaces one that matters less. */
void world_tell(struct world *world, struct event event);
void world_make_noise(const struct context *context, struct world *world, struct noise noise);

#endif
