/* The round in motion: keys become commands at once, and ticks come by the clock, or by turns. */
#include <stdio.h>

#include "app/help.h"
#include "app/metronome.h"
#include "app/table.h"
#include "game/player.h"
#include "sys/clock.h"

enum { SAVE_TICKS = 15 * TICKS_PER_SECOND, WAIT_TICKS = 5, PATIENT_STRIDE_SPEED = 40 };

static bool by_turns(const struct table *table)
{
    return table->bout.attempt.clock == PACE_TURNS;
}

static void hint_at_steps(const struct shell *shell, struct key_hints *keys, const char *label)
{
    const struct bindings *bindings = &shell->settings.bindings;
    char steps[sizeof keys->items[0].key] = "arrows";

    if (bindings_action(bindings, KEYCODE_UP) != ACTION_N ||
        bindings_action(bindings, KEYCODE_LEFT) != ACTION_W)
        snprintf(
            steps, sizeof steps, "%.5s %.5s %.5s %.5s", key_cap(bindings->keys[ACTION_N][0]).text,
            key_cap(bindings->keys[ACTION_W][0]).text, key_cap(bindings->keys[ACTION_S][0]).text,
            key_cap(bindings->keys[ACTION_E][0]).text);
    key_hints_add(keys, steps, label);
}

static struct key_hints hints_for_direction(const struct table *table)
{
    static const char *const questions[] = {[VERB_MOVE] = "GO WHICH WAY?",
                                            [VERB_RUN] = "RUN WHICH WAY?",
                                            [VERB_FACE] = "FACE WHICH WAY?"};
    struct key_hints keys = {.count = 0};

    hint_at_steps(table->shell, &keys, questions[table->helm.awaited]);
    shell_hint(table->shell, &keys, ACTION_STOP, "never mind");
    return keys;
}

static struct key_hints hints_for_play(const struct table *table)
{
    const struct shell *shell = table->shell;
    struct key_hints keys = {.count = 0};

    if (by_turns(table))
        shell_hint(shell, &keys, ACTION_STOP, "wait");
    else
        hint_at_steps(shell, &keys, "move");
    shell_hint(shell, &keys, ACTION_HELP, "help");
    shell_hint(shell, &keys, ACTION_PAINT, "paint");
    shell_hint(shell, &keys, ACTION_LIGHT, "light");
    shell_hint(shell, &keys, ACTION_RUN, "run");
    shell_hint(shell, &keys, ACTION_THROW, "throw");
    shell_hint(shell, &keys, ACTION_USE, "use");
    shell_hint(shell, &keys, ACTION_GO, "go");
    shell_hint(shell, &keys, ACTION_PAUSE, "pause");
    return keys;
}

static void explain(struct table *table, struct command command, enum verdict verdict,
                    bool was_looting)
{
    static const char *const refusals[] = {
        [VERDICT_LOCKED] = "Locked. Find the key, k.",
        [VERDICT_NO_BATTERY] = "The battery is too low.",
        [VERDICT_NO_PEBBLE] = "No pebbles left.",
        [VERDICT_IN_WATER] = "Paint will not take in water.",
        [VERDICT_POINTLESS] = NULL,
    };
    const struct frame_player *player = &table->bout.story.frame->player;

    if (refusals[verdict])
        table_notify(table, refusals[verdict]);
    else if (verdict == VERDICT_POINTLESS && command.verb == VERB_USE)
        table_notify(table, "No door or burning lamp within reach.");
    else if (was_looting && player->looting == 0)
        table_notify(table, "You left the $ behind.");
    else if (verdict == VERDICT_DONE && command.verb == VERB_RUN && !player->running)
        table_notify(table, "Out of breath.");
    else if (verdict == VERDICT_DONE && verb_is_step(command.verb) &&
             grid_has(&table->level->grid, player->at, FIXTURE_EXIT) &&
             player->loot < level_loot_needed(table->level))
        table_notify(table, "Not without all the loot.");
}

/* Gives the helm's next command, if it has one. A step into a wall turns the player to it. */
static bool obey(struct table *table)
{
    struct bout *bout = &table->bout;
    struct command command;

    if (round_is_over(bout->round) ||
        !helm_next(&table->helm, &bout->story, player_can_step(&bout->round->world->player),
                   &command))
        return false;

    bool was_looting = bout->story.frame->player.looting > 0;
    enum verdict verdict = bout_command(bout, command);
    if (verb_is_step(command.verb) && verdict != VERDICT_DONE) {
        helm_balk(&table->helm);
        if (command.dir != bout->round->world->player.facing)
            bout_command(bout, (struct command){VERB_FACE, command.dir});
    }
    explain(table, command, verdict, was_looting);
    return true;
}

static bool has_unread_hint(const struct table *table)
{
    return table->bout.story.hint >= 0 && !table->hints_read[table->bout.story.hint];
}

static void tick(struct table *table)
{
    bout_tick(&table->bout);
    if (table->bout.round->world->tick % SAVE_TICKS == 0)
        table_save(table, SAVE_MEANWHILE);
}

/* Lets a turn run for `ticks`, and on to the end of a step or of painting. Painting breaks off its
 * turn when a hunt begins, so that the player can answer. */
static void run_turn(struct table *table, int32_t ticks)
{
    const struct round *round = table->bout.round;
    bool was_hunted = helm_is_hunted(&table->bout.story);

    while (!round_is_over(round) && (ticks-- > 0 || !player_can_step(&round->world->player) ||
                                     (round->world->player.painting_ms > 0 && !was_hunted &&
                                      !helm_is_hunted(&table->bout.story))))
        tick(table);
}

static void take_turn(struct table *table)
{
    int32_t commands_before = table->bout.round->tape.count;

    /* A rewind or a save may have left the feet in mid-step. */
    if (!player_can_step(&table->bout.round->world->player))
        run_turn(table, 0);
    while (obey(table) && table->helm.queued > 0) {
    }
    if (table->bout.round->tape.count > commands_before)
        run_turn(table, 1);
}

/* On loot, a wait lasts until it is taken, or until there is something to answer. */
static void wait_a_turn(struct table *table)
{
    do
        run_turn(table, WAIT_TICKS);
    while (table->bout.story.frame->player.looting > 0 && !round_is_over(table->bout.round) &&
           !helm_is_hunted(&table->bout.story));
}

static void obey_all(struct table *table)
{
    while (!has_unread_hint(table) && obey(table)) {
    }
}

static void take_beats(struct table *table, int32_t beats)
{
    for (int32_t i = 0; i < beats && !has_unread_hint(table); i++) {
        tick(table);
        obey_all(table);
    }
}

static void press(struct table *table, enum action action)
{
    bool is_wait = action == ACTION_STOP && !table->helm.latched && !table->helm.awaits_direction;

    helm_press(&table->helm, action, clock_now_us(), &table->bout.story);
    if (!by_turns(table)) {
        obey_all(table);
    } else if (is_wait) {
        wait_a_turn(table);
    } else if (!table->helm.awaits_direction) {
        take_turn(table);
    }
}

static enum phase take_key(struct table *table, keycode key)
{
    const struct app_options *options = table->shell->options;
    enum action action = bindings_action(&table->shell->settings.bindings, key);

    if (action <= ACTION_USE) {
        press(table, action);
    } else if (action == ACTION_OVERVIEW || action == ACTION_HELP) {
        term_watch_link(table->shell->term, false);
        if (action == ACTION_HELP)
            help_run(table->shell, table_backdrop(table));
        else
            table_overview(table);
        return PHASE_PAUSE;
    } else if (action == ACTION_QUIT) {
        return PHASE_QUIT;
    } else if (action == ACTION_PAUSE || key == KEYCODE_ESCAPE) {
        return PHASE_PAUSE;
    } else if (key == KEYCODE_TAB && (options->designer || options->watched)) {
        table_set_x_ray(table, !table->monitor.x_ray);
    }
    return PHASE_ACTION;
}

/* By turns, a latched walk goes on by itself only until a hunt begins. Each direction is then one
 * stride at that gait. */
static bool waits_for_key(const struct table *table)
{
    return by_turns(table) && (!table->helm.latched || helm_is_hunted(&table->bout.story));
}

static enum phase take_input(struct table *table, struct metronome *metronome)
{
    struct input input =
        shell_wait(table->shell, waits_for_key(table) ? TERM_FOREVER : metronome->next_us);

    switch (input.type) {
    case INPUT_KEY:
        if (by_turns(table))
            metronome->next_us = clock_now_us() + metronome->period_us;
        return take_key(table, input.key);
    case INPUT_TIMEOUT:
        if (!by_turns(table) && table->shell->options->timekeeping)
            metronome_audit(metronome, clock_now_us(), table->shell->options->timekeeping);
        if (!by_turns(table))
            take_beats(table, metronome_take(metronome, clock_now_us()));
        else if (metronome_take(metronome, clock_now_us()) > 0)
            take_turn(table);
        return PHASE_ACTION;
    case INPUT_RESIZED:
        return shell_too_small(table->shell) ? PHASE_PAUSE : PHASE_ACTION;
    case INPUT_STALLED:
        return PHASE_STALL;
    default:
        return PHASE_PAUSE;
    }
}

enum phase table_act(struct table *table)
{
    struct metronome metronome = metronome_start(
        by_turns(table) ? PATIENT_STRIDE_SPEED : table->bout.attempt.speed, clock_now_us());
    enum phase next = PHASE_ACTION;

    helm_halt(&table->helm);
    term_watch_link(table->shell->term, !by_turns(table));
    struct key_hints usual = hints_for_play(table);
    while (next == PHASE_ACTION) {
        struct key_hints keys = table->helm.awaits_direction ? hints_for_direction(table) : usual;
        if (by_turns(table))
            monitor_refresh(&table->monitor);
        table_draw(table, &keys);
        monitor_show(&table->monitor, table->shell);
        next = take_input(table, &metronome);
        if (round_is_over(table->bout.round))
            next = PHASE_ENDING;
        else if (next == PHASE_ACTION && has_unread_hint(table))
            next = PHASE_HINT;
    }
    term_watch_link(table->shell->term, false);
    return next;
}
