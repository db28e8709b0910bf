/* The path search and what it stands on, against a naive Dijkstra. */
#include <stdlib.h>

#include "map/path.h"
#include "support/random_play.h"
#include "support/random_terrain.h"
#include "support/suite.h"

enum { LONGEST = 2000 };

static uint32_t no_toll(struct terrain terrain, struct point tile)
{
    return grid_walkable(terrain.grid, tile) && !terrain_has(terrain, tile, FIXTURE_LOCK)
               ? 0
               : UINT32_MAX;
}

/* The length of the latest path when it is walked, or PATH_NONE if it goes astray. */
static uint32_t walk(const struct pathfinder *finder, struct terrain terrain, struct point at,
                     struct point goal)
{
    enum dir steps[LONGEST];
    int32_t count = path_steps(finder, steps, LONGEST);
    enum dir first = DIR_COUNT;
    uint32_t length = 0;

    if (count > 0 && (path_steps(finder, &first, 1) != 1 || first != steps[0]))
        return PATH_NONE;
    for (int32_t i = 0; i < count; at = point_step(at, steps[i++])) {
        if (!terrain_allows_step(terrain, at, steps[i]))
            return PATH_NONE;
        length += dir_is_diagonal(steps[i]) ? LENGTH_DIAGONAL : LENGTH_STRAIGHT;
    }
    return point_equal(at, goal) ? length : PATH_NONE;
}

/* Searches from one tile to every other, and counts those that were reached. */
static int32_t compare_from(struct pathfinder *finder, struct terrain terrain, struct point start)
{
    uint32_t *distances = plot_distances(terrain, start, no_toll);
    int32_t reached = 0;

    access_set_locks(&finder->access, terrain.states);
    for (int32_t i = 0; i < (int32_t)grid_area(terrain.grid); i++) {
        struct point goal = grid_point(terrain.grid, i);
        uint32_t length = path_find(finder, start, goal);
        ASSERT_QUIETLY(length == distances[i] &&
                           access_connects(&finder->access, start, goal) == (length != PATH_NONE) &&
                           (length == PATH_NONE || walk(finder, terrain, start, goal) == length),
                       "from %d:%d to %d:%d: %u, not %u", start.x, start.y, goal.x, goal.y, length,
                       distances[i]);
        reached += length != PATH_NONE;
    }
    free(distances);
    return reached;
}

/* The sizes straddle the 64 tiles that the search scans at a time. */
START_TEST(paths_are_as_short_as_dijkstras_as_locks_open_and_shut)
{
    static const struct point sizes[] = {{20, 20}, {63, 7}, {64, 7},  {65, 7},
                                         {7, 66},  {1, 30}, {131, 5}, {5, 129}};
    struct random random = random_seeded(1, STREAM_GENERATION);
    int32_t reached = 0;

    for (int32_t map = 0; map < 48; map++) {
        struct point size = sizes[map % 8];
        struct plot plot = plot_random(&random, size.x, size.y, map);
        struct pathfinder finder;
        pathfinder_init(&finder, &plot.grid, FEET_WATCHER);
        for (int32_t turn = 0; turn < 2; turn++) {
            reached +=
                compare_from(&finder, plot_terrain(&plot), random_floor(&random, &plot.grid));
            for (int32_t id = 0; id < plot.grid.fixture_count; id++)
                plot.states[id] = (uint8_t)random_below(&random, 2);
        }
        pathfinder_free(&finder);
        plot_free(&plot);
    }
    ck_assert_int_gt(reached, 20000);
}
END_TEST

START_TEST(a_diagonal_costs_root_two_and_nothing_lies_off_the_grid)
{
    struct grid grid;
    struct pathfinder finder;

    grid_init(&grid, 1001, 1001);
    pathfinder_init(&finder, &grid, FEET_WATCHER);
    ck_assert_uint_eq(path_find(&finder, (struct point){0, 0}, (struct point){1000, 1000}) *
                          UINT64_C(1000) / LENGTH_STRAIGHT,
                      1414213);
    ck_assert_uint_eq(path_find(&finder, (struct point){0, 0}, (struct point){1001, 0}), PATH_NONE);
    ck_assert_uint_eq(path_find(&finder, NOWHERE, (struct point){0, 0}), PATH_NONE);
    pathfinder_free(&finder);
    grid_free(&grid);
}
END_TEST

START_TEST(the_queue_gives_the_lowest_priority_and_then_the_lowest_number)
{
    static const int32_t order[] = {3, 1, 4, 0};
    struct queue queue;

    queue_init(&queue, 5);
    queue_offer(&queue, 2, 1);
    queue_clear(&queue);
    queue_offer(&queue, 4, 20);
    queue_offer(&queue, 3, 40);
    queue_offer(&queue, 0, 30);
    queue_offer(&queue, 1, 20);
    queue_offer(&queue, 3, 10);
    for (size_t i = 0; i < COUNT_OF(order); i++)
        ck_assert_int_eq(queue_take(&queue), order[i]);
    ck_assert_uint_eq(queue.count, 0);
    queue_free(&queue);
}
END_TEST

SUITE(paths_are_as_short_as_dijkstras_as_locks_open_and_shut,
      a_diagonal_costs_root_two_and_nothing_lies_off_the_grid,
      the_queue_gives_the_lowest_priority_and_then_the_lowest_number)
