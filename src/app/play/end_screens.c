#include "app/play/end_screens.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/play/replay_viewer.h"
#include "app/session/replay_session.h"
#include "app/tick_timer.h"
#include "os/clock.h"
#include "view/debrief.h"

enum {
    IGNORE_KEYS_US = 500000, /* keys meant for the round are still arriving */
    SLOW_MOTION_TICKS = 5 * TICKS_PER_SECOND,
    SLOW_MOTION_SPEED = 50,
    ENDING_WIDTH = 54,
};

static bool was_won(const struct play_state *play)
{
    return session_frame(&play->session)->status == STATUS_WON;
}

static bool leads_on(const struct play_state *play)
{
    return (was_won(play) || play->is_only_try) && play->next_label;
}

static bool can_race(const struct play_state *play)
{
    return was_won(play) && !play->is_only_try && !play->is_trial;
}

static struct key_hints hints_for_debrief(const struct play_state *play)
{
    struct key_hints keys = {.count = 0};

    ui_hint(play->ui, &keys, ACTION_CONFIRM, leads_on(play) ? play->next_label : "retry");
    if (leads_on(play) && !play->is_only_try)
        key_hints_add(&keys, "r", "retry");
    play_hint_at_rewind(play, &keys);
    key_hints_add(&keys, "v", "replay");
    if (!play->is_only_try)
        ui_hint(play->ui, &keys, ACTION_QUIT, "leave");
    if (can_race(play))
        key_hints_add(&keys, "c", "race this run");
    return keys;
}

static enum phase take_key(struct play_state *play, keycode key)
{
    struct session *session = &play->session;
    enum action action = ui_action(play->ui, key);

    if (action == ACTION_CONFIRM)
        return leads_on(play) ? PHASE_NEXT : PHASE_RETRY;
    if (action == ACTION_QUIT || key == KEYCODE_ESCAPE)
        return PHASE_LEAVE;
    if (key_shortcut(key) == 'r' && was_won(play) && !play->is_only_try)
        return PHASE_RETRY;
    if (key_shortcut(key) == 'c' && can_race(play))
        return PHASE_RACE;
    if (play_take_rewind_key(play, key))
        return PHASE_READY;
    if (key_shortcut(key) == 'v')
        replay_viewer_show_again(play->ui, session);
    return PHASE_DEBRIEF;
}

/* Plays the last seconds slowly, with the culprit marked. Returns the key that cut it short. */
static keycode show_last_seconds(struct play_state *play, struct session *replay)
{
    struct ui *ui = play->ui;
    struct tick_timer timer = tick_timer_start(SLOW_MOTION_SPEED, clock_now_us());
    int32_t last_tick = session_frame(&play->session)->tick;
    struct key_hints keys = {.count = 0};
    struct hud hud = {.memory = &replay->memory,
                      .rules = replay->rules,
                      .full_health = session_full_health(replay),
                      .notice = "CAUGHT. The last five seconds, slowly.",
                      .keys = &keys};

    ui_hint(ui, &keys, ACTION_STOP, "why?");
    ui_hint(ui, &keys, ACTION_CONFIRM, leads_on(play) ? play->next_label : "retry");
    play_hint_at_rewind(play, &keys);
    for (int32_t tick = int_max(last_tick - SLOW_MOTION_TICKS, 0);
         tick < last_tick + TICKS_PER_SECOND / 2 && !ui_interrupted(ui);) {
        session_seek(replay, tick);
        scene_cache_draw(&play->cache, ui, &hud);
        scene_cache_show(&play->cache, ui);

        struct input input = ui_wait(ui, timer.next_us);
        if (input.type == INPUT_KEY && !action_is_step(ui_action(ui, input.key)))
            return input.key;
        tick += tick_timer_take(&timer, clock_now_us());
    }
    return KEYCODE_NONE;
}

static void write_streak(const struct daily_record *daily, struct text *out)
{
    if (daily->winning_try == 1)
        text_add(out, "First try!");
    else
        text_printf(out, "Won on try %d.", daily->winning_try);
    text_printf(out, " Streak: %d %s.\n", daily->streak, daily->streak == 1 ? "day" : "days");
    text_add(out, "Quit for a line to send to friends.\n");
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

    if (!was_won(play) || play->is_only_try)
        return;
    if (play->outcome.daily.winning_try > 0)
        write_streak(&play->outcome.daily, out);
    if (play->cache.race.is_won) {
        struct race finish = play->cache.race;
        race_follow(&finish, session_frame(&play->session));
        race_write_gap(&finish, false, out);
        text_add(out, ".\n");
    }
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
        text_add(out, " By turns, slowed or paused often, a round is listed apart, as assisted.");
}

static void draw_debrief(struct play_state *play)
{
    const struct session *session = &play->session;
    struct setup setup = session->setup;
    struct key_hints keys = hints_for_debrief(play);
    struct text standing = {0};
    char terms[48];

    snprintf(terms, sizeof terms, "%s, seed %" PRIu32, difficulty_names[setup.difficulty],
             setup.seed);
    write_standing(play, &standing);

    struct debrief debrief = {
        .memory = &session->memory,
        .rules = session->rules,
        .score =
            score_round(session->rules, session->level, setup.difficulty, session_frame(session)),
        .medals_before = play->outcome.medals_before,
        .is_scored = session->attempt.unscored == UNSCORED_NO,
        .what_if = session_what_if(&play->session),
        .setup = terms,
        .standing = text_string(&standing),
        .keys = &keys,
    };
    debrief_draw(ui_begin(play->ui), &debrief);
    text_free(&standing);
}

static void draw_last_frame(struct play_state *play)
{
    play_notify(play, was_won(play) ? "Away." : "CAUGHT.");
    scene_cache_refresh(&play->cache);
    play_draw(play, &(struct key_hints){.count = 0});
}

static void ignore_keys_briefly(struct play_state *play, void (*draw)(struct play_state *))
{
    int64_t until = clock_now_us() + IGNORE_KEYS_US;

    while (!ui_interrupted(play->ui) && clock_now_us() < until) {
        draw(play);
        ui_show(play->ui);
        ui_wait(play->ui, until);
    }
}

void play_hold_last_frame(struct play_state *play)
{
    ignore_keys_briefly(play, draw_last_frame);
}

static void write_ending(struct pen *pen, const void *ending)
{
    pen_prose(pen, INK_BRIGHT, "%s", (const char *)ending);
}

/* The map's own words for a win, if it has any, come before the debrief. */
static enum phase show_win(struct play_state *play)
{
    const struct level *level = play->session.level;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = level->name,
                          .width = ENDING_WIDTH,
                          .write = write_ending,
                          .subject = level->ending,
                          .keys = &keys};

    ignore_keys_briefly(play, level->ending ? draw_last_frame : draw_debrief);
    if (!level->ending)
        return PHASE_DEBRIEF;
    ui_hint(play->ui, &keys, ACTION_CONFIRM, "go on");
    while (action_is_step(ui_action(play->ui, play_panel(play, panel)))) {
    }
    return PHASE_DEBRIEF;
}

enum phase play_show_ending(struct play_state *play)
{
    struct session replay;

    if (was_won(play))
        return show_win(play);
    play_hold_last_frame(play);
    if (ui_interrupted(play->ui))
        return PHASE_DEBRIEF;
    replay_session_open_on(&replay, &play->session);
    play->cache.marked = session_frame(&play->session)->culprit;

    keycode key = show_last_seconds(play, &replay);
    play->cache.marked = -1;
    session_close(&replay);
    return key == KEYCODE_ESCAPE ? PHASE_DEBRIEF : take_key(play, key);
}

enum phase play_debrief(struct play_state *play)
{
    ui_show_messages(play->ui);
    draw_debrief(play);
    return take_key(play, ui_ask(play->ui));
}
