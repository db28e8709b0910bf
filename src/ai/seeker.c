#include "ai/seeker.h"

#include "ai/cover.h"
#include "ai/errand.h"
#include "ai/evidence.h"
#include "ai/watcher.h"

static const struct seeker_rules *rules_of(const struct mind *mind)
{
    return &mind->knows->rules->seeker;
}

/* A random spot near the player, moved to the nearest tile within that same range that the Seeker
 * can reach. It is never the player's own tile. NOWHERE if the player is sealed off. */
static struct point hunch_spot(struct mind *mind)
{
    int32_t range = rules_of(mind)->hunch_range;
    struct point player = mind->percept->granted;
    struct point guess = player;
    struct point best = NOWHERE;

    guess.x += random_between(mind->knows->random, -range, range);
    guess.y += random_between(mind->knows->random, -range, range);
    for (struct point p = {0, player.y - range}; p.y <= player.y + range; p.y++) {
        for (p.x = player.x - range; p.x <= player.x + range; p.x++) {
            bool nearer = !point_exists(best) ||
                          point_distance_squared(p, guess) < point_distance_squared(best, guess);
            if (nearer && !point_equal(p, player) && !point_equal(p, mind->self->at) &&
                mind_can_reach(mind, p))
                best = p;
        }
    }
    return best;
}

/* Any of its patrol points in a room, or in all rooms if that is -1, but the one that it is on and
 * those that it cannot reach. With none left it stays where it is. */
static struct point any_point(struct mind *mind, int32_t room)
{
    const struct orders *orders = mind->orders;
    struct point chosen = mind->self->at;
    int32_t choices = 0;

    for (int32_t i = 0; i < orders->waypoint_count; i++) {
        struct point p = orders->waypoints[i];
        if ((room < 0 || rooms_at(mind->knows->rooms, p) == room) &&
            !point_equal(p, mind->self->at) && mind_can_reach(mind, p) &&
            random_below(mind->knows->random, ++choices) == 0)
            chosen = p;
    }
    return chosen;
}

/* The meter barely rises at someone painted and still, so in hide and seek they could sit out any
 * round. A Seeker that has half seen something therefore keeps to that room for a while. */
static struct point patrol_point(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (point_exists(errand_next_stop(mind)))
        return self->errand.stop;
    if (point_exists(self->qualm) &&
        random_chance(mind->knows->random, rules_of(mind)->comb_percent)) {
        struct point point = any_point(mind, rooms_near(mind->knows->rooms, self->qualm));
        if (!point_equal(point, self->at))
            return point;
    }
    self->qualm = NOWHERE;

    struct point point = any_point(mind, -1);
    return point_equal(point, self->at) && watcher_is_marooned(mind) ? mind_wander(mind) : point;
}

static void choose_waypoint(struct mind *mind)
{
    const struct seeker_rules *rules = rules_of(mind);
    struct enemy *self = mind->self;

    self->leg_ms = 0;
    self->belief = NOWHERE;
    if (self->meter > rules->hunch_meter &&
        random_chance(mind->knows->random, rules->hunch_percent[mind->knows->difficulty]))
        self->belief = hunch_spot(mind);
    if (point_exists(self->belief))
        mind_enter(mind, STATE_INVESTIGATE, CUE_HUNCH);
    else if (self->state != STATE_PATROL)
        mind_enter(mind, STATE_PATROL, errand_shrug(mind));

    struct point next = point_exists(self->belief) ? self->belief : patrol_point(mind);
    mind_walk(mind, next, watcher_pace(mind));
}

static void begin_linger(struct mind *mind)
{
    const struct seeker_rules *rules = rules_of(mind);

    watcher_halt(mind);
    mind->self->timer_ms =
        TICK_MS * random_between(mind->knows->random, rules->least_linger_ms / TICK_MS,
                                 rules->most_linger_ms / TICK_MS);
}

/* A long walk would let the meter drain before the next choice, and hunches would never happen. So
 * an uneasy Seeker makes a waypoint of wherever it has got to. */
static bool cuts_leg_short(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (self->state != STATE_PATROL || self->meter <= rules_of(mind)->hunch_meter ||
        self->stare_ms > 0)
        return false;
    self->leg_ms = int_min(self->leg_ms + TICK_MS, LONG_AGO_MS);
    return self->leg_ms >= rules_of(mind)->uneasy_leg_ms &&
           rooms_at(mind->knows->rooms, self->at) >= 0;
}

static void walk_waypoints(struct mind *mind)
{
    struct enemy *self = mind->self;

    self->intent.speed = watcher_pace(mind);
    if (point_exists(self->intent.goal) && !self->movement.stranded) {
        if (mind_arrived(mind) || cuts_leg_short(mind))
            begin_linger(mind);
        else if (self->state == STATE_PATROL)
            watcher_look_behind(mind);
    } else if (timer_expires(&self->timer_ms) || self->timer_ms == 0) {
        choose_waypoint(mind);
    } else {
        watcher_sweep(mind, rules_of(mind)->sweep, self->timer_ms);
    }
}

static void stare(struct mind *mind)
{
    struct enemy *self = mind->self;

    timer_expires(&self->stare_ms);
    if (mind->percept->seen_moving && self->meter > rules_of(mind)->stare_meter) {
        if (self->stare_ms == 0 && mind->cue == CUE_NONE)
            mind->cue = CUE_STARE;
        self->stare_ms = rules_of(mind)->stare_ms;
        self->glance = mind->percept->seen;
        self->glance_ms = 0;
    }
    if (self->stare_ms > 0 && self->dart.ms == 0) {
        self->intent.speed = 0;
        self->intent.look = self->glance;
    }
}

static void go_and_look(struct mind *mind, struct point spot, enum cue cue)
{
    mind_enter(mind, STATE_INVESTIGATE, cue);
    mind->self->belief = spot;
    mind->self->dart.ms = 0;
    mind_walk(mind, spot, watcher_pace(mind));
}

static void patrol(struct mind *mind)
{
    if (errand_tend(mind) || watcher_tend_lamp(mind) || cover_dart(mind))
        return;
    if (mind->orders->post && mind->self->errand.kind == ERRAND_NONE)
        watcher_hold_post(mind);
    else
        walk_waypoints(mind);
}

/* Both patrol and investigate, which differ in how the waypoint was chosen. */
static void search(struct mind *mind)
{
    const struct percept *percept = mind->percept;
    struct enemy *self = mind->self;

    if (mind->orders->combs && point_exists(percept->seen) &&
        self->meter > rules_of(mind)->qualm_meter)
        self->qualm = percept->seen;
    if (point_exists(errand_find_to_inspect(mind)))
        go_and_look(mind, errand_find_to_inspect(mind), CUE_NONE);
    else if (percept->noise_is_mine)
        go_and_look(mind, percept->noise, CUE_KNOCK);
    else if (self->state == STATE_PATROL)
        patrol(mind);
    else
        walk_waypoints(mind);
    watcher_glance(mind);
    stare(mind);
}

static void begin_chase(struct mind *mind)
{
    struct enemy *self = mind->self;

    mind_enter(mind, STATE_CHASE, CUE_SPOTTED);
    self->stare_ms = self->glance_ms = self->dart.ms = 0;
    if (self->recover_ms == 0) {
        self->recover_ms = rules_of(mind)->whistle_ms;
        mind->act = ACT_WHISTLE;
    }
}

static void chase_directly(struct mind *mind)
{
    struct enemy *self = mind->self;

    self->belief = self->intent.look = mind->percept->granted;
    mind_walk(mind, self->belief, rules_of(mind)->chase_speed);
    if (grid_adjacent(mind->knows->grid, self->at, self->belief) &&
        self->state_ms >= mind->knows->rules->warning_ms)
        mind->act = ACT_CATCH;
}

static void chase_last_known(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (point_exists(mind->percept->seen))
        self->belief = self->intent.look = mind->percept->seen;
    mind_walk(mind, self->belief, rules_of(mind)->chase_speed);
    if (mind_arrived(mind))
        watcher_sweep(mind, rules_of(mind)->sweep, self->state_ms);
}

static void give_up(struct mind *mind)
{
    mind_enter(mind, STATE_PATROL, CUE_LOST);
    mind->self->belief = NOWHERE;
    mind_stand(mind);
    evidence_report_escape(mind);
}

void seeker_think(struct mind *mind)
{
    const struct enemy *self = mind->self;

    if (self->meter >= FIXED_ONE || mind->knows->omniscient) {
        if (self->state != STATE_CHASE)
            begin_chase(mind);
        chase_directly(mind);
    } else if (self->state != STATE_CHASE) {
        search(mind);
    } else if (self->meter >= rules_of(mind)->give_up_meter) {
        chase_last_known(mind);
    } else {
        give_up(mind);
    }
}
