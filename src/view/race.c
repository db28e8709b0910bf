#include "view/race.h"

#include <stdlib.h>

#include "base/alloc.h"

void race_init(struct race *race, const struct level *level, const char *rival)
{
    *race = (struct race){.rival = alloc_string(rival), .level = level};
}

static struct race_step step_of(const struct level *level, const struct frame *frame)
{
    return (struct race_step){frame->player.at,
                              int_min(frame->player.loot, level_loot_needed(level)) +
                                  int_min(frame->player.prizes, level_prizes_needed(level))};
}

void race_add(struct race *race, const struct frame *frame)
{
    race->steps = alloc_grow(race->steps, (size_t)race->count, sizeof *race->steps);
    race->steps[race->count++] = step_of(race->level, frame);
    race->is_won = frame->status == STATUS_WON;
}

void race_free(struct race *race)
{
    free(race->rival);
    free(race->steps);
    *race = (struct race){0};
}

/* Of the rival's ticks at that step, the nearest to `expected`; or -1. */
static int32_t nearest_visit(const struct race *race, struct race_step step, int32_t expected)
{
    int32_t nearest = -1;

    for (int32_t tick = 0; tick < race->count; tick++)
        if (race->steps[tick].stage == step.stage && point_equal(race->steps[tick].at, step.at) &&
            (nearest < 0 || int_abs(tick - expected) < int_abs(nearest - expected)))
            nearest = tick;
    return nearest;
}

/* The tick on which the rival got past that stage, or -1 if they never did. */
static int32_t end_of_stage(const struct race *race, int32_t stage)
{
    for (int32_t tick = 0; tick < race->count; tick++)
        if (race->steps[tick].stage > stage)
            return tick;
    return race->is_won ? race->count - 1 : -1;
}

void race_follow(struct race *race, const struct frame *frame)
{
    struct race_step step = step_of(race->level, frame);

    if (frame->tick < race->tick)
        race->gap = 0;
    race->tick = frame->tick;

    int32_t visit = nearest_visit(race, step, frame->tick - race->gap);
    int32_t end = end_of_stage(race, step.stage);
    if (frame->status == STATUS_WON && race->is_won)
        race->gap = frame->tick - (race->count - 1);
    else if (visit >= 0)
        race->gap = frame->tick - visit;
    else if (end >= 0)
        race->gap = int_max(race->gap, frame->tick - end);
}

struct point race_shadow(const struct race *race, int32_t tick)
{
    return tick < race->count ? race->steps[tick].at : NOWHERE;
}

void race_write_gap(const struct race *race, bool in_short, struct text *out)
{
    int32_t tenths = (int_abs(race->gap) * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;

    if (in_short)
        text_printf(out, "%c%d.%d s", race->gap < 0 ? '-' : '+', tenths / 10, tenths % 10);
    else if (race->gap == 0)
        text_printf(out, "Level with %s", race->rival);
    else
        text_printf(out, "%d.%d s %s %s", tenths / 10, tenths % 10,
                    race->gap < 0 ? "ahead of" : "behind", race->rival);
}
