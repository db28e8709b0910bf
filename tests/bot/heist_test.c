/* The bots on maps that need the moves and things of a heist. */
#include <stdlib.h>

#include "base/text.h"
#include "bot/observation.h"
#include "support/bots.h"
#include "support/levels.h"
#include "support/suite.h"

struct outcome {
    bool won, spotted;
    int32_t medals, loot, hidden_ticks, verbs[VERB_COUNT];
    int32_t left_open, forged;
};

static void count_fixtures(const struct round *round, struct outcome *outcome)
{
    for (int32_t id = 0; id < round->world->fixture_count; id++) {
        uint8_t state = world_fixture_states(round->world)[id];
        outcome->forged += state == FIXTURE_FORGED;
        outcome->left_open +=
            state == FIXTURE_CHANGED && round->level->grid.fixtures[id].kind == FIXTURE_DOOR;
    }
}

/* Plays the task on the map, and then plays its commands again to see what they did. */
static struct outcome play(const char *map, struct bot_task task)
{
    struct round *round = round_on(map, NORMAL_SETUP(1));

    task.level = round->level;
    task.rules = rules_newest();
    task.setup = NORMAL_SETUP(1);

    struct bot_run run = bot_play(&task);
    struct outcome outcome = {.won = run.won, .spotted = run.spotted};
    for (int32_t next = 0; !round_is_over(round) && round->frame->tick < run.ticks;) {
        round_follow(round, &run.commands, &next);
        outcome.hidden_ticks += round->frame->player.hidden;
    }
    ck_assert(!run.won || round->frame->status == STATUS_WON);
    assert_human_pace(&run.commands);
    for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++)
        outcome.verbs[verb] = count_verb(&run.commands, verb);
    outcome.medals = score_medals(task.rules, round->level, round->frame);
    outcome.loot = round->frame->player.loot;
    count_fixtures(round, &outcome);
    command_log_free(&run.commands);
    round_end(round);
    return outcome;
}

#define SEARCH(...) \
    ((struct bot_task){.bot = BOT_SEARCH, .most_work = BOT_QUICK_WORK / 5, __VA_ARGS__})
#define CAREFUL(...) ((struct bot_task){.bot = BOT_CAREFUL, __VA_ARGS__})

static void assert_both_win(const char *map)
{
    ck_assert(play(map, SEARCH(.without = 0)).won);
    ck_assert(play(map, CAREFUL(.without = 0)).won);
}

START_TEST(named_keys_are_fetched_in_order)
{
    assert_both_win(
        "k%..@..k.%!>\n[things]\n0:0 key=iron\n1:0 lock=brass\n7:0 key=brass\n9:0 lock=iron\n");
}
END_TEST

START_TEST(a_key_is_taken_from_a_belt)
{
    static const char map[] = "################\n"
                              "#@,,,,,,,,,G,,,#\n"
                              "##%#############\n"
                              "##!>############\n"
                              "[enemies]\nG1: post facing=e carries=key\n";

    assert_both_win(map);
    ck_assert(!play(map, SEARCH(.without = 1U << TOOL_USE)).won);
}
END_TEST

START_TEST(crawlways_and_secret_doors_lead_in)
{
    assert_both_win("@..^.!.>\n");
    assert_both_win("#########\n#@....#!#\n#.....#.#\n#.....?.#\n#>....#.#\n#########\n");
}
END_TEST

START_TEST(an_unknown_plan_is_explored)
{
    assert_both_win("plan: unknown\n[map]\n"
                    "####################\n"
                    "#@.......#........!#\n"
                    "########.#.#########\n"
                    "#>.......+.........#\n"
                    "####################\n");
}
END_TEST

START_TEST(the_search_earns_each_medal)
{
    static const char map[] = "par: 0:40\n[map]\n"
                              "######################\n"
                              "#@,,,,+::::::!:+,,,,>#\n"
                              "#,,,,,#:1::G:2:#######\n"
                              "#$,,,,#:::::::$#######\n"
                              "######################\n"
                              "[enemies]\nG1: route=1,2 carries=purse:30\n";

    for (enum medal medal = MEDAL_UNSEEN; medal < MEDAL_COUNT; medal++) {
        struct outcome outcome = play(map, SEARCH(.medals = medal_bit(medal)));
        ck_assert_msg(outcome.won && outcome.medals & medal_bit(medal), "%s", medal_names[medal]);
    }
    ck_assert(!play("par: 0:01\n[map]\n@......!>\n", SEARCH(.medals = medal_bit(MEDAL_SWIFT))).won);
}
END_TEST

START_TEST(a_denied_tool_is_never_used)
{
    static const char map[] = "##################\n"
                              "#@H,,+__*_!__+,,>#\n"
                              "#,,,,#_1_G_2_#,,W#\n"
                              "##################\n";

    for (enum bot bot = BOT_SEARCH; bot <= BOT_CAREFUL; bot++) {
        struct outcome outcome = play(
            map,
            (struct bot_task){.bot = bot, .most_work = 300000, .without = (1U << TOOL_COUNT) - 1});
        ck_assert_int_gt(outcome.verbs[VERB_MOVE], 0);
        ck_assert_int_eq(outcome.hidden_ticks, 0);
        for (enum verb verb = VERB_MOVE; verb < VERB_COUNT; verb++)
            ck_assert(tool_of_verb(verb) == TOOL_COUNT || outcome.verbs[verb] == 0);
    }
}
END_TEST

START_TEST(careful_shuts_doors_forges_and_takes_what_it_sees)
{
    struct outcome outcome = play("################\n"
                                  "#@..+...!..+..>#\n"
                                  "#####..*...#####\n"
                                  "#####.....$#####\n"
                                  "################\n",
                                  CAREFUL(.without = 0));

    ck_assert(outcome.won);
    ck_assert_int_eq(outcome.loot, 1);
    ck_assert_int_eq(outcome.left_open, 0);
    ck_assert_int_gt(outcome.forged, 0);
}
END_TEST

START_TEST(careful_finds_loot_in_the_dark_only_by_its_beam)
{
    static const char map[] = "############\n"
                              "#@!>.......#\n"
                              "#..........#\n"
                              "#......$...#\n"
                              "#..........#\n"
                              "#..........#\n"
                              "############\n"
                              "*###########\n";

    ck_assert_int_eq(play(map, CAREFUL(.without = 0)).loot, 1);
    ck_assert_int_eq(play(map, CAREFUL(.without = 1U << TOOL_LIGHT)).loot, 0);
}
END_TEST

START_TEST(careful_lures_a_guard_from_the_way_out)
{
    static const char map[] = "############\n"
                              "#@:::::::::#\n"
                              "#:##:#####:#\n"
                              "#:##:::::::#\n"
                              "#:####G#####\n"
                              "######>#####\n"
                              "[enemies]\nG1: post facing=n\n";
    int32_t with = 0;
    int32_t without = 0;

    for (uint32_t seed = 0; seed < 8; seed++) {
        struct outcome lured = play(map, CAREFUL(.bot_seed = seed));
        struct outcome silent =
            play(map, CAREFUL(.bot_seed = seed, .without = 1U << TOOL_THROW | 1U << TOOL_KNOCK));
        with += lured.won && !lured.spotted;
        without += silent.won && !silent.spotted;
    }
    ck_assert_int_ge(with, without + 4);
}
END_TEST

START_TEST(the_floor_plan_has_only_what_the_screen_has_shown)
{
    struct round *round = round_on("@!>.....$...#?.$#*\n", NORMAL_SETUP(1));
    struct observer observer;

    observer_init(&observer, round->context, round->thief);
    for (; round->world->tick <= 2 * OBSERVATION_LAG_TICKS; round_tick(round))
        observer_observe(&observer, round->world);

    const struct grid *grid = &observer.plan.level.grid;
    ck_assert_int_eq(grid->counts[FIXTURE_PRIZE], 1);
    ck_assert_int_eq(grid->counts[FIXTURE_LOOT], 0);
    ck_assert(!grid_passable(grid, (struct point){13, 0}));
    observer_free(&observer);
    round_end(round);
}
END_TEST

START_TEST(a_find_is_observed_where_the_screen_marks_it)
{
    struct round *round =
        round_on("@#!.*.S\n>#.....\n[enemies]\nS1: post facing=w\n", NORMAL_SETUP(1));
    const struct point prize = {2, 0};
    int32_t id = grid_fixture(&round->level->grid, prize);
    struct point found = NOWHERE;
    struct observer observer;

    world_fixtures(round->world)[id] = FIXTURE_CHANGED;
    world_clues(round->world)[id] = CLUE_FRESH;
    observer_init(&observer, round->context, round->thief);
    for (; round->world->tick < TICKS_PER_SECOND && !point_exists(found); round_tick(round)) {
        const struct observation *observation = observer_observe(&observer, round->world);
        found = observation ? observation->found : NOWHERE;
    }
    ck_assert(point_equal(found, prize));
    observer_free(&observer);
    round_end(round);
}
END_TEST

static int64_t work_for_loot(int32_t rows)
{
    struct text map = {0};

    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = 0; x <= 60; x++)
            text_add(&map, x == 60            ? "\n"
                           : y == 0 && x < 2  ? (x ? ">" : "@")
                           : (x + 3 * y) % 10 ? "."
                                              : "$");

    struct bot_run run = bot_on_map(text_string(&map), BOT_SEARCH, NORMAL_SETUP(1));
    ck_assert(run.won);
    command_log_free(&run.commands);
    text_free(&map);
    return run.work;
}

START_TEST(work_grows_with_the_route_and_no_faster)
{
    ck_assert_int_lt(work_for_loot(200), 5 * work_for_loot(50));
}
END_TEST

static bool cancel_at_third(void *asked)
{
    return ++*(int32_t *)asked == 3;
}

START_TEST(a_search_can_be_cancelled)
{
    int32_t asked = 0;

    ck_assert(!play("@~~~~~~~~~~S>\n[enemies]\nS1: post facing=w\n",
                    SEARCH(.is_cancelled = cancel_at_third, .context = &asked))
                   .won);
    ck_assert_int_eq(asked, 3);
}
END_TEST

SUITE(named_keys_are_fetched_in_order, a_key_is_taken_from_a_belt,
      crawlways_and_secret_doors_lead_in, an_unknown_plan_is_explored, the_search_earns_each_medal,
      a_denied_tool_is_never_used, careful_shuts_doors_forges_and_takes_what_it_sees,
      careful_finds_loot_in_the_dark_only_by_its_beam, careful_lures_a_guard_from_the_way_out,
      the_floor_plan_has_only_what_the_screen_has_shown,
      a_find_is_observed_where_the_screen_marks_it, work_grows_with_the_route_and_no_faster,
      a_search_can_be_cancelled)
