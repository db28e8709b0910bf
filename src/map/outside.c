#include "map/outside.h"

#include <stdlib.h>

#include "base/alloc.h"

struct flood {
    const struct grid *grid;
    bool *outside;
    int32_t *stack;
    int32_t count;
};

static bool is_buried(const struct grid *grid, struct point tile)
{
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++)
        if (grid_tile(grid, point_step(tile, dir)) != TILE_WALL)
            return false;
    return grid_tile(grid, tile) == TILE_WALL && grid_fixture(grid, tile) < 0;
}

static void reach(struct flood *flood, struct point tile)
{
    const struct grid *grid = flood->grid;

    if (grid_contains(grid, tile) && !flood->outside[grid_index(grid, tile)] &&
        is_buried(grid, tile)) {
        flood->outside[grid_index(grid, tile)] = true;
        flood->stack[flood->count++] = grid_index(grid, tile);
    }
}

bool *outside_find(const struct grid *grid)
{
    struct flood flood = {grid, alloc_zeroed(grid_area(grid), sizeof(bool)),
                          alloc_zeroed(grid_area(grid), sizeof(int32_t)), 0};

    for (int32_t x = 0; x < grid->width; x++) {
        reach(&flood, (struct point){x, 0});
        reach(&flood, (struct point){x, grid->height - 1});
    }
    for (int32_t y = 0; y < grid->height; y++) {
        reach(&flood, (struct point){0, y});
        reach(&flood, (struct point){grid->width - 1, y});
    }
    while (flood.count > 0) {
        struct point tile = grid_point(grid, flood.stack[--flood.count]);
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
            reach(&flood, point_step(tile, dir));
    }
    free(flood.stack);
    return flood.outside;
}
