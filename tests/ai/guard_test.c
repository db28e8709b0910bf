/* The Guard: one test for each way out of each state. */
#include "support/hall.h"
#include "support/suite.h"

#define FACING_WEST "G1: post facing=w"
#define DARK .settings = "light: dark"

/* What a Guard's meter gains in a tick from a player who is painted, still and 12 m off. */
enum { RISE = 57600 };

static struct enemy *guard(struct round *round, int32_t id)
{
    return &round->world->enemies[id];
}

/* The first Guard sees the player, whom it must have in view. */
static struct round *alarm(struct round *round)
{
    guard(round, 0)->meter = HUNDREDTHS(120);
    round_tick(round);
    ASSERT_STATE(guard(round, 0), STATE_ATTACK);
    return round;
}

static void vanish(struct round *round)
{
    round->world->thieves[FIRST_THIEF].at = (struct point){63, 40};
    round_tick(round);
}

static void clatter(struct round *round, int32_t x, int32_t y)
{
    world_make_noise(round->context, round->world,
                     (struct noise){NOISE_PEBBLE, BY_PLAYER, {x, y}, 7});
    round_tick(round);
}

START_TEST(idle_walks_its_round_in_order_at_2_m_a_second)
{
    struct round *round = HALL("@0:40 G30:2 152:2 252:6 340:6", .orders = "G1: route=1,3,2");

    ticks_until_at(round, 0, 31, 2);
    ck_assert_int_eq(ticks_until_at(round, 0, 51, 2), 200);
    ticks_until_at(round, 0, 52, 2);
    round_wait(round, 22);
    ASSERT_POINT(round->frame->enemies[0].target, 40, 6);
    ck_assert_int_gt(ticks_until_at(round, 0, 52, 6), 0);
    round_wait(round, 22);
    ASSERT_POINT(round->frame->enemies[0].target, 52, 2);
    round_end(round);
}
END_TEST

START_TEST(idle_investigates_a_noise_and_only_the_nearest_goes)
{
    struct round *round = HALL("@0:0 G30:20 G40:20", "G1: post facing=w\nG2: post facing=e", DARK);

    clatter(round, 36, 20);
    ASSERT_STATE(guard(round, 1), STATE_INVESTIGATE);
    ASSERT_POINT(round->frame->enemies[1].target, 36, 20);
    round_wait(round, 20);
    ASSERT_STATE(guard(round, 0), STATE_IDLE);
    ck_assert_int_eq(guard(round, 0)->facing, dir_notch(DIR_E));
    round_end(round);
}
END_TEST

START_TEST(idle_investigates_a_beam_whose_holder_it_cannot_see)
{
    struct round *round = HALL("@20:14 #21:0-21:16 G30:20", FACING_WEST, DARK);

    round_act(round, "face n\nlight on\nwait 1");
    ASSERT_STATE(guard(round, 0), STATE_IDLE);
    round_act(round, "face s\nwait 0.2");
    ASSERT_STATE(guard(round, 0), STATE_INVESTIGATE);
    ck_assert_int_eq(guard(round, 0)->meter, 0);
    ck_assert(!point_equal(guard(round, 0)->belief, round->frame->player.at));
    round_end(round);
}
END_TEST

START_TEST(idle_investigates_a_beam_on_its_back)
{
    struct round *round = HALL("@20:20 G26:20", "G1: post facing=e", DARK);

    round_act(round, "light on");
    ASSERT_STATE(guard(round, 0), STATE_INVESTIGATE);
    ASSERT_POINT(guard(round, 0)->belief, 25, 20);
    round_end(round);
}
END_TEST

START_TEST(idle_investigates_a_glimpse_past_one_half)
{
    struct round *round = HALL("@10:20 G22:20", FACING_WEST);

    guard(round, 0)->meter = HUNDREDTHS(50) - RISE;
    round_tick(round);
    ASSERT_STATE(guard(round, 0), STATE_IDLE);
    round_tick(round);
    ASSERT_STATE(guard(round, 0), STATE_INVESTIGATE);
    ASSERT_POINT(round->frame->enemies[0].target, 10, 20);
    round_end(round);
}
END_TEST

START_TEST(idle_attacks_at_exactly_one_and_only_with_the_player_in_view)
{
    static const struct {
        const char *orders;
        fixed meter;
        enum enemy_state state;
    } cases[] = {
        {FACING_WEST, FIXED_ONE - RISE, STATE_ATTACK},
        {FACING_WEST, FIXED_ONE - RISE - 1, STATE_INVESTIGATE},
        {"G1: post facing=e", HUNDREDTHS(120), STATE_IDLE},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = HALL("@10:20 G22:20", cases[i].orders);
        guard(round, 0)->meter = cases[i].meter;
        round_tick(round);
        ASSERT_STATE(guard(round, 0), cases[i].state);
        round_end(round);
    }
}
END_TEST

START_TEST(investigate_walks_round_a_wall_looking_from_side_to_side)
{
    struct round *round = HALL("@0:0 G30:20 #31:19-40:19 #31:21-40:21", "G1: post facing=e", DARK);
    int32_t least = 0;
    int32_t most = 0;

    clatter(round, 37, 20);
    while (guard(round, 0)->at.x < 37 && round->frame->tick < 100) {
        round_tick(round);
        least = int_min(least, notch_difference(0, guard(round, 0)->facing));
        most = int_max(most, notch_difference(0, guard(round, 0)->facing));
    }
    ck_assert(least < 0 && most > 0);
    clatter(round, 40, 22);
    ck_assert_int_gt(ticks_until_at(round, 0, 41, 21), 0);
    ck_assert_int_gt(ticks_until_at(round, 0, 40, 22), 0);
    round_end(round);
}
END_TEST

START_TEST(investigate_ends_after_ten_seconds_and_it_returns_to_its_post)
{
    struct round *round = HALL("@0:0 G30:20", "G1: post facing=s", DARK);

    clatter(round, 35, 20);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_IDLE), 200);
    round_wait(round, 100);
    ASSERT_POINT(guard(round, 0)->at, 30, 20);
    ck_assert_int_eq(guard(round, 0)->facing, dir_notch(DIR_S));
    round_end(round);
}
END_TEST

START_TEST(each_noise_gives_a_new_path_and_restarts_the_timer)
{
    struct round *round = HALL("@0:0 G30:20", "G1: post", DARK);

    clatter(round, 35, 20);
    round_wait(round, 150);
    clatter(round, 35, 25);
    ASSERT_POINT(round->frame->enemies[0].target, 35, 25);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_IDLE), 200);
    ASSERT_POINT(guard(round, 0)->at, 35, 25);
    round_end(round);
}
END_TEST

START_TEST(investigate_attacks_when_it_sees_you)
{
    struct round *round = HALL("@10:20 G22:20", FACING_WEST);

    clatter(round, 17, 20);
    ASSERT_STATE(guard(round, 0), STATE_INVESTIGATE);
    round_end(alarm(round));
}
END_TEST

START_TEST(attack_aims_for_750_ms_and_takes_one_health)
{
    struct round *round = alarm(HALL("@10:20 G22:20", FACING_WEST));

    ck_assert(round->frame->enemies[0].striking);
    ck_assert_int_eq(ticks_until_event(round, EVENT_HIT), 15);
    ck_assert(round->frame->player.health == 2 && guard(round, 0)->ammo == 1);
    ck_assert_int_eq(round_event(round, EVENT_NOISE)->amount, 20);
    guard(round, 0)->meter = 0; /* having the player in view is now enough */
    ck_assert_int_ge(ticks_until_event(round, EVENT_HIT), 15);
    ck_assert(round->frame->player.health == 1 && guard(round, 0)->ammo == 0);
    ASSERT_POINT(guard(round, 0)->at, 22, 20);
    round_end(round);
}
END_TEST

START_TEST(attack_becomes_chase_when_sight_is_lost_and_the_shot_is_wasted)
{
    struct round *round = alarm(HALL("@10:20 G22:20", FACING_WEST));

    round_wait(round, 14);
    vanish(round);
    ASSERT_STATE(guard(round, 0), STATE_CHASE);
    ck_assert(round->frame->player.health == 3 && guard(round, 0)->ammo == 1);
    ck_assert(!round->frame->enemies[0].striking);
    ASSERT_POINT(round->frame->enemies[0].target, 10, 20);
    round_end(round);
}
END_TEST

START_TEST(chase_sprints_at_5_m_a_second_and_ends_in_idle_with_its_path)
{
    struct round *round = alarm(HALL("@1:20 G23:20", FACING_WEST));

    vanish(round);
    ticks_until_at(round, 0, 22, 20);
    ck_assert_int_eq(ticks_until_at(round, 0, 2, 20), 80);
    ASSERT_STATE(guard(round, 0), STATE_CHASE);
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_IDLE), 4);
    ASSERT_POINT(guard(round, 0)->at, 1, 20);
    round_end(round);
}
END_TEST

START_TEST(it_looks_round_after_a_chase_unless_that_led_nowhere)
{
    struct round *round = alarm(HALL("@1:20 G23:20", FACING_WEST));

    vanish(round);
    ticks_until_state(round, 0, STATE_IDLE);
    ck_assert_int_eq(guard(round, 0)->timer_ms, 2400);
    round_end(round);

    round = alarm(HALL("@1:20 =10:0-10:40 G23:20", FACING_WEST));
    vanish(round);
    ck_assert_int_ne(ticks_until_state(round, 0, STATE_IDLE), NEVER);
    ck_assert_int_eq(guard(round, 0)->timer_ms, 0);
    round_end(round);
}
END_TEST

/* It saw the player through a window, and the way there leads north first. */
START_TEST(chase_faces_the_next_point_of_its_path)
{
    struct round *round = alarm(HALL("@10:20 =21:8-21:40 #23:8-23:40 G22:20", FACING_WEST));

    vanish(round);
    ticks_until_at(round, 0, 22, 12);
    ck_assert_int_eq(guard(round, 0)->facing, dir_notch(DIR_N));
    round_end(round);
}
END_TEST

START_TEST(chase_attacks_with_the_player_in_view_whatever_its_meter)
{
    struct round *round = alarm(HALL("@10:20 G22:20", FACING_WEST));

    vanish(round);
    guard(round, 0)->meter = 0;
    round->world->thieves[FIRST_THIEF].at = (struct point){10, 22};
    round_tick(round);
    ASSERT_STATE(guard(round, 0), STATE_ATTACK);
    round_end(round);
}
END_TEST

#define WITH_COMRADE(asker) "@10:20 " asker "22:20 G50:30"

static void assert_is_supplied(struct round *round)
{
    ck_assert_int_eq(ticks_until_state(round, 0, STATE_REQUEST), 1);
    ASSERT_POINT(round->frame->enemies[0].target, 50, 30);
    vanish(round);
    round->world->thieves[FIRST_THIEF].at = (struct point){0, 0};
    ASSERT_NEAR(ticks_until_state(round, 0, STATE_CHASE), 122, 4); /* 31 m at 5 m/s */
    ck_assert_int_eq(point_steps(guard(round, 0)->at, guard(round, 1)->at), 1);
    ck_assert(guard(round, 0)->armed && guard(round, 0)->ammo == 2 && guard(round, 1)->ammo == 1);
    ASSERT_STATE(guard(round, 1), STATE_CHASE);
    ASSERT_POINT(round->frame->enemies[0].target, 10, 20);
    ASSERT_POINT(round->frame->enemies[1].target, 10, 20);
    round_end(round);
}

START_TEST(with_no_ammunition_it_requests_and_both_chase)
{
    assert_is_supplied(alarm(HALL(WITH_COMRADE("G"), FACING_WEST " ammo=0\nG2: post ammo=1")));
}
END_TEST

START_TEST(with_no_weapon_it_requests_and_both_chase)
{
    assert_is_supplied(alarm(HALL(WITH_COMRADE("g"), FACING_WEST "\nG2: post ammo=1")));
}
END_TEST

/* G2 is nearest as the crow flies, but behind a wall. G3 is empty and G4 unarmed. */
#define CHOICE_OF_GIVERS                                                                 \
    "@10:20 g22:20 #24:0-24:36 G26:20 G22:22 g22:23 G22:30 G22:38",                      \
        FACING_WEST "\nG2: post facing=e\nG3: post facing=s ammo=0\nG4: post facing=s\n" \
                    "G5: post facing=s\nG6: post facing=s"

START_TEST(it_asks_the_nearest_by_path_that_can_give_and_chooses_again)
{
    struct round *round = alarm(HALL(CHOICE_OF_GIVERS));

    round_tick(round);
    ASSERT_POINT(round->frame->enemies[0].target, 22, 30);
    guard(round, 4)->ammo = 0;
    round_tick(round);
    ASSERT_POINT(round->frame->enemies[0].target, 22, 38);
    guard(round, 5)->ammo = 0;
    round_tick(round);
    ASSERT_POINT(round->frame->enemies[0].target, 26, 20);
    round_end(round);
}
END_TEST

START_TEST(request_with_nobody_left_to_ask_attacks_or_chases)
{
    for (int32_t in_view = 0; in_view < 2; in_view++) {
        struct round *round = alarm(HALL(WITH_COMRADE("g"), FACING_WEST "\nG2: post"));
        round_tick(round);
        guard(round, 1)->ammo = 0;
        round->world->thieves[FIRST_THIEF].at.x = in_view ? 10 : 63;
        round_tick(round);
        ASSERT_STATE(guard(round, 0), in_view ? STATE_ATTACK : STATE_CHASE);
        round_end(round);
    }
}
END_TEST

START_TEST(with_nobody_to_ask_it_closes_in_and_strikes)
{
    struct round *round = alarm(HALL("@10:20 g22:20", FACING_WEST));

    ticks_until_at(round, 0, 11, 20);
    ASSERT_STATE(guard(round, 0), STATE_ATTACK);
    ck_assert_int_eq(ticks_until_event(round, EVENT_HIT), 15);
    ticks_until_event(round, EVENT_HIT);
    ticks_until_event(round, EVENT_HIT);
    ck_assert(round->frame->status == STATUS_LOST && round->frame->culprit == 0);
    round_end(round);
}
END_TEST

START_TEST(a_giver_does_not_hit_on_the_tick_that_it_enters_chase)
{
    for (int32_t gap = 2; gap < 8; gap++) {
        struct round *round = HALL("@10:20 g22:20 G22:21", FACING_WEST "\nG2: post facing=w");
        guard(round, 1)->meter = HUNDREDTHS(120);
        round_wait(round, 10 + gap);
        guard(round, 0)->meter = HUNDREDTHS(120);
        ck_assert_int_gt(ticks_until_event(round, EVENT_HIT), 0);
        ck_assert_int_ge(guard(round, round_event(round, EVENT_HIT)->who)->state_ms, 750);
        round_end(round);
    }
}
END_TEST

SUITE(it_looks_round_after_a_chase_unless_that_led_nowhere,
      idle_walks_its_round_in_order_at_2_m_a_second,
      idle_investigates_a_noise_and_only_the_nearest_goes,
      idle_investigates_a_beam_whose_holder_it_cannot_see, idle_investigates_a_beam_on_its_back,
      idle_investigates_a_glimpse_past_one_half,
      idle_attacks_at_exactly_one_and_only_with_the_player_in_view,
      investigate_walks_round_a_wall_looking_from_side_to_side,
      investigate_ends_after_ten_seconds_and_it_returns_to_its_post,
      each_noise_gives_a_new_path_and_restarts_the_timer, investigate_attacks_when_it_sees_you,
      attack_aims_for_750_ms_and_takes_one_health,
      attack_becomes_chase_when_sight_is_lost_and_the_shot_is_wasted,
      chase_sprints_at_5_m_a_second_and_ends_in_idle_with_its_path,
      chase_faces_the_next_point_of_its_path,
      chase_attacks_with_the_player_in_view_whatever_its_meter,
      with_no_ammunition_it_requests_and_both_chase, with_no_weapon_it_requests_and_both_chase,
      it_asks_the_nearest_by_path_that_can_give_and_chooses_again,
      request_with_nobody_left_to_ask_attacks_or_chases,
      with_nobody_to_ask_it_closes_in_and_strikes,
      a_giver_does_not_hit_on_the_tick_that_it_enters_chase)
