#include "game/pockets.h"

static bool carries_something(const struct orders *orders, const struct enemy *enemy)
{
    return orders->carries != CARRIES_NOTHING && !enemy->robbed;
}

static bool is_worth_robbing(const struct context *context, const struct world *world, int32_t id)
{
    return carries_something(&context->level->enemies[id], &world->enemies[id]) ||
           world->enemies[id].ammo > 0;
}

static bool is_off_guard(const struct world *world, int32_t id, const struct thief *thief)
{
    struct regard regard = world_regard(world, id, world_thief_id(world, thief));

    return !regard.in_view && !regard.bumped && !state_is_hunting(world->enemies[id].state);
}

/* One that is off its guard, if there is a choice. */
static int32_t watcher_beside(const struct context *context, const struct world *world,
                              const struct thief *thief)
{
    struct point at = thief->at;
    int32_t found = -1;

    for (int32_t id = 0; id < world->enemy_count; id++)
        if (point_steps(world->enemies[id].at, at) <= 1 &&
            grid_adjacent(&context->level->grid, at, world->enemies[id].at) &&
            is_worth_robbing(context, world, id) &&
            (found < 0 || !is_off_guard(world, found, thief)))
            found = id;
    return found;
}

void pocket_tick(const struct context *context, const struct world *world, struct thief *thief)
{
    if (!context->rules->moves.picks_pockets)
        return;

    int32_t beside = watcher_beside(context, world, thief);
    if (beside >= 0) {
        thief->pocket = beside;
        thief->pocket_ms = context->rules->moves.pocket_ms + TICK_MS;
    } else if (timer_expires(&thief->pocket_ms)) {
        thief->pocket = -1;
    }
}

int32_t pocket_in_reach(const struct context *context, const struct world *world,
                        const struct thief *thief)
{
    if (!context->rules->moves.picks_pockets || world_in_head_start(context, world) ||
        thief->status != THIEF_FREE)
        return -1;

    int32_t beside = watcher_beside(context, world, thief);
    int32_t id = beside >= 0 ? beside : thief->pocket;
    return id >= 0 && is_worth_robbing(context, world, id) && is_off_guard(world, id, thief) ? id
                                                                                             : -1;
}

void pocket_pick(const struct context *context, struct world *world, struct thief *thief,
                 int32_t id)
{
    const struct orders *orders = &context->level->enemies[id];
    struct enemy *victim = &world->enemies[id];
    struct event event = {EVENT_POCKET, id, victim->at, STOLEN_ROUNDS, orders->carried};

    if (!carries_something(orders, victim)) {
        event.amount = victim->ammo;
        victim->ammo = 0;
    } else if (orders->carries == CARRIES_KEY) {
        event.detail = STOLEN_KEY;
        thief->keys |= key_bit(orders->carried);
    } else {
        event.detail = STOLEN_PURSE;
        thief_add_to_purse(thief, orders->carried);
    }
    victim->robbed = true;
    world_tell(world, event);
}
