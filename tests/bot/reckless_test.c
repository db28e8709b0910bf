#include "support/bots.h"
#include "support/levels.h"
#include "support/suite.h"

static const char corridor[] = "@...$...>\n";

/* Seven strides, 1.5 s on the loot, and the tick that finds it on the exit. The stride onto the
 * loot passes while the loot is lifted. */
START_TEST(it_walks_on_even_seeds)
{
    struct bot_run run = bot_on_map(corridor, BOT_RECKLESS, NORMAL_SETUP(2));

    ck_assert(run.won);
    ck_assert_int_eq(count_verb(&run.commands, VERB_MOVE), 8);
    ck_assert_int_eq(run.commands.count, 8);
    ck_assert_int_eq(run.ticks, 6 * 5 + 30 + 1);
    command_log_free(&run.commands);
}
END_TEST

START_TEST(it_runs_on_odd_seeds)
{
    struct bot_run run = bot_on_map(corridor, BOT_RECKLESS, NORMAL_SETUP(3));

    ck_assert(run.won);
    ck_assert_int_eq(count_verb(&run.commands, VERB_RUN), 8);
    ck_assert_int_eq(run.ticks, 6 * 3 + 30 + 1);
    command_log_free(&run.commands);
}
END_TEST

START_TEST(it_ignores_everyone)
{
    const struct setup hard = {.difficulty = DIFFICULTY_HARD, .seed = 2};
    struct bot_run alone = bot_on_map("@......................>\n", BOT_RECKLESS, hard);
    struct bot_run watched = bot_on_map("@......................>\n"
                                        "========================\n"
                                        ".......................G\n"
                                        "[enemies]\nG1: post facing=w\n",
                                        BOT_RECKLESS, hard);

    ck_assert(alone.won);
    ck_assert(!watched.won);
    ck_assert_int_ge(logs_differ_at(&alone.commands, &watched.commands), watched.ticks);
    command_log_free(&alone.commands);
    command_log_free(&watched.commands);
}
END_TEST

START_TEST(it_stands_still_in_hide_and_seek)
{
    struct bot_run run = bot_on_map("goal: survive 5\n[map]\n@..\n", BOT_RECKLESS, NORMAL_SETUP(1));

    ck_assert(run.won);
    ck_assert_int_eq(run.ticks, 100);
    ck_assert_int_eq(run.commands.count, 0);
}
END_TEST

SUITE(it_walks_on_even_seeds, it_runs_on_odd_seeds, it_ignores_everyone,
      it_stands_still_in_hide_and_seek)
