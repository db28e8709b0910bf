#include "forge/placement.h"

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

static bool is_allowed(const struct placement *placement, const struct furnishing *furnishing,
                       struct point p)
{
    return furnishing_depth(furnishing, p) >= placement->least_depth &&
           (!placement->unlocked || furnishing_is_unlocked(furnishing, p)) &&
           count_open_neighbours(&furnishing->bare->grid, p) >= placement->least_room &&
           !(point_within(p, furnishing->start, placement->start_distance) &&
             furnishing_overlooks_start(furnishing, p)) &&
           furnishing_is_vacant(furnishing, p) &&
           furnishing_gap(furnishing, p, placement->avoids, placement->least_gap) ==
               placement->least_gap;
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

static bool is_secluded(const struct placement *placement, const struct furnishing *furnishing,
                        struct point p)
{
    const struct rooms *rooms = &furnishing->bare->rooms;
    int32_t id = rooms_at(rooms, p);

    if (id < 0)
        return false;

    struct rect rect = {rooms->rooms[id].first, rooms->rooms[id].last};
    if (rooms->rooms[id].tiles <= CORRIDOR_BREADTH * rect_length(rect) &&
        rect_length(rect) > LONGEST_CLOSET)
        return false;
    for (int32_t i = 0; i < furnishing->mark_count; i++)
        if (rooms_at(rooms, furnishing->marks[i].at) == id &&
            strchr(placement->avoids, furnishing->marks[i].glyph))
            return false;
    return true;
}

static int32_t worth(const struct placement *placement, const struct furnishing *furnishing,
                     struct point p)
{
    const struct level *level = furnishing->bare;
    bool outdoors = furnishing_is_outdoors(furnishing, p);
    int32_t off_centre =
        outdoors ? steps_from_porch(&level->grid, p) : steps_from_middle(&level->rooms, p);
    int32_t sum =
        placement->deep * furnishing_depth(furnishing, p) / furnishing_deepest(furnishing);

    sum += placement->roomy * count_open_neighbours(&level->grid, p);
    sum -= placement->central * off_centre / MIDDLE_STEPS;
    sum += placement->outdoors * outdoors;
    if (placement->secluded && is_secluded(placement, furnishing, p))
        sum += placement->secluded;
    if (placement->apart)
        sum += placement->apart *
               furnishing_gap(furnishing, p, placement->avoids, placement->spacing) /
               placement->spacing;
    return sum - LAST_RESORT * awkwardness(level, p);
}

struct point placement_find(const struct placement *placement, struct furnishing *furnishing,
                            const struct flood *among)
{
    int32_t stride = 1 + among->count / MOST_CANDIDATES;
    int32_t first = random_below(&furnishing->random, stride);
    struct point best = NOWHERE;
    int32_t most = INT32_MIN;

    /* One tile in each stride is tried, and the others only while none has been allowed. */
    for (int32_t pass = 0; pass < stride && !point_exists(best); pass++) {
        for (int32_t i = (first + pass) % stride; i < among->count; i += stride) {
            struct point p = among->tiles[i];
            if (!is_allowed(placement, furnishing, p))
                continue;
            int32_t value = worth(placement, furnishing, p) +
                            random_below(&furnishing->random, placement->jitter + 1);
            if (value > most) {
                most = value;
                best = p;
            }
        }
    }
    return best;
}
