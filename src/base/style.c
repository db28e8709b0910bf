#include "base/style.h"

#include <stddef.h>

const char *const colors_names[COLORS_COUNT + 1] = {"auto", "full", "256", "8", "none", NULL};

enum paper paper_of_ground(struct ground_style ground)
{
    uint32_t number = ground.depth;

    number = number * GAZE_COUNT + ground.gaze;
    number = number * 2 + ground.in_sight;
    number = number * LIGHT_COUNT + ground.light;
    return (enum paper)(PAPER_GROUND + number * SURFACE_COUNT + ground.surface);
}

static uint32_t take_digit(uint32_t *number, uint32_t base)
{
    uint32_t digit = *number % base;

    *number /= base;
    return digit;
}

struct ground_style ground_of_paper(enum paper paper)
{
    uint32_t number = paper < PAPER_GROUND ? 0 : paper - PAPER_GROUND;
    struct ground_style ground;

    ground.surface = (enum surface)take_digit(&number, SURFACE_COUNT);
    ground.light = (enum light)take_digit(&number, LIGHT_COUNT);
    ground.in_sight = take_digit(&number, 2) != 0;
    ground.gaze = (enum gaze)take_digit(&number, GAZE_COUNT);
    ground.depth = (enum depth)number;
    return ground;
}
