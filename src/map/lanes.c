#include "map/lanes.h"

#include <stdlib.h>

#include "base/alloc.h"

static void lane_set_init(struct lane_set *set, enum dir dir, int32_t width, int32_t height)
{
    bool across = dir == DIR_E || dir == DIR_W;
    bool backwards = dir == DIR_W || dir == DIR_N;
    int32_t length = across ? width : height;
    int32_t lane_words = (length + 2 + 63) / 64;
    int32_t along = backwards ? -1 : 1;

    set->lane_bits = 64 * lane_words;
    set->origin = set->lane_bits + (backwards ? length : 1);
    set->per_x = across ? along : set->lane_bits;
    set->per_y = across ? set->lane_bits : along;
    /* One spare word, for the last window to read. */
    set->words = alloc_zeroed((size_t)lane_words * (size_t)((across ? height : width) + 2) + 1,
                              sizeof *set->words);
}

void lanes_init(struct lanes *lanes, int32_t width, int32_t height)
{
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        lane_set_init(&lanes->toward[dir / 2], dir, width, height);
}

void lanes_free(struct lanes *lanes)
{
    for (size_t i = 0; i < COUNT_OF(lanes->toward); i++)
        free(lanes->toward[i].words);
}

void lanes_set(struct lanes *lanes, struct point p, bool open)
{
    for (size_t i = 0; i < COUNT_OF(lanes->toward); i++) {
        int32_t bit = lane_set_bit(&lanes->toward[i], p);
        uint64_t *word = &lanes->toward[i].words[bit >> 6];
        uint64_t mask = UINT64_C(1) << (bit & 63);
        *word = open ? *word | mask : *word & ~mask;
    }
}
