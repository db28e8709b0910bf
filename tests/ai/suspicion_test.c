/* The meter, against values worked out by hand from the formula. */
#include "ai/suspicion.h"
#include "support/hall.h"
#include "support/suite.h"
#include "support/test_screen.h"

#define WATCHED_FROM_12 "@10:20 S22:20", .orders = "S1: post facing=w"

static fixed rate(enum difficulty difficulty, int32_t blend, bool moving, int32_t metres)
{
    return suspicion_rate(&rules_newest()->suspicion, difficulty, ENEMY_SEEKER,
                          (struct exposure){blend, moving, metres * metres});
}

START_TEST(the_rate_follows_the_formula)
{
    /* 0.10, 0.15 and 0.20, times 0.32, times 1.2 */
    ck_assert_int_eq(rate(DIFFICULTY_EASY, 90, false, 12), 384000);
    ck_assert_int_eq(rate(DIFFICULTY_NORMAL, 90, false, 12), 576000);
    ck_assert_int_eq(rate(DIFFICULTY_HARD, 90, false, 12), 768000);
    /* 0.15 * 0.15 * 1.2, and 0.15 * 1.85 * 3 * 1.7 */
    ck_assert_int_eq(rate(DIFFICULTY_NORMAL, 100, false, 12), 270000);
    ck_assert_int_eq(rate(DIFFICULTY_NORMAL, 0, true, 6), 14152500);
    /* 0.1 * 1 * (2.2 - sqrt(2) / 12) */
    ASSERT_NEAR(suspicion_rate(&rules_newest()->suspicion, DIFFICULTY_EASY, ENEMY_SEEKER,
                               (struct exposure){50, false, 2}),
                2082149, 20);
}
END_TEST

START_TEST(nearness_is_clamped_at_both_ends)
{
    ck_assert_int_eq(rate(DIFFICULTY_EASY, 50, false, 0), 2200000);
    ck_assert_int_eq(rate(DIFFICULTY_EASY, 50, false, 21), 450000);
    ck_assert_int_eq(rate(DIFFICULTY_EASY, 50, false, 22), 400000);
    ck_assert_int_eq(rate(DIFFICULTY_EASY, 50, false, 23), 400000);
}
END_TEST

static int32_t ms_to_fill(struct round *round, int32_t blend, bool moving)
{
    round->world->thieves[FIRST_THIEF].paint = blend;
    while (round->frame->enemies[0].meter < FIXED_ONE && round->frame->tick < 1000)
        (moving ? round_fidget : round_wait)(round, 1);

    int32_t ms = round->frame->tick * TICK_MS;
    round_end(round);
    return ms;
}

/* 17.36, 5.79, 3.68 and 1.23 s, each rounded up to a tick. */
START_TEST(the_four_fill_times)
{
    ck_assert_int_eq(ms_to_fill(HALL(WATCHED_FROM_12), 90, false), 17400);
    ck_assert_int_eq(ms_to_fill(HALL(WATCHED_FROM_12), 90, true), 5800);
    ck_assert_int_eq(ms_to_fill(HALL(WATCHED_FROM_12), 20, false), 3700);
    ck_assert_int_eq(ms_to_fill(HALL(WATCHED_FROM_12), 20, true), 1250);
}
END_TEST

START_TEST(a_guards_meter_gains_twice_as_fast)
{
    struct round *round = HALL("@10:20 G22:20", .orders = "G1: post facing=w");

    round_wait(round, TICKS_PER_SECOND);
    ck_assert_int_eq(round->frame->enemies[0].meter, 2 * 576000);
    round_end(round);
}
END_TEST

START_TEST(a_step_counts_as_motion_for_1400_ms)
{
    struct round *round = HALL("@9:20 S22:20", .orders = "S1: post facing=w");

    ck_assert(!round->frame->player.moving);
    round->world->thieves[FIRST_THIEF].paint = 91;
    round_try(round, VERB_MOVE, DIR_E);
    round_wait(round, 28);
    ck_assert(round->frame->player.moving);
    ck_assert_int_eq(round->frame->enemies[0].meter, 28 * 3 * 28800);
    round_wait(round, 1);
    ck_assert(!round->frame->player.moving);
    ck_assert_int_eq(round->frame->enemies[0].meter, 28 * 3 * 28800 + 28800);
    round_act(round, "face n\npaint");
    ck_assert(!round->frame->player.moving);
    round_end(round);
}
END_TEST

START_TEST(a_full_meter_empties_in_16700_ms)
{
    struct round *round = HALL("@10:20 #15:0-15:40 S22:20", .orders = "S1: post");

    round->world->enemies[0].meter = FIXED_ONE;
    round_wait(round, 333);
    ck_assert_int_eq(round->frame->enemies[0].meter, FIXED_ONE / 1000);
    round_wait(round, 1);
    ck_assert_int_eq(round->frame->enemies[0].meter, 0);
    round_end(round);
}
END_TEST

START_TEST(the_meter_stops_at_120_hundredths)
{
    struct round *round = HALL("@10:20 =15:0-15:40 S22:20", .orders = "S1: post facing=w");

    round_act(round, "light on\nwait 10");
    ck_assert_int_eq(round->frame->enemies[0].meter, HUNDREDTHS(120));
    round_end(round);
}
END_TEST

/* The Guard turns slowly, and presses back against the player before it can see them. */
START_TEST(a_meter_that_holds_out_of_view_has_a_bump_to_show_for_it)
{
    struct round *round = HALL("@21:20 G22:20", .orders = "G1: post facing=e");

    round_try(round, VERB_MOVE, DIR_E);
    for (round_wait(round, 1); !round->frame->enemies[0].in_view; round_wait(round, 1))
        ck_assert((round->frame->enemies[0].meter == HUNDREDTHS(120)) ==
                  (round_event(round, EVENT_BUMP) != NULL));
    ck_assert_int_gt(round->frame->tick, 2);
    round_end(round);
}
END_TEST

START_TEST(a_bump_fills_the_meter_and_a_noise_does_not_move_it)
{
    struct round *round = HALL("@18:20 S22:20", .orders = "S1: post facing=e");

    round_try(round, VERB_RUN, DIR_E);
    round_wait(round, 1);
    ck_assert_int_eq(round->frame->enemies[0].meter, 0);
    round->world->thieves[FIRST_THIEF].at.x = 21;
    round->world->thieves[FIRST_THIEF].stride_us = 0;
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_E), VERDICT_BUMPED);
    round_wait(round, 1);
    ASSERT_POINT(round->frame->player.at, 21, 20);
    ck_assert_int_ge(round->frame->enemies[0].meter, FIXED_ONE);
    ck_assert(round_event(round, EVENT_BUMP) && round->frame->spotted);
    round_end(round);
}
END_TEST

static const char *screen_with(struct test_screen *screen, fixed first, fixed second)
{
    screen->session.memory.frame->enemies[0].meter = first;
    screen->session.memory.frame->enemies[1].meter = second;
    return test_screen_draw(screen);
}

START_TEST(the_bar_has_a_segment_for_each_whole_tenth_of_the_highest_meter)
{
    struct test_screen *screen = test_screen_new("@#S#G", 1);

    ASSERT_SHOWN(screen_with(screen, HUNDREDTHS(10) - 1, 0), "Tension .......... ");
    ASSERT_SHOWN(screen_with(screen, HUNDREDTHS(30), HUNDREDTHS(29)), "Tension |||....... ");
    ASSERT_SHOWN(screen_with(screen, HUNDREDTHS(30), FIXED_ONE - 1), "Tension |||||||||. ");
    ASSERT_SHOWN(screen_with(screen, HUNDREDTHS(120), 0), "Tension |||||||||| ");
    test_screen_free(screen);
}
END_TEST

SUITE(a_meter_that_holds_out_of_view_has_a_bump_to_show_for_it, the_rate_follows_the_formula,
      nearness_is_clamped_at_both_ends, the_four_fill_times, a_guards_meter_gains_twice_as_fast,
      a_step_counts_as_motion_for_1400_ms, a_full_meter_empties_in_16700_ms,
      the_meter_stops_at_120_hundredths, a_bump_fills_the_meter_and_a_noise_does_not_move_it,
      the_bar_has_a_segment_for_each_whole_tenth_of_the_highest_meter)
