#include "bot/leg.h"

#include <stdlib.h>

#include "base/alloc.h"

void legs_add(struct legs *legs, struct leg leg)
{
    legs->list = alloc_grow(legs->list, (size_t)legs->count, sizeof leg);
    legs->list[legs->count++] = leg;
}

void legs_clear(struct legs *legs)
{
    free(legs->list);
    *legs = (struct legs){0};
}

void legs_total(struct legs *legs)
{
    for (int32_t i = legs->count - 1; i > 0; i--)
        legs->list[i - 1].after = legs->list[i].after + legs->list[i].length;
}

bool leg_is_done(const struct leg *leg, const struct context *context, const struct world *world,
                 const struct thief *thief)
{
    if (leg->kind == LEG_EXIT)
        return false;
    if (leg->kind == LEG_VISIT)
        return point_equal(thief->at, leg->to);
    if (thief->keys & leg_keys_gained(leg, context->level))
        return true;
    if (leg->kind == LEG_POCKET)
        return leg->carrier >= world->enemy_count || world->enemies[leg->carrier].robbed;
    return world_fixture_states(world)[grid_fixture(&context->level->grid, leg->to)] !=
           FIXTURE_AS_DRAWN;
}

int32_t leg_keys_gained(const struct leg *leg, const struct level *level)
{
    if (leg->kind == LEG_POCKET && level->enemies[leg->carrier].carries == CARRIES_KEY)
        return key_bit(level->enemies[leg->carrier].carried);
    if (leg->kind == LEG_TAKE && grid_has(&level->grid, leg->to, FIXTURE_KEY))
        return key_bit(level->grid.fixtures[grid_fixture(&level->grid, leg->to)].key);
    return 0;
}

int32_t keys_with_locks(const struct level *level)
{
    const struct grid *grid = &level->grid;
    int32_t keys = 0;

    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++)
        keys |= key_bit(grid->fixtures[grid->ids[FIXTURE_LOCK][i]].key);
    return keys;
}

int32_t stops_made(const struct thief *thief)
{
    int32_t stops = thief->loot + thief->prizes;

    for (int32_t keys = thief->keys; keys != 0; keys &= keys - 1)
        stops++;
    return stops;
}
