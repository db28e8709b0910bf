#include "game/default_routes.h"

#include "base/alloc.h"

enum {
    BEAT_RANGE = 40,  /* a Seeker looks for places no further than this from its start */
    OPEN_SPACING = 8, /* between the patrol points of a large room */
    FOLIAGE_SPACING = 2,
    MOST_OPEN_PLACES = 24,
    MOST_HIDING_PLACES = 96,
    MOST_DIGITS = 1024,
    MOST_ROOMS_IN_ROUND = 3,
    ROUND_RANGE = 8,
};

static void add_waypoint(struct orders *orders, struct point p)
{
    orders->waypoints = alloc_grow(orders->waypoints, (size_t)orders->waypoint_count, sizeof p);
    orders->waypoints[orders->waypoint_count++] = p;
}

/* Adds the digits in a room, or in all rooms if it is -1, in their numerical order. */
static void add_digits(const struct level *level, struct orders *orders, int32_t room)
{
    for (int32_t digit = 0; digit <= 9; digit++)
        for (int32_t i = 0; i < level->point_count && orders->waypoint_count < MOST_DIGITS; i++)
            if (level->points[i].digit == digit &&
                (room < 0 || rooms_near(&level->rooms, level->points[i].at) == room))
                add_waypoint(orders, level->points[i].at);
}

static bool is_open_place(const struct level *level, struct point p)
{
    const struct room *room = &level->rooms.rooms[rooms_at(&level->rooms, p)];
    bool large = room->tiles > OPEN_SPACING * OPEN_SPACING;

    return point_equal(p, room->centre) || (large && (p.x - room->first.x) % OPEN_SPACING == 1 &&
                                            (p.y - room->first.y) % OPEN_SPACING == 1);
}

static bool is_hiding_place(const struct level *level, struct point p)
{
    const struct grid *grid = &level->grid;
    int32_t leaves = 0;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
        if (!grid_walkable(grid, point_step(p, dir)) &&
            !grid_walkable(grid, point_step(p, dir_turn(dir, 2))))
            return true;
        leaves += grid_tile(grid, point_step(p, dir)) == TILE_FOLIAGE;
    }
    return grid_tile(grid, p) == TILE_FOLIAGE &&
           (leaves == 0 || (p.x + p.y) % FOLIAGE_SPACING == 0);
}

/* Adds places of one sort, working outwards from the start until there are enough. */
static void add_places(const struct level *level, struct orders *orders,
                       bool (*is_place)(const struct level *, struct point), int32_t most)
{
    int32_t limit = orders->waypoint_count + most;

    for (int32_t ring = 0; ring <= BEAT_RANGE && orders->waypoint_count < limit; ring++) {
        for (int32_t dy = -ring; dy <= ring; dy++) {
            for (int32_t dx = -ring; dx <= ring; dx += int_abs(dy) == ring ? 1 : 2 * ring) {
                struct point p = {orders->start.x + dx, orders->start.y + dy};
                if (rooms_at(&level->rooms, p) >= 0 && is_place(level, p))
                    add_waypoint(orders, p);
            }
        }
    }
}

static void assign_seeker(const struct level *level, struct orders *orders)
{
    add_digits(level, orders, -1);
    if (orders->waypoint_count == 0) {
        add_waypoint(orders, orders->start);
        add_places(level, orders, is_open_place, MOST_OPEN_PLACES);
    }
    orders->combs = level->goal == GOAL_SURVIVE;
    if (orders->combs)
        add_places(level, orders, is_hiding_place, MOST_HIDING_PLACES);
}

/* Paces out to the four quarters of its room. */
static void add_lap(const struct level *level, struct orders *orders)
{
    for (enum dir dir = DIR_SE; dir < DIR_COUNT; dir += 2) {
        struct point end = orders->start;
        for (int32_t i = 0; i < ROUND_RANGE && grid_allows_step(&level->grid, end, dir); i++)
            end = point_step(end, dir);
        if (!point_equal(end, orders->start))
            add_waypoint(orders, end);
    }
    if (orders->waypoint_count == 0)
        add_places(level, orders, is_hiding_place, 2);
}

static void assign_guard(const struct level *level, struct orders *orders)
{
    const struct rooms *rooms = &level->rooms;
    int32_t room = rooms_near(rooms, orders->start);

    if (room < 0)
        return;
    add_digits(level, orders, room);
    if (orders->waypoint_count > 0)
        return;
    for (int32_t nth = 0;
         nth < rooms->rooms[room].door_count && orders->waypoint_count < MOST_ROOMS_IN_ROUND;
         nth++) {
        const struct doorway *doorway = rooms_doorway(rooms, room, nth);
        if (!grid_has(&level->grid, doorway->at, FIXTURE_LOCK) &&
            point_within(doorway->at, orders->start, BEAT_RANGE))
            add_waypoint(orders, rooms->rooms[doorway_beyond(doorway, room)].centre);
    }
    if (orders->waypoint_count == 0)
        add_lap(level, orders);
    add_waypoint(orders, orders->start);
}

void default_routes_assign(struct level *level)
{
    for (int32_t id = 0; id < level->enemy_count; id++) {
        struct orders *orders = &level->enemies[id];
        if (orders->post || orders->waypoint_count > 0)
            continue;
        if (orders->kind == ENEMY_SEEKER)
            assign_seeker(level, orders);
        else if (orders->kind == ENEMY_GUARD)
            assign_guard(level, orders);
    }
}
