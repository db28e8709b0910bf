#include "format/script.h"
#include "support/bots.h"
#include "support/levels.h"
#include "support/random_play.h"
#include "support/suite.h"

static const struct setup hard = {.difficulty = DIFFICULTY_HARD, .seed = 1};

/* A Seeker stares down the only way out, and nothing can draw it off. */
static const char hopeless[] = "###############\n"
                               "#@~~~~~~~~~~S>#\n"
                               "###############\n"
                               "[enemies]\nS1: post facing=w\n";

static void assert_wins_unseen_by(const char *map, enum verb tool)
{
    struct bot_run run = bot_on_map(map, BOT_SEARCH, hard);

    ck_assert(run.won);
    ck_assert(!run.spotted);
    ck_assert_int_gt(count_verb(&run.commands, tool), 0);
    assert_human_pace(&run.commands);
    command_log_free(&run.commands);
}

START_TEST(an_empty_house_is_simply_walked)
{
    struct bot_run run = bot_on_map("@....+....>\n", BOT_SEARCH, hard);

    ck_assert(run.won);
    ck_assert_int_eq(run.ticks, 9 * 5 + 1);
    ck_assert_int_eq(run.commands.count, 10);
    command_log_free(&run.commands);
}
END_TEST

START_TEST(it_paints_before_crossing_a_view)
{
    assert_wins_unseen_by("#######################\n"
                          "#@,,,....##############\n"
                          "########.##############\n"
                          "########.=...........##\n"
                          "########.=...........##\n"
                          "########.=..........S##\n"
                          "########.=...........##\n"
                          "########.=...........##\n"
                          "########.##############\n"
                          "########>##############\n"
                          "[enemies]\nS1: post facing=w\n",
                          VERB_PAINT);
}
END_TEST

START_TEST(it_draws_a_guard_off_with_a_pebble)
{
    assert_wins_unseen_by("############\n"
                          "#@:::::::::#\n"
                          "#:##:#####:#\n"
                          "#:##:::::::#\n"
                          "#:####G#####\n"
                          "######>#####\n"
                          "[enemies]\nG1: post facing=n\n",
                          VERB_THROW);
}
END_TEST

START_TEST(it_puts_out_a_lamp)
{
    assert_wins_unseen_by("####################\n"
                          "#@.#################\n"
                          "##.#################\n"
                          "##*#################\n"
                          "##~=...........#####\n"
                          "##~=...........#####\n"
                          "##~=...........#####\n"
                          "##~=..........S#####\n"
                          "##~=...........#####\n"
                          "##~=...........#####\n"
                          "##~=...........#####\n"
                          "##>#################\n"
                          "[enemies]\nS1: post facing=w\n",
                          VERB_USE);
}
END_TEST

START_TEST(it_shines_the_light_at_a_ghost)
{
    assert_wins_unseen_by("###############################\n"
                          "#@......$.....$....W..$..$..$>#\n"
                          "###############################\n",
                          VERB_LIGHT_ON);
}
END_TEST

START_TEST(it_waits_for_a_patrol_to_pass)
{
    struct bot_run run = bot_on_map("###########################\n"
                                    "#@~#######################\n"
                                    "##+#######################\n"
                                    "#1~~~G~~~~~~~~~~~~~~~~~~2#\n"
                                    "##+#######################\n"
                                    "##>#######################\n"
                                    "[enemies]\nG1: route=1,2 facing=w\n",
                                    BOT_SEARCH, hard);

    ck_assert(run.won);
    ck_assert(!run.spotted);
    command_log_free(&run.commands);
}
END_TEST

static void assert_script_wins(const struct level *level, struct setup setup,
                               const struct bot_run *run)
{
    struct round *round = round_new(level, rules_newest(), setup);
    struct text script = {0};

    script_write(level, rules_newest(), setup, &run->commands, &script);
    round_act(round, text_string(&script));
    ck_assert_int_eq(round->world->status, STATUS_WON);
    ck_assert_int_eq(round->world->tick, run->ticks);
    ck_assert(round->world->spotted == run->spotted);
    text_free(&script);
    round_free(round);
}

START_TEST(its_wins_are_human_and_replay_as_scripts)
{
    int32_t wins = 0;

    for (uint32_t seed = 0; seed < 24; seed++) {
        struct map_recipe recipe = {
            36, 18, 1, 2, 1, 5, seed % 4 ? NULL : "goal: survive 30\nheadstart: 5\n"};
        struct level *level = random_level(seed, recipe);
        struct bot_task task = {level, rules_newest(), NORMAL_SETUP(seed), BOT_SEARCH,
                                .most_work = 1000000};
        struct bot_run run = bot_play(&task);
        assert_human_pace(&run.commands);
        if (run.won)
            assert_script_wins(level, task.setup, &run);
        wins += run.won;
        command_log_free(&run.commands);
        level_free(level);
    }
    ck_assert_int_ge(wins, 12);
}
END_TEST

static void note_progress(void *latest, int32_t percent)
{
    ck_assert_int_eq(percent, *(int32_t *)latest + 1);
    *(int32_t *)latest = percent;
}

START_TEST(it_gives_up_at_its_bound_the_same_way_each_time)
{
    struct level *level = level_from(hopeless);
    int32_t percent = 0;
    struct bot_task task = {level,
                            rules_newest(),
                            hard,
                            BOT_SEARCH,
                            500000,
                            .progress = note_progress,
                            .context = &percent};
    struct bot_run first = bot_play(&task);

    ck_assert(!first.won);
    ck_assert_int_eq(percent, 100);
    ck_assert_int_le(first.work, 510000);
    task.progress = NULL;

    struct bot_run second = bot_play(&task);
    ck_assert_int_eq(second.work, first.work);
    ck_assert_int_eq(logs_differ_at(&first.commands, &second.commands), INT32_MAX);
    command_log_free(&first.commands);
    command_log_free(&second.commands);
    level_free(level);
}
END_TEST

START_TEST(a_goal_out_of_reach_costs_next_to_nothing)
{
    struct bot_run run = bot_on_map("@..S.#.$>\n", BOT_SEARCH, hard);

    ck_assert(!run.won);
    ck_assert_int_eq(run.ticks, 0);
    ck_assert_int_lt(run.work, 100);
}
END_TEST

SUITE(an_empty_house_is_simply_walked, it_paints_before_crossing_a_view,
      it_draws_a_guard_off_with_a_pebble, it_puts_out_a_lamp, it_shines_the_light_at_a_ghost,
      it_waits_for_a_patrol_to_pass, its_wins_are_human_and_replay_as_scripts,
      it_gives_up_at_its_bound_the_same_way_each_time, a_goal_out_of_reach_costs_next_to_nothing)
