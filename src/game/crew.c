#include "game/crew.h"

struct takings crew_takings(const struct world *world)
{
    struct takings takings = {0};

    for (int32_t id = 0; id < world->thief_count; id++) {
        const struct thief *thief = &world->thieves[id];
        takings.purse = int_min(takings.purse + thief->purse, MOST_PURSE);
        if (thief->status != THIEF_CAUGHT) {
            takings.loot += thief->loot;
            takings.prizes += thief->prizes;
        }
    }
    return takings;
}

void crew_share_keys(struct world *world)
{
    int32_t keys = 0;

    for (int32_t id = 0; id < world->thief_count; id++)
        keys |= world->thieves[id].keys;
    for (int32_t id = 0; id < world->thief_count; id++)
        world->thieves[id].keys = keys;
}

void crew_lose_member(struct world *world, int32_t captor)
{
    struct thief *thief = &world->thieves[world->enemies[captor].quarry];

    thief->status = THIEF_CAUGHT;
    thief->flashlight = thief->hidden = thief->has_stepped = false;
    thief->painting_ms = thief->looting_ms = thief->forging_ms = 0;
    thief->pocket = -1;
    world->captor = captor;
}

static int32_t friend_beside(const struct context *context, const struct world *world,
                             struct point at)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (world->thieves[id].status == THIEF_FREE &&
            (point_equal(world->thieves[id].at, at) ||
             grid_adjacent(&context->level->grid, world->thieves[id].at, at)))
            return id;
    return -1;
}

/* A friend picks up what was dropped at once, and need not stay for the rest. */
static void tend_captive(const struct context *context, struct world *world, int32_t id)
{
    struct thief *captive = &world->thieves[id];
    struct member *members = world_members(world);
    int32_t rescuer = friend_beside(context, world, captive->at);

    members[id].freeing_ms = rescuer < 0 ? 0 : members[id].freeing_ms + TICK_MS;
    if (rescuer < 0)
        return;
    world->thieves[rescuer].loot += captive->loot;
    world->thieves[rescuer].prizes += captive->prizes;
    captive->loot = captive->prizes = 0;
    if (members[id].freeing_ms < context->rules->crew.freeing_ms)
        return;
    members[id].freeing_ms = 0;
    members[rescuer].feats++;
    captive->status = THIEF_FREE;
    captive->health = int_max(captive->health, 1);
    captive->still_ms = 0;
}

static bool has_goal(const struct level *level, const struct world *world)
{
    struct takings takings = crew_takings(world);

    return level_is_satisfied(level, takings.loot, takings.prizes);
}

static bool gets_away(const struct context *context, const struct world *world, int32_t id)
{
    const struct level *level = context->level;

    if (level->goal == GOAL_SURVIVE)
        return world->tick >= level_survive_ticks(level);
    return grid_has(&level->grid, world->thieves[id].at, FIXTURE_EXIT) && has_goal(level, world) &&
           !world_alarmed_by(context, world, id);
}

void crew_tick(const struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (world->thieves[id].status == THIEF_CAUGHT)
            tend_captive(context, world, id);
    for (int32_t id = 0; id < world->thief_count; id++) {
        if (world->thieves[id].status == THIEF_FREE && gets_away(context, world, id)) {
            world->thieves[id].status = THIEF_OUT;
            world->thieves[id].flashlight = false;
        }
    }
    if (world_count_thieves(world, THIEF_FREE) > 0)
        return;

    bool has_won = world_count_thieves(world, THIEF_OUT) > 0 && has_goal(context->level, world);
    world->status = has_won ? STATUS_WON : STATUS_LOST;
    world->culprit = has_won ? -1 : world->captor;
}
