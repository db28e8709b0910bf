#include "game/round.h"

#include <stdlib.h>

#include "base/alloc.h"

struct round *round_new(const struct level *level, const struct rules *rules, struct setup setup)
{
    struct round *round = alloc_zeroed(1, sizeof *round);

    round->level = level;
    round->stage = stage_new(level, rules);
    round->world = world_new(round->stage, setup);
    round->frame = frame_new(level);
    frame_capture(round->frame, round->stage, round->world);
    return round;
}

void round_free(struct round *round)
{
    if (!round)
        return;
    tape_free(&round->tape);
    free(round->frame);
    free(round->world);
    stage_free(round->stage);
    free(round);
}

enum verdict round_command(struct round *round, struct command command)
{
    enum verdict verdict = world_command(round->stage, round->world, command);

    if (verdict_took_effect(verdict))
        tape_add(&round->tape, round->world->tick, command);
    return verdict;
}

void round_tick(struct round *round)
{
    world_tick(round->stage, round->world);
    frame_capture(round->frame, round->stage, round->world);
    round->tape.ticks = round->world->tick;
}

void round_follow(struct round *round, const struct tape *tape, int32_t *next)
{
    for (; *next < tape->count && tape->entries[*next].tick <= round->world->tick; ++*next)
        round_command(round, tape->entries[*next].command);
    round_tick(round);
}
