/* The Seeker: its waypoints, its hunches, and each change of state. */
#include <stdlib.h>

#include "support/hall.h"
#include "support/suite.h"

/* The player is behind the Seeker and out of its range. */
#define BEAT "@8:20 S40:20 150:10 250:30 355:20", .orders = "S1: facing=e"

/* What a meter loses in one tick out of view. */
enum { FALL = 30000 };

static struct enemy *seeker(struct round *round)
{
    return &round->world->enemies[0];
}

START_TEST(it_lingers_two_to_four_seconds_and_looks_about)
{
    struct round *round = HALL("@0:0 #1:0-1:40 S40:20 142:20 244:20");
    int32_t shortest = INT32_MAX;
    int32_t longest = 0;

    round_tick(round);
    for (int32_t stop = 0; stop < 400; stop++) {
        int32_t ticks = 0;
        uint32_t facings = 0;
        while (point_exists(seeker(round)->intent.goal))
            round_tick(round);
        for (; !point_exists(seeker(round)->intent.goal); ticks++, round_tick(round))
            facings |= 1U << seeker(round)->facing;
        ASSERT_QUIETLY(facings & (facings - 1), "it did not look about");
        ASSERT_QUIETLY(seeker(round)->at.x == 42 || seeker(round)->at.x == 44, "not a waypoint");
        shortest = int_min(shortest, ticks);
        longest = int_max(longest, ticks);
    }
    ck_assert_int_eq(shortest * TICK_MS, 2000);
    ck_assert_int_eq(longest * TICK_MS, 4000);
    round_end(round);
}
END_TEST

START_TEST(it_patrols_at_2200_mm_a_second)
{
    struct round *round = HALL("@0:0 S30:20 160:20", .orders = "S1: route=1");

    ticks_until_at(round, 0, 31, 20);
    ASSERT_NEAR(ticks_until_at(round, 0, 53, 20), 200, 1);
    round_end(round);
}
END_TEST

struct choices {
    int32_t hunches;
    int32_t spots[HALL_HEIGHT][HALL_WIDTH]; /* how often each tile was the next waypoint */
    struct point least, most;               /* the box around the hunches */
};

/* The first choice of a Seeker whose meter reads `meter` as it chooses, over many seeds. */
static void choose(struct choices *choices, struct round *round, fixed meter, uint32_t seeds)
{
    struct world *world = world_clone(round->world);

    *choices = (struct choices){.least = {INT32_MAX, INT32_MAX}};
    for (uint32_t seed = 0; seed < seeds; seed++) {
        world_copy(world, round->world);
        world->random = random_seeded(seed, STREAM_RULES);
        world->enemies[0].meter = meter + FALL;
        world_tick(round->context, world);

        struct point goal = world->enemies[0].intent.goal;
        choices->spots[goal.y][goal.x]++;
        if (world->enemies[0].state != STATE_INVESTIGATE)
            continue;
        choices->hunches++;
        choices->least =
            (struct point){int_min(choices->least.x, goal.x), int_min(choices->least.y, goal.y)};
        choices->most =
            (struct point){int_max(choices->most.x, goal.x), int_max(choices->most.y, goal.y)};
    }
    free(world);
    round_end(round);
}

START_TEST(hunches_come_25_40_and_55_times_in_100)
{
    static const int32_t in_50000[DIFFICULTY_COUNT] = {12500, 20000, 27500};
    struct choices choices;

    for (enum difficulty level = DIFFICULTY_EASY; level < DIFFICULTY_COUNT; level++) {
        choose(&choices,
               hall_round((struct hall){.things = BEAT},
                          (struct setup){.difficulty = level, .seed = 1}),
               HUNDREDTHS(50), 50000);
        ASSERT_NEAR(choices.hunches, in_50000[level], 250);
    }
}
END_TEST

START_TEST(a_hunch_needs_the_meter_above_15_hundredths)
{
    struct choices choices;

    choose(&choices, HALL(BEAT), HUNDREDTHS(15) + 1, 1000);
    ASSERT_NEAR(choices.hunches, 400, 60);
    choose(&choices, HALL(BEAT), HUNDREDTHS(15), 3000);
    ck_assert_int_eq(choices.hunches, 0);
    ASSERT_NEAR(choices.spots[10][50], 1000, 100);
    ASSERT_NEAR(choices.spots[30][50], 1000, 100);
    ASSERT_NEAR(choices.spots[20][55], 1000, 100);
}
END_TEST

START_TEST(a_hunch_lands_up_to_5_m_off_on_each_axis_and_never_on_the_player)
{
    struct choices choices;

    choose(&choices, HALL(BEAT), HUNDREDTHS(50), 5000);
    ASSERT_POINT(choices.least, 3, 15);
    ASSERT_POINT(choices.most, 13, 25);
    ck_assert_int_eq(choices.spots[20][8], 0);
    ck_assert(choices.spots[15][3] > 0 && choices.spots[25][13] > 0);
}
END_TEST

START_TEST(a_hunch_moves_to_a_tile_that_it_can_reach)
{
    struct choices choices;

    choose(&choices, HALL("#11:0-11:40 &12:20 " BEAT), HUNDREDTHS(50), 1000);
    ASSERT_NEAR(choices.hunches, 400, 60);
    ASSERT_POINT(choices.least, 12, 15);
    ASSERT_POINT(choices.most, 13, 25);
    ck_assert_int_eq(choices.spots[20][12], 0);
    choose(&choices, HALL("#13:0-13:40 " BEAT), HUNDREDTHS(50), 1000);
    ck_assert_int_eq(choices.hunches, 0);
}
END_TEST

/* Holds the meter up, out of sight in the dark, until a hunch comes. */
static struct round *on_a_hunch(void)
{
    struct round *round = HALL(BEAT, .settings = "light: dark");

    while (seeker(round)->state != STATE_INVESTIGATE && round->frame->tick < 2000) {
        seeker(round)->meter = HUNDREDTHS(20);
        round_tick(round);
    }
    ASSERT_STATE(seeker(round), STATE_INVESTIGATE);
    return round;
}

START_TEST(investigate_goes_to_the_spot_and_then_back_to_patrol)
{
    struct round *round = on_a_hunch();
    struct point spot = round->frame->enemies[0].target;

    round->world->thieves[FIRST_THIEF].at = (struct point){63, 0};
    ck_assert_int_gt(ticks_until_at(round, 0, spot.x, spot.y), 0);
    ASSERT_STATE(seeker(round), STATE_INVESTIGATE);
    ASSERT_NEAR(ticks_until_state(round, 0, STATE_PATROL), 60, 20);
    round_end(round);
}
END_TEST

START_TEST(investigate_becomes_chase_when_the_meter_fills)
{
    struct round *round = on_a_hunch();

    seeker(round)->meter = FIXED_ONE + FALL;
    round_tick(round);
    ASSERT_STATE(seeker(round), STATE_CHASE);
    round_end(round);
}
END_TEST

START_TEST(patrol_becomes_chase_at_exactly_one)
{
    struct round *round = HALL("@8:20 S40:20", .orders = "S1: post facing=e");

    seeker(round)->meter = FIXED_ONE + FALL - 1;
    round_tick(round);
    ASSERT_STATE(seeker(round), STATE_PATROL);
    seeker(round)->meter = FIXED_ONE + FALL;
    round_tick(round);
    ASSERT_STATE(seeker(round), STATE_CHASE);
    ASSERT_POINT(round->frame->enemies[0].target, 8, 20);
    round_end(round);
}
END_TEST

START_TEST(it_chases_at_4600_mm_a_second_and_catches_once_adjacent)
{
    struct round *round =
        hall_round((struct hall){.things = "@2:20 S60:20"}, (struct setup){.omniscient = true});

    ticks_until_at(round, 0, 59, 20);
    ASSERT_NEAR(ticks_until_at(round, 0, 13, 20), 200, 1);
    ticks_until_at(round, 0, 4, 20);
    ck_assert_int_eq(round->frame->status, STATUS_PLAYING);
    ticks_until_at(round, 0, 3, 20);
    ck_assert_int_eq(round->frame->status, STATUS_LOST);
    ck_assert(round_event(round, EVENT_CAUGHT) && round->frame->culprit == 0);
    round_end(round);
}
END_TEST

START_TEST(a_catch_waits_750_ms_even_after_a_bump)
{
    struct round *round = HALL("@8:20 S9:20", .orders = "S1: post facing=e");

    round_try(round, VERB_MOVE, DIR_E);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_CHASE), 1);
    ck_assert_int_eq(ticks_until_event(round, EVENT_CAUGHT), 15);
    round_end(round);
}
END_TEST

START_TEST(below_one_it_runs_to_the_last_known_place_and_under_80_hundredths_gives_up)
{
    struct round *round = HALL("@30:20 S40:20", .orders = "S1: post", .settings = "light: dark");

    seeker(round)->meter = FIXED_ONE + FALL;
    round_tick(round);
    round->world->thieves[FIRST_THIEF].at = (struct point){0, 0};
    round_wait(round, 66);
    ASSERT_STATE(seeker(round), STATE_CHASE);
    ASSERT_POINT(seeker(round)->at, 30, 20);
    round_wait(round, 1);
    ASSERT_STATE(seeker(round), STATE_PATROL);
    ck_assert_int_gt(ticks_until_at(round, 0, 40, 20), 0);
    round_end(round);
}
END_TEST

static bool whistles_at_new_chase(struct round *round)
{
    seeker(round)->meter = 0;
    round_tick(round);
    seeker(round)->meter = FIXED_ONE + FALL;
    round_tick(round);
    return round_event(round, EVENT_NOISE) != NULL;
}

START_TEST(it_whistles_at_most_once_in_ten_seconds_and_a_guard_comes)
{
    struct round *round = HALL("@0:0 #1:0-1:40 S40:20 G56:20", .orders = "S1: post\nG1: post");

    ck_assert(whistles_at_new_chase(round));
    ck_assert_int_eq(round_event(round, EVENT_NOISE)->detail, NOISE_WHISTLE);
    ck_assert_int_eq(ticks_until_state(round, 1, STATE_INVESTIGATE), 1);
    ASSERT_POINT(round->frame->enemies[1].target, 40, 20);
    round_wait(round, 195);
    ck_assert(!whistles_at_new_chase(round));
    ck_assert(whistles_at_new_chase(round));
    round_end(round);
}
END_TEST

START_TEST(it_stares_at_movement_and_walks_on_soon_after)
{
    struct round *round = HALL("@20:26 S40:20 110:20", .orders = "S1: route=1 facing=w");

    round_fidget(round, 30);
    struct point stopped = seeker(round)->at;
    round_fidget(round, 20);
    round_wait(round, 28);
    ASSERT_POINT(seeker(round)->at, stopped.x, stopped.y);
    ck_assert_int_eq(seeker(round)->facing, 7);
    ASSERT_NEAR(ticks_until_at(round, 0, stopped.x - 1, 20), 7, 1);
    round_end(round);
}
END_TEST

START_TEST(a_noise_turns_its_head_one_notch_in_100_ms)
{
    struct round *round =
        HALL("@26:20 S40:20", .orders = "S1: post facing=e", .settings = "light: dark");

    round_act(round, "throw");
    for (int32_t notch = 1; notch <= 8; notch++) {
        round_tick(round);
        ck_assert_int_eq(seeker(round)->facing, notch);
        round_tick(round);
        ck_assert_int_eq(seeker(round)->facing, notch);
    }
    round_wait(round, 60);
    ck_assert(seeker(round)->state == STATE_PATROL && seeker(round)->facing == 0);
    ASSERT_POINT(seeker(round)->at, 40, 20);
    round_end(round);
}
END_TEST

START_TEST(omniscient_seekers_stay_in_chase_whatever_their_meters)
{
    struct round *round = hall_round((struct hall){.things = "@2:20 #4:0-4:40 S60:20 G60:30"},
                                     (struct setup){.omniscient = true});

    ASSERT_STATE(seeker(round), STATE_CHASE);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_PATROL), NEVER);
    ck_assert_int_eq(seeker(round)->meter, 0);
    ASSERT_POINT(seeker(round)->belief, 2, 20);
    ASSERT_STATE(&round->frame->enemies[1], STATE_IDLE);
    round_end(round);
}
END_TEST

START_TEST(in_hide_and_seek_corners_and_foliage_are_patrol_points)
{
    struct choices choices;

    choose(&choices, HALL("\"30:5 " BEAT, .settings = "goal: survive 60"), 0, 500);
    ck_assert(choices.spots[5][30] > 0 && choices.spots[0][63] > 0 && choices.spots[40][0] > 0);
    choose(&choices, HALL("\"30:5 " BEAT), 0, 500);
    ck_assert_int_eq(choices.spots[10][50] + choices.spots[30][50] + choices.spots[20][55], 500);
}
END_TEST

SUITE(it_lingers_two_to_four_seconds_and_looks_about, it_patrols_at_2200_mm_a_second,
      hunches_come_25_40_and_55_times_in_100, a_hunch_needs_the_meter_above_15_hundredths,
      a_hunch_lands_up_to_5_m_off_on_each_axis_and_never_on_the_player,
      a_hunch_moves_to_a_tile_that_it_can_reach,
      investigate_goes_to_the_spot_and_then_back_to_patrol,
      investigate_becomes_chase_when_the_meter_fills, patrol_becomes_chase_at_exactly_one,
      it_chases_at_4600_mm_a_second_and_catches_once_adjacent,
      a_catch_waits_750_ms_even_after_a_bump,
      below_one_it_runs_to_the_last_known_place_and_under_80_hundredths_gives_up,
      it_whistles_at_most_once_in_ten_seconds_and_a_guard_comes,
      it_stares_at_movement_and_walks_on_soon_after, a_noise_turns_its_head_one_notch_in_100_ms,
      omniscient_seekers_stay_in_chase_whatever_their_meters,
      in_hide_and_seek_corners_and_foliage_are_patrol_points)
