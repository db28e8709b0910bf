#include "game/thief.h"

#include <string.h>

#include "base/alloc.h"
#include "game/pockets.h"
#include "sense/sight.h"

enum { TICK_US = 1000 * TICK_MS };

static int32_t amount_or(struct kit_amount kit, int32_t usual)
{
    return kit.given ? kit.amount : usual;
}

int32_t thief_full_health(const struct level *level, const struct rules *rules,
                          enum difficulty difficulty)
{
    return amount_or(level->kit.health, rules->player.health[difficulty]);
}

struct thief thief_spawn(const struct context *context, enum difficulty difficulty)
{
    const struct thief_rules *rules = &context->rules->player;
    const struct level *level = context->level;
    int32_t battery_ms = 1000 * amount_or(level->kit.battery_seconds, rules->battery_ms / 1000);

    return (struct thief){
        .at = level->start,
        .facing = DIR_E,
        .breath_us = 1000 * rules->breath_ms,
        .paint_surface = grid_surface(&level->grid, level->start),
        .paint = level->kit.no_paint ? rules->worn_paint : rules->fresh_paint,
        .battery_ms = battery_ms,
        .full_battery_ms = battery_ms,
        .health = thief_full_health(level, context->rules, difficulty),
        .pebbles = amount_or(level->kit.pebbles, rules->pebbles),
        .door = NOWHERE,
        .pocket = -1,
    };
}

int32_t thief_paint_here(const struct context *context, const struct thief *thief)
{
    enum surface underfoot = grid_surface(&context->level->grid, thief->at);

    return int_min(thief->paint, context->rules->player.likeness[thief->paint_surface][underfoot]);
}

int32_t thief_blend(const struct context *context, const struct thief *thief)
{
    bool covered = false;

    if (thief->flashlight)
        return 0;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        covered |= grid_tile(&context->level->grid, point_step(thief->at, dir)) >= TILE_CRATE;
    return int_min(
        thief_paint_here(context, thief) + (covered ? context->rules->player.cover_bonus : 0), 100);
}

bool thief_is_crawling(const struct context *context, const struct thief *thief)
{
    return grid_has(&context->level->grid, thief->at, FIXTURE_CRAWLWAY);
}

bool thief_is_concealed(const struct context *context, const struct thief *thief)
{
    return thief->hidden || thief_is_crawling(context, thief);
}

struct point thief_keyhole(const struct context *context, const struct world *world,
                           const struct thief *thief)
{
    static const int32_t turns[] = {0, -1, 1, -2, 2, -3, 3, 4};
    const struct move_rules *rules = &context->rules->moves;

    for (size_t i = 0; i < COUNT_OF(turns) && rules->peeks && thief->still_ms >= rules->peek_ms;
         i++) {
        enum dir dir = dir_turn(thief->facing, turns[i]);
        if (!dir_is_diagonal(dir) &&
            terrain_shut_door(world_terrain(context, world), point_step(thief->at, dir)))
            return point_step(thief->at, dir);
    }
    return NOWHERE;
}

/* The id of the loot or prize that belongs underfoot, if it is in that state; or -1. */
static int32_t treasure_underfoot(struct terrain terrain, const struct thief *thief,
                                  enum fixture_state state)
{
    int32_t id = grid_fixture(terrain.grid, thief->at);

    return id >= 0 && fixture_is_treasure(terrain.grid->fixtures[id].kind) &&
                   terrain.states[id] == state
               ? id
               : -1;
}

struct reach thief_reach(const struct context *context, const struct world *world,
                         const struct thief *thief)
{
    return (struct reach){
        .at = thief->at,
        .facing = thief->facing,
        .keys = thief->keys,
        .pocket = pocket_in_reach(context, world, thief),
        .can_forge = context->rules->moves.forges && !context->level->kit.no_paint &&
                     treasure_underfoot(world_terrain(context, world), thief, FIXTURE_CHANGED) >= 0,
    };
}

int32_t thief_stride_ticks(const struct thief *thief)
{
    return (int_max(thief->stride_us, 0) + TICK_US - 1) / TICK_US;
}

int32_t thief_shuffle_ms(const struct thief *thief)
{
    int32_t longest = 0;

    for (int32_t i = 0; i < 9; i++)
        longest = int_max(longest, thief->loiter_ms[i / 3][i % 3]);
    return longest;
}

void thief_shift_loiter(struct thief *thief, enum dir dir)
{
    int32_t shifted[3][3] = {{0}};

    for (int32_t i = 0; i < 9; i++) {
        struct point was = point_step((struct point){i % 3, i / 3}, dir);
        if (was.x >= 0 && was.x < 3 && was.y >= 0 && was.y < 3)
            shifted[i / 3][i % 3] = thief->loiter_ms[was.y][was.x];
    }
    memcpy(thief->loiter_ms, shifted, sizeof shifted);
}

static void tell(struct world *world, const struct thief *thief, enum event_type type,
                 int32_t detail)
{
    world_tell(world, (struct event){type, BY_PLAYER, thief->at, detail, 0});
}

static void take(const struct context *context, struct world *world, const struct thief *thief,
                 enum fixture_kind kind)
{
    world_fixtures(world)[grid_fixture(&context->level->grid, thief->at)] = FIXTURE_CHANGED;
    tell(world, thief, EVENT_TAKE, (int32_t)kind);
}

void thief_pick_up(const struct context *context, struct world *world, struct thief *thief)
{
    struct terrain terrain = world_terrain(context, world);
    if (terrain_has(terrain, thief->at, FIXTURE_KEY)) {
        thief->keys |= key_bit(terrain.grid->fixtures[grid_fixture(terrain.grid, thief->at)].key);
        take(context, world, thief, FIXTURE_KEY);
    } else if (terrain_has(terrain, thief->at, FIXTURE_PEBBLE)) {
        thief->pebbles++;
        take(context, world, thief, FIXTURE_PEBBLE);
    } else if (terrain_has(terrain, thief->at, FIXTURE_BATTERY)) {
        thief->full_battery_ms = int_max(thief->full_battery_ms, context->rules->player.battery_ms);
        thief->battery_ms = thief->full_battery_ms;
        take(context, world, thief, FIXTURE_BATTERY);
    } else if (grid_has(terrain.grid, thief->at, FIXTURE_NOTE)) {
        take(context, world, thief, FIXTURE_NOTE);
    }
}

static void tick_legs(const struct thief_rules *rules, struct thief *thief)
{
    if (!thief->running || thief_can_step(thief))
        thief->breath_us = int_min(thief->breath_us + TICK_US / rules->breath_recovery_divisor,
                                   1000 * rules->breath_ms);
    /* Only a step that follows at once gets the remainder of the one before. */
    thief->stride_us = thief_can_step(thief) ? 0 : thief->stride_us - TICK_US;
}

/* Standing quite still is not shuffling: were it counted, a step after a long wait would not calm
 * the Ghost. */
static void tick_stillness(const struct ghost_rules *rules, struct thief *thief)
{
    thief->still_ms = int_min(thief->still_ms + TICK_MS, LONG_AGO_MS);
    for (int32_t i = 0; i < 9 && thief->still_ms <= rules->still_ms; i++)
        thief->loiter_ms[i / 3][i % 3] =
            int_min(thief->loiter_ms[i / 3][i % 3] + TICK_MS, LONG_AGO_MS);
}

static void tick_paint(const struct thief_rules *rules, struct world *world, struct thief *thief)
{
    if (thief->painting_ms == 0 || !(rules->paints_in_stride || thief_can_step(thief)))
        return;
    if (timer_expires(&thief->painting_ms))
        tell(world, thief, EVENT_PAINTED, 0);
    int32_t spent = int_max(rules->paint_ms - thief->painting_ms, 0);
    thief->paint =
        thief->paint_from + (rules->fresh_paint - thief->paint_from) * spent / rules->paint_ms;
}

static void tick_battery(const struct thief_rules *rules, struct world *world, struct thief *thief)
{
    if (!thief->flashlight) {
        thief->battery_ms = int_min(thief->battery_ms + TICK_MS / rules->battery_recovery_divisor,
                                    thief->full_battery_ms);
    } else if (timer_expires(&thief->battery_ms) || thief->battery_ms == 0) {
        thief->flashlight = false;
        tell(world, thief, EVENT_BATTERY_FLAT, 0);
    }
}

static void tick_looting(const struct context *context, struct world *world, struct thief *thief)
{
    int32_t id = treasure_underfoot(world_terrain(context, world), thief, FIXTURE_AS_DRAWN);

    thief->looting_ms = id < 0 ? 0 : thief->looting_ms + TICK_MS;
    if (thief->looting_ms < context->rules->player.loot_ms)
        return;

    enum fixture_kind kind = context->level->grid.fixtures[id].kind;
    thief->looting_ms = 0;
    if (kind == FIXTURE_PRIZE) {
        thief->prizes++;
    } else {
        thief->loot++;
        thief_add_to_purse(thief, level_value(context->level, context->rules, id));
    }
    world_clues(world)[id] = CLUE_FRESH;
    take(context, world, thief, kind);
}

static void tick_forging(const struct context *context, struct world *world, struct thief *thief)
{
    int32_t id = treasure_underfoot(world_terrain(context, world), thief, FIXTURE_CHANGED);

    if (!timer_expires(&thief->forging_ms) || id < 0)
        return;
    world_fixtures(world)[id] = FIXTURE_FORGED;
    thief->paint = context->rules->player.worn_paint;
    tell(world, thief, EVENT_FORGED, 0);
}

/* A secret door shows from the next tile, in the beam, or from as far off if a lamp lights it. */
static bool makes_out(struct terrain terrain, const struct sight_rules *rules,
                      const struct thief *thief, struct point door)
{
    if (!point_within(thief->at, door, rules->beam_range))
        return false;
    if (grid_adjacent(terrain.grid, thief->at, door) ||
        (thief->flashlight && sight_in_beam(terrain, rules, thief->at, thief->facing, door)))
        return true;

    struct point front = point_step(door, dir_toward(door, thief->at));
    return grid_walkable(terrain.grid, front) && sight_line(terrain, thief->at, door) &&
           sight_lit(terrain, rules, front);
}

static void find_secret_doors(const struct context *context, struct world *world,
                              const struct thief *thief)
{
    const struct sight_rules *rules = &context->rules->sight;
    struct terrain terrain = world_terrain(context, world);
    const struct grid *grid = terrain.grid;

    for (int32_t i =
             grid_first_from_row(grid, FIXTURE_SECRET_DOOR, thief->at.y - rules->beam_range);
         i < grid->counts[FIXTURE_SECRET_DOOR]; i++) {
        int32_t id = grid->ids[FIXTURE_SECRET_DOOR][i];
        struct point door = grid->fixtures[id].at;
        if (door.y > thief->at.y + rules->beam_range)
            break;
        if (terrain.states[id] == FIXTURE_AS_DRAWN && makes_out(terrain, rules, thief, door)) {
            world_fixtures(world)[id] = FIXTURE_CHANGED;
            world_tell(world, (struct event){EVENT_SECRET, BY_PLAYER, door, 0, 0});
        }
    }
}

void thief_tick(const struct context *context, struct world *world, struct thief *thief)
{
    /* Before the legs, so that the tick in which a step ends is not also spent painting. */
    tick_paint(&context->rules->player, world, thief);
    tick_legs(&context->rules->player, thief);
    tick_stillness(&context->rules->ghost, thief);
    if (thief->status != THIEF_FREE)
        return;
    tick_battery(&context->rules->player, world, thief);
    tick_looting(context, world, thief);
    tick_forging(context, world, thief);
    find_secret_doors(context, world, thief);
}
