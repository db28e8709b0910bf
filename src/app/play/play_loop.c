#include "app/play/play_loop.h"

#include <stdio.h>

#include "app/help.h"
#include "app/play/pause_screens.h"
#include "app/play/stall_risk.h"
#include "app/tick_timer.h"
#include "os/clock.h"

enum { SAVE_TICKS = 15 * TICKS_PER_SECOND, WAIT_TICKS = 5, TURNS_WALK_SPEED = 40 };

static bool by_turns(const struct play_state *play)
{
    return play->session.attempt.clock == PACE_TURNS;
}

static void hint_at_steps(const struct ui *ui, struct key_hints *keys, const char *label)
{
    const struct bindings *bindings = &ui->settings.bindings;
    char steps[sizeof keys->items[0].key] = "arrows";

    if (bindings_action(bindings, KEYCODE_UP) != ACTION_N ||
        bindings_action(bindings, KEYCODE_LEFT) != ACTION_W)
        snprintf(
            steps, sizeof steps, "%.5s %.5s %.5s %.5s", key_cap(bindings->keys[ACTION_N][0]).text,
            key_cap(bindings->keys[ACTION_W][0]).text, key_cap(bindings->keys[ACTION_S][0]).text,
            key_cap(bindings->keys[ACTION_E][0]).text);
    key_hints_add(keys, steps, label);
}

static struct key_hints hints_for_direction(const struct play_state *play)
{
    static const char *const questions[] = {[VERB_MOVE] = "GO WHICH WAY?",
                                            [VERB_RUN] = "RUN WHICH WAY?",
                                            [VERB_FACE] = "FACE WHICH WAY?"};
    struct key_hints keys = {.count = 0};

    hint_at_steps(play->ui, &keys, questions[play->controls.awaited]);
    ui_hint(play->ui, &keys, ACTION_STOP, "never mind");
    return keys;
}

static struct key_hints hints_for_play(const struct play_state *play)
{
    const struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};

    if (by_turns(play))
        ui_hint(ui, &keys, ACTION_STOP, "wait");
    else
        hint_at_steps(ui, &keys, "move");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    ui_hint(ui, &keys, ACTION_PAINT, "paint");
    ui_hint(ui, &keys, ACTION_LIGHT, "light");
    ui_hint(ui, &keys, ACTION_RUN, "run");
    ui_hint(ui, &keys, ACTION_THROW, "throw");
    ui_hint(ui, &keys, ACTION_USE, "use");
    ui_hint(ui, &keys, ACTION_GO, "go");
    ui_hint(ui, &keys, ACTION_PAUSE, "pause");
    return keys;
}

static void explain(struct play_state *play, struct command command, enum verdict verdict,
                    bool was_looting)
{
    static const char *const refusals[] = {
        [VERDICT_LOCKED] = "Locked. Find the key, k.",
        [VERDICT_NO_BATTERY] = "The battery is too low.",
        [VERDICT_NO_PEBBLE] = "No pebbles left.",
        [VERDICT_IN_WATER] = "Paint will not take in water.",
        [VERDICT_POINTLESS] = NULL,
    };
    const struct frame_player *player = &play->session.memory.frame->player;

    if (refusals[verdict])
        play_notify(play, refusals[verdict]);
    else if (verdict == VERDICT_POINTLESS && command.verb == VERB_USE)
        play_notify(play, "No door or burning lamp within reach.");
    else if (was_looting && player->looting == 0)
        play_notify(play, "You left the $ behind.");
    else if (verdict == VERDICT_DONE && command.verb == VERB_RUN && !player->running)
        play_notify(play, "Out of breath.");
    else if (verdict == VERDICT_DONE && verb_is_step(command.verb) &&
             grid_has(&play->level->grid, player->at, FIXTURE_EXIT) &&
             player->loot < level_loot_needed(play->level))
        play_notify(play, "Not without all the loot.");
}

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
    explain(play, command, verdict, was_looting);
    return true;
}

static bool has_unread_hint(const struct play_state *play)
{
    return session_can_pause(&play->session) && play->session.memory.hint >= 0 &&
           !play->hints_read[play->session.memory.hint];
}

static void tick(struct play_state *play)
{
    session_tick(&play->session);
    if (session_frame(&play->session)->tick % SAVE_TICKS == 0)
        play_save(play, SAVE_MEANWHILE);
}

/* Lets a turn run for `ticks`, and on to the end of a step or of painting. Painting breaks off its
 * turn when a hunt begins, so that the player can answer. */
static void run_turn(struct play_state *play, int32_t ticks)
{
    const struct session *session = &play->session;
    bool was_hunted = controls_is_hunted(&play->session.memory);

    while (!session_is_over(session) &&
           (ticks-- > 0 || !session_can_step(session) ||
            (session_frame(session)->player.painting > 0 && !was_hunted &&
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
    } while (play->has_acted && play->controls.queued > 0);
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
    if (!by_turns(play)) {
        give_due_commands(play);
    } else if (is_wait) {
        wait_a_turn(play);
    } else if (!play->controls.awaits_direction) {
        take_turn(play);
    }
}

static enum phase take_key(struct play_state *play, keycode key)
{
    const struct app_options *options = play->ui->options;
    enum action action = bindings_action(&play->ui->settings.bindings, key);

    if (action <= ACTION_USE) {
        press(play, action);
    } else if (action == ACTION_OVERVIEW || action == ACTION_HELP) {
        term_watch_link(play->ui->term, false);
        if (action == ACTION_HELP)
            help_run(play->ui, play_backdrop(play));
        else
            play_overview(play);
        return PHASE_PAUSE;
    } else if (action == ACTION_QUIT) {
        return PHASE_QUIT;
    } else if (action == ACTION_PAUSE || key == KEYCODE_ESCAPE) {
        return PHASE_PAUSE;
    } else if (key == KEYCODE_TAB && (options->designer || options->watched)) {
        play_set_x_ray(play, !play->cache.x_ray);
    }
    return PHASE_ACTION;
}

/* By turns, a latched walk goes on by itself only until a hunt begins. Each direction is then one
 * stride at that gait. */
static bool waits_for_key(const struct play_state *play)
{
    return by_turns(play) && (!play->controls.latched || controls_is_hunted(&play->session.memory));
}

static enum phase take_input(struct play_state *play, struct tick_timer *timer)
{
    struct input input = ui_wait(play->ui, waits_for_key(play) ? TERM_FOREVER : timer->next_us);

    switch (input.type) {
    case INPUT_KEY:
        if (by_turns(play))
            timer->next_us = clock_now_us() + timer->period_us;
        return take_key(play, input.key);
    case INPUT_TIMEOUT:
        if (!by_turns(play) && play->ui->options->timekeeping)
            tick_timer_audit(timer, clock_now_us(), play->ui->options->timekeeping);
        if (!by_turns(play))
            take_ticks(play, tick_timer_take(timer, clock_now_us()));
        else if (tick_timer_take(timer, clock_now_us()) > 0)
            take_turn(play);
        return PHASE_ACTION;
    case INPUT_RESIZED:
        return ui_too_small(play->ui) ? PHASE_PAUSE : PHASE_ACTION;
    case INPUT_STALLED:
        return PHASE_STALL;
    default:
        return PHASE_PAUSE;
    }
}

enum phase play_loop(struct play_state *play)
{
    struct tick_timer timer = tick_timer_start(
        by_turns(play) ? TURNS_WALK_SPEED : play->session.attempt.speed, clock_now_us());
    enum phase next = PHASE_ACTION;

    controls_halt(&play->controls);
    term_watch_link(play->ui->term, !by_turns(play) && session_can_pause(&play->session));
    struct key_hints usual = hints_for_play(play);
    while (next == PHASE_ACTION) {
        struct key_hints keys = play->controls.awaits_direction ? hints_for_direction(play) : usual;
        if (by_turns(play))
            scene_cache_refresh(&play->cache);
        play_draw(play, &keys);
        scene_cache_show(&play->cache, play->ui);
        term_set_at_risk(play->ui->term, stall_risk(session_frame(&play->session)));
        next = take_input(play, &timer);
        if (session_is_over(&play->session))
            next = PHASE_ENDING;
        else if (next == PHASE_ACTION && has_unread_hint(play))
            next = PHASE_HINT;
    }
    term_watch_link(play->ui->term, false);
    return next;
}
