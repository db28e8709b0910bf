#include "app/play/play.h"

#include <stdlib.h>

#include "app/play/phases.h"
#include "app/play/rival.h"
#include "app/play/saved_round.h"
#include "app/session/local_session.h"
#include "base/unicode.h"
#include "import/load.h"
#include "lint/lint.h"
#include "os/clock.h"
#include "store/dailies.h"
#include "store/input.h"
#include "store/known_campaigns.h"
#include "store/missions.h"
#include "store/replay_export.h"

/* The rounds that are played one after another, until the player leaves. */
struct sitting {
    struct play_state play;
    struct level *level;
    const struct rules *rules; /* a retry keeps those of a resumed save */
    struct attempt attempt;    /* as each new round starts */
    uint32_t seed;             /* if the attempt fixes one */
    struct playlist playlist;  /* empty if the level is in none */
    int32_t index;
    struct found_campaign found; /* the playlist's, if a save or a score led to it */
    bool is_counted;             /* this round's start has been counted, as a daily's must be */
};

/* A round is as assisted as it has ever been. */
static void apply_pace(struct attempt *attempt, const struct settings *settings, bool is_new)
{
    if (is_new || settings->clock == PACE_TURNS)
        attempt->clock = settings->clock;
    attempt->speed =
        is_new ? settings->speed : int_clamp(attempt->speed, LEAST_SPEED, settings->speed);
}

static bool was_won_before(const struct sitting *sitting)
{
    if (sitting->playlist.count == 0)
        return false;

    struct standing *standings = playlist_standings(&sitting->playlist, sitting->play.ui->home);
    bool was_won = standings[sitting->index].wins > 0;
    free(standings);
    return was_won;
}

static const char *next_label_of(const struct sitting *sitting)
{
    const struct playlist *playlist = &sitting->playlist;

    if (playlist->count == 0 || sitting->play.ui->options->watched)
        return NULL;
    if (sitting->index + 1 < playlist->count)
        return playlist->folder ? "next map" : "next mission";
    return playlist->folder || *playlist->campaign->ending ? "the end" : NULL;
}

/* A map of the missions or of a campaign is in its playlist, however it was opened. */
static void find_playlist(struct sitting *sitting, const struct attempt *attempt)
{
    struct ui *ui = sitting->play.ui;
    struct found_campaign *found = &sitting->found;
    int32_t mission = attempt->origin == ORIGIN_MISSION ? mission_find(attempt->name) : -1;

    if (mission >= 0 && mission < mission_count_under(ui->rules)) {
        sitting->playlist = playlist_of_missions(&ui->missions, ui->rules);
        sitting->index = mission;
    } else if (attempt->campaign_map && sitting->playlist.count == 0 &&
               known_campaigns_find(ui->home, attempt->campaign_map, found)) {
        sitting->playlist = playlist_of_campaign(&found->campaign, found->folder, ui->rules);
        sitting->index = found->index;
    }
}

static void set_level(struct sitting *sitting, struct level *level, struct attempt attempt)
{
    struct play_state *play = &sitting->play;

    find_playlist(sitting, &attempt);
    session_close(&play->session);
    if (play->cache.race.count > 0 && level_hash(level) == level_hash(sitting->level))
        play->cache.race.level = level;
    else
        race_free(&play->cache.race);
    level_free(sitting->level);
    sitting->level = level;
    sitting->rules = play->ui->rules;
    sitting->attempt = attempt;
    sitting->attempt.unscored = UNSCORED_NO;
    play->next_label = next_label_of(sitting);
    play_reset_hints(play, level, was_won_before(sitting));
}

static void start_round(struct sitting *sitting)
{
    struct play_state *play = &sitting->play;
    const struct ui *ui = play->ui;
    struct setup setup = {.difficulty = ui->settings.difficulty,
                          .seed = sitting->attempt.fixed_seed ? sitting->seed : clock_fresh_seed(),
                          .omniscient = ui->options->omniscient};

    apply_pace(&sitting->attempt, &ui->settings, true);
    sitting->is_counted = false;
    if (session_is_open(&play->session))
        local_session_delete_save(&play->session);
    session_close(&play->session);
    local_session_start(&play->session, sitting->level, sitting->rules, sitting->attempt, setup);
    if (ui->options->designer)
        local_session_round(&play->session)->world->untouchable = true;
    play_reset_screen(play);
}

static bool resume_round(struct sitting *sitting, const char *path)
{
    struct play_state *play = &sitting->play;
    struct save save;
    struct slot slot = {0};

    if (!saves_take_up(play->ui->home, path, &slot, &save)) {
        ui_show_messages(play->ui);
        return false;
    }
    set_level(sitting, save.level, save.summary.attempt);
    sitting->seed = save.summary.setup.seed;
    sitting->is_counted = true;
    play->is_trial = false;
    local_session_resume(&play->session, &save, slot);
    sitting->rules = play->session.rules;
    apply_pace(&play->session.attempt, &play->ui->settings, false);
    save.level = NULL;
    save_free(&save);
    play_reset_screen(play);
    return true;
}

static enum phase start_or_resume(struct sitting *sitting)
{
    struct text path = {0};

    start_round(sitting);
    if (sitting->play.is_trial)
        return PHASE_BRIEFING;

    enum offer_answer answer = saved_round_offer(sitting->play.ui, &sitting->play.session, &path);
    bool resumed = answer == OFFER_CONTINUE && resume_round(sitting, text_string(&path));
    text_free(&path);
    if (resumed)
        return PHASE_PAUSE;
    return answer == OFFER_LEAVE ? PHASE_LEAVE : PHASE_BRIEFING;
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

static enum phase open_listed(struct sitting *sitting, int32_t index)
{
    struct ui *ui = sitting->play.ui;
    struct text faults = {0};
    struct level *level = playlist_open(&sitting->playlist, index, &faults);

    if (!level)
        ui_tell(ui, NO_BACKDROP, "This map cannot be played", text_string(&faults));
    text_free(&faults);
    if (!level)
        return PHASE_LEAVE;

    struct attempt attempt = playlist_attempt(&sitting->playlist, index, level);
    attempt.fixed_seed = sitting->attempt.fixed_seed &&
                         (ui->options->overrides.has_seed || sitting->play.cache.race.count == 0);
    sitting->index = index;
    set_level(sitting, level, attempt);
    return start_or_resume(sitting);
}

static enum phase go_on(struct sitting *sitting)
{
    const struct playlist *playlist = &sitting->playlist;

    if (sitting->index + 1 < playlist->count)
        return open_listed(sitting, sitting->index + 1);
    ui_tell(sitting->play.ui, NO_BACKDROP, "The end",
            *playlist->campaign->ending ? playlist->campaign->ending : "That was the last house.");
    return PHASE_LEAVE;
}

static enum phase retry(struct sitting *sitting)
{
    const struct session *session = &sitting->play.session;

    if (!session_is_over(session) && session_frame(session)->tick > 0)
        keep_result(&sitting->play);
    start_round(sitting);
    return PHASE_ACTION;
}

/* On the same seed, so that both meet the same house. */
static enum phase race_last_round(struct sitting *sitting)
{
    struct play_state *play = &sitting->play;

    sitting->attempt.fixed_seed = true;
    sitting->seed = play->session.setup.seed;
    race_free(&play->cache.race);
    play->cache.race = rival_race(play->session.recording, sitting->level, "your last run");
    start_round(sitting);
    return PHASE_READY;
}

/* A map with errors leaves the round as it was. */
static enum phase reload(struct sitting *sitting, enum phase phase)
{
    struct play_state *play = &sitting->play;
    struct ui *ui = play->ui;
    struct report report;
    struct text bytes = {0};
    struct text faults = {0};
    struct level *level = NULL;

    ui->map_changed = false;
    report_init(&report, ui->options->watched);
    if (input_read(ui->options->watched, MAP_MOST_BYTES, &bytes, &report))
        level = lint_map(load_map_draft(text_span(&bytes), MAP_TO_PLAY, &report), &report);
    level = playlist_fit(level, ui->rules, &report);
    report_write(&report, &faults);
    if (level) {
        local_session_delete_save(&play->session);
        set_level(sitting, level, sitting->attempt);
        start_round(sitting);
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

static enum phase run_phase(struct sitting *sitting, enum phase phase)
{
    if (sitting->play.ui->map_changed)
        return reload(sitting, phase);
    if (phase == PHASE_RETRY)
        return retry(sitting);
    if (phase == PHASE_RACE)
        return race_last_round(sitting);
    if (phase == PHASE_NEXT)
        return go_on(sitting);
    if (phase == PHASE_ACTION && !sitting->is_counted)
        dailies_count_try(sitting->play.ui->home, &sitting->attempt);
    sitting->is_counted |= phase == PHASE_ACTION;

    enum phase next = phase_show(&sitting->play, phase);
    if (next == PHASE_ENDING)
        keep_result(&sitting->play);
    return next;
}

static void run_phases(struct sitting *sitting, enum phase phase)
{
    struct play_state *play = &sitting->play;
    struct ui *ui = play->ui;

    while (phase != PHASE_LEAVE && !ui->leaving)
        phase = run_phase(sitting, phase);
    if (session_is_open(&play->session) && !session_is_over(&play->session)) {
        if (play_save(play, SAVE_NOW) && ui->leaving)
            text_printf(ui->farewell, "Your round is saved. %s again to continue it.\n",
                        ui->options->is_guest ? "Connect" : "Start footpad");
        record(play);
    }
    ui->has_played_daily |= sitting->attempt.origin == ORIGIN_DAILY;
    play_state_free(play);
    found_campaign_free(&sitting->found);
    level_free(sitting->level);
}

void play_seeded(struct ui *ui, struct level *level, struct attempt attempt, uint32_t seed)
{
    struct sitting sitting = {.seed = seed};

    play_state_init(&sitting.play, ui);
    set_level(&sitting, level, attempt);
    run_phases(&sitting, start_or_resume(&sitting));
}

void play_level(struct ui *ui, struct level *level, struct attempt attempt)
{
    attempt.fixed_seed = ui->options->overrides.has_seed;
    play_seeded(ui, level, attempt, ui->options->overrides.seed);
}

/* With the rival's dice, so that both meet the same house. The command line may give another seed,
 * except to a daily, whose seed is everyone's. */
static void begin_race(struct sitting *sitting, const struct replay *rival, const char *unnamed)
{
    const struct overrides *asked = &sitting->play.ui->options->overrides;

    sitting->attempt.fixed_seed = true;
    sitting->seed = asked->has_seed && sitting->attempt.origin != ORIGIN_DAILY
                        ? asked->seed
                        : rival->summary.setup.seed;
    sitting->play.cache.race = rival_race(&rival->recording, sitting->level,
                                          *rival->summary.player ? rival->summary.player : unnamed);
}

void play_against(struct ui *ui, struct level *level, struct attempt attempt,
                  const struct replay *rival)
{
    struct sitting sitting = {.level = NULL};

    play_state_init(&sitting.play, ui);
    set_level(&sitting, level, attempt);
    begin_race(&sitting, rival, "the replay");
    run_phases(&sitting, start_or_resume(&sitting));
}

void play_against_score(struct ui *ui, const char *path)
{
    struct sitting sitting = {.level = NULL};
    struct replay rival;

    if (!results_open(ui->home, path, &rival))
        return;

    const struct rules *rules = rules_of_version(rival.summary.rules_version);
    struct attempt attempt = rival.summary.attempt;
    attempt.pauses = 0;
    play_state_init(&sitting.play, ui);
    set_level(&sitting, rival.level, attempt);
    sitting.rules = rules ? rules : rules_newest();
    begin_race(&sitting, &rival, "your best");
    rival.level = NULL;
    replay_free(&rival);
    run_phases(&sitting, start_or_resume(&sitting));
}

void play_listed(struct ui *ui, const struct playlist *playlist, int32_t index)
{
    struct sitting sitting = {.attempt.fixed_seed = ui->options->overrides.has_seed,
                              .seed = ui->options->overrides.seed,
                              .playlist = *playlist};

    play_state_init(&sitting.play, ui);
    run_phases(&sitting, open_listed(&sitting, index));
}

void play_saved(struct ui *ui, const char *path)
{
    struct sitting sitting = {.level = NULL};

    play_state_init(&sitting.play, ui);
    run_phases(&sitting, resume_round(&sitting, path) ? PHASE_PAUSE : PHASE_LEAVE);
}
