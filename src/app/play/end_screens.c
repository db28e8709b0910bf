/* The screens after a round: its last seconds again, and the debrief. */
#include <inttypes.h>
#include <stdio.h>

#include "app/play/play_state.h"
#include "app/play/replay_viewer.h"
#include "app/tick_timer.h"
#include "os/clock.h"
#include "view/debrief.h"

enum {
    DEAF_US = 500000, /* keys meant for the round are still arriving */
    ENCORE_TICKS = 5 * TICKS_PER_SECOND,
    ENCORE_SPEED = 50,
    REWIND_TICKS = 10 * TICKS_PER_SECOND,
};

static bool was_won(const struct play_state *play)
{
    return play->session.round->world->status == STATUS_WON;
}

static struct key_hints hints_for_debrief(const struct play_state *play)
{
    struct key_hints keys = {.count = 0};

    ui_hint(play->ui, &keys, ACTION_CONFIRM,
            was_won(play) && play->has_next ? "next mission" : "retry");
    if (was_won(play) && play->has_next)
        key_hints_add(&keys, "r", "retry");
    if (!was_won(play) && session_can_rewind(&play->session))
        key_hints_add(&keys, "z", "rewind 10 s, unscored");
    key_hints_add(&keys, "v", "replay");
    ui_hint(play->ui, &keys, ACTION_QUIT, "leave");
    return keys;
}

static enum phase take_key(struct play_state *play, keycode key)
{
    struct session *session = &play->session;
    enum action action = ui_action(play->ui, key);

    if (action == ACTION_CONFIRM)
        return was_won(play) && play->has_next ? PHASE_NEXT : PHASE_RETRY;
    if (action == ACTION_QUIT || key == KEYCODE_ESCAPE)
        return PHASE_LEAVE;
    if (key_fold(key) == 'r' && was_won(play))
        return PHASE_RETRY;
    if (key_fold(key) == 'z' && !was_won(play) && session_can_rewind(session)) {
        session_rewind(session, REWIND_TICKS);
        play_notify(play, "Ten seconds back. This round is no longer scored.");
        return PHASE_READY;
    }
    if (key_fold(key) == 'v')
        replay_viewer_run(play->ui, &rules_newest()->sight, &session->recording);
    return PHASE_DEBRIEF;
}

/* Plays the last seconds slowly, with the culprit marked. Returns the key that cut it short. */
static keycode run_encore(struct play_state *play, struct replay_cursor *cursor)
{
    struct ui *ui = play->ui;
    struct tick_timer timer = tick_timer_start(ENCORE_SPEED, clock_now_us());
    int32_t last_tick = play->session.round->world->tick;
    struct key_hints keys = {.count = 0};
    struct hud hud = {&cursor->memory,
                      rules_newest()->player.health[play->session.round->world->setup.difficulty],
                      "CAUGHT. The last five seconds, slowly.", &keys};

    ui_hint(ui, &keys, ACTION_STOP, "why?");
    ui_hint(ui, &keys, ACTION_CONFIRM, "retry");
    if (session_can_rewind(&play->session))
        key_hints_add(&keys, "z", "rewind 10 s, unscored");
    for (int32_t tick = int_max(last_tick - ENCORE_TICKS, 0);
         tick < last_tick + TICKS_PER_SECOND / 2 && !ui_interrupted(ui);) {
        replay_cursor_seek(cursor, tick);
        ui_begin(ui);
        scene_cache_draw(&play->cache, ui, &hud);
        scene_cache_show(&play->cache, ui);

        struct input input = ui_wait(ui, timer.next_us);
        if (input.type == INPUT_KEY && !action_is_step(ui_action(ui, input.key)))
            return input.key;
        tick += tick_timer_take(&timer, clock_now_us());
    }
    return KEYCODE_NONE;
}

static void write_standing(const struct play_state *play, struct text *out)
{
    static const char *const reasons[UNSCORED_COUNT] = {
        [UNSCORED_REWOUND] = "you rewound",
        [UNSCORED_DESIGNER] = "the designer's view was on",
        [UNSCORED_OMNISCIENT] = "the Seekers were omniscient",
        [UNSCORED_OTHER_RULES] = "it began under other rules",
    };
    const struct attempt *attempt = &play->session.attempt;
    const struct outcome *outcome = &play->outcome;

    if (!was_won(play))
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

static void draw_debrief(struct play_state *play)
{
    const struct round *round = play->session.round;
    struct setup setup = round->world->setup;
    struct key_hints keys = hints_for_debrief(play);
    struct text standing = {0};
    char terms[48];

    snprintf(terms, sizeof terms, "%s, seed %" PRIu32, difficulty_names[setup.difficulty],
             setup.seed);
    write_standing(play, &standing);

    struct debrief debrief = {
        &play->session.memory,
        score_round(rules_newest(), play->level, setup.difficulty, round->frame), terms,
        text_string(&standing), &keys};
    debrief_draw(ui_begin(play->ui), &debrief);
    text_free(&standing);
}

static void draw_capture(struct play_state *play)
{
    play_notify(play, "CAUGHT.");
    scene_cache_refresh(&play->cache);
    play_draw(play, &(struct key_hints){.count = 0});
}

static void turn_a_deaf_ear(struct play_state *play, void (*draw)(struct play_state *))
{
    int64_t until = clock_now_us() + DEAF_US;

    while (!ui_interrupted(play->ui) && clock_now_us() < until) {
        draw(play);
        ui_show(play->ui);
        ui_wait(play->ui, until);
    }
}

enum phase play_show_ending(struct play_state *play)
{
    struct replay_cursor cursor;

    turn_a_deaf_ear(play, was_won(play) ? draw_debrief : draw_capture);
    if (was_won(play) || ui_interrupted(play->ui))
        return PHASE_DEBRIEF;
    replay_cursor_init(&cursor, &rules_newest()->sight, &play->session.recording);
    play->cache.marked = play->session.round->world->culprit;

    keycode key = run_encore(play, &cursor);
    play->cache.marked = -1;
    replay_cursor_free(&cursor);
    return key == KEYCODE_ESCAPE ? PHASE_DEBRIEF : take_key(play, key);
}

enum phase play_debrief(struct play_state *play)
{
    ui_show_messages(play->ui);
    draw_debrief(play);
    return take_key(play, ui_ask(play->ui));
}
