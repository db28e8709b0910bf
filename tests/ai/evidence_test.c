/* What the house notices, what each piece weighs, and what an uneasy house does. */
#include "support/hall.h"
#include "support/suite.h"

#define DARK .settings = "light: dark"
#define LIT .settings = "light: lit"

/* Leaves the thief where nobody will come upon them. */
static void vanish(struct round *round)
{
    round->world->thieves[FIRST_THIEF].at = (struct point){63, 0};
}

static void turn_sentry(struct round *round, int32_t id, enum dir dir)
{
    round->level->enemies[id].facing = dir_notch(dir);
}

static int32_t count_evidence(struct round *round, int32_t seconds)
{
    int32_t count = 0;

    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        round_tick(round);
        count += round_event(round, EVENT_EVIDENCE) != NULL;
    }
    return count;
}

static void expect_find(struct round *round, enum evidence what, struct point at, int32_t weight)
{
    int32_t before = round->frame->evidence;

    ck_assert_int_ne(ticks_until_event(round, EVENT_EVIDENCE), NEVER);
    ck_assert_str_eq(evidence_names[round_event(round, EVENT_EVIDENCE)->detail],
                     evidence_names[what]);
    ASSERT_POINT(round_event(round, EVENT_EVIDENCE)->at, at.x, at.y);
    ck_assert_int_eq(round->frame->evidence - before, weight);
}

/* The thief acts behind the sentry's back and is gone, and then the sentry turns round. */
static struct round *after_deed(struct round *round, const char *script)
{
    round_act(round, script);
    vanish(round);
    ck_assert_int_eq(count_evidence(round, 2), 0);
    turn_sentry(round, 0, DIR_W);
    return round;
}

#define SENTRY "G1: post facing=e"

START_TEST(missing_loot_weighs_1_and_counts_once)
{
    struct round *round = after_deed(HALL("@10:20 $11:20 G20:20", SENTRY, LIT), "move e\nwait 1.5");

    expect_find(round, EVIDENCE_LOOT, (struct point){11, 20}, 1);
    ASSERT_STATE(&round->frame->enemies[0], STATE_INVESTIGATE);
    ck_assert_int_ne(ticks_until_at(round, 0, 11, 20), NEVER);
    ck_assert_int_eq(count_evidence(round, 40), 0);
    ck_assert_int_eq(round->frame->alarm, ALARM_CALM);
    ASSERT_POINT(round->frame->enemies[0].at, 20, 20);
    round_end(round);
}
END_TEST

START_TEST(a_theft_in_the_dark_is_found_only_from_close_by)
{
    struct round *far = after_deed(HALL("@10:20 $11:20 G16:20", SENTRY, DARK), "move e\nwait 1.5");
    struct round *near = after_deed(HALL("@10:20 $11:20 G15:20", SENTRY, DARK), "move e\nwait 1.5");

    ck_assert_int_eq(count_evidence(far, 20), 0);
    ck_assert_int_eq(count_evidence(near, 20), 1);
    round_end(far);
    round_end(near);
}
END_TEST

START_TEST(a_missing_prize_weighs_3_and_its_finder_goes_through_the_room)
{
    struct round *round =
        after_deed(HALL("@10:20 !11:20 S20:20", "S1: post facing=e", LIT), "move e\nwait 1.5");

    expect_find(round, EVIDENCE_PRIZE, (struct point){11, 20}, 3);
    ck_assert_int_eq(round_event(round, EVENT_ALARM)->detail, ALARM_UNEASY);
    ck_assert_int_ne(ticks_until_at(round, 0, 11, 20), NEVER);
    ck_assert_int_ne(ticks_until_state(round, 0, STATE_PATROL), NEVER);
    round_wait(round, 2);
    ck_assert_int_eq(round->frame->enemies[0].errand, ERRAND_ROOM);
    ck_assert_int_ne(ticks_until_at(round, 0, 20, 20), NEVER);
    round_wait(round, 120 * TICKS_PER_SECOND);
    ck_assert_int_eq(round->frame->enemies[0].errand, ERRAND_NONE);
    ck_assert_int_eq(round->frame->alarm, ALARM_UNEASY);
    round_end(round);
}
END_TEST

START_TEST(a_lamp_put_out_weighs_1_and_is_relit)
{
    struct round *round = after_deed(HALL("@10:20 *11:20 G15:20", SENTRY), "use");

    expect_find(round, EVIDENCE_LAMP, (struct point){11, 20}, 1);
    ck_assert_int_ne(ticks_until_event(round, EVENT_LAMP), NEVER);
    round_end(round);
}
END_TEST

#define WALL_WITH(door) "#12:0-12:40 " door "12:20 G20:20"

START_TEST(a_door_left_open_weighs_1_and_one_shut_behind_weighs_nothing)
{
    struct round *open = after_deed(HALL("@11:20 " WALL_WITH("+"), SENTRY, LIT), "move e 3");
    struct round *shut =
        after_deed(HALL("@11:20 " WALL_WITH("+"), SENTRY, LIT), "move e 2\nuse\nmove e");

    expect_find(open, EVIDENCE_DOOR, (struct point){12, 20}, 1);
    ck_assert_int_eq(count_evidence(open, 30), 0);
    ck_assert(terrain_shut_door(frame_terrain(open->level, open->frame), (struct point){12, 20}));
    ck_assert_int_eq(count_evidence(shut, 30), 0);
    round_end(open);
    round_end(shut);
}
END_TEST

START_TEST(an_undone_lock_weighs_3_and_on_a_shut_door_shows_only_close_by)
{
    struct round *open = after_deed(HALL("@10:20 k11:20 " WALL_WITH("%"), SENTRY, LIT), "move e 4");
    struct round *shut =
        after_deed(HALL("@10:20 k11:20 " WALL_WITH("%"), SENTRY, LIT), "move e 3\nuse");

    expect_find(open, EVIDENCE_LOCK, (struct point){12, 20}, 3);
    ck_assert_int_eq(count_evidence(shut, 10), 0);
    shut->level->enemies[0].start.x = 14;
    expect_find(shut, EVIDENCE_LOCK, (struct point){12, 20}, 3);
    ASSERT_POINT(shut->frame->enemies[0].at, 14, 20);
    round_end(open);
    round_end(shut);
}
END_TEST

START_TEST(a_forgery_passes_from_beyond_2_m)
{
    struct round *round =
        after_deed(HALL("@10:20 $11:20 G14:20", SENTRY, LIT), "move e\nwait 1.5\nuse &\nwait 2.5");

    ck_assert_int_eq(count_evidence(round, 10), 0);
    round->level->enemies[0].start.x = 13;
    expect_find(round, EVIDENCE_LOOT, (struct point){11, 20}, 1);
    round_end(round);
}
END_TEST

START_TEST(footprints_weigh_1_and_are_followed_round_a_corner)
{
    struct round *round =
        after_deed(HALL("@10:20 ~11:20 #13:10-13:19 G20:20", SENTRY, LIT), "move e 2\nmove n 12");

    expect_find(round, EVIDENCE_FOOTPRINTS, (struct point){12, 20}, 1);
    ck_assert_int_ne(ticks_until_at(round, 0, 12, 13), NEVER);
    ck_assert_int_eq(round->frame->evidence, 1);
    round_end(round);
}
END_TEST

START_TEST(a_full_meter_and_a_shot_weigh_3_each_and_make_the_house_alert)
{
    struct round *round = HALL("@10:20 G14:20", "G1: post facing=w");

    round_act(round, "light on &");
    expect_find(round, EVIDENCE_SIGHTING, (struct point){10, 20}, 3);
    ck_assert_int_eq(round->frame->alarm, ALARM_UNEASY);
    expect_find(round, EVIDENCE_SHOT, round->frame->enemies[0].at, 3);
    ck_assert_int_eq(round->frame->alarm, ALARM_ALERT);
    round_end(round);
}
END_TEST

START_TEST(the_third_knock_that_one_watcher_hears_is_evidence)
{
    struct round *round = HALL("@10:20 S14:20", "S1: post facing=e", "kit: pebbles=0");

    round->world->thieves[FIRST_THIEF].hidden = true;
    round_act(round, "knock\nwait 3\nknock\nwait 3");
    ck_assert_int_eq(round->frame->evidence, 0);
    round_try(round, VERB_KNOCK, DIR_E);
    expect_find(round, EVIDENCE_KNOCK, (struct point){10, 20}, 1);
    round_end(round);
}
END_TEST

START_TEST(with_the_alarm_off_nothing_is_noticed)
{
    struct round *round = after_deed(HALL("@10:20 !11:20 G20:20", SENTRY, "light: lit\nalarm: off"),
                                     "move e\nwait 1.5");

    ck_assert_int_eq(count_evidence(round, 20), 0);
    round_end(round);
}
END_TEST

struct habits_seen {
    int32_t fastest, facings;
};

static struct habits_seen watch_habits(const char *orders, enum alarm alarm)
{
    struct round *round = HALL("@63:0 G2:20", orders);
    struct habits_seen seen = {0};

    round->world->house.alarm = alarm;
    for (int32_t tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        round_tick(round);
        seen.fastest = int_max(seen.fastest, round->world->enemies[0].intent.speed);
        seen.facings |= 1 << round->frame->enemies[0].facing;
    }
    round_end(round);
    return seen;
}

START_TEST(an_uneasy_house_walks_faster_looks_behind_and_looks_about)
{
    static const char walker[] = "G1: route=60:20,2:20 facing=e";
    int32_t east = 1 << dir_notch(DIR_E);

    ck_assert_int_eq(watch_habits(walker, ALARM_CALM).fastest, 2000);
    ck_assert_int_eq(watch_habits(walker, ALARM_CALM).facings, east);
    ck_assert_int_eq(watch_habits(walker, ALARM_UNEASY).fastest, 2500);
    ck_assert(watch_habits(walker, ALARM_UNEASY).facings & 1 << dir_notch(DIR_W));
    ck_assert_int_eq(watch_habits(SENTRY, ALARM_CALM).facings, east);
    ck_assert(watch_habits(SENTRY, ALARM_UNEASY).facings & 1 << dir_notch(DIR_SE));
}
END_TEST

START_TEST(a_whistle_moves_a_seekers_patrol_to_that_part_of_the_house)
{
    struct round *round = HALL("@63:0 S30:20 G20:20", "S1: route=30:20,40:20\n" SENTRY);
    int32_t westmost = HALL_WIDTH;

    world_make_noise(round->context, round->world, (struct noise){NOISE_WHISTLE, 0, {16, 20}, 16});
    for (int32_t tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        round_tick(round);
        westmost = int_min(westmost, round->frame->enemies[1].at.x);
    }
    ck_assert_int_le(westmost, 16 + 7);
    ck_assert_int_ne(ticks_until_at(round, 1, 40, 20), NEVER);
    round_end(round);
}
END_TEST

SUITE(missing_loot_weighs_1_and_counts_once, a_theft_in_the_dark_is_found_only_from_close_by,
      a_missing_prize_weighs_3_and_its_finder_goes_through_the_room,
      a_lamp_put_out_weighs_1_and_is_relit,
      a_door_left_open_weighs_1_and_one_shut_behind_weighs_nothing,
      an_undone_lock_weighs_3_and_on_a_shut_door_shows_only_close_by,
      a_forgery_passes_from_beyond_2_m, footprints_weigh_1_and_are_followed_round_a_corner,
      a_full_meter_and_a_shot_weigh_3_each_and_make_the_house_alert,
      the_third_knock_that_one_watcher_hears_is_evidence, with_the_alarm_off_nothing_is_noticed,
      an_uneasy_house_walks_faster_looks_behind_and_looks_about,
      a_whistle_moves_a_seekers_patrol_to_that_part_of_the_house)
