/* The search of an alert house: that it does not cheat, and that it is no fool. Rates are printed
 * as comments. */
#include <stdio.h>

#include "support/hall.h"
#include "support/suite.h"

enum { SEEDS = 50, ALERT_TICKS = 45 * TICKS_PER_SECOND };

/* Twelve rooms, each with a hiding place. The thief is lost at LOST_AT, in the second of the middle
 * row. */
static const char house[] = "goal: escape\n[map]\n"
                            "#####################################\n"
                            "#H......#H::::::::#H_______#.......H#\n"
                            "#...1...+::::2::::'____3___+...4....#\n"
                            "#.......#::::*::::#________#........#\n"
                            "#.......#:::::::::#___G____#.....*..#\n"
                            "####+########'#########+########'####\n"
                            "#_______#........H#::::::::#________#\n"
                            "#___*___'.........+::::*:::'________#\n"
                            "#_______#....@....#::::::::#____S___#\n"
                            "#H______#.........#:::::::H#_______H#\n"
                            "####'########+#########'########+####\n"
                            "#:::::::#_________#........#::::::::#\n"
                            "#:::G:::+____5____'....6...+:::7::::#\n"
                            "#:::::::#_________#..*.....#::::::::#\n"
                            "#>:::::H#________H#.......H#:::::::H#\n"
                            "#####################################\n"
                            "[enemies]\n"
                            "G1: route=3,4,3,2,1\n"
                            "G2: route=5,6,7,6\n";

static const struct point lost_at = {13, 8};

static struct thief *thief_of(struct round *round)
{
    return &round->world->thieves[FIRST_THIEF];
}

/* The watchers go their rounds for a while, with the thief out of sight. Then one loses the thief.
 */
static struct round *just_lost(uint32_t seed)
{
    struct round *round = round_on(house, NORMAL_SETUP(seed));

    thief_of(round)->at = (struct point){1, 1};
    thief_of(round)->hidden = true;
    round_wait(round, 20 * (int32_t)seed);
    house_take_lead(&round->world->house, &round->level->grid, lost_at);
    house_lose_track(&round->world->house, &round->context->rules->house, 0);
    return round;
}

static void put_thief(struct round *round, struct point at)
{
    thief_of(round)->at = at;
    thief_of(round)->hidden = grid_has(&round->level->grid, at, FIXTURE_HIDING_PLACE);
}

static bool is_found(struct round *round)
{
    do
        round_tick(round);
    while (round->frame->alarm == ALARM_ALERT && !round->frame->spotted);

    bool found = round->frame->spotted;
    round_end(round);
    return found;
}

static int32_t percent_found(const char *name, const struct point *places, size_t count)
{
    int32_t found = 0;

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct round *round = just_lost(seed);
        put_thief(round, places[seed % count]);
        found += is_found(round);
    }
    printf("# %s: found %d%% of the time\n", name, 100 * found / SEEDS);
    fflush(stdout);
    return 100 * found / SEEDS;
}

START_TEST(one_who_stands_in_the_room_where_they_were_lost_is_found)
{
    static const struct point open[] = {{9, 6},  {9, 9},  {17, 9}, {11, 8},
                                        {15, 6}, {16, 8}, {11, 6}};

    ck_assert_int_ge(percent_found("freshly painted, in the dark", open, COUNT_OF(open)), 80);
}
END_TEST

START_TEST(one_who_slips_two_rooms_away_and_hides_is_seldom_found)
{
    static const struct point two_away[] = {{1, 1}, {19, 1}, {35, 9}, {7, 14}, {26, 14}};
    static const struct point same_room[] = {{17, 6}};

    ck_assert_int_le(percent_found("hidden two rooms away", two_away, COUNT_OF(two_away)), 30);
    ck_assert_int_ge(percent_found("hidden in the same room", same_room, 1), 80);
}
END_TEST

static bool search_alike(const struct world *a, const struct world *b)
{
    for (int32_t id = 0; id < a->enemy_count; id++)
        if (!point_equal(a->enemies[id].at, b->enemies[id].at) ||
            a->enemies[id].facing != b->enemies[id].facing ||
            !point_equal(a->enemies[id].errand.stop, b->enemies[id].errand.stop))
            return false;
    return memcmp(a->house.search.could_be.rows, b->house.search.could_be.rows,
                  sizeof a->house.search.could_be.rows) == 0;
}

START_TEST(the_search_is_the_same_wherever_the_unperceived_thief_is)
{
    int32_t compared = 0;

    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        struct round *here = just_lost(seed);
        struct round *there = just_lost(seed);
        put_thief(here, (struct point){1, 9});
        put_thief(there, (struct point){34, 13});
        for (int32_t tick = 0; tick < ALERT_TICKS; tick++, compared++) {
            round_tick(here);
            round_tick(there);
            if (here->frame->peak >= 15 || there->frame->peak >= 15)
                break;
            ASSERT_QUIETLY(search_alike(here->world, there->world),
                           "seed %u differs after %d ticks", seed, tick);
        }
        round_end(here);
        round_end(there);
    }
    ck_assert_int_gt(compared, SEEDS * ALERT_TICKS / 4);
}
END_TEST

static int32_t count_on(const struct frame *frame, enum errand_kind errand)
{
    int32_t count = 0;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        count += frame->enemies[id].errand == errand;
    return count;
}

START_TEST(two_search_and_a_guard_watches_the_exit_for_30_s_of_the_45)
{
    struct round *round = just_lost(1);
    int32_t alert = 0;
    int32_t watched = 0;
    int32_t apart = 0;

    put_thief(round, (struct point){35, 1});
    round->world->house.search.lead = (struct point){30, 8};
    for (round_wait(round, 2); round->frame->alarm == ALARM_ALERT; round_tick(round), alert++) {
        const int32_t *searchers = round->world->house.searchers;
        thief_of(round)->at = (struct point){0, 0};
        ck_assert_int_eq(count_on(round->frame, ERRAND_SEARCH), 2);
        watched += count_on(round->frame, ERRAND_EXIT);
        apart += !point_within(round->frame->enemies[searchers[0]].at,
                               round->frame->enemies[searchers[1]].at, 3);
    }
    ASSERT_NEAR(alert, ALERT_TICKS, 2);
    ASSERT_NEAR(watched, 30 * TICKS_PER_SECOND, 2);
    ck_assert_int_gt(apart, 2 * alert / 3);
    ck_assert_int_eq(round_event(round, EVENT_ALARM)->detail, ALARM_UNEASY);
    round_tick(round);
    ck_assert_int_eq(count_on(round->frame, ERRAND_NONE), 3);
    round_end(round);
}
END_TEST

START_TEST(a_hiding_place_is_opened_after_a_warning)
{
    struct round *round = just_lost(1);
    int32_t warning = 0;

    put_thief(round, (struct point){17, 6});
    while (!round_event(round, EVENT_OPENED)) {
        round_tick(round);
        for (int32_t id = 0; id < round->frame->enemy_count; id++)
            warning += point_equal(round->frame->enemies[id].opening, round->frame->player.at);
        ck_assert_int_eq(round->frame->alarm, ALARM_ALERT);
    }
    ck_assert_int_ge(warning, 1500 / TICK_MS);
    ck_assert_int_eq(round_event(round, EVENT_OPENED)->amount, 1);
    round_tick(round);
    ck_assert(round->frame->spotted && !round->frame->player.hidden);
    round_end(round);
}
END_TEST

START_TEST(a_chase_that_loses_the_thief_makes_the_house_alert_from_where_they_were_last_seen)
{
    struct round *round = HALL("@10:20 #0:5-63:5 S20:20", "S1: post facing=w", "light: lit");

    round_act(round, "light on &");
    ck_assert_int_ne(ticks_until_state(round, 0, STATE_CHASE), NEVER);
    thief_of(round)->at = (struct point){40, 2};
    ck_assert_int_eq(round->frame->alarm, ALARM_UNEASY);
    ck_assert_int_ne(ticks_until_state(round, 0, STATE_PATROL), NEVER);
    ck_assert_int_eq(round->frame->alarm, ALARM_ALERT);
    ASSERT_POINT(round->world->house.search.lead, 10, 20);
    round_end(round);
}
END_TEST

START_TEST(the_map_spreads_at_a_walking_pace_and_not_through_walls)
{
    struct round *round = HALL("@63:0 #30:22-50:22");
    struct search_map *map = &round->world->house.search;

    search_map_restart(map, &round->level->grid, (struct point){40, 20});
    round_wait(round, 2 * TICKS_PER_SECOND);
    ck_assert(tile_set_has(&map->could_be, (struct point){32, 20}));
    ck_assert(!tile_set_has(&map->could_be, (struct point){31, 20}));
    ck_assert(tile_set_has(&map->could_be, (struct point){45, 15}));
    ck_assert(!tile_set_has(&map->could_be, (struct point){40, 23}));
    round_end(round);
}
END_TEST

SUITE(one_who_stands_in_the_room_where_they_were_lost_is_found,
      one_who_slips_two_rooms_away_and_hides_is_seldom_found,
      the_search_is_the_same_wherever_the_unperceived_thief_is,
      two_search_and_a_guard_watches_the_exit_for_30_s_of_the_45,
      a_hiding_place_is_opened_after_a_warning,
      a_chase_that_loses_the_thief_makes_the_house_alert_from_where_they_were_last_seen,
      the_map_spreads_at_a_walking_pace_and_not_through_walls)
