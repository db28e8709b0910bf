#include "map/grid.h"

#include <stdlib.h>

#include "base/alloc.h"

void grid_init(struct grid *grid, int32_t width, int32_t height)
{
    *grid = (struct grid){.width = width, .height = height};
    grid->tiles = alloc_zeroed(grid_area(grid), sizeof *grid->tiles);
    grid->surfaces = alloc_zeroed(grid_area(grid), sizeof *grid->surfaces);
    grid->fixture_slots = alloc_zeroed(grid_area(grid), sizeof *grid->fixture_slots);
}

void grid_add_fixture(struct grid *grid, struct point at, enum fixture_kind kind)
{
    int32_t id = grid->fixture_count++;

    grid->fixtures = alloc_grow(grid->fixtures, (size_t)id, sizeof *grid->fixtures);
    grid->fixtures[id] = (struct fixture){.at = at, .kind = kind, .value = VALUE_USUAL};
    grid->ids[kind] = alloc_grow(grid->ids[kind], (size_t)grid->counts[kind], sizeof id);
    grid->ids[kind][grid->counts[kind]++] = id;
    grid->fixture_slots[grid_index(grid, at)] = id + 1;
}

void grid_free(struct grid *grid)
{
    for (int kind = 0; kind < FIXTURE_KIND_COUNT; kind++)
        free(grid->ids[kind]);
    for (int32_t id = 0; id < grid->fixture_count; id++) {
        free(grid->fixtures[id].name);
        free(grid->fixtures[id].text);
    }
    free(grid->fixtures);
    free(grid->fixture_slots);
    free(grid->surfaces);
    free(grid->tiles);
}

typedef bool tile_test(const struct grid *grid, struct point p);

static inline bool allows(const struct grid *grid, struct point from, enum dir dir,
                          tile_test *can_enter, tile_test *can_pass)
{
    struct point to = point_step(from, dir);

    return can_enter(grid, to) &&
           (!dir_is_diagonal(dir) || (can_pass(grid, (struct point){to.x, from.y}) &&
                                      can_pass(grid, (struct point){from.x, to.y})));
}

bool grid_allows_step(const struct grid *grid, struct point from, enum dir dir)
{
    return allows(grid, from, dir, grid_walkable, grid_walkable);
}

bool grid_allows_thief(const struct grid *grid, struct point from, enum dir dir)
{
    return allows(grid, from, dir, grid_passable, grid_walkable);
}

bool grid_allows_drift(const struct grid *grid, struct point from, enum dir dir)
{
    return allows(grid, from, dir, grid_passable, grid_passable);
}

bool grid_adjacent(const struct grid *grid, struct point a, struct point b)
{
    return point_steps(a, b) <= 1 &&
           (a.x == b.x || a.y == b.y || grid_walkable(grid, (struct point){a.x, b.y}) ||
            grid_walkable(grid, (struct point){b.x, a.y}));
}

enum dir grid_longest_view(const struct grid *grid, struct point from)
{
    enum dir best = DIR_E;
    int32_t longest = 0;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        struct point end = from;
        while (grid_allows_step(grid, end, dir) &&
               grid_tile(grid, point_step(end, dir)) != TILE_DOOR)
            end = point_step(end, dir);
        if (point_distance_squared(from, end) > longest) {
            longest = point_distance_squared(from, end);
            best = dir;
        }
    }
    return best;
}

int32_t grid_first_from_row(const struct grid *grid, enum fixture_kind kind, int32_t y)
{
    int32_t low = 0;
    int32_t high = grid->counts[kind];

    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (grid->fixtures[grid->ids[kind][middle]].at.y < y)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool terrain_has(struct terrain terrain, struct point p, enum fixture_kind kind)
{
    return grid_has(terrain.grid, p, kind) &&
           terrain.states[grid_fixture(terrain.grid, p)] == FIXTURE_AS_DRAWN;
}

static bool is_locked(struct terrain terrain, int32_t keys, struct point p)
{
    return terrain_has(terrain, p, FIXTURE_LOCK) &&
           !(keys & key_bit(terrain.grid->fixtures[grid_fixture(terrain.grid, p)].key));
}

bool terrain_locked_against(struct terrain terrain, int32_t keys, struct point from, enum dir dir)
{
    struct point to = point_step(from, dir);

    return is_locked(terrain, keys, to) || is_locked(terrain, keys, (struct point){to.x, from.y}) ||
           is_locked(terrain, keys, (struct point){from.x, to.y});
}

bool terrain_allows_step(struct terrain terrain, struct point from, enum dir dir)
{
    return grid_allows_step(terrain.grid, from, dir) &&
           !terrain_locked_against(terrain, 0, from, dir);
}
