#include <string.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"
#include "os/file.h"
#include "store/input.h"

static const struct flag flag_watch = {
    .name = "watch", .help = "reload MAP whenever it is saved; Tab lifts the fog"};
static const struct flag flag_designer = {
    .name = "designer", .help = "no fog; show routes, rooms and states; never scored"};

static enum exit_status run(const struct call *call)
{
    struct app_options options = {.opening = OPENING_TITLE,
                                  .designer = call_has(call, &flag_designer)};
    const char *name = call->operand_count > 0 ? call->operands[0] : NULL;

    if (name && strcmp(name, "-") == 0)
        return call_misused(call,
                            "play needs standard input for the keyboard, so MAP cannot be '-'");
    if (!name && call_has(call, &flag_watch))
        return call_misused(call, "--watch needs the MAP to watch");
    if (!name)
        return screen_run(call, options);
    options.level = open_map(call, MAP_TO_PLAY);
    if (!options.level)
        return EXIT_FAULT;
    if (call_has(call, &flag_watch) && !file_exists(name)) {
        level_free(options.level);
        return call_misused(call, "--watch needs the path of a file, and '%s' is not one", name);
    }
    options.opening = OPENING_LEVEL;
    options.attempt = input_attempt(name, options.level);
    options.watched = call_has(call, &flag_watch) ? name : NULL;
    return screen_run(call, options);
}

const struct subcommand play_command = {
    .name = "play",
    .operands = "[MAP]",
    .most_operands = 1,
    .summary = "Play a map or a mission, or open the title screen",
    .details = "The word 'play' may be left out. In the game, ? lists the keys.",
    .example = "footpad play 01 --difficulty easy --clock turns",
    .flags = {&flag_difficulty, &flag_seed, &flag_speed, &flag_clock, &flag_colors, &flag_rules,
              &flag_record, &flag_watch, &flag_designer, &flag_omniscient},
    .run = run,
};
