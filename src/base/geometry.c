#include "base/geometry.h"

#include <stddef.h>

enum { UNIT = 100000 };

const struct point dir_offsets[DIR_COUNT] = {
    {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1},
};

const char *const dir_names[DIR_COUNT + 1] = {"e", "se", "s", "sw", "w", "nw", "n", "ne", NULL};

static const int32_t cosines[NOTCH_COUNT] = {
    UNIT,  92388,  70711,  38268,  0, -38268, -70711, -92388,
    -UNIT, -92388, -70711, -38268, 0, 38268,  70711,  92388,
};

static int64_t dot(int32_t notch, struct point from, struct point to)
{
    int64_t sine = cosines[notch_turn(notch, -NOTCH_COUNT / 4)];
    return (int64_t)cosines[notch] * (to.x - from.x) + sine * (to.y - from.y);
}

static int32_t best_notch(struct point from, struct point to, int32_t stride)
{
    int32_t best = 0;

    for (int32_t notch = stride; notch < NOTCH_COUNT; notch += stride)
        if (dot(notch, from, to) > dot(best, from, to))
            best = notch;
    return best;
}

enum dir dir_toward(struct point from, struct point to)
{
    return (enum dir)(best_notch(from, to, 2) / 2);
}

int32_t notch_toward(struct point from, struct point to)
{
    return best_notch(from, to, 1);
}

int32_t notch_difference(int32_t from, int32_t to)
{
    int32_t clockwise = notch_turn(to, -from);
    return clockwise > NOTCH_COUNT / 2 ? clockwise - NOTCH_COUNT : clockwise;
}

bool cone_contains(struct point apex, int32_t notch, int32_t percent, struct point tile)
{
    int64_t along = dot(notch, apex, tile);
    int64_t threshold = (int64_t)percent * (UNIT / 100);

    if (along <= 0)
        return point_equal(apex, tile);
    return along * along > threshold * threshold * point_distance_squared(apex, tile);
}
