/* Tiles, the eight directions of movement and the sixteen notches of facing. Y grows downwards,
 * and both directions and notches run clockwise from east. */
#ifndef FOOTPAD_BASE_GEOMETRY_H
#define FOOTPAD_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/fixed.h"

struct point {
    int32_t x, y;
};

/* Stands for "no tile" wherever a point is optional. */
#define NOWHERE ((struct point){-1, -1})

enum dir { DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW, DIR_N, DIR_NE, DIR_COUNT };

enum { NOTCH_COUNT = 16 };

/* Lengths along a path. Their ratio is the square root of 2 to seven places, and the longest path
 * on the largest map still fits 32 unsigned bits. */
enum { LENGTH_STRAIGHT = 2378, LENGTH_DIAGONAL = 3363 };

extern const struct point dir_offsets[DIR_COUNT];
extern const char *const dir_names[DIR_COUNT + 1]; /* "e", "se"... then NULL */

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool point_exists(struct point p)
{
    return p.x >= 0;
}

static inline struct point point_plus(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_minus(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline struct point point_step(struct point from, enum dir dir)
{
    return (struct point){from.x + dir_offsets[dir].x, from.y + dir_offsets[dir].y};
}

static inline int32_t point_distance_squared(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Whether `b` is at most `metres` from `a` as the crow flies. */
static inline bool point_within(struct point a, struct point b, int32_t metres)
{
    return point_distance_squared(a, b) <= metres * metres;
}

/* The number of steps from `a` to `b` on open ground. */
static inline int32_t point_steps(struct point a, struct point b)
{
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

/* The length of those steps, in the units of LENGTH_STRAIGHT. */
static inline uint32_t point_open_length(struct point a, struct point b)
{
    int32_t diagonals = int_min(int_abs(a.x - b.x), int_abs(a.y - b.y));
    return (uint32_t)(point_steps(a, b) * LENGTH_STRAIGHT +
                      diagonals * (LENGTH_DIAGONAL - LENGTH_STRAIGHT));
}

static inline bool dir_is_diagonal(enum dir dir)
{
    return (dir & 1) != 0;
}

/* Turns clockwise by eighths, or the other way if they are negative. */
static inline enum dir dir_turn(enum dir dir, int32_t eighths)
{
    return (enum dir)(((int32_t)dir + eighths) & (DIR_COUNT - 1));
}

static inline int32_t dir_notch(enum dir dir)
{
    return 2 * (int32_t)dir;
}

static inline int32_t notch_turn(int32_t notch, int32_t by)
{
    return (notch + by) & (NOTCH_COUNT - 1);
}

/* The direction or notch that points most nearly from one tile to another; east if they are one. */
enum dir dir_toward(struct point from, struct point to);
int32_t notch_toward(struct point from, struct point to);

/* The shorter turn between two notches, -7 to 8, clockwise if positive. */
int32_t notch_difference(int32_t from, int32_t to);

/* Whether the dot product of `notch` and the unit vector from `apex` to `tile` is above
 * `percent` hundredths. The apex is inside its own cone. */
bool cone_contains(struct point apex, int32_t notch, int32_t percent, struct point tile);

#endif
