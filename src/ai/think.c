#include "ai/think.h"

#include "ai/errand.h"
#include "ai/evidence.h"
#include "ai/ghost.h"
#include "ai/guard.h"
#include "ai/seeker.h"
#include "ai/watcher.h"

static const enum enemy_state first_states[ENEMY_KIND_COUNT] = {STATE_PATROL, STATE_IDLE,
                                                                STATE_STALKING};

struct enemy enemy_spawn(const struct orders *orders, const struct rules *rules, bool omniscient)
{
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
        .errand = NO_ERRAND,
        .trail = -1,
        .came_from = NOWHERE,
    };
}

void enemy_turn_to_new_quarry(struct enemy *enemy, enum enemy_kind kind)
{
    enemy->strike_ms = 0;
    if (!enemy_kind_watches(kind) || !state_is_hunting(enemy->state))
        return;
    enemy->state_ms = -TICK_MS; /* it has yet to think on this tick */
    if (enemy->meter >= FIXED_ONE)
        return;
    enemy->state = first_states[kind];
    enemy->intent.goal = enemy->belief = NOWHERE;
    enemy->timer_ms = 0;
}

static void think_as_watcher(struct mind *mind)
{
    evidence_report(mind);
    errand_update(mind);
    if (mind->orders->kind == ENEMY_SEEKER)
        seeker_think(mind);
    else
        guard_think(mind);
    evidence_report_shot(mind);
    watcher_gossip(mind);
}

void enemy_think(struct mind *mind)
{
    struct enemy *self = mind->self;

    self->state_ms = int_min(self->state_ms + TICK_MS, LONG_AGO_MS);
    timer_expires(&self->recover_ms);
    self->intent.look = NOWHERE;
    self->intent.sweep = 0;
    if (enemy_kind_watches(mind->orders->kind))
        think_as_watcher(mind);
    else
        ghost_think(mind);
}
