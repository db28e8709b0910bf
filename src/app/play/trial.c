#include "app/play/trial.h"

#include "app/play/end_screens.h"
#include "app/play/phases.h"
#include "app/session/local_session.h"
#include "os/clock.h"

struct trial play_trial(struct ui *ui, const struct level *level)
{
    struct play_state play;
    struct attempt attempt = attempt_new(ORIGIN_FILE, "trial", level->name);
    struct setup setup = {.difficulty = ui->settings.difficulty, .seed = clock_fresh_seed()};
    enum phase phase = PHASE_ACTION;

    attempt.clock = ui->settings.clock;
    attempt.speed = ui->settings.speed;
    play_state_init(&play, ui);
    play.is_trial = true;
    play_reset_hints(&play, level, true);
    local_session_start(&play.session, level, ui->rules, attempt, setup);
    play_reset_screen(&play);
    while (phase != PHASE_PAUSE && phase != PHASE_QUIT && phase != PHASE_ENDING &&
           !ui_interrupted(ui)) {
        bool was_reading = phase == PHASE_HELP || phase == PHASE_OVERVIEW;
        phase = phase_show(&play, phase);
        phase = was_reading ? PHASE_ACTION : phase;
    }
    if (phase == PHASE_ENDING)
        play_hold_last_frame(&play);

    struct trial trial = {session_frame(&play.session)->status, session_frame(&play.session)->tick};
    play_state_free(&play);
    return trial;
}
