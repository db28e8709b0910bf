#include "app/play.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/table.h"
#include "base/alloc.h"
#include "base/unicode.h"
#include "forge/lint.h"
#include "store/input.h"
#include "store/missions.h"
#include "sys/clock.h"
#include "sys/draft.h"

static int32_t mission_of(const struct attempt *attempt)
{
    return attempt->origin == ORIGIN_MISSION ? mission_find(attempt->name) : -1;
}

/* A round is as assisted as it has ever been. */
static void apply_pace(struct attempt *attempt, const struct settings *settings, bool is_new)
{
    if (is_new || settings->clock == PACE_TURNS)
        attempt->clock = settings->clock;
    attempt->speed =
        is_new ? settings->speed : int_clamp(attempt->speed, LEAST_SPEED, settings->speed);
}

/* The briefing has the hint for the start, and a resumed round has been past those it reached. */
static void mark_hints_read(struct table *table)
{
    for (int32_t i = 0; i < table->level->hint_count; i++)
        table->hints_read[i] |= table->bout.story.hints_reached[i];
}

static void set_level(struct table *table, struct level *level, struct attempt attempt)
{
    int32_t mission = mission_of(&attempt);
    struct standing *standings =
        mission >= 0 && level->hint_count > 0 ? results_standings(table->shell->home) : NULL;

    bout_end(&table->bout);
    level_free(table->level);
    free(table->hints_read);
    table->level = level;
    table->attempt = attempt;
    table->attempt.unscored = UNSCORED_NO;
    table->has_next =
        mission >= 0 && mission + 1 < mission_count && !table->shell->options->watched;
    table->hints_read = alloc_zeroed((size_t)level->hint_count, sizeof *table->hints_read);
    for (int32_t i = 0; i < level->hint_count; i++)
        table->hints_read[i] = (standings && standings[mission].wins > 0) || table->monitor.x_ray;
    free(standings);
}

static void settle_in(struct table *table)
{
    mark_hints_read(table);
    table_notify(table, "");
    table_set_x_ray(table, table->monitor.x_ray);
    table->monitor.camera = (struct camera){0};
    monitor_refresh(&table->monitor);
}

static void start_round(struct table *table)
{
    const struct shell *shell = table->shell;
    struct setup setup = {shell->settings.difficulty,
                          table->attempt.fixed_seed ? table->seed : clock_fresh_seed(),
                          shell->options->omniscient};

    apply_pace(&table->attempt, &shell->settings, true);
    slot_discard(&table->bout.slot);
    bout_end(&table->bout);
    bout_start(&table->bout, table->level, table->attempt, setup);
    settle_in(table);
}

static bool resume_round(struct table *table, const char *path)
{
    struct save save;
    struct slot slot = {0};

    if (!saves_take_up(table->shell->home, path, &standard_rules, &slot, &save)) {
        shell_show_messages(table->shell);
        return false;
    }
    set_level(table, save.level, save.summary.attempt);
    table->seed = save.summary.setup.seed;
    bout_resume(&table->bout, &save, slot);
    apply_pace(&table->bout.attempt, &table->shell->settings, false);
    save.level = NULL;
    save_free(&save);
    settle_in(table);
    if (table->bout.attempt.unscored == UNSCORED_OTHER_RULES)
        table_notify(table, "The rules have changed since, so this round is not scored.");
    return true;
}

static bool is_unfinished_here(const struct table *table, const struct summary *saved,
                               uint64_t map_hash)
{
    const struct app_options *options = table->shell->options;

    return saved->map_hash == map_hash && saved->setup.omniscient == options->omniscient &&
           (!table->attempt.fixed_seed || saved->setup.seed == table->seed) &&
           (!options->overrides.has_difficulty ||
            saved->setup.difficulty == options->overrides.difficulty);
}

static enum phase ask_about_save(struct table *table, const struct entry *entry)
{
    struct shell *shell = table->shell;
    struct key_hints keys = {.count = 0};
    char *text = string_printf("You have a saved round of %s, %s in, on %s.", table->level->name,
                               clock_face(entry->summary.ticks / TICKS_PER_SECOND).text,
                               difficulty_names[entry->summary.setup.difficulty]);
    struct panel panel = {.title = "Continue?",
                          .width = 52,
                          .write = panel_write_prose,
                          .subject = text,
                          .keys = &keys};
    enum action action = ACTION_NONE;
    keycode key = KEYCODE_NONE;

    shell_hint(shell, &keys, ACTION_CONFIRM, "continue");
    key_hints_add(&keys, "n", "drop it and start anew");
    shell_hint(shell, &keys, ACTION_QUIT, "leave");
    while (!shell_interrupted(shell) && key != 'n' && action != ACTION_CONFIRM &&
           !action_goes_back(action)) {
        key = shell_panel(shell, NO_BACKDROP, panel);
        action = shell_action(shell, key);
    }
    free(text);
    if (action == ACTION_CONFIRM && resume_round(table, entry->path))
        return PHASE_PAUSE;
    if (key == 'n')
        saves_delete(shell->home, entry->path);
    return action_goes_back(action) ? PHASE_LEAVE : PHASE_BRIEFING;
}

/* Starts on the table's level, or goes on with a round that was left on it. */
static enum phase sit_down(struct table *table)
{
    struct listing saves = saves_list(table->shell->home);
    uint64_t map_hash = saves.count > 0 ? level_hash(table->level) : 0;
    enum phase phase = PHASE_BRIEFING;
    int32_t i = 0;

    while (i < saves.count && !is_unfinished_here(table, &saves.entries[i].summary, map_hash))
        i++;
    start_round(table);
    shell_show_messages(table->shell);
    if (i < saves.count)
        phase = ask_about_save(table, &saves.entries[i]);
    listing_free(&saves);
    return phase;
}

static void record(struct table *table)
{
    struct shell *shell = table->shell;
    const struct bout *bout = &table->bout;
    struct text file = {0};

    if (!shell->options->record || bout->round->world->tick == 0)
        return;

    struct summary summary = summary_of(bout->round, &bout->attempt);
    replay_write(&summary, bout->round, &bout->recording, &file);
    if (!draft_write(shell->options->record, text_span(&file))) {
        char *path = unicode_harmless(span_of(shell->options->record));
        text_printf(shell->farewell, "Cannot write the replay to %s: %s\n", path, strerror(errno));
        shell->failed = true;
        free(path);
    }
    text_free(&file);
}

/* A win that could not be stored keeps its last save, so that it is not all lost. */
static void keep_result(struct table *table)
{
    struct bout *bout = &table->bout;

    table->outcome =
        results_keep(table->shell->home, &bout->attempt, bout->round, &bout->recording);
    if (table->outcome.kept || bout->round->world->status != STATUS_WON)
        slot_discard(&bout->slot);
    else
        slot_release(&bout->slot);
    record(table);
}

static enum phase go_to_next_mission(struct table *table)
{
    int32_t mission = mission_of(&table->attempt) + 1;
    struct level *level = mission_open(mission);
    struct attempt attempt = input_attempt(missions[mission].name, level);
    attempt.fixed_seed = table->attempt.fixed_seed;
    set_level(table, level, attempt);
    return sit_down(table);
}

/* A map with errors leaves the round as it was. */
static enum phase reload(struct table *table, enum phase phase)
{
    struct shell *shell = table->shell;
    struct report report;
    struct text bytes = {0};
    struct text faults = {0};
    struct level *level = NULL;

    shell->map_changed = false;
    report_init(&report, shell->options->watched);
    if (input_read(shell->options->watched, MAP_MOST_BYTES, &bytes, &report))
        level = lint_map(text_span(&bytes), &report);
    report_write(&report, &faults);
    if (level) {
        slot_discard(&table->bout.slot);
        set_level(table, level, table->attempt);
        start_round(table);
        table_notify(table, "Reloaded.");
    }
    if (faults.length > 0)
        shell_tell(shell, table_backdrop(table),
                   level ? "Reloaded, with warnings" : "Not reloaded: the last good map stays",
                   text_string(&faults));
    text_free(&faults);
    text_free(&bytes);
    report_free(&report);
    return level ? PHASE_READY : phase;
}

static enum phase run_phase(struct table *table, enum phase phase)
{
    static enum phase (*const screens[PHASE_LEAVE])(struct table *) = {
        [PHASE_BRIEFING] = table_brief,    [PHASE_READY] = table_get_ready,
        [PHASE_ACTION] = table_act,        [PHASE_HINT] = table_show_hint,
        [PHASE_PAUSE] = table_pause,       [PHASE_STALL] = table_stall,
        [PHASE_QUIT] = table_confirm_quit, [PHASE_ENDING] = table_show_ending,
        [PHASE_DEBRIEF] = table_debrief,   [PHASE_NEXT] = go_to_next_mission,
    };

    if (phase != PHASE_RETRY) {
        enum phase next = screens[phase](table);
        if (next == PHASE_ENDING)
            keep_result(table);
        return next;
    }
    if (!round_is_over(table->bout.round) && table->bout.round->world->tick > 0)
        keep_result(table);
    start_round(table);
    return PHASE_ACTION;
}

static void run_table(struct table *table, enum phase phase)
{
    struct shell *shell = table->shell;

    while (phase != PHASE_LEAVE && !shell->leaving)
        phase = shell->map_changed ? reload(table, phase) : run_phase(table, phase);
    if (table->bout.round && !round_is_over(table->bout.round)) {
        if (table_save(table, SAVE_NOW) && shell->leaving)
            text_printf(shell->farewell, "Your round is saved. %s again to continue it.\n",
                        shell->options->is_guest ? "Connect" : "Start footpad");
        record(table);
    }
    bout_end(&table->bout);
    level_free(table->level);
    monitor_free(&table->monitor);
    text_free(&table->notice);
    free(table->hints_read);
}

static void lay_table(struct table *table, struct shell *shell)
{
    *table = (struct table){.shell = shell};
    monitor_init(&table->monitor);
    table->monitor.x_ray = shell->options->designer;
}

void play_seeded(struct shell *shell, struct level *level, struct attempt attempt, uint32_t seed)
{
    struct table table;

    lay_table(&table, shell);
    table.seed = seed;
    set_level(&table, level, attempt);
    run_table(&table, sit_down(&table));
}

void play_level(struct shell *shell, struct level *level, struct attempt attempt)
{
    attempt.fixed_seed = shell->options->overrides.has_seed;
    play_seeded(shell, level, attempt, shell->options->overrides.seed);
}

void play_mission(struct shell *shell, int32_t mission)
{
    struct level *level = mission_open(mission);

    play_level(shell, level, input_attempt(missions[mission].name, level));
}

void play_saved(struct shell *shell, const char *path)
{
    struct table table;

    lay_table(&table, shell);
    run_table(&table, resume_round(&table, path) ? PHASE_PAUSE : PHASE_LEAVE);
}
