#include "game/thief.h"

#include <string.h>

enum { TICK_US = 1000 * TICK_MS };

struct thief thief_spawn(const struct context *context, enum difficulty difficulty)
{
    const struct thief_rules *rules = &context->rules->player;
    const struct level *level = context->level;

    return (struct thief){
        .at = level->start,
        .facing = DIR_E,
        .breath_us = 1000 * rules->breath_ms,
        .paint_surface = grid_surface(&level->grid, level->start),
        .paint = rules->fresh_paint,
        .battery_ms = rules->battery_ms,
        .health = rules->health[difficulty],
        .pebbles = rules->pebbles,
    };
}

int32_t thief_paint_here(const struct context *context, const struct thief *player)
{
    enum surface underfoot = grid_surface(&context->level->grid, player->at);

    return int_min(player->paint,
                   context->rules->player.likeness[player->paint_surface][underfoot]);
}

int32_t thief_blend(const struct context *context, const struct thief *player)
{
    bool covered = false;

    if (player->flashlight)
        return 0;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        covered |= grid_tile(&context->level->grid, point_step(player->at, dir)) >= TILE_CRATE;
    return int_min(thief_paint_here(context, player) +
                       (covered ? context->rules->player.cover_bonus : 0),
                   100);
}

int32_t thief_stride_ticks(const struct thief *player)
{
    return (int_max(player->stride_us, 0) + TICK_US - 1) / TICK_US;
}

int32_t thief_shuffle_ms(const struct thief *player)
{
    int32_t longest = 0;

    for (int32_t i = 0; i < 9; i++)
        longest = int_max(longest, player->loiter_ms[i / 3][i % 3]);
    return longest;
}

void thief_shift_loiter(struct thief *player, enum dir dir)
{
    int32_t shifted[3][3] = {{0}};

    for (int32_t i = 0; i < 9; i++) {
        struct point was = point_step((struct point){i % 3, i / 3}, dir);
        if (was.x >= 0 && was.x < 3 && was.y >= 0 && was.y < 3)
            shifted[i / 3][i % 3] = player->loiter_ms[was.y][was.x];
    }
    memcpy(player->loiter_ms, shifted, sizeof shifted);
}

static void tell(struct world *world, enum event_type type, int32_t detail)
{
    world_tell(world, (struct event){type, BY_PLAYER, world->player.at, detail, 0});
}

static void take(const struct context *context, struct world *world, enum fixture_kind kind)
{
    world_fixtures(world)[grid_fixture(&context->level->grid, world->player.at)] = FIXTURE_CHANGED;
    tell(world, EVENT_TAKE, (int32_t)kind);
}

void thief_pick_up(const struct context *context, struct world *world)
{
    struct terrain terrain = world_terrain(context, world);
    struct thief *player = &world->player;

    if (terrain_has(terrain, player->at, FIXTURE_KEY)) {
        player->has_key = true;
        take(context, world, FIXTURE_KEY);
    } else if (terrain_has(terrain, player->at, FIXTURE_PEBBLE)) {
        player->pebbles++;
        take(context, world, FIXTURE_PEBBLE);
    } else if (terrain_has(terrain, player->at, FIXTURE_BATTERY)) {
        player->battery_ms = context->rules->player.battery_ms;
        take(context, world, FIXTURE_BATTERY);
    }
}

static void tick_legs(const struct thief_rules *rules, struct thief *player)
{
    if (!player->running || thief_can_step(player))
        player->breath_us = int_min(player->breath_us + TICK_US / rules->breath_recovery_divisor,
                                    1000 * rules->breath_ms);
    /* Only a step that follows at once gets the remainder of the one before. */
    player->stride_us = thief_can_step(player) ? 0 : player->stride_us - TICK_US;
}

/* Standing quite still is not shuffling: were it counted, a step after a long wait would not calm
 * the Ghost. */
static void tick_stillness(const struct ghost_rules *rules, struct thief *player)
{
    player->still_ms = int_min(player->still_ms + TICK_MS, LONG_AGO_MS);
    for (int32_t i = 0; i < 9 && player->still_ms <= rules->still_ms; i++)
        player->loiter_ms[i / 3][i % 3] =
            int_min(player->loiter_ms[i / 3][i % 3] + TICK_MS, LONG_AGO_MS);
}

static void tick_paint(const struct thief_rules *rules, struct world *world)
{
    struct thief *player = &world->player;

    if (player->painting_ms == 0)
        return;
    if (timer_expires(&player->painting_ms))
        tell(world, EVENT_PAINTED, 0);
    int32_t spent = int_max(rules->paint_ms - player->painting_ms, 0);
    player->paint =
        player->paint_from + (rules->fresh_paint - player->paint_from) * spent / rules->paint_ms;
}

static void tick_battery(const struct thief_rules *rules, struct world *world)
{
    struct thief *player = &world->player;

    if (!player->flashlight) {
        player->battery_ms = int_min(player->battery_ms + TICK_MS / rules->battery_recovery_divisor,
                                     rules->battery_ms);
    } else if (timer_expires(&player->battery_ms) || player->battery_ms == 0) {
        player->flashlight = false;
        tell(world, EVENT_BATTERY_FLAT, 0);
    }
}

static void tick_looting(const struct context *context, struct world *world)
{
    struct thief *player = &world->player;

    if (!terrain_has(world_terrain(context, world), player->at, FIXTURE_LOOT))
        return;
    player->looting_ms += TICK_MS;
    if (player->looting_ms >= context->rules->player.loot_ms) {
        player->looting_ms = 0;
        player->loot++;
        take(context, world, FIXTURE_LOOT);
    }
}

void thief_tick(const struct context *context, struct world *world)
{
    tick_legs(&context->rules->player, &world->player);
    tick_stillness(&context->rules->ghost, &world->player);
    tick_paint(&context->rules->player, world);
    tick_battery(&context->rules->player, world);
    tick_looting(context, world);
}
