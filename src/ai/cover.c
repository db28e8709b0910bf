#include "ai/cover.h"

static bool is_by_doorway(const struct rooms *rooms, struct point at)
{
    enum { NEAR = 2 };
    int32_t room = rooms_at(rooms, at);

    for (int32_t nth = 0; room >= 0 && nth < rooms->rooms[room].door_count; nth++)
        if (point_steps(rooms_doorway(rooms, room, nth)->at, at) <= NEAR)
            return true;
    return room < 0;
}

/* The first open tile past something solid that lies that way, or NOWHERE. */
static struct point beyond_cover(const struct grid *grid, struct point from, enum dir dir,
                                 int32_t range)
{
    enum { THICKEST = 3 };
    struct point p = point_step(from, dir);
    int32_t thickness = 0;

    for (int32_t steps = 1; steps < range && grid_walkable(grid, p); steps++)
        p = point_step(p, dir);
    for (; thickness < THICKEST && !grid_walkable(grid, p); thickness++)
        p = point_step(p, dir);
    return thickness > 0 ? p : NOWHERE;
}

struct point cover_far_side(const struct mind *mind, int32_t range)
{
    const struct rooms *rooms = mind->knows->rooms;
    struct point at = mind->self->at;

    if (is_by_doorway(rooms, at))
        return NOWHERE;

    enum dir first = (enum dir)random_below(mind->knows->random, DIR_COUNT);
    for (int32_t turn = 0; turn < DIR_COUNT; turn++) {
        struct point p = beyond_cover(mind->knows->grid, at, dir_turn(first, turn), range);
        if (rooms_at(rooms, p) == rooms_at(rooms, at))
            return p;
    }
    return NOWHERE;
}

static bool is_looking_for_someone(const struct mind *mind)
{
    return (mind->knows->is_hide_and_seek && !mind->orders->post) ||
           mind->self->errand.kind == ERRAND_SEARCH;
}

static void begin_dart(struct mind *mind)
{
    const struct watcher_rules *rules = &mind->knows->rules->watcher;
    struct enemy *self = mind->self;
    struct point far_side = cover_far_side(mind, rules->dart_range);

    if (!point_exists(far_side))
        return;
    /* One that has half seen something does not leave it to chance. */
    self->dart.rest_ms = rules->dart_rest_ms;
    if (self->meter == 0 && !random_chance(mind->knows->random, rules->dart_percent))
        return;
    self->dart.ms = rules->dart_ms;
    self->dart.clockwise = random_chance(mind->knows->random, 50);
    mind_walk(mind, far_side, rules->dart_speed);
    mind->cue = CUE_DART;
}

/* The next tile for one who keeps the cover on one hand: along its side, or else round its corner.
 */
static struct point next_round_cover(const struct grid *grid, struct point at, bool clockwise)
{
    for (int32_t ahead = 0; ahead <= 1; ahead++) {
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
            struct point next = point_step(at, dir);
            struct point hand = point_step(ahead ? next : at, dir_turn(dir, clockwise ? 2 : -2));
            if (grid_walkable(grid, next) && !grid_walkable(grid, hand))
                return next;
        }
    }
    return NOWHERE;
}

static bool go_on_round(struct mind *mind)
{
    const struct watcher_rules *rules = &mind->knows->rules->watcher;
    struct enemy *self = mind->self;
    struct point next = mind_arrived(mind)
                            ? next_round_cover(mind->knows->grid, self->at, self->dart.clockwise)
                            : self->intent.goal;

    if (mind->percept->seen_moving || point_exists(mind->percept->noise))
        self->dart.ms = rules->dart_ms;
    if (timer_expires(&self->dart.ms) || !point_exists(next)) {
        self->dart.ms = 0;
        mind_stand(mind);
        return false;
    }
    mind_walk(mind, next, rules->dart_speed);
    return true;
}

bool cover_dart(struct mind *mind)
{
    struct enemy *self = mind->self;

    if (self->dart.ms > 0)
        return go_on_round(mind);
    timer_expires(&self->dart.rest_ms);
    if (mind->knows->rules->watcher.dart_percent > 0 && self->dart.rest_ms == 0 &&
        is_looking_for_someone(mind) && !mind_arrived(mind))
        begin_dart(mind);
    return self->dart.ms > 0;
}
