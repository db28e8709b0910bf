#include "ai/mind.h"

void mind_enter(struct mind *mind, enum enemy_state state, enum cue cue)
{
    struct enemy *self = mind->self;

    self->state = state;
    self->state_ms = 0;
    self->timer_ms = 0;
    self->lamp = NOWHERE;
    self->errand.opening_ms = 0;
    mind->cue = cue;
}

void mind_walk(struct mind *mind, struct point goal, int32_t speed)
{
    struct enemy *self = mind->self;

    goal = access_approach(&mind->finder->access, self->at, goal);
    if (!point_equal(goal, self->intent.goal))
        self->movement.stranded = false;
    self->intent.goal = goal;
    self->intent.speed = speed;
}

void mind_stand(struct mind *mind)
{
    mind_walk(mind, NOWHERE, 0);
}

bool mind_arrived(const struct mind *mind)
{
    const struct enemy *self = mind->self;

    return !point_exists(self->intent.goal) || point_equal(self->at, self->intent.goal) ||
           self->movement.stranded;
}

bool mind_can_reach(const struct mind *mind, struct point tile)
{
    return access_connects(&mind->finder->access, mind->self->at, tile);
}

struct point mind_wander(const struct mind *mind)
{
    /* The stride shares no factor with the area, so it comes to every tile of the square. */
    enum { RANGE = 10, SIDE = 2 * RANGE + 1, AREA = SIDE * SIDE, STRIDE = 172 };
    struct point at = mind->self->at;
    int32_t first = random_below(mind->knows->random, AREA);

    for (int32_t i = 0; i < AREA; i++) {
        int32_t cell = (first + i * STRIDE) % AREA;
        struct point p = {at.x - RANGE + cell % SIDE, at.y - RANGE + cell / SIDE};
        if (!point_equal(p, at) && mind_can_reach(mind, p))
            return p;
    }
    return at;
}

struct point mind_wander_in_room(const struct mind *mind, struct point place, int32_t range)
{
    /* A stop beside the last one would look like dithering. */
    enum { TRIES = 32, SHORTEST_WALK = 3 };
    const struct rooms *rooms = mind->knows->rooms;
    int32_t room = rooms_near(rooms, place);
    struct point best = place;

    for (int32_t i = 0; i < TRIES; i++) {
        struct point p = place;
        p.x += random_between(mind->knows->random, -range, range);
        p.y += random_between(mind->knows->random, -range, range);
        if (rooms_at(rooms, p) != room || !mind_can_reach(mind, p))
            continue;
        best = p;
        if (point_steps(p, mind->self->at) >= SHORTEST_WALK)
            break;
    }
    return best;
}

bool timer_expires(int32_t *ms)
{
    if (*ms <= 0)
        return false;
    *ms = int_max(*ms - TICK_MS, 0);
    return *ms == 0;
}
