/* Which tiles are open, as one bit each, laid out four times: once for each straight direction of
 * travel. A path search can then cross 63 tiles in a few instructions, whichever way it goes. */
#ifndef FOOTPAD_MAP_LANES_H
#define FOOTPAD_MAP_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"

/* The rows or columns of the grid as met going one way, with a shut border all round. */
struct lane_set {
    uint64_t *words;
    int32_t lane_bits;            /* from a tile to the one beside it in the next lane */
    int32_t origin, per_x, per_y; /* tile x:y is bit origin + x * per_x + y * per_y */
};

struct lanes {
    struct lane_set toward[DIR_COUNT / 2];
};

/* All tiles start shut. */
void lanes_init(struct lanes *lanes, int32_t width, int32_t height);
void lanes_free(struct lanes *lanes);
void lanes_set(struct lanes *lanes, struct point p, bool open);

static inline int32_t lane_set_bit(const struct lane_set *set, struct point p)
{
    return set->origin + p.x * set->per_x + p.y * set->per_y;
}

/* The 64 bits from this one on. */
static inline uint64_t lane_set_window(const struct lane_set *set, int32_t bit)
{
    const uint64_t *word = set->words + (bit >> 6);
    int32_t shift = bit & 63;
    return word[0] >> shift | word[1] << 1 << (63 - shift);
}

/* `p` may be one tile off the grid. */
static inline bool lanes_open(const struct lanes *lanes, struct point p)
{
    int32_t bit = lane_set_bit(&lanes->toward[0], p);
    return (lanes->toward[0].words[bit >> 6] >> (bit & 63) & 1) != 0;
}

/* Goes straight from `from` to the first tile where a way opens to the side, just past a corner.
 * Returns how many steps that is, or minus the steps that can be taken if a wall comes first. */
static inline int32_t lanes_scan(const struct lanes *lanes, struct point from, enum dir dir)
{
    const struct lane_set *set = &lanes->toward[dir / 2];

    for (int32_t start = lane_set_bit(set, from), bit = start;; bit += 63) {
        uint64_t shut = ~lane_set_window(set, bit);
        uint64_t left = lane_set_window(set, bit - set->lane_bits);
        uint64_t right = lane_set_window(set, bit + set->lane_bits);
        uint64_t stops = (shut | (left & ~(left << 1)) | (right & ~(right << 1))) & ~UINT64_C(1);
        if (stops) {
            int32_t first = __builtin_ctzll(stops);
            int32_t steps = bit - start + first;
            return shut >> first & 1 ? 1 - steps : steps;
        }
    }
}

#endif
