#include "bot/stand_in.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/crewmate.h"
#include "bot/finder.h"
#include "bot/hider.h"

struct stand_in {
    struct round *round;
    int32_t thief;
    struct crewmate *crewmate; /* or NULL in hide and seek, which has the rest */
    struct rover rover;
    struct hider hider;
    struct finder finder;
};

struct stand_in *stand_in_new(struct round *round, int32_t thief, uint32_t bot_seed,
                              bool is_minding)
{
    struct stand_in *stand_in = alloc_zeroed(1, sizeof *stand_in);

    stand_in->round = round;
    stand_in->thief = thief;
    if (round->world->party.mode == MODE_CREW)
        stand_in->crewmate = crewmate_new(round->context, thief, bot_seed, is_minding);
    else
        rover_init(&stand_in->rover, round->level, round->context->rules, bot_seed);
    return stand_in;
}

void stand_in_free(struct stand_in *stand_in)
{
    if (!stand_in)
        return;
    if (stand_in->crewmate)
        crewmate_free(stand_in->crewmate);
    else
        rover_free(&stand_in->rover);
    free(stand_in);
}

void stand_in_play(struct stand_in *stand_in, const struct frame *shown, int32_t people)
{
    struct command command;

    if (stand_in->crewmate) {
        crewmate_tick(stand_in->crewmate, stand_in->round->world, shown, people);
        while (crewmate_command(stand_in->crewmate, &command))
            round_command_of(stand_in->round, stand_in->thief, command);
    } else if (frame_status(shown) == THIEF_SEEKING
                   ? finder_decide(&stand_in->finder, &stand_in->rover, shown, &command)
                   : hider_decide(&stand_in->hider, &stand_in->rover, shown, &command)) {
        round_command_of(stand_in->round, stand_in->thief, command);
    }
}
