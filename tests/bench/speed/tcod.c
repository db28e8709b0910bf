#include "bench/speed/tcod.h"

#include <math.h>

#include "config.h"

#ifdef HAVE_TCOD

#include <libtcod/bresenham.h>
#include <libtcod/path.h>

bool tcod_is_present(void)
{
    return true;
}

/* libtcod asks only about tiles on the grid. */
static bool is_floor(const struct grid *grid, int x, int y)
{
    return grid->tiles[y * grid->width + x] == TILE_FLOOR;
}

/* To libtcod, a cost of 0 forbids the step. */
static float step_cost(int from_x, int from_y, int x, int y, void *grid)
{
    return is_floor(grid, x, y) && is_floor(grid, from_x, y) && is_floor(grid, x, from_y) ? 1 : 0;
}

double tcod_time_paths(const struct grid *grid, const struct trip *trips, int32_t count)
{
    struct grid lent = *grid;
    TCOD_path_t path =
        TCOD_path_new_using_function(grid->width, grid->height, step_cost, &lent, (float)M_SQRT2);
    double began = cpu_seconds();

    for (const struct trip *trip = trips; trip < trips + count; trip++)
        TCOD_path_compute(path, trip->start.x, trip->start.y, trip->goal.x, trip->goal.y);

    double spent = cpu_seconds() - began;
    TCOD_path_delete(path);
    return spent;
}

double tcod_time_lines(const struct grid *grid, const struct trip *trips, int32_t count)
{
    double began = cpu_seconds();

    for (const struct trip *trip = trips; trip < trips + count; trip++) {
        TCOD_bresenham_data_t line;
        int x = 0;
        int y = 0;
        TCOD_line_init_mt(trip->start.x, trip->start.y, trip->goal.x, trip->goal.y, &line);
        while (!TCOD_line_step_mt(&x, &y, &line) && is_floor(grid, x, y))
            continue;
    }
    return cpu_seconds() - began;
}

#else

bool tcod_is_present(void)
{
    return false;
}

double tcod_time_paths(const struct grid *grid, const struct trip *trips, int32_t count)
{
    (void)grid, (void)trips, (void)count;
    return NAN;
}

double tcod_time_lines(const struct grid *grid, const struct trip *trips, int32_t count)
{
    (void)grid, (void)trips, (void)count;
    return NAN;
}

#endif
