#include "bot/tracking.h"

#include "ai/errand.h"
#include "base/alloc.h"
#include "bot/leg.h"

enum {
    STEP_UM = 1000000,
    WALKING_TICKS = 16, /* a watcher that keeps to one tile for longer has stopped */
    SETTLING_TICKS = 2 * WALKING_TICKS,
};

void tracking_guess_waypoints(struct belief *belief, struct track *track, bool is_walking)
{
    forecast_waypoints(&belief->forecast, world_terrain(belief->context, belief->world), track->at,
                       track->heading, is_walking, track->waypoints);
}

void tracking_place(struct enemy *enemy, struct point at)
{
    if (!point_equal(enemy->at, at)) {
        enemy->at = at;
        enemy->movement.route_steps = enemy->movement.stride_um = 0;
        enemy->movement.door = NOWHERE;
    }
}

static void correct_place(struct belief *belief, int32_t id, const struct figure *figure)
{
    struct track *track = &belief->tracks[id];
    struct enemy *enemy = &belief->world->enemies[id];
    int32_t tick = belief->world->tick;
    bool has_stepped = !point_equal(track->at, figure->at);

    tracking_place(enemy, figure->at);
    if (has_stepped && state_is_calm(enemy->state))
        forecast_note_step(&belief->forecast, track->at, figure->at);
    if (has_stepped) {
        track->heading = dir_toward(track->at, figure->at);
        track->at = figure->at;
        track->moved = tick;
        enemy->movement.stride_um = STEP_UM;
        enemy->heading = dir_notch(track->heading);
    }
    if (has_stepped && figure->seen && tick - track->noticed > WALKING_TICKS)
        track->heading = (enum dir)(figure->facing / 2);
    if (has_stepped || tick - track->moved == WALKING_TICKS)
        tracking_guess_waypoints(belief, track, has_stepped);
    track->noticed = tick;
}

static int32_t speed_in(const struct rules *rules, enum enemy_kind kind, enum enemy_state state)
{
    if (kind == ENEMY_GHOST)
        return state == STATE_FLEEING ? rules->ghost.flee_speed : rules->ghost.trail_speed;
    if (kind == ENEMY_SEEKER)
        return state == STATE_CHASE ? rules->seeker.chase_speed : rules->seeker.speed;
    return state_is_hunting(state) ? rules->guard.sprint_speed : rules->guard.investigate_speed;
}

/* Where an errand will take a watcher is not shown, so it is guessed like any other walk. */
static void correct_errand(struct belief *belief, int32_t id, const struct figure *figure)
{
    struct enemy *enemy = &belief->world->enemies[id];
    struct track *track = &belief->tracks[id];

    enemy->errand = NO_ERRAND;
    if (point_exists(figure->opening))
        enemy->errand = (struct errand){.kind = ERRAND_ROOM,
                                        .place = figure->opening,
                                        .stop = figure->opening,
                                        .opening_ms = belief->context->rules->search.open_ms / 2};
    track->turns = belief->world->tick - track->moved > SETTLING_TICKS &&
                   (track->turns || track->facing != figure->facing);
    track->facing = figure->facing;
}

/* A key that some lock takes, and that is neither held nor on the plan; or -1. */
static int32_t missing_key(const struct belief *belief)
{
    const struct grid *grid = &belief->level.grid;
    int32_t missing = keys_with_locks(&belief->level) & ~belief->world->thieves[BELIEF_SELF].keys;

    for (int32_t i = 0; i < grid->counts[FIXTURE_KEY]; i++)
        missing &= ~key_bit(grid->fixtures[grid->ids[FIXTURE_KEY][i]].key);
    for (int32_t key = 0; missing != 0; key++)
        if (missing & key_bit(key))
            return key;
    return -1;
}

/* While a key is missing, a watcher is supposed to have it until it has been seen from close by. */
static void correct_pocket(struct belief *belief, int32_t id, const struct figure *figure)
{
    struct orders *orders = &belief->orders[id];
    struct track *track = &belief->tracks[id];
    int32_t key = missing_key(belief);
    enum carried carries = figure->shows_pocket ? figure->carries : orders->carries;

    track->pocket_seen |= figure->shows_pocket;
    if (!track->pocket_seen)
        carries = key >= 0 && enemy_kind_watches(orders->kind) ? CARRIES_KEY : CARRIES_NOTHING;
    belief->carrier_news += (orders->carries == CARRIES_KEY) != (carries == CARRIES_KEY);
    orders->carries = carries;
    orders->carried = int_max(key, 0);
    belief->world->enemies[id].robbed = false;
}

static void correct_bearing(struct belief *belief, int32_t id, const struct figure *figure)
{
    const struct rules *rules = belief->context->rules;
    struct enemy *enemy = &belief->world->enemies[id];
    bool has_changed = enemy->state != figure->state;

    enemy->facing = figure->facing;
    correct_errand(belief, id, figure);
    correct_pocket(belief, id, figure);
    if (has_changed) {
        enemy->state = figure->state;
        enemy->state_ms = 0;
        enemy->timer_ms = figure->state == STATE_INVESTIGATE ? rules->guard.investigate_ms : 0;
        enemy->intent = (struct intent){.goal = NOWHERE, .look = NOWHERE};
    }
    if (point_exists(figure->belief) &&
        (has_changed || !point_equal(enemy->belief, figure->belief))) {
        enemy->belief = enemy->intent.goal = figure->belief;
        enemy->intent.speed = speed_in(rules, figure->kind, figure->state);
    }
    if (!figure->striking || enemy->strike_ms == 0)
        enemy->strike_ms = figure->striking ? rules->warning_ms : 0;
    enemy->armed = figure->armed;
    enemy->ammo = figure->armed && figure->state != STATE_REQUEST ? rules->guard.ammo : 0;
}

/* A calm watcher is walking, or pausing, or has stood so long that this must be its post. */
static void correct_duty(struct belief *belief, int32_t id, bool seen)
{
    const struct rules *rules = belief->context->rules;
    const struct track *track = &belief->tracks[id];
    struct orders *orders = &belief->orders[id];
    struct enemy *enemy = &belief->world->enemies[id];
    int32_t still_ms = (belief->world->tick - track->moved) * TICK_MS - WALKING_TICKS * TICK_MS;
    int32_t pause_ms =
        orders->kind == ENEMY_GUARD ? rules->guard.pause_ms : rules->seeker.most_linger_ms;

    orders->post = still_ms > pause_ms;
    orders->waypoint_count = orders->post ? 0 : (int32_t)COUNT_OF(track->waypoints);
    orders->start = track->at;
    orders->facing = enemy->facing;
    enemy->waypoint = still_ms < 0 ? 0 : 1;
    enemy->intent.goal = still_ms < 0 ? track->waypoints[0] : NOWHERE;
    enemy->timer_ms = still_ms < 0 || orders->post ? 0 : (pause_ms - still_ms) / 2;
    if (still_ms >= 0 && seen)
        enemy->heading = enemy->facing;
}

void tracking_correct(struct belief *belief, int32_t id, const struct figure *figure)
{
    correct_place(belief, id, figure);
    if (figure->seen)
        correct_bearing(belief, id, figure);
    if (state_is_calm(belief->world->enemies[id].state))
        correct_duty(belief, id, figure->seen);
}
