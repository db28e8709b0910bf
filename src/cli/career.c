#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"

static enum exit_status run(const struct call *call)
{
    return screen_run(call, (struct app_options){.opening = OPENING_CAREER});
}

const struct subcommand career_command = {
    .name = "career",
    .operands = "",
    .summary = "Play a week's work: seven houses, a fence, and no second tries",
    .details = "It goes on with the week in hand, which can be left at any moment. A seed gives\n"
               "everyone the same houses. A week keeps the difficulty that it began with.",
    .example = "footpad career --seed 7",
    .flags = {&flag_seed, &flag_difficulty, &flag_speed, &flag_clock, &flag_colors},
    .run = run,
};
