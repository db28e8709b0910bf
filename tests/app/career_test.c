/* A week's work through the real binary: above all, that it can be ended at any moment. */
#include <signal.h>
#include <stdlib.h>

#include "bot/bot.h"
#include "mapfile/map.h"
#include "store/night_journal.h"
#include "store/weeks.h"
#include "support/levels.h"
#include "support/navigate.h"
#include "support/pty_player.h"

enum { SEED = 7, KILLS = 6 };

#define CUE_EVENING "Buy from Mrs Pell"

static void kill_game(struct pty *pty)
{
    kill(pty->pid, SIGKILL);
    pty_wait(pty);
    while (pty_take(pty, 0)) {
    }
}

/* By the HUD's clock, which has par after it. */
static int32_t seconds_shown(struct pty *pty)
{
    const char *slash = strchr(pty_screen(pty), '/');

    ck_assert_ptr_nonnull(slash);
    return (int32_t)(60 * strtol(slash - 4, NULL, 10) + strtol(slash - 2, NULL, 10));
}

static struct week stored_week(void)
{
    struct home home;
    struct week week;

    home_init(&home);
    ck_assert(weeks_peek(&home, &week));
    home_free(&home);
    return week;
}

static void store_round(const struct week *week, const struct level *level,
                        const struct command_log *commands)
{
    struct night_journal journal;
    struct command_log nothing;
    struct home home;

    home_init(&home);
    ck_assert(weeks_keep(&home, week) && night_journal_open(&journal, &home, level, &nothing));
    for (int32_t tick = 0, next = 0; tick < commands->ticks; tick++) {
        for (; next < commands->count && commands->entries[next].tick <= tick; next++)
            night_journal_add_command(&journal, commands->entries[next].command);
        night_journal_add_tick(&journal);
    }
    night_journal_close(&journal);
    home_free(&home);
}

static struct level *first_house(const struct week *week)
{
    struct offer offer = week_offer(week, week->night, 0);
    char *map = generate_house(&offer.order);
    struct level *level = level_from(map);

    free(map);
    return level;
}

/* A seed whose first house leaves a thief alone who stands at the start for half a minute. */
static int32_t quiet_seed(void)
{
    for (int32_t seed = SEED;; seed++) {
        struct week week = week_new((uint32_t)seed, DIFFICULTY_NORMAL, NULL);
        struct round *round = round_new(first_house(&week), rules_newest(), week_setup(&week));
        round_act(round, "wait 30");

        bool is_quiet = !round_is_over(round) && round->frame->peak == 0;
        round_end(round);
        if (is_quiet)
            return seed;
    }
}

/* Leaves the week as a kill would, this many ticks before the end of a bot's round in the first
 * house on which it gets that result. */
static void store_bots_night(struct week week, enum bot bot, bool wins, int32_t ticks_short)
{
    for (week.house = 0;; week.seed++) {
        struct level *level = first_house(&week);
        struct bot_run run = bot_play(&(struct bot_task){
            .level = level, .rules = rules_newest(), .setup = week_setup(&week), .bot = bot});
        bool fits = run.won == wins && (wins || run.spotted);
        run.commands.ticks -= ticks_short;
        if (fits)
            store_round(&week, level, &run.commands);
        command_log_free(&run.commands);
        level_free(level);
        if (fits)
            return;
    }
}

START_TEST(a_kill_at_any_moment_loses_no_purchase_and_no_time)
{
    struct sandbox box = sandbox_open();
    struct random dice = random_seeded(SEED, STREAM_BOTS);
    struct pty *pty = pty_run("./footpad career --seed %d --clock turns", quiet_seed());

    pty_await(pty, "Seven nights");
    visit_press(pty, "\r", CUE_EVENING);
    visit_choose(pty, "Pebbles", "Pebbles 5");
    kill_game(pty);
    pty_free(pty);

    pty = pty_run("./footpad career --clock turns");
    pty_await(pty, "Purse 20");
    visit_press(pty, "\r", "3 more pebbles");
    visit_press(pty, "\r    ", "0:01/");
    for (int32_t i = 0; i < KILLS; i++) {
        pty_type(pty, "c      ");
        pty_idle(pty, random_below(&dice, 60));
        kill_game(pty);

        int32_t seconds = seconds_shown(pty);
        pty_free(pty);
        pty = pty_run("./footpad career --clock turns");
        pty_await(pty, CUE_PAUSED);
        ck_assert_int_ge(seconds_shown(pty), seconds);
        ck_assert(!pty_shows(pty, "restart"));
        visit_press(pty, "0\r", "Space wait");
        ck_assert_int_ge(seconds_shown(pty), seconds);
    }
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

/* A tick before the capture, and between the capture and the storing of the week. */
START_TEST(a_kill_dodges_no_capture)
{
    for (int32_t ticks_short = 0; ticks_short < 2; ticks_short++) {
        struct sandbox box = sandbox_open();
        store_bots_night(week_new(SEED, DIFFICULTY_NORMAL, NULL), BOT_RECKLESS, false, ticks_short);

        struct pty *pty = pty_run("./footpad career --clock turns");
        if (ticks_short > 0) {
            pty_await(pty, CUE_PAUSED);
            pty_type(pty, "\r ");
        }
        pty_await(pty, CUE_CAUGHT);
        ck_assert(!pty_shows(pty, "rewind"));
        kill_game(pty);
        pty_free(pty);

        pty = pty_run("./footpad career");
        pty_await(pty, "Caught x..");
        visit_quit(pty);
        ck_assert_int_eq(stored_week().night, 1);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(a_win_with_kit_is_paid_for_and_verifies)
{
    struct sandbox box = sandbox_open();
    struct week week = week_new(SEED, DIFFICULTY_NORMAL, NULL);

    week.gear = (struct gear){.wounds = 1, .soft_shoes = true, .lockpick = true};
    store_bots_night(week, BOT_SEARCH, true, 0);

    struct pty *pty = pty_run("./footpad");
    visit_choose(pty, "A week's work", "Enter go on");
    visit_insist(pty, "q", "The morning after");
    visit_press(pty, "\r", CUE_EVENING);
    visit_quit(pty);
    ck_assert_int_gt(stored_week().purse, week.purse);
    sandbox_expect(&box, "./footpad replay --verify $BOX/state/footpad/replays/*", 0,
                   "with the kit of a week's work");
    sandbox_close(&box);
}
END_TEST

START_TEST(the_third_capture_shows_the_ledger_and_a_week_is_held_by_one_game)
{
    struct sandbox box = sandbox_open();
    struct week week = week_new(SEED, DIFFICULTY_NORMAL, NULL);

    week.night = 2; /* both lost */
    store_bots_night(week, BOT_RECKLESS, false, 0);

    struct pty *pty = pty_run("./footpad career");
    pty_await(pty, "Enter go on");
    visit_press(pty, "\r", "a guest of the Crown");
    visit_press(pty, "\r", "Seven nights");

    struct pty *second = pty_run("./footpad career");
    pty_await(second, "another game");
    pty_type(second, "\r");
    ck_assert_int_eq(pty_finish(second), 1);
    visit_quit(pty);

    pty = pty_run("./footpad career --seed %lu", (unsigned long)(stored_week().seed ^ 1));
    pty_await(pty, "Give up this week?");
    visit_press(pty, "y", "Seven nights");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(leaving_a_daily_uses_up_its_first_try)
{
    struct sandbox box = sandbox_open();

    sandbox_expect(&box, "./footpad daily --result", 1, "not tried");

    struct pty *pty = pty_run("./footpad daily --clock turns");
    pty_await(pty, CUE_BRIEFING);
    visit_press(pty, "\r", "Space wait");
    visit_press(pty, " p", CUE_PAUSED);
    visit_press(pty, "0", "Space wait");
    pty_type(pty, "\x03");
    ck_assert_int_eq(pty_wait(pty), 0);
    ASSERT_SAYS(pty->output, " xx not yet");
    pty_free(pty);
    sandbox_expect(&box, "./footpad daily --result", 0, " xx not yet");
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_kill_at_any_moment_loses_no_purchase_and_no_time, a_kill_dodges_no_capture,
          a_win_with_kit_is_paid_for_and_verifies,
          the_third_capture_shows_the_ledger_and_a_week_is_held_by_one_game,
          leaving_a_daily_uses_up_its_first_try)
