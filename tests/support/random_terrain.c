#include "support/random_terrain.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

struct plot plot_random(struct random *random, int32_t width, int32_t height, int32_t clutter)
{
    static const enum tile obstacles[] = {TILE_WALL,   TILE_WALL, TILE_WALL,   TILE_CRATE,
                                          TILE_WINDOW, TILE_DOOR, TILE_FOLIAGE};
    struct plot plot = {.states = alloc_zeroed((size_t)width, (size_t)height)};

    grid_init(&plot.grid, width, height);
    for (int32_t i = 0; i < width * height; i++) {
        if (random_chance(random, clutter))
            plot.grid.tiles[i] = (uint8_t)obstacles[random_below(random, COUNT_OF(obstacles))];
        if (plot.grid.tiles[i] != TILE_DOOR)
            continue;
        bool is_lock = random_chance(random, 50);
        plot.states[plot.grid.fixture_count] = (uint8_t)random_below(random, is_lock ? 3 : 2);
        grid_add_fixture(&plot.grid, grid_point(&plot.grid, i),
                         is_lock ? FIXTURE_LOCK : FIXTURE_DOOR);
    }
    return plot;
}

void plot_free(struct plot *plot)
{
    grid_free(&plot->grid);
    free(plot->states);
}

static void relax(struct terrain terrain, struct point from, toll *toll_at, uint32_t *distances)
{
    for (int32_t i = 0; i < 9; i++) {
        struct point to = {from.x + i % 3 - 1, from.y + i / 3 - 1};
        if (toll_at(terrain, to) == UINT32_MAX ||
            toll_at(terrain, (struct point){to.x, from.y}) == UINT32_MAX ||
            toll_at(terrain, (struct point){from.x, to.y}) == UINT32_MAX)
            continue;
        uint32_t distance = distances[grid_index(terrain.grid, from)] + toll_at(terrain, to) +
                            (i % 2 ? LENGTH_STRAIGHT : LENGTH_DIAGONAL);
        if (distance < distances[grid_index(terrain.grid, to)])
            distances[grid_index(terrain.grid, to)] = distance;
    }
}

uint32_t *plot_distances(struct terrain terrain, struct point from, toll *toll_at)
{
    size_t area = grid_area(terrain.grid);
    uint32_t *distances = alloc_zeroed(area, sizeof *distances);
    bool *settled = alloc_zeroed(area, sizeof *settled);

    memset(distances, 0xff, area * sizeof *distances);
    if (toll_at(terrain, from) != UINT32_MAX)
        distances[grid_index(terrain.grid, from)] = 0;
    for (;;) {
        size_t next = area;
        for (size_t i = 0; i < area; i++)
            if (!settled[i] && distances[i] < (next < area ? distances[next] : UINT32_MAX))
                next = i;
        if (next == area)
            break;
        settled[next] = true;
        relax(terrain, grid_point(terrain.grid, (int32_t)next), toll_at, distances);
    }
    free(settled);
    return distances;
}
