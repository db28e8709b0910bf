/* Integer arithmetic for the simulation, which must give the same result on every machine.
 *
 * `fixed` is decimal, so the rules' numbers are exact in it. It spans -214 to 214, and its seven
 * places hold the smallest gain of a suspicion meter in one tick to about 0.01%. */
#ifndef FOOTPAD_BASE_FIXED_H
#define FOOTPAD_BASE_FIXED_H

#include <stdint.h>

typedef int32_t fixed;

#define FIXED_ONE 10000000
#define HUNDREDTHS(n) ((fixed)(n) * (FIXED_ONE / 100))

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

static inline fixed fixed_multiply(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

/* The square root of a whole number up to 40,000, to four places. */
fixed fixed_root(int32_t square);

#endif
