#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "bot/observation.h"
#include "support/bots.h"
#include "support/levels.h"
#include "support/suite.h"

static const char house[] = "######################################\n"
                            "#,,,,,,,#::::::::::#_________#:::::::#\n"
                            "#,@,,,,,#::1:::::::'____2____+:::$:::#\n"
                            "#,,,,,,,#::::&&::::#____*____#:::3:::#\n"
                            "#,,,,,,,+::::*:::::#_________#:::::::#\n"
                            "#,,,,,,,######'########'##########'###\n"
                            "#,,,,,,,#..............&.......*.....#\n"
                            "#,>,,,,,+..4....*..........S......5..#\n"
                            "######################################\n";

/* All that a watcher of the screen could tell apart, and none of what it could not. */
static void describe_screen(const struct frame *frame, const struct vision *vision,
                            struct text *out)
{
    text_printf(out, "%d", frame_tension(frame) / HUNDREDTHS(10));
    for (int32_t id = 0; id < frame->fixture_count; id++)
        text_printf(out, "%d", vision->fixtures[id]);
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        if (enemy->presence != PRESENCE_HIDDEN)
            text_printf(out, " at %d:%d", enemy->at.x, enemy->at.y);
        if (enemy->presence == PRESENCE_SEEN)
            text_printf(out, " %d %d %d %d:%d", enemy->facing, enemy->state, enemy->striking,
                        enemy->belief.x, enemy->belief.y);
    }
}

struct showing {
    struct round *round;
    struct vision vision;
    struct bot_run run;
    int32_t next;
    struct text screen;
};

static void show(struct showing *showing, const char *map, uint32_t seed)
{
    *showing = (struct showing){.round = round_on(map, NORMAL_SETUP(seed))};
    showing->run = bot_on(showing->round->level, BOT_CAREFUL, NORMAL_SETUP(seed));
    vision_init(&showing->vision, showing->round->level, &rules_newest()->sight);
}

static const char *next_screen(struct showing *showing)
{
    vision_update(&showing->vision, showing->round->frame);
    text_truncate(&showing->screen, 0);
    describe_screen(showing->round->frame, &showing->vision, &showing->screen);
    round_follow(showing->round, &showing->run.commands, &showing->next);
    return text_string(&showing->screen);
}

static void end_showing(struct showing *showing)
{
    text_free(&showing->screen);
    command_log_free(&showing->run.commands);
    vision_free(&showing->vision);
    round_end(showing->round);
}

/* Returns whether the two runs differed at all. */
static bool assert_same_until_screens_differ(const char *map, uint32_t seed, const char *other_map,
                                             uint32_t other_seed)
{
    struct showing a;
    struct showing b;
    int32_t tick = 0;

    show(&a, map, seed);
    show(&b, other_map, other_seed);
    while (tick <= a.run.ticks && strcmp(next_screen(&a), next_screen(&b)) == 0)
        tick++;

    int32_t parting = logs_differ_at(&a.run.commands, &b.run.commands);
    ck_assert_int_ge(parting, tick + 300 / TICK_MS);
    end_showing(&a);
    end_showing(&b);
    return parting != INT32_MAX;
}

START_TEST(the_seed_reaches_it_only_through_the_screen_and_late)
{
    int32_t differed = 0;

    for (uint32_t seed = 1; seed <= 4; seed++)
        differed += assert_same_until_screens_differ(house, seed, house, seed + 100);
    ck_assert_int_gt(differed, 0);
}
END_TEST

START_TEST(routes_reach_it_only_through_the_screen_and_late)
{
    char *east = string_printf("%s[enemies]\nS1: route=3,5\n", house);
    char *west = string_printf("%s[enemies]\nS1: route=1,4\n", house);

    ck_assert(assert_same_until_screens_differ(east, 1, west, 1));
    free(east);
    free(west);
}
END_TEST

/* The bot that may peek takes the other door from the start, which shows that there is something to
 * be gained by it. */
START_TEST(it_does_not_foresee_an_ambush)
{
    static const char form[] = "################\n"
                               "#@.......+...%c.#\n"
                               "#.#######.....>#\n"
                               "#.###########+##\n"
                               "#.............##\n"
                               "################\n%s";
    char *empty = string_printf(form, '.', "");
    char *ambush = string_printf(form, 'S', "[enemies]\nS1: post facing=w\n");
    struct bot_run peeks[] = {bot_on_map(empty, BOT_SEARCH, NORMAL_SETUP(1)),
                              bot_on_map(ambush, BOT_SEARCH, NORMAL_SETUP(1))};

    ck_assert_int_eq(logs_differ_at(&peeks[0].commands, &peeks[1].commands), 0);
    ck_assert(assert_same_until_screens_differ(empty, 1, ambush, 1));
    command_log_free(&peeks[0].commands);
    command_log_free(&peeks[1].commands);
    free(empty);
    free(ambush);
}
END_TEST

START_TEST(an_observation_leaves_out_the_hidden_and_blanks_the_heard)
{
    struct round *round = round_on("@..G#.G1#...............#..G\n"
                                   "[enemies]\nG1: post facing=e\nG2: route=1,5:0\nG3: post\n",
                                   NORMAL_SETUP(1));
    const struct observation *observation = NULL;
    struct observer observer;

    observer_init(&observer, round->context, round->thief);
    for (; round->world->tick <= 9; round_tick(round))
        observation = observer_observe(&observer, round->world);
    ck_assert_ptr_nonnull(observation);
    ck_assert_int_eq(observation->tick, 3);
    ck_assert_int_eq(observation->figure_count, 2);
    ck_assert(observation->figures[0].seen && observation->figures[0].armed);
    ck_assert_int_eq(observation->figures[0].state, STATE_IDLE);
    ck_assert(!observation->figures[1].seen && !observation->figures[1].armed);
    ck_assert_int_eq(observation->figures[1].state, 0);
    ck_assert_int_eq(observer.plan.level.enemy_count, 0);
    ck_assert_ptr_null(observer.plan.level.points);
    observer_free(&observer);
    round_end(round);
}
END_TEST

static int32_t count_wins(const char *map, enum bot bot, uint32_t seeds)
{
    int32_t wins = 0;

    for (uint32_t seed = 1; seed <= seeds; seed++) {
        struct bot_run run = bot_on_map(map, bot, NORMAL_SETUP(seed));
        if (bot == BOT_CAREFUL)
            assert_human_pace(&run.commands);
        wins += run.won;
        command_log_free(&run.commands);
    }
    return wins;
}

START_TEST(it_wins_where_the_reckless_lose)
{
    ck_assert_int_le(count_wins(house, BOT_RECKLESS, 10), 4);
    ck_assert_int_ge(count_wins(house, BOT_CAREFUL, 10), 8);
}
END_TEST

START_TEST(it_keeps_a_ghost_off_with_the_light)
{
    struct bot_run run =
        bot_on_map("@......$.....$....W..$..$..$>\n", BOT_CAREFUL, NORMAL_SETUP(1));

    ck_assert(run.won);
    ck_assert_int_gt(count_verb(&run.commands, VERB_LIGHT_ON), 0);
    assert_human_pace(&run.commands);
    command_log_free(&run.commands);
}
END_TEST

SUITE(the_seed_reaches_it_only_through_the_screen_and_late,
      routes_reach_it_only_through_the_screen_and_late, it_does_not_foresee_an_ambush,
      an_observation_leaves_out_the_hidden_and_blanks_the_heard, it_wins_where_the_reckless_lose,
      it_keeps_a_ghost_off_with_the_light)
