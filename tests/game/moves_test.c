/* The thief's answers: hiding, peeking, knocking, pockets, forging, crawling, the beam and water.
 */
#include "game/vision.h"
#include "support/hall.h"
#include "support/suite.h"

#define DARK .settings = "light: dark"
#define LIT .settings = "light: lit"
#define WALL "#12:0-12:40 "

static const struct frame_player *player(const struct round *round)
{
    return &round->frame->player;
}

static const struct frame_enemy *enemy(const struct round *round)
{
    return &round->frame->enemies[0];
}

START_TEST(a_hiding_place_entered_unseen_stops_sight_one_way)
{
    struct round *round = HALL("@10:20 H11:20 S16:20", "S1: post sweep=e,w", "light: lit");

    round_act(round, "move e\nwait 5");
    ck_assert(player(round)->hidden);
    ck_assert_int_eq(enemy(round)->facing, dir_notch(DIR_W));
    ck_assert_int_eq(enemy(round)->presence, PRESENCE_SEEN);
    ck_assert_int_eq(round->frame->peak, 0);
    round_act(round, "move n");
    ck_assert(!player(round)->hidden && enemy(round)->in_view);
    round_end(round);
}
END_TEST

START_TEST(a_hiding_place_entered_in_view_is_useless)
{
    struct round *round = HALL("@11:21 H11:20 S16:20", "S1: post facing=w", LIT);

    round_act(round, "move n\nwait 1");
    ck_assert(!player(round)->hidden && enemy(round)->in_view);
    round_end(round);
}
END_TEST

START_TEST(the_ghost_counts_hiding_as_keeping_still)
{
    struct round *round = HALL("@10:20 H11:20 W30:20");

    round_act(round, "move e");
    ck_assert(!enemy(round)->in_view);
    ASSERT_NEAR(ticks_until_state(round, 0, STATE_HIGH_AGGRESSION), 36, 1);
    ck_assert_int_ne(ticks_until_event(round, EVENT_HIT), NEVER);
    round_end(round);
}
END_TEST

START_TEST(keeping_still_beside_a_shut_door_shows_who_is_beyond_it)
{
    struct round *round = HALL("@10:20 " WALL "+12:20 S16:21", "S1: post facing=w", LIT);

    round_act(round, "move e");
    ck_assert_int_eq(enemy(round)->presence, PRESENCE_HIDDEN);
    round_act(round, "wait 0.5");
    ASSERT_POINT(player(round)->keyhole, 12, 20);
    ck_assert_int_eq(enemy(round)->presence, PRESENCE_SEEN);
    ck_assert(!enemy(round)->in_view);
    round_act(round, "move w");
    ck_assert_int_eq(enemy(round)->presence, PRESENCE_HIDDEN);
    round_end(round);
}
END_TEST

START_TEST(a_knock_brings_a_watcher_within_6_to_where_it_was_made)
{
    struct round *guard = HALL("@10:20 G16:20", "G1: post facing=e");
    struct round *seeker = HALL("@10:20 S15:20", "S1: route=15:20,30:20 facing=e");
    struct round *far = HALL("@10:20 G17:20", "G1: post facing=e");

    round_act(guard, "knock\nwait 0.1");
    round_act(seeker, "knock\nwait 0.1");
    round_act(far, "knock\nwait 0.1");
    ASSERT_POINT(enemy(guard)->target, 10, 20);
    ASSERT_POINT(enemy(seeker)->target, 10, 20);
    ASSERT_STATE(enemy(far), STATE_IDLE);
    round_end(guard);
    round_end(seeker);
    round_end(far);
}
END_TEST

START_TEST(every_noise_of_a_tick_is_heard)
{
    struct round *round = HALL("@10:20 G23:20", "G1: post facing=e", "kit: pebbles=99");

    for (int32_t i = 0; i < 7 * DIR_COUNT + 1; i++) {
        round_try(round, VERB_FACE, i == 7 * DIR_COUNT ? DIR_E : (enum dir)(DIR_S + i % 5));
        round_try(round, VERB_THROW, DIR_E);
    }
    round_tick(round);
    ASSERT_STATE(enemy(round), STATE_INVESTIGATE);
    round_end(round);
}
END_TEST

START_TEST(a_pocket_gives_its_key_or_purse_and_then_its_rounds)
{
    struct round *round = HALL("@10:20 G11:20", "G1: post facing=e carries=purse:30");

    ck_assert_int_eq(frame_use(round->level, round->frame).kind, USE_PICK_POCKET);
    round_act(round, "use\nwait 0.1");
    ck_assert(player(round)->purse == 30 && enemy(round)->robbed && enemy(round)->ammo == 2);
    round_act(round, "use\nwait 0.1");
    ck_assert(player(round)->purse == 30 && enemy(round)->ammo == 0);
    ck_assert_int_eq(round_try(round, VERB_USE, DIR_E), VERDICT_POINTLESS);
    round_end(round);
    round = HALL("@10:20 %10:21 S11:20",
                 "S1: post facing=e carries=key:brass\n[things]\n10:21 lock=brass");
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_S), VERDICT_LOCKED);
    round_act(round, "use");
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_S), VERDICT_DONE);
    round_end(round);
}
END_TEST

START_TEST(a_pocket_is_in_reach_for_400_ms_more_and_never_in_view)
{
    struct round *round = HALL("@10:20 G11:20", "G1: post facing=e");

    round_tick(round);
    round_try(round, VERB_MOVE, DIR_W);
    round_wait(round, 400 / TICK_MS);
    ck_assert_int_eq(player(round)->pocket, 0);
    round_tick(round);
    ck_assert_int_eq(player(round)->pocket, -1);
    round_end(round);
    round = HALL("@10:20 G11:20", "G1: post facing=w");
    ck_assert_int_eq(round_try(round, VERB_USE, DIR_E), VERDICT_POINTLESS);
    round_end(round);
}
END_TEST

START_TEST(forging_takes_2500_ms_and_the_thiefs_own_paint)
{
    struct round *round = HALL("@10:20 $11:20");

    round_act(round, "move e\nwait 1.5\nuse &\nwait 1\nmove w\nmove e\nwait 3");
    ck_assert_int_eq(frame_use(round->level, round->frame).kind, USE_FORGE);
    round_try(round, VERB_USE, DIR_E);
    ck_assert_int_eq(ticks_until_event(round, EVENT_FORGED), 2500 / TICK_MS);
    ck_assert_int_eq(frame_fixtures(round->frame)[0], FIXTURE_FORGED);
    ck_assert_int_eq(player(round)->blend, 20);
    round_end(round);
}
END_TEST

START_TEST(a_crawlway_is_slow_hides_the_crawler_and_lets_no_watcher_through)
{
    struct round *round = HALL("@11:20 " WALL "^12:20 G16:20", "G1: post facing=w", LIT);

    ck_assert(!enemy(round)->in_view);
    round_act(round, "run e");
    ck_assert_int_eq(round->frame->tick, 500 / TICK_MS);
    ck_assert(!enemy(round)->in_view && enemy(round)->presence == PRESENCE_SEEN);
    ck_assert_int_eq(round_try(round, VERB_THROW, DIR_E), VERDICT_CRAWLING);
    round_act(round, "move w\nknock\nwait 9");
    ASSERT_STATE(enemy(round), STATE_INVESTIGATE);
    ck_assert_int_gt(enemy(round)->at.x, 12);
    round_end(round);
}
END_TEST

START_TEST(the_ghost_drifts_through_a_crawlway_and_a_secret_door)
{
    struct round *crawlway = HALL("@5:20 " WALL "^12:30 W20:20");
    struct round *secret = HALL("@5:20 " WALL "?12:30 W20:20");

    ck_assert_int_ne(ticks_until_event(crawlway, EVENT_HIT), NEVER);
    ck_assert_int_ne(ticks_until_event(secret, EVENT_HIT), NEVER);
    round_end(crawlway);
    round_end(secret);
}
END_TEST

static bool shows_after(struct round *round, const char *script)
{
    round_act(round, script);
    round_tick(round);

    bool shows = vision_shows_fixture(round->level, &round->context->rules->sight, round->frame, 0);
    round_end(round);
    return shows;
}

START_TEST(in_the_dark_optional_loot_and_secret_doors_show_from_beside_or_in_the_beam)
{
    static const char *const halls[] = {"@8:20 $12:20", "@8:20 " WALL "?12:20"};

    for (size_t i = 0; i < COUNT_OF(halls); i++) {
        ck_assert(!shows_after(HALL(halls[i], DARK), "move e 2"));
        ck_assert(shows_after(HALL(halls[i], DARK), "move e 3"));
        ck_assert(shows_after(HALL(halls[i], DARK), "light on"));
        ck_assert(!shows_after(HALL(halls[i], DARK), "face w\nlight on"));
        ck_assert(shows_after(HALL(halls[i], LIT), ""));
    }
    ck_assert(shows_after(HALL("@8:20 $12:20 >20:30", .settings = "goal: loot\nlight: dark"), ""));
}
END_TEST

START_TEST(water_leaves_8_footprints_which_dry_in_20_s)
{
    struct round *round = HALL("@10:20 ~11:20");

    round_act(round, "move e 12");
    ck_assert_int_eq(round->world->footprint_count, 8);
    ASSERT_POINT(round->world->footprints[7].at, 19, 20);
    round_wait(round, 20 * TICKS_PER_SECOND + 5 - round->frame->tick - 1);
    ck_assert_int_eq(round->world->footprint_count, 8);
    round_tick(round);
    ck_assert_int_eq(round->world->footprint_count, 7);
    round_end(round);
}
END_TEST

START_TEST(a_kit_sets_what_the_thief_starts_with)
{
    struct round *round =
        HALL("@10:20", .settings = "kit: pebbles=0 battery=10 health=1 paint=off");

    ck_assert(player(round)->pebbles == 0 && player(round)->health == 1 &&
              player(round)->blend == 20);
    ck_assert_int_eq(round_try(round, VERB_PAINT, DIR_E), VERDICT_NO_PAINT);
    round_act(round, "wait 30");
    round_try(round, VERB_LIGHT_ON, DIR_E);
    ck_assert_int_eq(ticks_until_event(round, EVENT_BATTERY_FLAT), 8 * TICKS_PER_SECOND);
    round_end(round);
}
END_TEST

START_TEST(a_guard_keeps_its_pauses_facings_and_pace)
{
    struct round *round = HALL("@63:0 G10:20", "G1: route=18:20/4s/n,10:20 speed=50");

    ASSERT_NEAR(ticks_until_at(round, 0, 18, 20), 7 * TICKS_PER_SECOND, 3);
    round_wait(round, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(enemy(round)->facing, dir_notch(DIR_N));
    ASSERT_NEAR(ticks_until_at(round, 0, 17, 20), TICKS_PER_SECOND, 3);
    round_end(round);
}
END_TEST

START_TEST(a_ghost_keeps_to_its_haunts_on_a_cold_trail)
{
    struct round *round = HALL("@2:2 #5:0-5:40 #20:0-20:40 '20:20 #40:0-40:40 '40:20 W30:20",
                               "W1: haunts=30:30,50:20");
    int32_t west = HALL_WIDTH;
    int32_t east = 0;

    for (int32_t tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        round_fidget(round, 1);
        west = int_min(west, enemy(round)->at.x);
        east = int_max(east, enemy(round)->at.x);
    }
    ck_assert(west > 20 && east > 40);
    round_end(round);
}
END_TEST

SUITE(a_hiding_place_entered_unseen_stops_sight_one_way, a_hiding_place_entered_in_view_is_useless,
      the_ghost_counts_hiding_as_keeping_still,
      keeping_still_beside_a_shut_door_shows_who_is_beyond_it,
      a_knock_brings_a_watcher_within_6_to_where_it_was_made, every_noise_of_a_tick_is_heard,
      a_pocket_gives_its_key_or_purse_and_then_its_rounds,
      a_pocket_is_in_reach_for_400_ms_more_and_never_in_view,
      forging_takes_2500_ms_and_the_thiefs_own_paint,
      a_crawlway_is_slow_hides_the_crawler_and_lets_no_watcher_through,
      the_ghost_drifts_through_a_crawlway_and_a_secret_door,
      in_the_dark_optional_loot_and_secret_doors_show_from_beside_or_in_the_beam,
      water_leaves_8_footprints_which_dry_in_20_s, a_kit_sets_what_the_thief_starts_with,
      a_guard_keeps_its_pauses_facings_and_pace, a_ghost_keeps_to_its_haunts_on_a_cold_trail)
