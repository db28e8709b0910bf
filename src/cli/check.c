#include "cli/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/progress.h"
#include "import/load.h"
#include "lint/bot_trial.h"
#include "lint/chart.h"
#include "lint/heat.h"
#include "lint/lint.h"
#include "lint/ways_in.h"
#include "store/campaign_folder.h"
#include "store/input.h"
#include "view/camera.h"

static const struct flag flag_heat = {.name = "heat",
                                      .help = "draw how much of the time each tile is watched"};

static const struct flag flag_solve = {.name = "solve",
                                       .help = "search for a winning run, and suggest a par"};

enum { SCREEN_COLUMNS = 80, SCREEN_ROWS = 24 };

static void add_count(struct text *out, int32_t count, const char *noun)
{
    if (count > 0)
        text_printf(out, ", %d %s%s", count, noun, count == 1 ? "" : "s");
}

static void describe_contents(const struct level *level, struct text *out)
{
    text_printf(out, "  %s: %dx%d", level->name, level->grid.width, level->grid.height);
    add_count(out, level->rooms.count, "room");
    add_count(out, level_count_enemies(level, ENEMY_SEEKER), "Seeker");
    add_count(out, level_count_enemies(level, ENEMY_GUARD), "Guard");
    add_count(out, level_count_enemies(level, ENEMY_GHOST), "Ghost");
    text_add(out, level->enemy_count > 0 ? "\n" : ", no enemies\n");
}

static void describe_goal(const struct map_draft *draft, struct text *out)
{
    const struct level *level = draft->level;

    text_printf(out, "  goal: %s", goal_names[level->goal]);
    if (level->goal == GOAL_SURVIVE)
        text_printf(out, " %d", level->survive_seconds);
    if (level->goal == GOAL_LOOT || level->goal == GOAL_PRIZE)
        text_printf(out, ", %d to take", level_loot_needed(level) + level_prizes_needed(level));
    if (!draft->goal_given)
        text_printf(out, " (inferred: the map has %s)",
                    level->goal == GOAL_PRIZE     ? "a prize"
                    : level->goal == GOAL_SURVIVE ? "no exit"
                                                  : "an exit");
    text_add_char(out, '\n');
}

static void describe_screen(const struct grid *grid, struct text *out)
{
    int32_t width = SCREEN_COLUMNS / TILE_COLUMNS;
    int32_t height = SCREEN_ROWS - HUD_ROWS;

    text_printf(out, "  screen: %s %dx%d screen, which shows %dx%d tiles\n",
                grid->width <= width && grid->height <= height ? "fits one" : "scrolls on an",
                SCREEN_COLUMNS, SCREEN_ROWS, width, height);
}

static void describe(const struct map_draft *draft, struct text *out)
{
    const struct level *level = draft->level;

    describe_contents(level, out);
    describe_goal(draft, out);
    text_printf(out, "  light: %s", level->grid.daylight ? "lit" : "dark");
    if (!draft->light_given)
        text_printf(out, " (inferred: the map has %s lamp)", level->grid.daylight ? "no" : "a");
    text_add_char(out, '\n');
    if (level->goal != GOAL_SURVIVE)
        text_printf(out, "  par: %d:%02d%s\n", level->par_seconds / 60, level->par_seconds % 60,
                    draft->par_given ? "" : " (inferred from the distances)");
    if (draft->columns)
        text_add(out, "  grid: read as a spreadsheet, with a tile in each cell\n");
    ways_in_describe(level, out);
    describe_screen(&level->grid, out);
}

static void describe_win(const struct bot_task *task, const struct bot_run *run, struct text *out)
{
    int32_t par = bot_trial_par(run->ticks);

    text_printf(out, "  solved: a winning run takes %d.%02d s on %s with seed %lu, %s\n",
                run->ticks / TICKS_PER_SECOND, run->ticks % TICKS_PER_SECOND * TICK_MS / 10,
                difficulty_names[task->setup.difficulty], (unsigned long)task->setup.seed,
                run->spotted ? "and is spotted" : "unspotted");
    if (task->level->goal != GOAL_SURVIVE)
        text_printf(out, "  suggested par: %d:%02d\n", par / 60, par % 60);
}

static void solve(const struct call *call, const struct level *level, struct report *report,
                  struct text *out)
{
    struct setup setup = call_setup(call);
    struct bot_task task = {
        .level = level, .rules = call_rules(call), .setup = setup, .bot = BOT_SEARCH};
    struct bot_run played = play_with_progress(call, task);

    if (played.won) {
        describe_win(&task, &played, out);
    } else {
        report_error(report, WHOLE_FILE, "no winning run found on %s with seed %lu",
                     difficulty_names[setup.difficulty], (unsigned long)setup.seed);
        report_suggest(report, "the search can miss one: --effort 10 tries harder, and --heat "
                               "shows which tiles are never safe");
    }
    command_log_free(&played.commands);
}

static void draw_heat(const struct call *call, const struct level *level, struct text *out)
{
    uint8_t *percents = heat_measure_under(level, call_rules(call), call_setup(call).seed);

    text_add_char(out, '\n');
    chart_heat(level, percents, out);
    free(percents);
}

static void examine(const struct call *call, struct span bytes, struct report *report,
                    struct text *out)
{
    struct map_draft draft = load_map_draft(bytes, MAP_TO_PLAY, report);

    lint_draft(&draft, report);
    if (draft.level && map_fit_rules(draft.level, call_rules(call), report) &&
        report->errors == 0) {
        describe(&draft, out);
        if (call_has(call, &flag_solve))
            solve(call, draft.level, report, out);
        if (call_has(call, &flag_heat))
            draw_heat(call, draft.level, out);
    }
    map_draft_free(&draft);
}

/* Prints the faults and the verdict, and frees both arguments. */
static bool conclude(struct report *report, struct text *findings)
{
    struct text out = {0};
    bool passed = report->errors == 0;

    text_printf(&out, "%s: %s", report->file, passed ? "ok" : "failed");
    add_count(&out, report->errors, "error");
    add_count(&out, report->warnings, "warning");
    text_printf(&out, "\n%s", text_string(findings));
    finish_report(report);
    print_text(&out);
    fflush(stdout); /* keeps each map's verdict next to its faults when both go to one pipe */
    text_free(findings);
    return passed;
}

/* `folder` is the campaign's that the map is in, or NULL. */
static bool check_map(const struct call *call, const char *folder, const char *name)
{
    char *path = folder ? campaign_path(folder, name) : NULL;
    struct report report;
    struct text bytes = {0};
    struct text findings = {0};

    report_init(&report, path ? path : input_label(name));
    if (folder ? campaign_read_map(folder, name, &bytes, &report)
               : input_read_map_under(name, call_rules(call), &bytes, &report))
        examine(call, text_span(&bytes), &report, &findings);
    text_free(&bytes);
    free(path);
    return conclude(&report, &findings);
}

bool check_print(const char *name, struct span bytes)
{
    struct report report;
    struct text findings = {0};

    report_init(&report, name);
    examine(&(struct call){.command = &check_command}, bytes, &report, &findings);
    return conclude(&report, &findings);
}

static void describe_campaign(const struct campaign *campaign, struct text *out)
{
    text_printf(out, "  %s: a campaign of %d map%s%s%s\n", campaign->name, campaign->map_count,
                campaign->map_count == 1 ? "" : "s", *campaign->author ? ", by " : "",
                campaign->author);
    if (*campaign->brief)
        text_printf(out, "  brief: %s\n", campaign->brief);
    if (*campaign->ending)
        text_printf(out, "  ending: %s\n", campaign->ending);
}

static bool check_campaign(const struct call *call, const char *folder)
{
    char *path = campaign_path(folder, CAMPAIGN_FILE);
    struct campaign campaign;
    struct report report;
    struct text findings = {0};

    report_init(&report, path);
    if (campaign_open(folder, &campaign, &report))
        describe_campaign(&campaign, &findings);

    bool is_sound = conclude(&report, &findings);
    bool passed = is_sound;
    for (int32_t i = 0; is_sound && i < campaign.map_count; i++)
        passed &= check_map(call, folder, campaign.maps[i].file);
    campaign_free(&campaign);
    free(path);
    return passed;
}

static enum exit_status run(const struct call *call)
{
    enum exit_status status = EXIT_DONE;

    for (int32_t i = 0; i < call->operand_count; i++) {
        char *folder = campaign_folder_of(call->operands[i]);
        if (!(folder ? check_campaign(call, folder) : check_map(call, NULL, call->operands[i])))
            status = EXIT_FAULT;
        free(folder);
    }
    return status;
}

const struct subcommand check_command = {
    .name = "check",
    .operands = "MAP...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Report every fault of a map, and what was inferred",
    .details = "A map with an error cannot be loaded or cannot be won, and the exit status is 1.\n"
               "Warnings alone leave it 0. --solve plays on normal with seed 1, unless told\n"
               "otherwise, and it is an error if it finds no win. Given a campaign's folder, it\n"
               "checks campaign.txt and then each map.",
    .example = "footpad check house.map --solve --heat",
    .flags = {&flag_solve, &flag_effort, &flag_heat, &flag_seed, &flag_difficulty, &flag_rules},
    .run = run,
};
