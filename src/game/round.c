#include "game/round.h"

#include <stdlib.h>

#include "base/alloc.h"

struct round *round_new(const struct level *level, const struct rules *rules, struct setup setup)
{
    return round_new_for(level, rules, setup, (struct party){0}, FIRST_THIEF);
}

struct round *round_new_for(const struct level *level, const struct rules *rules,
                            struct setup setup, struct party party, int32_t thief)
{
    struct round *round = alloc_zeroed(1, sizeof *round);

    round->level = level;
    round->thief = thief;
    round->context = context_new(level, rules);
    round->world = world_new_for(round->context, setup, party);
    round->frame = frame_new(level);
    frame_capture(round->frame, round->context, round->world, round->thief);
    return round;
}

void round_free(struct round *round)
{
    if (!round)
        return;
    command_log_free(&round->commands);
    free(round->frame);
    free(round->world);
    context_free(round->context);
    free(round);
}

enum verdict round_command(struct round *round, struct command command)
{
    return round_command_of(round, round->thief, command);
}

enum verdict round_command_of(struct round *round, int32_t thief, struct command command)
{
    enum verdict verdict = world_command(round->context, round->world, thief, command);

    if (verdict_took_effect(verdict))
        command_log_append(&round->commands,
                           (struct logged_command){round->world->tick, command, thief});
    return verdict;
}

void round_tick(struct round *round)
{
    world_tick(round->context, round->world);
    frame_capture(round->frame, round->context, round->world, round->thief);
    round->commands.ticks = round->world->tick;
}

void round_follow(struct round *round, const struct command_log *commands, int32_t *next)
{
    for (; *next < commands->count && commands->entries[*next].tick <= round->world->tick; ++*next)
        round_command_of(round, commands->entries[*next].thief, commands->entries[*next].command);
    round_tick(round);
}
