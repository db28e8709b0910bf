#include "ai/guard.h"

#include "ai/cover.h"
#include "ai/errand.h"
#include "ai/evidence.h"
#include "ai/watcher.h"

static const struct guard_rules *rules_of(const struct mind *mind)
{
    return &mind->knows->rules->guard;
}

static bool sees_player(const struct enemy *self)
{
    return self->in_view &&
           (self->meter >= FIXED_ONE || self->state == STATE_ATTACK || self->state == STATE_CHASE);
}

static bool glimpses_player(const struct mind *mind)
{
    return point_exists(mind->percept->seen) && mind->self->meter > rules_of(mind)->curious_meter;
}

static bool can_shoot(const struct enemy *guard)
{
    return guard->armed && guard->ammo > 0;
}

static bool can_give(const struct mind *mind, int32_t id)
{
    const struct enemy *other = &mind->knows->staff.enemies[id];

    return can_shoot(other) && other->state != STATE_REQUEST && mind_can_reach(mind, other->at);
}

/* The Guard to ask that is nearest by path, or -1. Trying the nearest as the crow flies first
 * spares most of the others a search. */
static int32_t nearest_giver(struct mind *mind)
{
    const struct enemy *fellows = mind->knows->staff.enemies;
    struct point at = mind->self->at;
    int32_t best = -1;

    for (int32_t id = 0; id < mind->knows->staff.count; id++)
        if (can_give(mind, id) && (best < 0 || point_open_length(at, fellows[id].at) <
                                                   point_open_length(at, fellows[best].at)))
            best = id;
    if (best < 0)
        return best;

    uint32_t shortest = path_find(mind->finder, at, fellows[best].at);
    for (int32_t id = 0; id < mind->knows->staff.count; id++) {
        if (id == best || !can_give(mind, id) || point_open_length(at, fellows[id].at) > shortest)
            continue;
        uint32_t length = path_find(mind->finder, at, fellows[id].at);
        if (length < shortest || (length == shortest && id < best)) {
            shortest = length;
            best = id;
        }
    }
    return best;
}

/* A giver sets off at once. If its shot landed on that same tick, the player would be hit by a
 * Guard that had only just entered `chase`. */
static bool can_take_from(const struct mind *mind, const struct enemy *giver)
{
    return grid_adjacent(mind->knows->grid, mind->self->at, giver->at) &&
           giver->strike_ms != TICK_MS && giver->recover_ms != rules_of(mind)->recoil_ms;
}

static void halt_at_waypoint(struct mind *mind)
{
    const struct orders *orders = mind->orders;
    struct enemy *self = mind->self;
    struct halt halt = orders->halts ? orders->halts[self->waypoint] : (struct halt){-1, -1};

    self->waypoint = (self->waypoint + 1) % orders->waypoint_count;
    self->timer_ms = halt.pause_ms < 0 ? rules_of(mind)->pause_ms : halt.pause_ms;
    if (self->movement.stranded)
        self->timer_ms = 0;
    else if (halt.facing >= 0)
        self->heading = halt.facing;
    mind_stand(mind);
}

static void walk_round(struct mind *mind)
{
    const struct enemy *self = mind->self;
    struct point next = mind->orders->waypoints[self->waypoint];

    if (!mind_can_reach(mind, next) && watcher_is_marooned(mind))
        next = point_exists(self->intent.goal) ? self->intent.goal : mind_wander(mind);
    mind_walk(mind, next, watcher_pace(mind));
    if (mind_arrived(mind))
        halt_at_waypoint(mind);
    else
        watcher_look_behind(mind);
}

/* False if it has no errand. At a hiding place it keeps the stop, for errand_tend to open. */
static bool walk_errand(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (!point_exists(self->errand.stop) && !point_exists(errand_next_stop(mind)))
        return false;
    mind_walk(mind, self->errand.stop, watcher_pace(mind));
    watcher_sweep(mind, rules_of(mind)->sweep, self->state_ms);
    if (mind_arrived(mind) &&
        (self->movement.stranded ||
         !grid_has(mind->knows->grid, self->errand.stop, FIXTURE_HIDING_PLACE))) {
        self->errand.stop = NOWHERE;
        self->timer_ms = mind->knows->rules->search.look_ms;
        watcher_halt(mind);
    }
    return true;
}

static void stand_a_while(struct mind *mind)
{
    struct enemy *self = mind->self;

    timer_expires(&self->timer_ms);
    if (self->errand.kind != ERRAND_NONE ||
        (self->state_ms <= rules_of(mind)->search_ms && self->meter > 0))
        watcher_sweep(mind, 2 * rules_of(mind)->sweep, 2 * self->state_ms);
}

static void go_about_duty(struct mind *mind)
{
    if (errand_tend(mind) || watcher_tend_lamp(mind) || cover_dart(mind))
        return;
    if (mind->self->timer_ms > 0)
        stand_a_while(mind);
    else if (walk_errand(mind))
        return;
    else if (mind->orders->waypoint_count == 0)
        watcher_hold_post(mind);
    else
        walk_round(mind);
}

static void look_into(struct mind *mind, struct point spot)
{
    mind->self->belief = spot;
    mind_walk(mind, spot,
              mind->self->dart.ms > 0 ? mind->knows->rules->watcher.dart_speed
                                      : rules_of(mind)->investigate_speed);
}

static void search_spot(struct mind *mind)
{
    const struct percept *percept = mind->percept;
    struct enemy *self = mind->self;

    if (glimpses_player(mind)) {
        look_into(mind, percept->seen);
        self->intent.look = percept->seen;
        return;
    }
    if (self->dart.ms > 0 && cover_dart(mind))
        return;
    if (point_exists(percept->beam) && !point_exists(percept->noise))
        look_into(mind, percept->beam);
    if (self->movement.stranded && !point_equal(self->at, self->belief))
        self->heading = notch_toward(self->at, self->belief);
    watcher_sweep(mind, rules_of(mind)->sweep * (mind_arrived(mind) ? 3 : 1), self->state_ms);
}

/* Counts down an aim or a blow, starting it if need be. True at the moment that it lands. */
static bool winds_up(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (timer_expires(&self->strike_ms)) {
        self->recover_ms = rules_of(mind)->recoil_ms;
        return true;
    }
    if (self->strike_ms == 0 && self->recover_ms == 0)
        self->strike_ms = mind->knows->rules->warning_ms;
    return false;
}

static void shoot(struct mind *mind)
{
    mind_stand(mind);
    if (winds_up(mind)) {
        mind->self->ammo--;
        mind->act = ACT_SHOOT;
    }
}

/* The round that was being aimed goes into the wall, so a Guard can be made to run dry. */
static void waste_shot(struct mind *mind)
{
    if (can_shoot(mind->self) && mind->self->strike_ms > 0) {
        mind->self->ammo--;
        mind->act = ACT_MISS;
    }
}

static void brawl(struct mind *mind)
{
    struct enemy *self = mind->self;
    bool beside = grid_adjacent(mind->knows->grid, self->at, self->belief);

    mind_walk(mind, self->belief, rules_of(mind)->sprint_speed);
    if (self->strike_ms == 0 && !beside)
        return;
    if (winds_up(mind) && beside)
        mind->act = ACT_STRIKE;
    else if (self->strike_ms == mind->knows->rules->warning_ms && mind->cue == CUE_NONE)
        mind->cue = CUE_FISTS;
}

/* Entering each state. */

static void to_idle(struct mind *mind, enum cue cue, int32_t pause_ms)
{
    mind_enter(mind, STATE_IDLE, cue);
    mind_stand(mind);
    mind->self->belief = NOWHERE;
    mind->self->timer_ms = pause_ms;
    mind->self->glance_ms = 0;
}

static void to_investigate(struct mind *mind, struct point spot, enum cue cue)
{
    if (mind->self->state != STATE_INVESTIGATE)
        mind_enter(mind, STATE_INVESTIGATE, cue);
    mind->self->timer_ms = rules_of(mind)->investigate_ms;
    look_into(mind, spot);
}

static void to_attack(struct mind *mind)
{
    bool runs_on = mind->self->state == STATE_CHASE && !rules_of(mind)->halts_unarmed;

    mind_enter(mind, STATE_ATTACK, CUE_SPOTTED);
    mind_stand(mind);
    mind->self->belief = mind->self->intent.look = mind->percept->seen;
    if (can_shoot(mind->self))
        shoot(mind);
    else if (runs_on)
        mind_walk(mind, mind->self->belief, rules_of(mind)->sprint_speed);
}

static void to_chase(struct mind *mind, enum cue cue)
{
    mind_enter(mind, STATE_CHASE, cue);
    mind->self->strike_ms = 0;
    mind->self->intent.look = NOWHERE;
    mind_walk(mind, mind->self->belief, rules_of(mind)->sprint_speed);
}

static void to_request(struct mind *mind)
{
    mind_enter(mind, STATE_REQUEST, mind->self->armed ? CUE_NO_AMMO : CUE_NO_WEAPON);
    mind->self->strike_ms = 0;
    mind->self->intent.look = NOWHERE;
    mind_walk(mind, mind->knows->staff.enemies[mind->self->giver].at, rules_of(mind)->sprint_speed);
}

/* The five states. */

static void idle(struct mind *mind)
{
    const struct percept *percept = mind->percept;

    if (sees_player(mind->self)) {
        to_attack(mind);
    } else if (glimpses_player(mind)) {
        to_investigate(mind, percept->seen, CUE_GLIMPSE);
    } else if (percept->noise_is_mine) {
        to_investigate(mind, percept->noise, point_exists(percept->knock) ? CUE_KNOCK : CUE_NOISE);
    } else if (point_exists(percept->beam)) {
        to_investigate(mind, percept->beam, CUE_BEAM);
    } else if (point_exists(errand_find_to_inspect(mind))) {
        to_investigate(mind, errand_find_to_inspect(mind), CUE_NONE);
    } else {
        go_about_duty(mind);
        watcher_glance(mind);
    }
}

static void investigate(struct mind *mind)
{
    if (sees_player(mind->self)) {
        to_attack(mind);
    } else if (point_exists(mind->percept->noise)) {
        to_investigate(mind, mind->percept->noise, CUE_NOISE);
        search_spot(mind);
    } else if (timer_expires(&mind->self->timer_ms) || mind->self->timer_ms == 0) {
        to_idle(mind, errand_shrug(mind), 0);
    } else {
        search_spot(mind);
    }
}

static void attack(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (!sees_player(self)) {
        waste_shot(mind);
        to_chase(mind, CUE_LOST);
        return;
    }
    self->belief = self->intent.look = mind->percept->seen;
    if (can_shoot(self)) {
        shoot(mind);
        return;
    }
    self->giver = nearest_giver(mind);
    if (self->giver >= 0)
        to_request(mind);
    else
        brawl(mind);
}

/* It stops to look round only where it has just run to, or errands that lead nowhere would keep it
 * on one spot for good. */
static void chase(struct mind *mind)
{
    bool has_run = mind->self->movement.stride_um > 0;

    if (sees_player(mind->self)) {
        to_attack(mind);
    } else if (mind_arrived(mind)) {
        to_idle(mind, mind->knows->has_alarm ? CUE_NONE : CUE_SHRUG,
                has_run ? rules_of(mind)->search_ms : 0);
        evidence_report_escape(mind);
    }
}

static void request(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (point_exists(mind->percept->seen))
        self->belief = mind->percept->seen;
    if (self->giver < 0 || !can_give(mind, self->giver))
        self->giver = nearest_giver(mind);

    if (self->giver < 0 && sees_player(self)) {
        to_attack(mind);
    } else if (self->giver < 0) {
        to_chase(mind, CUE_FISTS);
    } else if (can_take_from(mind, &mind->knows->staff.enemies[self->giver])) {
        self->armed = true;
        self->ammo = rules_of(mind)->ammo;
        mind->act = ACT_TAKE_ARMS;
        to_chase(mind, CUE_SUPPLIED);
    } else {
        mind_walk(mind, mind->knows->staff.enemies[self->giver].at, rules_of(mind)->sprint_speed);
    }
}

void guard_think(struct mind *mind)
{
    static void (*const states[STATE_COUNT])(struct mind *) = {
        [STATE_IDLE] = idle,   [STATE_INVESTIGATE] = investigate, [STATE_ATTACK] = attack,
        [STATE_CHASE] = chase, [STATE_REQUEST] = request,
    };

    states[mind->self->state](mind);
}

void guard_join_chase(struct mind *giver, struct point spot)
{
    giver->self->belief = spot;
    to_chase(giver, CUE_NONE);
}
