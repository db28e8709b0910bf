/* The search that enemies use, against the published lengths and against libtcod's A*. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "bench/speed/tcod.h"
#include "map/path.h"

/* libtcod would take minutes over every trip, so both are timed on an even sample. */
enum { TIMED_TRIPS = 100, REPEATS = 3, YARD_SIDE = 512 };

static int32_t count_optimal(struct pathfinder *finder, const struct course *course)
{
    int32_t optimal = 0;

    for (int32_t i = 0; i < course->trip_count; i++) {
        const struct trip *trip = &course->trips[i];
        double length = (double)path_find(finder, trip->start, trip->goal) / LENGTH_STRAIGHT;
        optimal += fabs(length - trip->length) < 0.01;
    }
    return optimal;
}

/* Writing out every step is counted in, as libtcod does that too. */
static double time_paths(struct pathfinder *finder, const struct trip *trips, int32_t count)
{
    size_t most = grid_area(finder->access.grid);
    enum dir *steps = alloc_zeroed(most, sizeof *steps);
    double began = cpu_seconds();

    for (const struct trip *trip = trips; trip < trips + count; trip++)
        if (path_find(finder, trip->start, trip->goal) != PATH_NONE)
            path_steps(finder, steps, (int32_t)most);

    double spent = cpu_seconds() - began;
    free(steps);
    return spent;
}

static double compare_paths(struct bench *bench, const struct course *course)
{
    struct pathfinder finder;
    struct trip trips[TIMED_TRIPS];
    double ours = INFINITY;
    double theirs = NAN;

    pathfinder_init(&finder, &course->grid, FEET_WATCHER);
    for (int32_t i = 0; i < TIMED_TRIPS; i++)
        trips[i] = course->trips[(2 * i + 1) * course->trip_count / (2 * TIMED_TRIPS)];
    for (int32_t i = 0; i < REPEATS; i++) {
        ours = fmin(ours, time_paths(&finder, trips, TIMED_TRIPS));
        theirs = fmin(theirs, tcod_time_paths(&course->grid, trips, TIMED_TRIPS));
    }

    int32_t optimal = count_optimal(&finder, course);
    printf("| %s | %d of %d | %s | %s | %s |\n", course->name, optimal, course->trip_count,
           figure_of(1e6 * ours / TIMED_TRIPS, " us").text,
           figure_of(1e6 * theirs / TIMED_TRIPS, " us").text, figure_of(theirs / ours, "x").text);
    if (optimal < course->trip_count)
        summary_table_fail(&bench->summary, "some paths on %s are not as published", course->name);
    pathfinder_free(&finder);
    return theirs / ours;
}

/* An open yard, in which the goal is a corner that is walled off. */
static void measure_unreachable(struct bench *bench)
{
    const struct trip trip = {{YARD_SIDE / 2, YARD_SIDE / 2}, {0, 0}, 0};
    struct grid grid;
    struct pathfinder finder;

    grid_init(&grid, YARD_SIDE, YARD_SIDE);
    grid.tiles[1] = grid.tiles[YARD_SIDE] = TILE_WALL;
    pathfinder_init(&finder, &grid, FEET_WATCHER);
    if (path_find(&finder, trip.start, trip.goal) != PATH_NONE)
        summary_table_fail(&bench->summary, "a path was found into a walled corner");

    char *peer = string_printf("libtcod searches for %s",
                               figure_of(1000 * tcod_time_paths(&grid, &trip, 1), " ms").text);
    summary_table_add(&bench->summary,
                      (struct target){"Scans made for an unreachable goal", (double)finder.work, "",
                                      AT_MOST, 0, tcod_is_present() ? peer : NULL});
    free(peer);
    pathfinder_free(&finder);
    grid_free(&grid);
}

void measure_paths(struct bench *bench)
{
    double ratio = courses_compare(
        bench, "| Map | Optimal | footpad | libtcod | Ratio |\n|---|--:|--:|--:|--:|\n",
        compare_paths);

    summary_table_add(&bench->summary, (struct target){"Paths, times as fast", ratio, "x", AT_LEAST,
                                                       20, "libtcod's A*"});
    measure_unreachable(bench);
}
