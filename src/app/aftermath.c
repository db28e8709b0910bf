/* The screens after a round: its last seconds again, and the debrief. */
#include <inttypes.h>
#include <stdio.h>

#include "app/cinema.h"
#include "app/metronome.h"
#include "app/table.h"
#include "sys/clock.h"
#include "view/debrief.h"

enum {
    DEAF_US = 500000, /* keys meant for the round are still arriving */
    ENCORE_TICKS = 5 * TICKS_PER_SECOND,
    ENCORE_SPEED = 50,
    REWIND_TICKS = 10 * TICKS_PER_SECOND,
};

static bool was_won(const struct table *table)
{
    return table->bout.round->world->status == STATUS_WON;
}

static struct key_hints hints_for_debrief(const struct table *table)
{
    struct key_hints keys = {.count = 0};

    shell_hint(table->shell, &keys, ACTION_CONFIRM,
               was_won(table) && table->has_next ? "next mission" : "retry");
    if (was_won(table) && table->has_next)
        key_hints_add(&keys, "r", "retry");
    if (!was_won(table) && bout_can_rewind(&table->bout))
        key_hints_add(&keys, "z", "rewind 10 s, unscored");
    key_hints_add(&keys, "v", "replay");
    shell_hint(table->shell, &keys, ACTION_QUIT, "leave");
    return keys;
}

static enum phase take_key(struct table *table, keycode key)
{
    struct bout *bout = &table->bout;
    enum action action = shell_action(table->shell, key);

    if (action == ACTION_CONFIRM)
        return was_won(table) && table->has_next ? PHASE_NEXT : PHASE_RETRY;
    if (action == ACTION_QUIT || key == KEYCODE_ESCAPE)
        return PHASE_LEAVE;
    if (key_fold(key) == 'r' && was_won(table))
        return PHASE_RETRY;
    if (key_fold(key) == 'z' && !was_won(table) && bout_can_rewind(bout)) {
        bout_rewind(bout, REWIND_TICKS);
        table_notify(table, "Ten seconds back. This round is no longer scored.");
        return PHASE_READY;
    }
    if (key_fold(key) == 'v')
        cinema_run(table->shell, &standard_rules.sight, &bout->recording);
    return PHASE_DEBRIEF;
}

/* Plays the last seconds slowly, with the culprit marked. Returns the key that cut it short. */
static keycode run_encore(struct table *table, struct projector *projector)
{
    struct shell *shell = table->shell;
    struct metronome metronome = metronome_start(ENCORE_SPEED, clock_now_us());
    int32_t last_tick = table->bout.round->world->tick;
    struct key_hints keys = {.count = 0};
    struct hud hud = {&projector->story,
                      standard_rules.player.health[table->bout.round->world->setup.difficulty],
                      "CAUGHT. The last five seconds, slowly.", &keys};

    shell_hint(shell, &keys, ACTION_STOP, "why?");
    shell_hint(shell, &keys, ACTION_CONFIRM, "retry");
    if (bout_can_rewind(&table->bout))
        key_hints_add(&keys, "z", "rewind 10 s, unscored");
    for (int32_t tick = int_max(last_tick - ENCORE_TICKS, 0);
         tick < last_tick + TICKS_PER_SECOND / 2 && !shell_interrupted(shell);) {
        projector_seek(projector, tick);
        shell_begin(shell);
        monitor_draw(&table->monitor, shell, &hud);
        monitor_show(&table->monitor, shell);

        struct input input = shell_wait(shell, metronome.next_us);
        if (input.type == INPUT_KEY && !action_is_step(shell_action(shell, input.key)))
            return input.key;
        tick += metronome_take(&metronome, clock_now_us());
    }
    return KEYCODE_NONE;
}

static void write_standing(const struct table *table, struct text *out)
{
    static const char *const reasons[UNSCORED_COUNT] = {
        [UNSCORED_REWOUND] = "you rewound",
        [UNSCORED_DESIGNER] = "the designer's view was on",
        [UNSCORED_OMNISCIENT] = "the Seekers were omniscient",
        [UNSCORED_OTHER_RULES] = "it began under other rules",
    };
    const struct attempt *attempt = &table->bout.attempt;
    const struct outcome *outcome = &table->outcome;

    if (!was_won(table))
        return;
    if (attempt->unscored != UNSCORED_NO)
        text_printf(out, "Not scored: %s.", reasons[attempt->unscored]);
    else if (!outcome->kept)
        text_add(out, "This result could not be stored.");
    else if (outcome->best_before < 0)
        text_add(out, "Your first win here.");
    else
        text_printf(out, outcome->new_best ? "A new best, past %d." : "Your best is %d.",
                    outcome->best_before);
    if (attempt->unscored == UNSCORED_NO && attempt_is_assisted(attempt))
        text_add(out, " By turns or slowed, a round is listed apart, as assisted.");
}

static void draw_debrief(struct table *table)
{
    const struct round *round = table->bout.round;
    struct setup setup = round->world->setup;
    struct key_hints keys = hints_for_debrief(table);
    struct text standing = {0};
    char terms[48];

    snprintf(terms, sizeof terms, "%s, seed %" PRIu32, difficulty_names[setup.difficulty],
             setup.seed);
    write_standing(table, &standing);

    struct debrief debrief = {
        &table->bout.story,
        score_round(&standard_rules, table->level, setup.difficulty, round->frame), terms,
        text_string(&standing), &keys};
    debrief_draw(shell_begin(table->shell), &debrief);
    text_free(&standing);
}

static void draw_capture(struct table *table)
{
    table_notify(table, "CAUGHT.");
    monitor_refresh(&table->monitor);
    table_draw(table, &(struct key_hints){.count = 0});
}

static void turn_a_deaf_ear(struct table *table, void (*draw)(struct table *))
{
    int64_t until = clock_now_us() + DEAF_US;

    while (!shell_interrupted(table->shell) && clock_now_us() < until) {
        draw(table);
        shell_show(table->shell);
        shell_wait(table->shell, until);
    }
}

enum phase table_show_ending(struct table *table)
{
    struct projector projector;

    turn_a_deaf_ear(table, was_won(table) ? draw_debrief : draw_capture);
    if (was_won(table) || shell_interrupted(table->shell))
        return PHASE_DEBRIEF;
    projector_init(&projector, &standard_rules.sight, &table->bout.recording);
    table->monitor.marked = table->bout.round->world->culprit;

    keycode key = run_encore(table, &projector);
    table->monitor.marked = -1;
    projector_free(&projector);
    return key == KEYCODE_ESCAPE ? PHASE_DEBRIEF : take_key(table, key);
}

enum phase table_debrief(struct table *table)
{
    shell_show_messages(table->shell);
    draw_debrief(table);
    return take_key(table, shell_ask(table->shell));
}
