#include "map/access.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "map/regions.h"

static struct point lock_at(const struct grid *grid, int32_t nth)
{
    return grid->fixtures[grid->ids[FIXTURE_LOCK][nth]].at;
}

void access_init(struct access *access, const struct grid *grid, enum feet feet)
{
    uint8_t *open = alloc_zeroed(grid_area(grid), sizeof *open);

    access->grid = grid;
    lanes_init(&access->lanes, grid->width, grid->height);
    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            if ((feet == FEET_THIEF ? grid_passable(grid, p) : grid_walkable(grid, p)) &&
                !grid_has(grid, p, FIXTURE_LOCK)) {
                open[grid_index(grid, p)] = 1;
                lanes_set(&access->lanes, p, true);
            }
        }
    }
    /* No step cuts a corner, so tiles that touch only at one are not connected. */
    access->regions = alloc_zeroed(grid_area(grid), sizeof *access->regions);
    access->region_count = regions_label(open, grid->width, grid->height, access->regions);
    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++)
        access->regions[grid_index(grid, lock_at(grid, i))] = access->region_count++;
    access->links = sets_new(access->region_count);
    free(open);
}

void access_free(struct access *access)
{
    lanes_free(&access->lanes);
    free(access->regions);
    free(access->links);
}

static void relink(struct access *access)
{
    const struct grid *grid = access->grid;

    for (int32_t region = 0; region < access->region_count; region++)
        access->links[region] = region;
    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++) {
        struct point lock = lock_at(grid, i);
        for (enum dir dir = DIR_E; dir < DIR_COUNT && lanes_open(&access->lanes, lock); dir += 2) {
            struct point side = point_step(lock, dir);
            if (lanes_open(&access->lanes, side))
                sets_join(access->links, access->regions[grid_index(grid, lock)],
                          access->regions[grid_index(grid, side)]);
        }
    }
    /* Pointing each straight at its leader lets a question be answered without writing. */
    for (int32_t region = 0; region < access->region_count; region++)
        access->links[region] = sets_leader(access->links, region);
}

/* True if that changed it. */
static bool set_lock(struct access *access, int32_t nth, bool open)
{
    struct point lock = lock_at(access->grid, nth);

    if (open == lanes_open(&access->lanes, lock))
        return false;
    lanes_set(&access->lanes, lock, open);
    return true;
}

void access_set_locks(struct access *access, const uint8_t *states)
{
    const struct grid *grid = access->grid;
    bool changed = false;

    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++)
        changed |=
            set_lock(access, i, !states || states[grid->ids[FIXTURE_LOCK][i]] != FIXTURE_AS_DRAWN);
    if (changed)
        relink(access);
}

void access_set_keys(struct access *access, int32_t keys)
{
    const struct grid *grid = access->grid;
    bool changed = false;

    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++)
        changed |= set_lock(access, i,
                            (keys & key_bit(grid->fixtures[grid->ids[FIXTURE_LOCK][i]].key)) != 0);
    if (changed)
        relink(access);
}

/* The leader of the tile's region, or -1 if nobody can stand there. */
static int32_t region_of(const struct access *access, struct point p)
{
    if (!grid_contains(access->grid, p) || !lanes_open(&access->lanes, p))
        return -1;
    return access->links[access->regions[grid_index(access->grid, p)]];
}

bool access_connects(const struct access *access, struct point a, struct point b)
{
    int32_t region = region_of(access, a);

    return region >= 0 && region == region_of(access, b);
}

struct point access_approach(const struct access *access, struct point from, struct point spot)
{
    struct point best = spot;

    if (grid_walkable(access->grid, spot) || !grid_passable(access->grid, spot) ||
        lanes_open(&access->lanes, spot))
        return spot;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
        struct point side = point_step(spot, dir);
        if (access_connects(access, from, side) &&
            (point_equal(best, spot) ||
             point_distance_squared(from, side) < point_distance_squared(from, best)))
            best = side;
    }
    return best;
}
