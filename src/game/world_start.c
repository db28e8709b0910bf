/* The world at tick 0. */
#include "ai/think.h"
#include "base/alloc.h"
#include "game/senses.h"
#include "game/thief.h"
#include "game/world.h"

static void equip(struct thief *thief, const struct gear *gear)
{
    thief->pebbles += gear->pebbles;
    thief->health = int_max(thief->health - gear->wounds, 1);
    thief->battery_ms = thief->full_battery_ms *= gear->spare_battery ? 2 : 1;
    thief->keys = gear->lockpick ? EVERY_KEY : 0;
}

struct world *world_new(struct context *context, struct setup setup)
{
    const struct level *level = context->level;
    const struct world head = {
        .setup = setup,
        .culprit = -1,
        .house = house_at_start(),
        .random = random_seeded(setup.seed, STREAM_RULES),
        .thief_count = 1,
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
    if (!world_in_head_start(context, world))
        senses_look(context, world);
    return world;
}
