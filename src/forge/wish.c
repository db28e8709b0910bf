#include "forge/wish.h"

#include <string.h>

enum {
    MOST_CANDIDATES = 1000,
    LAST_RESORT = 1000,
    CORRIDOR_BREADTH = 3,
    LONGEST_CLOSET = 7,
    PORCH_STEPS = 2,
    MIDDLE_STEPS = 4, /* beyond this, a tile is nowhere near the middle of its room */
};

static int32_t count_open_neighbours(const struct grid *grid, struct point p)
{
    int32_t count = 0;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++)
        count += grid_walkable(grid, point_step(p, dir));
    return count;
}

static bool is_allowed(const struct wish *wish, const struct venue *venue, struct point p)
{
    return venue_depth(venue, p) >= wish->least_depth &&
           (!wish->unlocked || venue_is_unlocked(venue, p)) &&
           count_open_neighbours(&venue->bare->grid, p) >= wish->least_room &&
           !(point_within(p, venue->start, wish->berth) && venue_overlooks_start(venue, p)) &&
           venue_is_vacant(venue, p) &&
           venue_gap(venue, p, wish->shuns, wish->least_gap) == wish->least_gap;
}

static int32_t awkwardness(const struct level *level, struct point p)
{
    const struct grid *grid = &level->grid;
    int32_t faults = grid_tile(grid, p) != TILE_FLOOR || grid_surface(grid, p) == SURFACE_WATER;

    faults += 4 * (grid_tile(grid, p) > TILE_FOLIAGE);
    FOR_EACH_TILE (near, rect_around(p, 1))
        if (grid_walkable(grid, near) && rooms_at(&level->rooms, near) < 0)
            return faults + 1;
    return faults;
}

static int32_t steps_from_middle(const struct rooms *rooms, struct point p)
{
    int32_t room = rooms_at(rooms, p);

    return room < 0 ? MIDDLE_STEPS
                    : int_min(point_steps(p, rooms->rooms[room].centre), MIDDLE_STEPS);
}

static int32_t steps_from_porch(const struct grid *grid, struct point p)
{
    int32_t steps = MIDDLE_STEPS;

    FOR_EACH_TILE (near, rect_around(p, MIDDLE_STEPS))
        if (grid_tile(grid, near) == TILE_DOOR)
            steps = int_min(steps, int_abs(near.x - p.x) + int_abs(near.y - p.y) - PORCH_STEPS);
    return int_abs(steps);
}

static bool is_secluded(const struct wish *wish, const struct venue *venue, struct point p)
{
    const struct rooms *rooms = &venue->bare->rooms;
    int32_t id = rooms_at(rooms, p);

    if (id < 0)
        return false;

    struct rect rect = {rooms->rooms[id].first, rooms->rooms[id].last};
    if (rooms->rooms[id].tiles <= CORRIDOR_BREADTH * rect_length(rect) &&
        rect_length(rect) > LONGEST_CLOSET)
        return false;
    for (int32_t i = 0; i < venue->mark_count; i++)
        if (rooms_at(rooms, venue->marks[i].at) == id && strchr(wish->shuns, venue->marks[i].glyph))
            return false;
    return true;
}

static int32_t worth(const struct wish *wish, const struct venue *venue, struct point p)
{
    const struct level *level = venue->bare;
    bool outdoors = venue_is_outdoors(venue, p);
    int32_t off_centre =
        outdoors ? steps_from_porch(&level->grid, p) : steps_from_middle(&level->rooms, p);
    int32_t sum = wish->deep * venue_depth(venue, p) / venue_deepest(venue);

    sum += wish->roomy * count_open_neighbours(&level->grid, p);
    sum -= wish->central * off_centre / MIDDLE_STEPS;
    sum += wish->outdoors * outdoors;
    if (wish->secluded && is_secluded(wish, venue, p))
        sum += wish->secluded;
    if (wish->apart)
        sum += wish->apart * venue_gap(venue, p, wish->shuns, wish->spacing) / wish->spacing;
    return sum - LAST_RESORT * awkwardness(level, p);
}

struct point wish_grant(const struct wish *wish, struct venue *venue, const struct flood *among)
{
    int32_t stride = 1 + among->count / MOST_CANDIDATES;
    int32_t first = random_below(&venue->random, stride);
    struct point best = NOWHERE;
    int32_t most = INT32_MIN;

    /* One tile in each stride is tried, and the others only while none has been allowed. */
    for (int32_t pass = 0; pass < stride && !point_exists(best); pass++) {
        for (int32_t i = (first + pass) % stride; i < among->count; i += stride) {
            struct point p = among->tiles[i];
            if (!is_allowed(wish, venue, p))
                continue;
            int32_t value = worth(wish, venue, p) + random_below(&venue->random, wish->whim + 1);
            if (value > most) {
                most = value;
                best = p;
            }
        }
    }
    return best;
}
