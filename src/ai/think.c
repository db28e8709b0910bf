#include "ai/think.h"

#include "ai/ghost.h"
#include "ai/guard.h"
#include "ai/seeker.h"

struct enemy enemy_spawn(const struct orders *orders, const struct rules *rules, bool omniscient)
{
    static const enum enemy_state first_states[ENEMY_KIND_COUNT] = {STATE_PATROL, STATE_IDLE,
                                                                    STATE_STALKING};
    int32_t ammo = orders->ammo < 0 ? rules->guard.ammo : orders->ammo;

    return (struct enemy){
        .state =
            omniscient && orders->kind == ENEMY_SEEKER ? STATE_CHASE : first_states[orders->kind],
        .at = orders->start,
        .facing = orders->facing,
        .heading = orders->facing,
        .intent = {.goal = NOWHERE, .look = NOWHERE},
        .movement = {.route_goal = NOWHERE, .milestone = NOWHERE, .door = NOWHERE},
        .belief = NOWHERE,
        .glance = NOWHERE,
        .lamp = NOWHERE,
        .qualm = NOWHERE,
        .giver = -1,
        .armed = orders->armed,
        .ammo = orders->armed ? ammo : 0,
        .trail = -1,
        .came_from = NOWHERE,
    };
}

void enemy_think(struct mind *mind)
{
    static void (*const thinkers[ENEMY_KIND_COUNT])(struct mind *) = {seeker_think, guard_think,
                                                                      ghost_think};
    struct enemy *self = mind->self;

    self->state_ms = int_min(self->state_ms + TICK_MS, LONG_AGO_MS);
    timer_expires(&self->recover_ms);
    self->intent.look = NOWHERE;
    self->intent.sweep = 0;
    thinkers[mind->orders->kind](mind);
}
