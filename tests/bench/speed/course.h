/* A Moving AI map with its scenario: trips whose shortest lengths are published. */
#ifndef FOOTPAD_BENCH_SPEED_COURSE_H
#define FOOTPAD_BENCH_SPEED_COURSE_H

#include <stdbool.h>
#include <stdint.h>

#include "bench/speed/parts.h"
#include "map/grid.h"

struct trip {
    struct point start, goal;
    double length;
};

struct course {
    const char *name;
    struct grid grid; /* floor and wall alone */
    struct trip *trips;
    int32_t trip_count; /* at least 1 */
};

/* Prints the table's heading, then has `compare` print a row for each course in the bench's folder
 * and return how many times as fast as libtcod the game was. Gives the geometric mean of those, or
 * NAN, with the reason printed, if there is no folder or no libtcod. */
double courses_compare(struct bench *bench, const char *heading,
                       double (*compare)(struct bench *bench, const struct course *course));

#endif
