#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"
#include "os/file.h"
#include "store/campaign_folder.h"
#include "store/input.h"

static const struct flag flag_watch = {
    .name = "watch", .help = "reload MAP whenever it is saved; Tab lifts the fog"};
static const struct flag flag_designer = {
    .name = "designer", .help = "show all, pan with m, and never be caught or scored"};
static const struct flag flag_race = {
    .name = "race", .value = "FILE", .help = "race a replay or a score of MAP, as a shadow"};

static enum exit_status run_campaign(const struct call *call, struct app_options options,
                                     const char *folder)
{
    if (call_has(call, &flag_watch) || call_has(call, &flag_race))
        return call_misused(call, "--%s takes one map, and '%s' is a campaign",
                            call_has(call, &flag_watch) ? "watch" : "race", folder);

    char *path = campaign_path(folder, CAMPAIGN_FILE);
    struct campaign campaign;
    struct report report;

    report_init(&report, path);

    bool opened = campaign_open(folder, &campaign, &report);
    finish_report(&report);
    options.opening = OPENING_CAMPAIGN;
    options.campaign = &campaign;
    options.campaign_folder = folder;

    enum exit_status status = opened ? screen_run(call, options) : EXIT_FAULT;
    campaign_free(&campaign);
    free(path);
    return status;
}

static bool open_rival(const struct call *call, const struct level *level, struct replay *rival)
{
    const char *path = call_text(call, &flag_race);
    struct report report;

    report_init(&report, input_label(path));

    bool is_sound = input_open_replay(path, rival, &report);
    if (is_sound && rival->summary.party.mode != MODE_ALONE)
        report_error(&report, WHOLE_FILE,
                     "it is a round at a table, and only a thief alone can be raced");
    else if (is_sound && level_hash(rival->level) != level_hash(level))
        report_error(&report, WHOLE_FILE, "it is a round of '%s' under rules %d, and %s",
                     rival->level->name, rival->summary.rules_version,
                     strcmp(rival->level->name, level->name) == 0 ? "that map was drawn differently"
                                                                  : "not of the map to be played");

    bool opened = report.errors == 0;
    finish_report(&report);
    return opened;
}

static enum exit_status run_race(const struct call *call, struct app_options options)
{
    struct replay rival = {0};
    enum exit_status status = EXIT_FAULT;

    options.rival = &rival;
    if (open_rival(call, options.level, &rival))
        status = screen_run(call, options);
    else
        level_free(options.level);
    replay_free(&rival);
    return status;
}

static enum exit_status run_map(const struct call *call, struct app_options options,
                                const char *name)
{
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
    return call_has(call, &flag_race) ? run_race(call, options) : screen_run(call, options);
}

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
    if (!name && call_has(call, &flag_race))
        return call_misused(call, "--race needs the MAP to race on");
    if (call_has(call, &flag_race) && strcmp(call_text(call, &flag_race), "-") == 0)
        return call_misused(call,
                            "play needs standard input for the keyboard, so FILE cannot be '-'");
    if (!name)
        return screen_run(call, options);

    char *folder = campaign_folder_of(name);
    enum exit_status status =
        folder ? run_campaign(call, options, folder) : run_map(call, options, name);
    free(folder);
    return status;
}

const struct subcommand play_command = {
    .name = "play",
    .operands = "[MAP]",
    .most_operands = 1,
    .summary = "Play a map, mission or campaign, or open the title screen",
    .details = "MAP may be a campaign's folder. The word 'play' may be left out.\nIn the game, ? "
               "lists the keys.",
    .example = "footpad play 01 --difficulty easy --clock turns",
    .flags = {&flag_difficulty, &flag_seed, &flag_speed, &flag_clock, &flag_colors, &flag_rules,
              &flag_record, &flag_race, &flag_watch, &flag_designer, &flag_omniscient},
    .run = run,
};
