#include "app/play/play.h"

#include <stdlib.h>
#include <string.h>

#include "app/play/end_screens.h"
#include "app/play/pause_screens.h"
#include "app/play/play_loop.h"
#include "app/session/local_session.h"
#include "base/alloc.h"
#include "base/unicode.h"
#include "import/load.h"
#include "lint/lint.h"
#include "os/clock.h"
#include "store/input.h"
#include "store/missions.h"
#include "store/replay_export.h"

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
static void mark_hints_read(struct play_state *play)
{
    for (int32_t i = 0; i < play->level->hint_count; i++)
        play->hints_read[i] |= play->session.memory.hints_reached[i];
}

static void set_level(struct play_state *play, struct level *level, struct attempt attempt)
{
    int32_t mission = mission_of(&attempt);
    struct standing *standings =
        mission >= 0 && level->hint_count > 0 ? results_standings(play->ui->home) : NULL;

    session_close(&play->session);
    level_free(play->level);
    free(play->hints_read);
    play->level = level;
    play->attempt = attempt;
    play->attempt.unscored = UNSCORED_NO;
    play->has_next = mission >= 0 && mission + 1 < mission_count && !play->ui->options->watched;
    play->hints_read = alloc_zeroed((size_t)level->hint_count, sizeof *play->hints_read);
    for (int32_t i = 0; i < level->hint_count; i++)
        play->hints_read[i] = (standings && standings[mission].wins > 0) || play->cache.x_ray;
    free(standings);
}

static void reset_screen(struct play_state *play)
{
    mark_hints_read(play);
    play_notify(play, "");
    play_set_x_ray(play, play->cache.x_ray);
    play->cache.camera = (struct camera){0};
    scene_cache_refresh(&play->cache);
}

static void start_round(struct play_state *play)
{
    const struct ui *ui = play->ui;
    struct setup setup = {ui->settings.difficulty,
                          play->attempt.fixed_seed ? play->seed : clock_fresh_seed(),
                          ui->options->omniscient};

    apply_pace(&play->attempt, &ui->settings, true);
    if (session_is_open(&play->session))
        local_session_delete_save(&play->session);
    session_close(&play->session);
    local_session_start(&play->session, play->level, ui->rules, play->attempt, setup);
    reset_screen(play);
}

static bool resume_round(struct play_state *play, const char *path)
{
    struct save save;
    struct slot slot = {0};

    if (!saves_take_up(play->ui->home, path, &slot, &save)) {
        ui_show_messages(play->ui);
        return false;
    }
    set_level(play, save.level, save.summary.attempt);
    play->seed = save.summary.setup.seed;
    local_session_resume(&play->session, &save, slot);
    apply_pace(&play->session.attempt, &play->ui->settings, false);
    save.level = NULL;
    save_free(&save);
    reset_screen(play);
    if (play->session.attempt.unscored == UNSCORED_OTHER_RULES)
        play_notify(play, "The rules have changed since, so this round is not scored.");
    return true;
}

static bool is_unfinished_here(const struct play_state *play, const struct summary *saved,
                               uint64_t map_hash)
{
    const struct app_options *options = play->ui->options;

    return saved->map_hash == map_hash && saved->setup.omniscient == options->omniscient &&
           (!play->attempt.fixed_seed || saved->setup.seed == play->seed) &&
           (!options->overrides.rules ||
            saved->rules_version == options->overrides.rules->version) &&
           (!options->overrides.has_difficulty ||
            saved->setup.difficulty == options->overrides.difficulty);
}

static enum phase ask_about_save(struct play_state *play, const struct entry *entry)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    char *text = string_printf("You have a saved round of %s, %s in, on %s.", play->level->name,
                               clock_face(entry->summary.ticks / TICKS_PER_SECOND).text,
                               difficulty_names[entry->summary.setup.difficulty]);
    struct panel panel = {.title = "Continue?",
                          .width = 52,
                          .write = panel_write_prose,
                          .subject = text,
                          .keys = &keys};
    enum action action = ACTION_NONE;
    keycode key = KEYCODE_NONE;

    ui_hint(ui, &keys, ACTION_CONFIRM, "continue");
    key_hints_add(&keys, "n", "drop it and start anew");
    ui_hint(ui, &keys, ACTION_QUIT, "leave");
    while (!ui_interrupted(ui) && key != 'n' && action != ACTION_CONFIRM &&
           !action_goes_back(action)) {
        key = ui_panel(ui, NO_BACKDROP, panel);
        action = ui_action(ui, key);
    }
    free(text);
    if (action == ACTION_CONFIRM && resume_round(play, entry->path))
        return PHASE_PAUSE;
    if (key == 'n')
        saves_delete(ui->home, entry->path);
    return action_goes_back(action) ? PHASE_LEAVE : PHASE_BRIEFING;
}

/* Starts on the level, or goes on with a round that was left on it. */
static enum phase start_or_resume(struct play_state *play)
{
    struct listing saves = saves_list(play->ui->home);
    uint64_t map_hash = saves.count > 0 ? level_hash(play->level) : 0;
    enum phase phase = PHASE_BRIEFING;
    int32_t i = 0;

    while (i < saves.count && !is_unfinished_here(play, &saves.entries[i].summary, map_hash))
        i++;
    start_round(play);
    ui_show_messages(play->ui);
    if (i < saves.count)
        phase = ask_about_save(play, &saves.entries[i]);
    listing_free(&saves);
    return phase;
}

static void record(struct play_state *play)
{
    struct ui *ui = play->ui;
    const struct session *session = &play->session;
    struct text why = {0};

    if (!ui->options->record || session_frame(session)->tick == 0)
        return;

    if (!replay_export(ui->options->record, &session->attempt, local_session_round(session),
                       session->recording, &why)) {
        char *path = unicode_harmless(span_of(ui->options->record));
        text_printf(ui->farewell, "Cannot write the replay to %s: %s\n", path, text_string(&why));
        ui->failed = true;
        free(path);
    }
    text_free(&why);
}

static void keep_result(struct play_state *play)
{
    play->outcome = local_session_keep_result(&play->session, play->ui->home);
    record(play);
}

static enum phase go_to_next_mission(struct play_state *play)
{
    int32_t mission = mission_of(&play->attempt) + 1;
    struct level *level = mission_open(mission);
    struct attempt attempt = input_attempt(missions[mission].name, level);
    attempt.fixed_seed = play->attempt.fixed_seed;
    set_level(play, level, attempt);
    return start_or_resume(play);
}

/* A map with errors leaves the round as it was. */
static enum phase reload(struct play_state *play, enum phase phase)
{
    struct ui *ui = play->ui;
    struct report report;
    struct text bytes = {0};
    struct text faults = {0};
    struct level *level = NULL;

    ui->map_changed = false;
    report_init(&report, ui->options->watched);
    if (input_read(ui->options->watched, MAP_MOST_BYTES, &bytes, &report))
        level = lint_map(load_map_draft(text_span(&bytes), MAP_TO_PLAY, &report), &report);
    report_write(&report, &faults);
    if (level) {
        local_session_delete_save(&play->session);
        set_level(play, level, play->attempt);
        start_round(play);
        play_notify(play, "Reloaded.");
    }
    if (faults.length > 0)
        ui_tell(ui, play_backdrop(play),
                level ? "Reloaded, with warnings" : "Not reloaded: the last good map stays",
                text_string(&faults));
    text_free(&faults);
    text_free(&bytes);
    report_free(&report);
    return level ? PHASE_READY : phase;
}

static enum phase run_phase(struct play_state *play, enum phase phase)
{
    static enum phase (*const screens[PHASE_LEAVE])(struct play_state *) = {
        [PHASE_BRIEFING] = play_brief,    [PHASE_READY] = play_get_ready,
        [PHASE_ACTION] = play_loop,       [PHASE_HINT] = play_show_hint,
        [PHASE_PAUSE] = play_pause,       [PHASE_STALL] = play_stall,
        [PHASE_QUIT] = play_confirm_quit, [PHASE_ENDING] = play_show_ending,
        [PHASE_DEBRIEF] = play_debrief,   [PHASE_NEXT] = go_to_next_mission,
    };

    if (phase != PHASE_RETRY) {
        enum phase next = screens[phase](play);
        if (next == PHASE_ENDING)
            keep_result(play);
        return next;
    }
    if (!session_is_over(&play->session) && session_frame(&play->session)->tick > 0)
        keep_result(play);
    start_round(play);
    return PHASE_ACTION;
}

static void run_phases(struct play_state *play, enum phase phase)
{
    struct ui *ui = play->ui;

    while (phase != PHASE_LEAVE && !ui->leaving)
        phase = ui->map_changed ? reload(play, phase) : run_phase(play, phase);
    if (session_is_open(&play->session) && !session_is_over(&play->session)) {
        if (play_save(play, SAVE_NOW) && ui->leaving)
            text_printf(ui->farewell, "Your round is saved. %s again to continue it.\n",
                        ui->options->is_guest ? "Connect" : "Start footpad");
        record(play);
    }
    session_close(&play->session);
    level_free(play->level);
    scene_cache_free(&play->cache);
    text_free(&play->notice);
    free(play->hints_read);
}

static void init_play_state(struct play_state *play, struct ui *ui)
{
    *play = (struct play_state){.ui = ui};
    scene_cache_init(&play->cache);
    play->cache.x_ray = ui->options->designer;
}

void play_seeded(struct ui *ui, struct level *level, struct attempt attempt, uint32_t seed)
{
    struct play_state play;

    init_play_state(&play, ui);
    play.seed = seed;
    set_level(&play, level, attempt);
    run_phases(&play, start_or_resume(&play));
}

void play_level(struct ui *ui, struct level *level, struct attempt attempt)
{
    attempt.fixed_seed = ui->options->overrides.has_seed;
    play_seeded(ui, level, attempt, ui->options->overrides.seed);
}

void play_mission(struct ui *ui, int32_t mission)
{
    struct level *level = mission_open(mission);

    play_level(ui, level, input_attempt(missions[mission].name, level));
}

void play_saved(struct ui *ui, const char *path)
{
    struct play_state play;

    init_play_state(&play, ui);
    run_phases(&play, resume_round(&play, path) ? PHASE_PAUSE : PHASE_LEAVE);
}
