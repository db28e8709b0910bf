#include "ai/watcher.h"

void watcher_sweep(struct mind *mind, int32_t notches, int32_t clock_ms)
{
    int32_t phase = (clock_ms / mind->knows->rules->watcher.sweep_ms + notches) % (4 * notches);

    mind->self->intent.sweep = notches - int_abs(phase - 2 * notches);
}

static bool house_is_calm(const struct mind *mind)
{
    return mind->knows->house->alarm == ALARM_CALM;
}

int32_t watcher_pace(const struct mind *mind)
{
    const struct rules *rules = mind->knows->rules;
    const struct orders *orders = mind->orders;
    enum errand_kind errand = mind->self->errand.kind;
    int32_t speed = orders->kind == ENEMY_GUARD ? rules->guard.speed : rules->seeker.speed;

    if (errand == ERRAND_SEARCH || errand == ERRAND_EXIT)
        return rules->search.speed;
    if (errand == ERRAND_NONE && orders->speed_percent > 0)
        speed = speed * orders->speed_percent / 100;
    return house_is_calm(mind) ? speed : speed * rules->house.uneasy_percent / 100;
}

/* Where it is in a habit that comes round every `period_ms`. No two watchers are in step. */
static int32_t phase_ms(const struct mind *mind, int32_t period_ms)
{
    enum { STAGGER_TICKS = 73 };

    return (mind->knows->tick + STAGGER_TICKS * (mind_id(mind) + 1)) % (period_ms / TICK_MS) *
           TICK_MS;
}

void watcher_look_behind(struct mind *mind)
{
    const struct house_rules *rules = &mind->knows->rules->house;

    if (house_is_calm(mind) || mind->self->errand.kind != ERRAND_NONE || mind_arrived(mind) ||
        phase_ms(mind, rules->look_behind_every_ms) >= rules->look_behind_ms)
        return;
    mind->self->intent.speed = 0;
    mind->self->intent.sweep = NOTCH_COUNT / 2;
}

void watcher_gossip(struct mind *mind)
{
    if (mind->knows->has_alarm && house_is_calm(mind) && state_is_calm(mind->self->state) &&
        mind->self->meter == 0 && mind->self->errand.kind == ERRAND_NONE && mind->cue == CUE_NONE &&
        !point_exists(mind->reported.at) &&
        phase_ms(mind, mind->knows->rules->house.gossip_every_ms) == 0)
        mind->cue = CUE_GOSSIP;
}

void watcher_halt(struct mind *mind)
{
    const struct grid *grid = mind->knows->grid;
    struct enemy *self = mind->self;
    enum dir ahead = (enum dir)(self->heading / 2);

    mind_stand(mind);
    if (!grid_allows_step(grid, self->at, ahead) ||
        !grid_allows_step(grid, point_step(self->at, ahead), ahead))
        self->heading = dir_notch(grid_longest_view(grid, self->at));
}

void watcher_glance(struct mind *mind)
{
    struct enemy *self = mind->self;

    timer_expires(&self->glance_ms);
    if (point_exists(mind->percept->noise)) {
        self->glance = mind->percept->noise;
        self->glance_ms = mind->knows->rules->watcher.glance_ms;
    }
    if (self->glance_ms > 0)
        self->intent.look = self->glance;
}

bool watcher_tend_lamp(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (!point_exists(self->lamp)) {
        if (!mind_can_reach(mind, mind->percept->dark_lamp))
            return false;
        self->lamp = mind->percept->dark_lamp;
        self->timer_ms = mind->knows->rules->watcher.relight_ms;
        mind->cue = point_exists(mind->reported.at) ? CUE_NONE : CUE_DARK_LAMP;
    }
    if (!grid_adjacent(mind->knows->grid, self->at, self->lamp) &&
        mind_can_reach(mind, self->lamp)) {
        mind_walk(mind, self->lamp, watcher_pace(mind));
        return true;
    }
    mind_stand(mind);
    self->intent.look = self->lamp;
    timer_expires(&self->timer_ms);
    return true;
}

bool watcher_is_marooned(const struct mind *mind)
{
    const struct orders *orders = mind->orders;
    int32_t reachable = 0;

    for (int32_t i = 0; i < orders->waypoint_count && reachable < 2; i++)
        reachable += mind_can_reach(mind, orders->waypoints[i]);
    return reachable < int_min(orders->waypoint_count, 2);
}

void watcher_hold_post(struct mind *mind)
{
    enum { UNEASY_SWEEP = 3, UNEASY_SLOWNESS = 2 };
    const struct orders *orders = mind->orders;
    struct enemy *self = mind->self;
    int32_t turn = self->state_ms / mind->knows->rules->watcher.sentry_ms;

    mind_walk(mind, orders->start, watcher_pace(mind));
    if (!mind_arrived(mind))
        return;
    self->heading =
        orders->sweep_count ? orders->sweep[turn % orders->sweep_count] : orders->facing;
    if (!house_is_calm(mind))
        watcher_sweep(mind, UNEASY_SWEEP, self->state_ms / UNEASY_SLOWNESS);
}
