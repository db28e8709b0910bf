/* The whole symmetric question of sight, against stepping one of libtcod's lines. */
#include "sense/sight.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/random.h"
#include "bench/speed/tcod.h"

/* Too many for a processor to learn their branches. */
enum { PAIRS = 200000, REPEATS = 7 };

/* Two floor tiles within a watcher's range of each other, which is what the game asks about. */
static struct trip random_pair(const struct grid *grid, struct random *random)
{
    int32_t range = rules_newest()->sight.lit_range;
    struct trip pair = {.length = 0};

    do {
        pair.start = grid_point(grid, random_below(random, (int32_t)grid_area(grid)));
        pair.goal.x = pair.start.x + random_between(random, -range, range);
        pair.goal.y = pair.start.y + random_between(random, -range, range);
    } while (!grid_walkable(grid, pair.start) || !grid_walkable(grid, pair.goal) ||
             !point_within(pair.start, pair.goal, range));
    return pair;
}

static double time_lines(const struct grid *grid, const struct trip *pairs, int32_t *clear)
{
    struct terrain terrain = {grid, NULL};
    int32_t count = 0;
    double began = cpu_seconds();

    for (const struct trip *pair = pairs; pair < pairs + PAIRS; pair++)
        count += sight_line(terrain, pair->start, pair->goal);
    *clear = count;
    return cpu_seconds() - began;
}

static double compare_lines(struct bench *bench, const struct course *course)
{
    struct trip *pairs = alloc_zeroed(PAIRS, sizeof *pairs);
    struct random random = random_seeded(1, STREAM_GENERATION);
    double ours = INFINITY;
    double theirs = NAN;
    int32_t clear = 0;

    (void)bench;
    for (int32_t i = 0; i < PAIRS; i++)
        pairs[i] = random_pair(&course->grid, &random);
    for (int32_t i = 0; i < REPEATS; i++) {
        ours = fmin(ours, time_lines(&course->grid, pairs, &clear));
        theirs = fmin(theirs, tcod_time_lines(&course->grid, pairs, PAIRS));
    }
    printf("| %s | %d%% | %s | %s | %s |\n", course->name, 100 * clear / PAIRS,
           figure_of(1e9 * ours / PAIRS, " ns").text, figure_of(1e9 * theirs / PAIRS, " ns").text,
           figure_of(theirs / ours, "x").text);
    free(pairs);
    return theirs / ours;
}

void measure_sight(struct bench *bench)
{
    double ratio = courses_compare(
        bench, "| Map | In sight | footpad | libtcod | Ratio |\n|---|--:|--:|--:|--:|\n",
        compare_lines);

    summary_table_add(&bench->summary, (struct target){"Sight, times as fast", ratio, "x", AT_LEAST,
                                                       1.5, "one libtcod line"});
}
