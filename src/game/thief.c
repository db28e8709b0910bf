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
        thief->has_key = true;
        take(context, world, thief, FIXTURE_KEY);
    } else if (terrain_has(terrain, thief->at, FIXTURE_PEBBLE)) {
        thief->pebbles++;
        take(context, world, thief, FIXTURE_PEBBLE);
    } else if (terrain_has(terrain, thief->at, FIXTURE_BATTERY)) {
        thief->battery_ms = context->rules->player.battery_ms;
        take(context, world, thief, FIXTURE_BATTERY);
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
    if (thief->painting_ms == 0)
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
                                    rules->battery_ms);
    } else if (timer_expires(&thief->battery_ms) || thief->battery_ms == 0) {
        thief->flashlight = false;
        tell(world, thief, EVENT_BATTERY_FLAT, 0);
    }
}

static void tick_looting(const struct context *context, struct world *world, struct thief *thief)
{
    if (!terrain_has(world_terrain(context, world), thief->at, FIXTURE_LOOT))
        return;
    thief->looting_ms += TICK_MS;
    if (thief->looting_ms >= context->rules->player.loot_ms) {
        thief->looting_ms = 0;
        thief->loot++;
        take(context, world, thief, FIXTURE_LOOT);
    }
}

void thief_tick(const struct context *context, struct world *world, struct thief *thief)
{
    tick_legs(&context->rules->player, thief);
    tick_stillness(&context->rules->ghost, thief);
    tick_paint(&context->rules->player, world, thief);
    tick_battery(&context->rules->player, world, thief);
    tick_looting(context, world, thief);
}
