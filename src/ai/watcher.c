#include "ai/watcher.h"

void watcher_sweep(struct mind *mind, int32_t notches, int32_t clock_ms)
{
    int32_t phase = (clock_ms / mind->knows->rules->watcher.sweep_ms + notches) % (4 * notches);

    mind->self->intent.sweep = notches - int_abs(phase - 2 * notches);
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

bool watcher_tend_lamp(struct mind *mind, int32_t speed)
{
    struct enemy *self = mind->self;

    if (!point_exists(self->lamp)) {
        if (!mind_can_reach(mind, mind->percept->dark_lamp))
            return false;
        self->lamp = mind->percept->dark_lamp;
        self->timer_ms = mind->knows->rules->watcher.relight_ms;
        mind->cue = CUE_DARK_LAMP;
    }
    if (!grid_adjacent(mind->knows->grid, self->at, self->lamp) &&
        mind_can_reach(mind, self->lamp)) {
        mind_walk(mind, self->lamp, speed);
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

void watcher_hold_post(struct mind *mind, int32_t speed)
{
    mind_walk(mind, mind->orders->start, speed);
    if (mind_arrived(mind))
        mind->self->heading = mind->orders->facing;
}
