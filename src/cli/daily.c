#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"

static enum exit_status run(const struct call *call)
{
    return screen_run(call, (struct app_options){.opening = OPENING_DAILY});
}

const struct subcommand daily_command = {
    .name = "daily",
    .operands = "",
    .summary = "Play today's house",
    .details = "Everyone has the same house and the same seed on one UTC date.",
    .example = "footpad daily --difficulty hard",
    .flags = {&flag_difficulty, &flag_speed, &flag_clock, &flag_colors, &flag_record},
    .run = run,
};
