#include "ai/ghost.h"

#include "ai/cover.h"
#include "ai/ghost_route.h"
#include "base/alloc.h"

static const struct ghost_rules *rules_of(const struct mind *mind)
{
    return &mind->knows->rules->ghost;
}

bool ghost_is_provoked(const struct ghost_rules *rules, const struct enemy *ghost, int32_t still_ms,
                       int32_t shuffle_ms)
{
    return int_min(still_ms, ghost->unlit_ms) > rules->still_ms ||
           int_min(shuffle_ms, ghost->unlit_ms) >= rules->shuffle_ms;
}

fixed ghost_dread(const struct ghost_rules *rules, const struct enemy *ghost, struct point player)
{
    fixed dread = ghost->state == STATE_HIGH_AGGRESSION ? HUNDREDTHS(35) : 0;

    if (ghost->strike_ms > 0)
        return FIXED_ONE;
    if (point_within(ghost->at, player, rules->dread_range)) {
        fixed distance = fixed_root(point_distance_squared(ghost->at, player));
        dread += fixed_multiply(HUNDREDTHS(65), FIXED_ONE - distance / rules->dread_range);
    }
    return ghost->state == STATE_FLEEING ? dread / 2 : dread;
}

static void pick_up_trail(struct mind *mind, struct point player)
{
    struct enemy *self = mind->self;

    if (self->trail < 0 && mind->cue == CUE_NONE)
        mind->cue = CUE_SENSED;
    self->belief = player;
    self->came_from = self->at;
    self->trail = rules_of(mind)->trail_rooms;
}

/* Where it lost the player beside a pillar, it may look behind that first. Otherwise keeping the
 * pillar between them would always win. */
static bool circles_cover(struct mind *mind)
{
    struct enemy *self = mind->self;
    struct point behind = cover_far_side(mind, 1);

    if (self->trail < rules_of(mind)->trail_rooms || !point_exists(behind) ||
        !random_chance(mind->knows->random, rules_of(mind)->circle_percent))
        return false;
    self->belief = behind;
    mind_walk(mind, behind, self->intent.speed);
    return true;
}

/* At the end of what it knows, it guesses at the doorway that the player took. */
static void follow_trail(struct mind *mind)
{
    struct enemy *self = mind->self;
    int32_t speed = rules_of(mind)->trail_speed + self->pressure;

    mind_walk(mind, self->belief, speed);
    if (!mind_arrived(mind) || point_equal(self->at, mind->percept->seen))
        return;

    if (circles_cover(mind))
        return;

    struct point onward = self->trail > 0 ? ghost_route_onward(mind) : NOWHERE;
    self->came_from = self->at;
    self->belief = onward;
    self->trail = point_exists(onward) ? self->trail - 1 : -1;
    mind_walk(mind, onward, speed);
}

static void drift(struct mind *mind, int32_t speed)
{
    mind_walk(mind, mind_arrived(mind) ? ghost_route_next_room(mind) : mind->self->intent.goal,
              speed);
}

static void stalk(struct mind *mind)
{
    const struct percept *percept = mind->percept;
    struct enemy *self = mind->self;

    if (point_exists(percept->seen) && mind_can_reach(mind, percept->seen))
        pick_up_trail(mind, percept->seen);
    else if (point_exists(percept->noise))
        pick_up_trail(mind, percept->noise);

    if (self->trail >= 0)
        follow_trail(mind);
    if (self->trail < 0)
        drift(mind, rules_of(mind)->cold_speed + self->pressure);
}

/* With the player sealed off, it storms through the house instead. */
static void rage(struct mind *mind)
{
    if (!mind_can_reach(mind, mind->percept->granted)) {
        drift(mind, rules_of(mind)->rage_speed);
        return;
    }
    pick_up_trail(mind, mind->percept->granted);
    mind_walk(mind, mind->self->belief, rules_of(mind)->rage_speed);
}

/* Makes for another room, and for the next if the light follows it there. */
static void retreat(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (mind_arrived(mind) && (self->in_view || !point_exists(self->intent.goal)))
        mind_walk(mind, ghost_route_refuge(mind, self->belief), rules_of(mind)->flee_speed);
}

static void flee(struct mind *mind)
{
    const struct ghost_rules *rules = rules_of(mind);
    struct enemy *self = mind->self;

    if (self->state != STATE_FLEEING) {
        mind_enter(mind, STATE_FLEEING, CUE_BURNED);
        mind_stand(mind);
        self->flights = int_min(self->flights + 1, (int32_t)COUNT_OF(rules->flight_ms));
        self->strike_ms = self->recover_ms = self->pressure = 0;
    }
    self->belief = mind->percept->seen;
    self->timer_ms = rules->flight_ms[int_max(self->flights - 1, 0)];
}

static void end_flight(struct mind *mind)
{
    mind_enter(mind, STATE_STALKING, CUE_RETURNS);
    mind_stand(mind);
    mind->self->belief = NOWHERE;
    mind->self->trail = -1;
}

/* It reaches out when beside the player, and takes hold if they are still near when the time is up.
 */
static void touch(struct mind *mind)
{
    struct enemy *self = mind->self;
    struct point player = mind->percept->seen;

    if (timer_expires(&self->strike_ms)) {
        mind->act = ACT_TOUCH;
    } else if (self->strike_ms == 0 && point_exists(player) &&
               grid_adjacent(mind->knows->grid, self->at, player)) {
        self->strike_ms = mind->knows->rules->warning_ms;
        mind->cue = CUE_REACH;
    }
}

/* It keeps the trail, or running through a haunted house and taking the touches would always win.
 */
void ghost_withdraw(struct mind *mind)
{
    mind->self->recover_ms = rules_of(mind)->withdraw_ms;
    mind_stand(mind);
    retreat(mind);
}

static void keep_time(struct mind *mind)
{
    const struct ghost_rules *rules = rules_of(mind);
    struct enemy *self = mind->self;

    if (self->unlit_ms >= rules->forget_ms)
        self->flights = 0;
    self->pressure = int_max(self->pressure - rules->pressure_decay, 0);
    if (point_exists(mind->percept->noise))
        self->pressure = int_min(self->pressure + rules->pressure_step, rules->most_pressure);
}

static void change_state(struct mind *mind)
{
    const struct percept *percept = mind->percept;
    struct enemy *self = mind->self;

    if (point_exists(percept->beam)) {
        flee(mind);
    } else if (self->state == STATE_FLEEING) {
        if (timer_expires(&self->timer_ms) || self->timer_ms == 0)
            end_flight(mind);
    } else if (percept->camping && self->state == STATE_STALKING) {
        mind_enter(mind, STATE_HIGH_AGGRESSION, CUE_RAGE);
    } else if (!percept->camping && self->state == STATE_HIGH_AGGRESSION) {
        mind_enter(mind, STATE_STALKING, CUE_CALMED);
        self->pressure = 0;
    }
}

void ghost_think(struct mind *mind)
{
    struct enemy *self = mind->self;

    keep_time(mind);
    change_state(mind);
    if (self->state == STATE_FLEEING) {
        self->unlit_ms = 0;
        retreat(mind);
        return;
    }
    if (self->recover_ms > 0)
        return;
    if (self->state == STATE_HIGH_AGGRESSION)
        rage(mind);
    else
        stalk(mind);
    touch(mind);
}
