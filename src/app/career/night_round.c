#include "app/career/night_round.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/play/phases.h"
#include "app/session/local_session.h"
#include "store/weeks.h"

static struct attempt attempt_at(const struct ui *ui, const struct week *week,
                                 const struct level *level)
{
    char name[LABEL_SIZE];

    snprintf(name, sizeof name, "week-%" PRIu32 "-%d", week->seed, week->night + 1);

    struct attempt attempt = attempt_new(ORIGIN_HOUSE, name, level->name);
    attempt.fixed_seed = true;
    attempt.clock = ui->settings.clock;
    attempt.speed = ui->settings.speed;
    return attempt;
}

static void play_again(struct session *session, const struct command_log *played)
{
    for (int32_t tick = 0, next = 0; tick <= played->ticks; tick++) {
        for (; next < played->count && played->entries[next].tick <= tick; next++)
            session_command(session, played->entries[next].command);
        if (tick < played->ticks)
            session_tick(session);
    }
}

static bool has_begun(const struct session *session)
{
    return session_frame(session)->tick > 0 || local_session_round(session)->commands.count > 0;
}

/* Until the week is stored the journal stays, and would end the night in the same way again. */
static void settle(struct play_state *play, struct week *week)
{
    play->outcome = local_session_keep_result(&play->session, play->ui->home);
    week_end_night(week, play->session.level, session_frame(&play->session));
    play->ui->failed |= !weeks_keep(play->ui->home, week);
}

static enum night_end run_phases(struct play_state *play, struct week *week)
{
    struct ui *ui = play->ui;
    enum phase phase = has_begun(&play->session) ? PHASE_PAUSE : PHASE_BRIEFING;

    while (phase < PHASE_RETRY && !session_is_over(&play->session) && !ui_interrupted(ui))
        phase = phase_show(play, phase);
    if (session_is_over(&play->session)) {
        settle(play, week);
        for (phase = PHASE_ENDING; phase < PHASE_RETRY && !ui_interrupted(ui);)
            phase = phase_show(play, phase);
        return NIGHT_OVER;
    }
    if (has_begun(&play->session))
        return NIGHT_LEFT;
    week->house = NO_HOUSE;
    ui->failed |= !weeks_keep(ui->home, week);
    return NIGHT_DECLINED;
}

enum night_end night_round_play(struct ui *ui, struct week *week, const struct level *level)
{
    struct night_journal journal;
    struct command_log played;
    struct play_state play;

    ui->failed |= !weeks_keep(ui->home, week);
    if (!night_journal_open(&journal, ui->home, level, &played))
        return NIGHT_LEFT;
    ui_show_messages(ui);
    play_state_init(&play, ui);
    play.is_only_try = true;
    play.next_label = "go on";
    play_reset_hints(&play, level, false);
    local_session_start(&play.session, level, rules_of_version(week->rules_version),
                        attempt_at(ui, week, level), week_setup(week));
    play_again(&play.session, &played);
    command_log_free(&played);
    local_session_journal(&play.session, &journal);
    play_reset_screen(&play);

    enum night_end end = run_phases(&play, week);
    ui->failed |= end == NIGHT_LEFT && !journal.file;
    play_state_free(&play);
    night_journal_close(&journal);
    return end;
}
