#include "cli/screen.h"

#include <stdio.h>

#include "cli/common.h"
#include "cli/record.h"
#include "term/term.h"

const struct flag flag_speed = {.name = "speed",
                                .value = "PERCENT",
                                .help = "slow the game down, or speed it up",
                                .least = LEAST_SPEED,
                                .most = MOST_SPEED};
const struct flag flag_clock = {
    .name = "clock", .help = "by turns, the world moves only when you do", .choices = pace_names};
const struct flag flag_colors = {
    .name = "colors", .help = "auto goes by the terminal and NO_COLOR", .choices = colors_names};

static struct overrides overrides_of(const struct call *call)
{
    struct setup setup = call_setup(call);

    return (struct overrides){
        .has_difficulty = call_has(call, &flag_difficulty),
        .has_seed = call_has(call, &flag_seed),
        .has_speed = call_has(call, &flag_speed),
        .has_clock = call_has(call, &flag_clock),
        .has_colors = call_has(call, &flag_colors),
        .difficulty = setup.difficulty,
        .seed = setup.seed,
        .speed = (int32_t)call_number(call, &flag_speed, FULL_SPEED),
        .clock = (enum pace)call_number(call, &flag_clock, PACE_REAL),
        .colors = (enum colors)call_number(call, &flag_colors, COLORS_AUTO),
        .rules = call_rules(call),
    };
}

enum exit_status screen_run(const struct call *call, struct app_options options)
{
    struct home home;
    struct text farewell = {0};

    if (!record_is_allowed(call, NULL)) {
        level_free(options.level);
        return EXIT_FAULT;
    }
    home_init(&home);
    options.home = &home;
    options.overrides = overrides_of(call);
    options.omniscient = call_has(call, &flag_omniscient);
    options.record = call_text(call, &flag_record);

    bool succeeded = app_run(&options, &farewell);
    term_print_last(text_string(&farewell));
    text_free(&farewell);
    home_free(&home);
    return succeeded ? EXIT_DONE : EXIT_FAULT;
}
