/* The world at tick 0. */
#include "ai/think.h"
#include "base/alloc.h"
#include "game/hide_and_seek.h"
#include "game/senses.h"
#include "game/thief.h"
#include "game/world.h"

/* A bare tile beside the start that nobody has yet, or else the start itself. */
static struct point place_to_stand(const struct context *context, const struct world *world)
{
    static const enum dir ways[] = {DIR_S, DIR_E, DIR_N, DIR_W, DIR_SE, DIR_NE, DIR_SW, DIR_NW};
    const struct level *level = context->level;

    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct point tile = point_step(level->start, ways[i]);
        if (grid_allows_step(&level->grid, level->start, ways[i]) &&
            grid_fixture(&level->grid, tile) < 0 && !world_body_at(world, tile) &&
            world_watcher_at(context, world, tile, -1) < 0)
            return tile;
    }
    return level->start;
}

static void seat_party(const struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (id != world->party.seeker)
            world->thieves[id].at = place_to_stand(context, world);
    for (int32_t id = 0; id < world->enemy_count; id++)
        for (int32_t thief = 0; thief < world->thief_count; thief++)
            world_regards(world, id)[thief].hunch = NOWHERE;
    if (world->party.mode == MODE_HIDE)
        hide_and_seek_enlist(context, world, world->party.seeker, context->rules->hide.tags);
}

static void equip(struct thief *thief, const struct gear *gear)
{
    thief->pebbles += gear->pebbles;
    thief->health = int_max(thief->health - gear->wounds, 1);
    thief->battery_ms = thief->full_battery_ms *= gear->spare_battery ? 2 : 1;
    thief->keys = gear->lockpick ? EVERY_KEY : 0;
}

struct world *world_new(struct context *context, struct setup setup)
{
    return world_new_for(context, setup, (struct party){0});
}

struct world *world_new_for(struct context *context, struct setup setup, struct party party)
{
    const struct level *level = context->level;
    const struct world head = {
        .setup = setup,
        .party = party,
        .culprit = -1,
        .house = house_at_start(),
        .random = random_seeded(setup.seed, STREAM_RULES),
        .thief_count = int_max(party.count, 1),
        .enemy_count = level->enemy_count,
        .fixture_count = level->grid.fixture_count,
    };
    struct world *world = alloc_zeroed(1, world_size(&head));

    *world = head;
    for (int32_t id = 0; id < world->thief_count; id++)
        world->thieves[id] = thief_spawn(context, setup.difficulty);
    equip(&world->thieves[FIRST_THIEF], &setup.gear);
    for (int32_t id = 0; id < level->enemy_count; id++)
        world->enemies[id] = enemy_spawn(&level->enemies[id], context->rules, setup.omniscient);
    if (world_has_party(world))
        seat_party(context, world);
    if (!world_in_head_start(context, world))
        senses_look(context, world);
    return world;
}
