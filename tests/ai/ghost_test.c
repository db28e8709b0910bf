/* The Ghost: its trail, its rage and its flights. */
#include "support/hall.h"
#include "support/suite.h"

static struct enemy *ghost(struct round *round)
{
    return &round->world->enemies[0];
}

/* The ticks that the Ghost takes to come to a column, with the player keeping on the move. */
static int32_t stalks_to(struct round *round, int32_t x)
{
    int32_t ticks = 0;

    for (; ghost(round)->at.x != x && ticks < 1000; ticks++)
        round_fidget(round, 1);
    return ticks;
}

START_TEST(it_senses_all_round_within_24_through_dark_and_foliage)
{
    struct round *round =
        HALL("\"9:19-11:21 @10:20 W34:20 W35:21 W10:23 #10:22", .settings = "light: dark");

    ck_assert(round->frame->enemies[0].in_view);
    ck_assert(!round->frame->enemies[1].in_view && !round->frame->enemies[2].in_view);
    ASSERT_STATE(ghost(round), STATE_STALKING);
    round_end(round);
}
END_TEST

START_TEST(it_stalks_at_4400_mm_a_second_on_the_trail)
{
    struct round *round = HALL("@10:20 W34:20");

    stalks_to(round, 33);
    ASSERT_NEAR(stalks_to(round, 11), 100, 1);
    ASSERT_STATE(ghost(round), STATE_STALKING);
    round_end(round);
}
END_TEST

START_TEST(on_a_cold_trail_it_drifts_through_the_rooms_in_turn_at_2500_mm_a_second)
{
    struct round *round = round_on("goal: escape\n[map]\n"
                                   "#########################################\n"
                                   "#...#.............#.............#...###@#\n"
                                   "#.W.+.............%.............+...=.###\n"
                                   "#...#.............#.............#...#####\n"
                                   "#########################################\n",
                                   NORMAL_SETUP(1));

    stalks_to(round, 3);
    ASSERT_NEAR(stalks_to(round, 33), 240, 1);
    ck_assert_int_lt(stalks_to(round, 2), 300);
    for (int32_t id = 0; id < round->level->grid.fixture_count; id++)
        ck_assert_int_eq(frame_fixtures(round->frame)[id], FIXTURE_AS_DRAWN);
    round_end(round);
}
END_TEST

/* Ten rooms, whose one-tile doorways and doors are never in line. */
static const char ten_rooms[] = "goal: escape\n[map]\n"
                                "###############################\n"
                                "#W...@'.....#.....+.....#.....#\n"
                                "#.....#.....#.....#.....#.....#\n"
                                "#.....#...........#.....#.....#\n"
                                "#.....#.....#.....#.....+.....#\n"
                                "#############################.#\n"
                                "#.....#.....+.....#.....'.....#\n"
                                "#.....#.....#.....#.....#.....#\n"
                                "#.....#.....#...........#.....#\n"
                                "#.....+.....#.....#.....#.....#\n"
                                "###############################\n";

/* Leads the Ghost from the first room to the last, always a few metres ahead. */
static void lead_through_the_rooms(int32_t lead)
{
    struct round *round = round_on(ten_rooms, NORMAL_SETUP(1));
    struct pathfinder *finder = &round->context->drifters;
    struct point *player = &round->world->thieves[FIRST_THIEF].at;
    int32_t halted = 0;
    int32_t unseen = 0;

    ck_assert_int_eq(round->level->rooms.count, 10);
    while (rooms_at(&round->level->rooms, ghost(round)->at) != 5) {
        struct point was = ghost(round)->at;
        enum dir dir = DIR_E;
        if (path_find(finder, was, *player) < (uint32_t)lead * LENGTH_STRAIGHT &&
            path_find(finder, *player, (struct point){1, 6}) > 0 && path_steps(finder, &dir, 1))
            round_try(round, VERB_MOVE, dir);
        round->world->thieves[FIRST_THIEF].stride_us = 0;
        round_fidget(round, 1);
        halted = point_equal(was, ghost(round)->at) ? halted + 1 : 0;
        unseen += !ghost(round)->in_view;
        /* A diagonal step at 4.4 m/s takes under 7 ticks, and the whole way is 75 m. */
        ASSERT_QUIETLY(halted <= 7 && round->frame->tick < 440, "%d m behind, it stalls at %d:%d",
                       lead, was.x, was.y);
    }
    ASSERT_STATE(ghost(round), STATE_STALKING);
    ck_assert_int_gt(unseen, 10);
    round_end(round);
}

START_TEST(it_follows_through_ten_rooms_without_stalling)
{
    for (int32_t lead = 4; lead <= 10; lead++)
        lead_through_the_rooms(lead);
}
END_TEST

START_TEST(when_sight_breaks_it_goes_to_the_last_known_place_and_through_the_doorway)
{
    struct round *round = HALL("#30:0-30:40 +30:20 #50:0-50:40 +50:20 W40:25 @32:20");

    round_fidget(round, 1);
    round->world->thieves[FIRST_THIEF].at = (struct point){63, 0};
    stalks_to(round, 32);
    ASSERT_POINT(ghost(round)->at, 32, 20);
    ASSERT_NEAR(stalks_to(round, 29), 14, 2);
    round_end(round);
}
END_TEST

START_TEST(stillness_for_more_than_two_seconds_enrages_it_wherever_it_is)
{
    struct round *round = HALL("@2:20 #4:0-4:40 +4:20 W60:20");

    ck_assert_int_eq(ticks_until_state(round, 0, STATE_HIGH_AGGRESSION), 41);
    ASSERT_POINT(round->frame->enemies[0].target, 2, 20);
    ck_assert_int_eq(round->frame->enemies[0].presence, PRESENCE_HEARD);
    round_end(round);
}
END_TEST

#define CORRIDOR "#0:0-63:19 #0:21-63:40 "

START_TEST(it_rages_at_6_m_a_second)
{
    struct round *round = HALL(CORRIDOR "@1:20 W63:20");

    ticks_until_state(round, 0, STATE_HIGH_AGGRESSION);
    ticks_until_at(round, 0, 52, 20);
    ASSERT_NEAR(ticks_until_at(round, 0, 4, 20), 160, 1);
    round_end(round);
}
END_TEST

START_TEST(a_step_resets_the_timer_and_the_speed_but_a_turn_does_not)
{
    struct round *round = HALL("@2:20 W60:20");

    round_act(round, "wait 1\nface n\npaint\nwait 4");
    ASSERT_STATE(ghost(round), STATE_HIGH_AGGRESSION);
    round_try(round, VERB_MOVE, DIR_N);
    round_tick(round);
    ASSERT_STATE(ghost(round), STATE_STALKING);
    ck_assert_int_eq(ghost(round)->intent.speed, 4400);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_HIGH_AGGRESSION), 40);
    round_end(round);
}
END_TEST

/* Paces to and fro over this many tiles, a step a second, and gives the time of the first rage. */
static int32_t seconds_of_pacing(int32_t tiles)
{
    struct round *round = HALL("@2:20 #10:0-10:40 W60:20");
    int32_t second = 0;

    for (; second < 20 && ghost(round)->state == STATE_STALKING; second++) {
        round_try(round, VERB_MOVE, second / (tiles - 1) % 2 ? DIR_W : DIR_E);
        round_wait(round, TICKS_PER_SECOND);
    }
    round_end(round);
    return second;
}

START_TEST(shuffling_within_a_tile_of_one_spot_for_six_seconds_is_stillness)
{
    ck_assert_int_eq(seconds_of_pacing(2), 6);
    ck_assert_int_eq(seconds_of_pacing(3), 6);
    ck_assert_int_eq(seconds_of_pacing(4), 20);
}
END_TEST

START_TEST(running_within_its_hearing_gives_you_away_and_speeds_it_up)
{
    static const struct {
        const char *things;
        enum verb gait;
        int32_t speed;
    } cases[] = {
        {CORRIDOR "@20:20 +25:20 W33:20", VERB_RUN, 4700},
        {CORRIDOR "@20:20 +25:20 W34:20", VERB_RUN, 2500},
        {CORRIDOR "~20:20-22:20 @20:20 +22:20 W23:20", VERB_MOVE, 2500},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = HALL(cases[i].things);
        round_try(round, cases[i].gait, DIR_E);
        round_tick(round);
        ck_assert_int_eq(ghost(round)->intent.speed, cases[i].speed);
        ck_assert(point_exists(ghost(round)->belief) == (i == 0));
        round_end(round);
    }
}
END_TEST

static bool flees(const char *things, const char *script)
{
    struct round *round = HALL(things);

    round_act(round, script);
    bool fled = ghost(round)->state == STATE_FLEEING;
    round_end(round);
    return fled;
}

START_TEST(it_flees_the_beam_and_nothing_less)
{
    ck_assert(flees("@20:20 W28:20", "light on"));
    ck_assert(flees("@20:20 W25:25", "light on")); /* 0.707 */
    ck_assert(flees("@20:20 =22:20 W25:20", "light on"));
    ck_assert(!flees("@20:20 W25:20", "face e"));
    ck_assert(!flees("@20:20 W29:20", "light on"));
    ck_assert(!flees("@20:20 W25:26", "light on")); /* 0.640 */
    ck_assert(!flees("@20:20 W17:20", "light on"));
    ck_assert(!flees("@20:20 #22:20 W25:20", "light on"));
    ck_assert(!flees("@20:20 #22:0-22:40 +22:20 W25:20", "light on"));
}
END_TEST

START_TEST(the_beam_wins_over_rage_and_resets_the_timer)
{
    struct round *round = HALL("@20:20 W50:20");

    round_act(round, "wait 2.5");
    while (ghost(round)->at.x > 27)
        round_tick(round);
    ASSERT_STATE(ghost(round), STATE_HIGH_AGGRESSION);
    round_act(round, "light on");
    ASSERT_STATE(ghost(round), STATE_FLEEING);
    round_try(round, VERB_LIGHT_OFF, DIR_E);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_STALKING), 60);
    ASSERT_NEAR(ticks_until_state(round, 0, STATE_HIGH_AGGRESSION), 40, 1);
    round_end(round);
}
END_TEST

START_TEST(it_flees_to_another_room_away_from_the_light)
{
    struct round *round = HALL("#18:0-18:40 +18:20 #30:0-30:40 +30:22 @20:20 W25:20");

    round_act(round, "light on\nwait 2");
    ck_assert_int_gt(ghost(round)->at.x, 30);
    round_end(round);
}
END_TEST

/* Flashes the Ghost, which is shut in a glass case, and gives the length of its flight. */
static int32_t flight_ms(struct round *round)
{
    int32_t ticks = 0;

    round->world->thieves[FIRST_THIEF].battery_ms = 20000;
    round_act(round, "light on");
    round_try(round, VERB_LIGHT_OFF, DIR_E);
    for (; ghost(round)->state == STATE_FLEEING && ticks < 100; ticks++)
        round_tick(round);
    return ticks * TICK_MS;
}

START_TEST(flights_shorten_until_a_minute_passes_without_one)
{
    struct round *round = HALL("@20:20 =24:19-26:21 W25:20");

    ck_assert_int_eq(flight_ms(round), 3000);
    ck_assert_int_eq(flight_ms(round), 2000);
    ck_assert_int_eq(flight_ms(round), 1000);
    ck_assert_int_eq(flight_ms(round), 500);
    round_wait(round, 59 * TICKS_PER_SECOND);
    ck_assert_int_eq(flight_ms(round), 500);
    round_wait(round, 60 * TICKS_PER_SECOND);
    ck_assert_int_eq(flight_ms(round), 3000);
    round_end(round);
}
END_TEST

static struct round *reaching(void)
{
    struct round *round = HALL("@20:20 W21:20");

    round_tick(round);
    ck_assert(round->frame->enemies[0].striking);
    ck_assert_int_eq(frame_tension(round->frame), FIXED_ONE);
    return round;
}

START_TEST(its_touch_takes_one_health_after_750_ms_and_it_withdraws)
{
    struct round *round = reaching();

    ck_assert_int_eq(ticks_until_event(round, EVENT_HIT), 15);
    ck_assert_int_eq(round->frame->player.health, 2);
    round_wait(round, 19);
    ck_assert_int_ge(point_steps(ghost(round)->at, round->frame->player.at), 5);
    ck_assert_int_gt(ticks_until_event(round, EVENT_HIT), 15);
    round_end(round);
}
END_TEST

START_TEST(its_touch_reaches_3_m_and_is_broken_by_the_beam)
{
    for (int32_t metres = 2; metres <= 4; metres++) {
        struct round *round = reaching();
        round_wait(round, 14);
        round->world->thieves[FIRST_THIEF].at.x = 21 - metres;
        ghost(round)->movement.stride_um = 1000000;
        round->world->thieves[FIRST_THIEF].flashlight = metres == 2;
        round_tick(round);
        ck_assert_int_eq(round->frame->player.health, metres == 3 ? 2 : 3);
        round_end(round);
    }
}
END_TEST

START_TEST(dread_grows_as_it_nears_and_rages_and_shuts_no_exit)
{
    struct round *round = HALL("@20:20 >19:20 =26:19-28:21 W27:20");

    round_tick(round);
    ck_assert_int_eq(frame_tension(round->frame), 3250000); /* 0.65 * (1 - 7/14) */
    ticks_until_state(round, 0, STATE_HIGH_AGGRESSION);
    ck_assert_int_eq(frame_tension(round->frame), 6750000);
    round_end(round);
    round = HALL("@20:20 >19:20 W20:21");
    round_tick(round);
    round_act(round, "move w");
    ck_assert(round->frame->status == STATUS_WON && !round->frame->spotted);
    round_end(round);
}
END_TEST

SUITE(it_senses_all_round_within_24_through_dark_and_foliage,
      it_stalks_at_4400_mm_a_second_on_the_trail,
      on_a_cold_trail_it_drifts_through_the_rooms_in_turn_at_2500_mm_a_second,
      it_follows_through_ten_rooms_without_stalling,
      when_sight_breaks_it_goes_to_the_last_known_place_and_through_the_doorway,
      stillness_for_more_than_two_seconds_enrages_it_wherever_it_is, it_rages_at_6_m_a_second,
      a_step_resets_the_timer_and_the_speed_but_a_turn_does_not,
      shuffling_within_a_tile_of_one_spot_for_six_seconds_is_stillness,
      running_within_its_hearing_gives_you_away_and_speeds_it_up,
      it_flees_the_beam_and_nothing_less, the_beam_wins_over_rage_and_resets_the_timer,
      it_flees_to_another_room_away_from_the_light,
      flights_shorten_until_a_minute_passes_without_one,
      its_touch_takes_one_health_after_750_ms_and_it_withdraws,
      its_touch_reaches_3_m_and_is_broken_by_the_beam,
      dread_grows_as_it_nears_and_rages_and_shuts_no_exit)
