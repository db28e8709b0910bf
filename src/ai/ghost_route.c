#include "ai/ghost_route.h"

static int32_t length_between(struct point a, struct point b)
{
    return (int32_t)point_open_length(a, b);
}

/* How well a doorway suits: the further it leads from `behind`, and the nearer it is, the better.
 */
static int32_t leads_away(struct point from, struct point behind, struct point doorway)
{
    return length_between(behind, doorway) - length_between(from, doorway);
}

/* In a doorway, the room that counts is the one further from `behind`. */
static int32_t room_ahead(const struct rooms *rooms, struct point at, struct point behind)
{
    int32_t best = rooms_at(rooms, at);
    int32_t farthest = -1;

    for (enum dir dir = DIR_E; dir < DIR_COUNT && rooms_at(rooms, at) < 0; dir += 2) {
        struct point side = point_step(at, dir);
        if (rooms_at(rooms, side) >= 0 && point_distance_squared(side, behind) > farthest) {
            farthest = point_distance_squared(side, behind);
            best = rooms_at(rooms, side);
        }
    }
    return best;
}

/* The room's doorway that leads most clearly away from `behind`, and never back into its room. */
static const struct doorway *doorway_away(const struct rooms *rooms, int32_t room, struct point at,
                                          struct point behind)
{
    const struct doorway *best = NULL;
    int32_t best_merit = INT32_MIN;

    for (int32_t nth = 0; nth < rooms->rooms[room].door_count; nth++) {
        const struct doorway *doorway = rooms_doorway(rooms, room, nth);
        int32_t merit = 4 * leads_away(at, behind, doorway->at) - length_between(at, doorway->at);
        if (doorway_beyond(doorway, room) != rooms_at(rooms, behind) &&
            !point_equal(doorway->at, behind) && merit > best_merit) {
            best_merit = merit;
            best = doorway;
        }
    }
    return best;
}

struct point ghost_route_onward(const struct mind *mind)
{
    const struct rooms *rooms = mind->knows->rooms;
    const struct enemy *self = mind->self;
    int32_t room = room_ahead(rooms, self->at, self->came_from);

    if (room < 0)
        return NOWHERE;
    if (rooms_at(rooms, self->at) < 0)
        return rooms->rooms[room].centre;

    const struct doorway *doorway = doorway_away(rooms, room, self->at, self->came_from);
    return doorway ? rooms->rooms[doorway_beyond(doorway, room)].centre : NOWHERE;
}

static struct point next_haunt(const struct mind *mind)
{
    enum { RANGE = 6 };
    struct enemy *self = mind->self;
    struct point haunt = mind->orders->waypoints[self->waypoint];

    self->waypoint = (self->waypoint + 1) % mind->orders->waypoint_count;
    return mind_wander_in_room(mind, haunt, RANGE);
}

struct point ghost_route_next_room(const struct mind *mind)
{
    const struct rooms *rooms = mind->knows->rooms;
    int32_t room = rooms_near(rooms, mind->self->at);

    if (mind->orders->waypoint_count > 0)
        return next_haunt(mind);
    if (room < 0 || rooms->rooms[room].next == room)
        return mind_wander(mind);
    return rooms->rooms[rooms->rooms[room].next].centre;
}

/* Of the tiles at the end of a straight dash, the one furthest from the threat. */
static struct point far_end(const struct mind *mind, struct point threat)
{
    enum { LONGEST_DASH = 16 };
    struct point best = mind->self->at;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        struct point end = mind->self->at;
        for (int32_t i = 0; i < LONGEST_DASH && grid_allows_step(mind->knows->grid, end, dir); i++)
            end = point_step(end, dir);
        if (point_distance_squared(end, threat) > point_distance_squared(best, threat))
            best = end;
    }
    return best;
}

struct point ghost_route_refuge(const struct mind *mind, struct point threat)
{
    const struct rooms *rooms = mind->knows->rooms;
    struct point at = mind->self->at;
    int32_t room = room_ahead(rooms, at, threat);
    const struct doorway *doorway = room < 0 ? NULL : doorway_away(rooms, room, at, threat);

    return doorway ? rooms->rooms[doorway_beyond(doorway, room)].centre : far_end(mind, threat);
}
