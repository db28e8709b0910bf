#include "app/play/play_loop.h"

#include "app/play/feedback.h"
#include "app/play/stall_risk.h"
#include "app/tick_timer.h"
#include "os/clock.h"

enum { SAVE_TICKS = 15 * TICKS_PER_SECOND, WAIT_TICKS = 5, TURNS_WALK_SPEED = 40 };

static enum verdict give(struct play_state *play, struct command command)
{
    enum verdict verdict = session_command(&play->session, command);

    play->has_acted |= verdict_took_effect(verdict);
    return verdict;
}

/* Gives the next command that is due, if there is one. A step into a wall turns the player to it.
 */
static bool give_next_command(struct play_state *play)
{
    struct session *session = &play->session;
    struct command command;

    if (session_is_over(session) ||
        !controls_next(&play->controls, &session->memory, session_can_step(session), &command))
        return false;

    bool was_looting = session->memory.frame->player.looting > 0;
    enum verdict verdict = give(play, command);
    if (verb_is_step(command.verb) && verdict != VERDICT_DONE) {
        controls_step_failed(&play->controls);
        if (command.dir != session_frame(session)->player.facing)
            give(play, (struct command){VERB_FACE, command.dir});
    }
    feedback_explain(play, command, verdict, was_looting);
    return true;
}

static bool has_unread_hint(const struct play_state *play)
{
    const bool *is_read = play_reading(play).is_read;

    return session_can_pause(&play->session) && is_read && !*is_read;
}

static bool is_at_work(const struct frame_player *player)
{
    return player->painting > 0 || player->forging > 0;
}

static void tick(struct play_state *play)
{
    session_tick(&play->session);
    if (session_frame(&play->session)->tick % SAVE_TICKS == 0)
        play_save(play, SAVE_MEANWHILE);
}

/* Lets a turn run for `ticks`, and on to the end of a step, or of painting or forging. Those break
 * off their turn when a hunt begins, so that the player can answer. */
static void run_turn(struct play_state *play, int32_t ticks)
{
    const struct session *session = &play->session;
    bool was_hunted = controls_is_hunted(&play->session.memory);

    while (!session_is_over(session) &&
           (ticks-- > 0 || !session_can_step(session) ||
            (is_at_work(&session_frame(session)->player) && !was_hunted &&
             !controls_is_hunted(&play->session.memory))))
        tick(play);
}

/* A key may stand for more than one step, as a slide does. */
static void take_turn(struct play_state *play)
{
    /* A rewind or a save may have left the feet in mid-step. */
    if (!session_can_step(&play->session))
        run_turn(play, 0);
    do {
        play->has_acted = false;
        while (give_next_command(play) && play->controls.queued > 0) {
        }
        if (play->has_acted)
            run_turn(play, 1);
    } while (play->has_acted && play->controls.queued > 0 && !has_unread_hint(play));
}

/* On loot, a wait lasts until it is taken, or until there is something to answer. */
static void wait_a_turn(struct play_state *play)
{
    do
        run_turn(play, WAIT_TICKS);
    while (play->session.memory.frame->player.looting > 0 && !session_is_over(&play->session) &&
           !controls_is_hunted(&play->session.memory));
}

static void give_due_commands(struct play_state *play)
{
    while (!has_unread_hint(play) && give_next_command(play)) {
    }
}

static void take_ticks(struct play_state *play, int32_t ticks)
{
    for (int32_t i = 0; i < ticks && !has_unread_hint(play); i++) {
        tick(play);
        give_due_commands(play);
    }
}

static void press(struct play_state *play, enum action action)
{
    bool is_wait =
        action == ACTION_STOP && !play->controls.latched && !play->controls.awaits_direction;

    controls_press(&play->controls, action, clock_now_us(), &play->session.memory);
    if (!play_is_by_turns(play)) {
        give_due_commands(play);
    } else if (is_wait) {
        wait_a_turn(play);
    } else if (!play->controls.awaits_direction) {
        take_turn(play);
    }
}

static bool action_pauses(enum action action)
{
    return action == ACTION_PAUSE || action == ACTION_OVERVIEW || action == ACTION_HELP ||
           action == ACTION_QUIT;
}

static enum phase take_action(struct play_state *play, enum action action)
{
    if (action_is_move(action))
        press(play, action);
    else if (action_pauses(action) && !play_is_by_turns(play))
        attempt_note_pause(&play->session.attempt, session_frame(&play->session)->tick);
    switch (action) {
    case ACTION_PAUSE:
        return PHASE_PAUSE;
    case ACTION_OVERVIEW:
        return PHASE_OVERVIEW;
    case ACTION_DESCRIBE:
        return play_is_by_turns(play) ? PHASE_DESCRIBE : PHASE_ACTION;
    case ACTION_HELP:
        return PHASE_HELP;
    case ACTION_QUIT:
        return PHASE_QUIT;
    default:
        return PHASE_ACTION;
    }
}

static enum phase take_key(struct play_state *play, keycode key)
{
    const struct app_options *options = play->ui->options;
    enum action action = bindings_action(&play->ui->settings.bindings, key);

    if (action == ACTION_NONE && key == KEYCODE_TAB &&
        (options->designer || options->watched || play->is_trial))
        play_set_x_ray(play, !play->cache.x_ray);
    return take_action(play,
                       action == ACTION_NONE && key == KEYCODE_ESCAPE ? ACTION_PAUSE : action);
}

/* By turns, a latched walk goes on by itself only until a hunt begins. Each direction is then one
 * stride at that gait. */
static bool waits_for_key(const struct play_state *play)
{
    return play_is_by_turns(play) &&
           (!play->controls.latched || controls_is_hunted(&play->session.memory));
}

static enum phase take_input(struct play_state *play, struct tick_timer *timer)
{
    struct input input = ui_wait(play->ui, waits_for_key(play) ? TERM_FOREVER : timer->next_us);

    switch (input.type) {
    case INPUT_KEY:
        if (play_is_by_turns(play))
            timer->next_us = clock_now_us() + timer->period_us;
        return take_key(play, input.key);
    case INPUT_TIMEOUT:
        if (!play_is_by_turns(play) && play->ui->options->timekeeping)
            tick_timer_audit(timer, clock_now_us(), play->ui->options->timekeeping);
        if (!play_is_by_turns(play))
            take_ticks(play, tick_timer_take(timer, clock_now_us()));
        else if (tick_timer_take(timer, clock_now_us()) > 0)
            take_turn(play);
        return PHASE_ACTION;
    case INPUT_RESIZED:
        return ui_too_small(play->ui) ? PHASE_PAUSE : PHASE_ACTION;
    case INPUT_NEWS:
        return PHASE_ACTION;
    case INPUT_STALLED:
        return PHASE_STALL;
    default:
        return PHASE_PAUSE;
    }
}

static void show(struct play_state *play)
{
    const struct controls *controls = &play->controls;
    struct key_hints keys = feedback_keys(play);

    /* Whenever the thief has stopped, so that the mark does not flit about ahead of a walk. */
    play->cache.aiming = session_frame(&play->session)->player.pebbles > 0 &&
                         session_can_step(&play->session) && !controls->latched;
    if (play_is_by_turns(play))
        scene_cache_refresh(&play->cache);
    play_draw(play, &keys);
    scene_cache_show(&play->cache, play->ui);
}

/* The round's end, or a new hint, comes before what a key asked for. */
static enum phase next_phase(const struct play_state *play, enum phase asked)
{
    if (session_is_over(&play->session))
        return PHASE_ENDING;
    return asked == PHASE_ACTION && has_unread_hint(play) ? PHASE_HINT : asked;
}

enum phase play_loop(struct play_state *play)
{
    struct tick_timer timer = tick_timer_start(
        play_is_by_turns(play) ? TURNS_WALK_SPEED : play->session.attempt.speed, clock_now_us());

    controls_halt(&play->controls);

    enum phase next = next_phase(play, take_action(play, play->pending));
    play->pending = ACTION_NONE;
    term_watch_link(play->ui->term, !play_is_by_turns(play) && session_can_pause(&play->session));
    while (next == PHASE_ACTION) {
        show(play);
        term_set_at_risk(play->ui->term, stall_risk(session_frame(&play->session)));
        next = next_phase(play, take_input(play, &timer));
    }
    term_watch_link(play->ui->term, false);
    return next;
}
