/* The thief's body and hands: gait, breath, paint, battery, doors, keys, loot, pebbles and lamps.
 */
#include "game/thief.h"
#include "support/hall.h"
#include "support/suite.h"

static const struct frame_player *thief(const struct round *round)
{
    return &round->frame->player;
}

static int32_t ms_to_act(struct round *round, const char *script)
{
    round_act(round, script);

    int32_t ms = round->frame->tick * TICK_MS;
    round_end(round);
    return ms;
}

static int32_t blend_after(struct round *round, const char *script)
{
    round_act(round, script);

    int32_t blend = thief(round)->blend;
    round_end(round);
    return blend;
}

static bool is_shut(const struct round *round, int32_t x, int32_t y)
{
    return terrain_shut_door(frame_terrain(round->level, round->frame), (struct point){x, y});
}

START_TEST(speeds_hold_on_average)
{
    ck_assert_int_eq(ms_to_act(HALL("@2:2"), "move e 20"), 5000);
    ck_assert_int_eq(ms_to_act(HALL("@2:2"), "run e 20"), 3000);
    ck_assert_int_eq(ms_to_act(HALL("@2:2"), "move se 20"), 7100); /* 7071, rounded up to a tick */
    ck_assert_int_eq(ms_to_act(HALL("@2:2"), "run se 10"), 2150);  /* 2121 */
}
END_TEST

START_TEST(a_step_is_instant_and_the_next_must_wait)
{
    struct round *round = HALL("@2:2");

    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_S), VERDICT_DONE);
    ASSERT_POINT(round->world->thieves[FIRST_THIEF].at, 2, 3);
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].facing, DIR_S);
    round_wait(round, 4);
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_S), VERDICT_BUSY);
    ck_assert_int_eq(round_try(round, VERB_FACE, DIR_W), VERDICT_DONE);
    round_wait(round, 1);
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_S), VERDICT_DONE);
    ck_assert_int_eq(round->commands.count, 3);
    round_end(round);
}
END_TEST

START_TEST(walls_windows_crates_and_their_corners_stop_feet)
{
    struct round *round = HALL("@0:2 #1:2 =0:1 &0:3");

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++)
        ck_assert_int_eq(round_try(round, VERB_MOVE, dir), VERDICT_BLOCKED);
    round_end(round);
    round = HALL("@2:2 #3:2");
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_SE), VERDICT_BLOCKED);
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_SW), VERDICT_DONE);
    round_end(round);
}
END_TEST

START_TEST(breath_lasts_four_seconds_and_returns_at_a_quarter_of_the_rate)
{
    struct round *round = HALL("@2:2");

    round_act(round, "run e 26");
    ck_assert(thief(round)->running);
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].breath_us, 100000);
    round_act(round, "run e");
    ck_assert(!thief(round)->running);
    round->world->thieves[FIRST_THIEF].breath_us = 0;
    round_act(round, "wait 8");
    ck_assert_int_eq(thief(round)->breath, GAUGE_FULL / 2);
    round_act(round, "wait 9");
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].breath_us, 4000000);
    round_end(round);
}
END_TEST

START_TEST(steps_wear_the_paint_down_to_60_on_its_own_surface_and_otherwise_to_20)
{
    ck_assert_int_eq(blend_after(HALL("@2:2"), "face s"), 90);
    ck_assert_int_eq(blend_after(HALL("@2:2"), "move e 5"), 85);
    ck_assert_int_eq(blend_after(HALL("@2:2"), "run e 5"), 60);
    ck_assert_int_eq(blend_after(HALL("@2:2"), "move e 40"), 60);
    ck_assert_int_eq(blend_after(HALL("@2:2"), "run e 8\nmove e 5"), 42);
    ck_assert_int_eq(blend_after(HALL("@2:2"), "run e 20"), 20);
    ck_assert_int_eq(blend_after(HALL("@2:2 _3:0-32:9"), "move e 31"), 20);
}
END_TEST

START_TEST(paint_gains_nothing_until_the_last_step_has_finished)
{
    struct round *round = HALL("@2:2");

    for (int32_t i = 0; i < 22; i++)
        round_act(round, "move e &\npaint &\nwait 0.25");
    ck_assert_int_eq(round->frame->tick, 110);
    ck_assert_int_eq(blend_after(round, ""), blend_after(HALL("@2:2"), "move e 22"));
}
END_TEST

START_TEST(blend_goes_by_surface_cover_water_and_light)
{
    ck_assert_int_eq(blend_after(HALL("@2:2 _4:0-9:9"), "move e 3"), 40);
    ck_assert_int_eq(blend_after(HALL("@2:2 ,4:0-9:9"), "move e 3"), 30);
    ck_assert_int_eq(blend_after(HALL("@2:2 ,4:0-4:9"), "move e 3"), 85);
    ck_assert_int_eq(blend_after(HALL("@2:2 ~4:2"), "move e 3"), 20);
    ck_assert_int_eq(blend_after(HALL("@2:2 #2:3"), "face s"), 95);
    ck_assert_int_eq(blend_after(HALL("@2:2 &1:2 #2:3"), "face s"), 95);
    ck_assert_int_eq(blend_after(HALL("@2:2 =1:2"), "face s"), 90);
    ck_assert_int_eq(blend_after(HALL("@2:2 #2:3"), "light on"), 0);
    ck_assert_int_eq(blend_after(HALL("@2:2"), "light on\nwait 1\nlight off"), 90);
}
END_TEST

START_TEST(painting_raises_blend_evenly_and_a_step_interrupts_it)
{
    struct round *round = HALL("@2:2 ,4:0-9:9 ~7:2");

    round_act(round, "move e 3");
    round_try(round, VERB_PAINT, DIR_E);
    ck_assert_int_eq(round_try(round, VERB_PAINT, DIR_E), VERDICT_POINTLESS);
    for (int32_t tick = 1; tick <= 30; tick++) {
        round_tick(round);
        ck_assert_int_eq(thief(round)->blend, 30 + 2 * tick);
    }
    ck_assert(round_event(round, EVENT_PAINTED) && !thief(round)->painting);
    round->world->thieves[FIRST_THIEF].paint = 30;
    round_act(round, "paint &\nwait 0.5\nmove e\nwait 2");
    ck_assert_int_eq(thief(round)->blend, 50);
    round_act(round, "move e");
    ck_assert_int_eq(round_try(round, VERB_PAINT, DIR_E), VERDICT_IN_WATER);
    round_end(round);
}
END_TEST

START_TEST(the_battery_lasts_20_s_less_2_to_switch_on_and_regains_1_in_10)
{
    struct round *round = HALL("@2:2 b3:2");

    ck_assert_int_eq(round_try(round, VERB_LIGHT_OFF, DIR_E), VERDICT_POINTLESS);
    round_try(round, VERB_LIGHT_ON, DIR_E);
    ck_assert_int_eq(ticks_until_event(round, EVENT_BATTERY_FLAT), 18 * TICKS_PER_SECOND);
    ck_assert(!thief(round)->flashlight && thief(round)->battery == 0);
    round_act(round, "wait 20");
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].battery_ms, 2000);
    ck_assert_int_eq(round_try(round, VERB_LIGHT_ON, DIR_E), VERDICT_NO_BATTERY);
    round_act(round, "move e");
    ck_assert_int_eq(round->world->thieves[FIRST_THIEF].battery_ms, 20000);
    round_end(round);
}
END_TEST

START_TEST(walking_opens_a_door_and_use_shuts_it)
{
    struct round *round = HALL("#4:0-4:40 +4:2 @3:2");

    round_act(round, "move e 2");
    ck_assert(thief(round)->at.x == 5 && !is_shut(round, 4, 2));
    round_act(round, "use");
    ck_assert(is_shut(round, 4, 2));
    ck_assert_int_eq(round_try(round, VERB_USE, DIR_E), VERDICT_POINTLESS);
    round_act(round, "face w\nuse");
    ck_assert(thief(round)->at.x == 5 && !is_shut(round, 4, 2));
    round_end(round);
}
END_TEST

START_TEST(a_key_opens_every_lock)
{
    struct round *round = HALL("#4:0-4:40 %4:2 #6:0-6:40 %6:2 @3:2 k2:2");

    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_E), VERDICT_LOCKED);
    ck_assert_int_eq(round_try(round, VERB_USE, DIR_E), VERDICT_LOCKED);
    round_act(round, "move w\nmove e 5");
    ck_assert(thief(round)->keys && thief(round)->at.x == 7);
    round_end(round);
}
END_TEST

START_TEST(a_lock_stops_a_guard_until_it_is_opened_and_he_shuts_doors_behind_him)
{
    struct round *round =
        HALL("#9:0-9:40 %9:2 @8:2 G12:2", "G1: route=5:2,20:2,20:4", "light: dark");

    ck_assert_int_eq(ticks_until_at(round, 0, 9, 2), NEVER);
    ticks_until_at(round, 0, 19, 2);
    round->world->thieves[FIRST_THIEF].keys = true;
    round_act(round, "use\nuse\nmove s 20");
    ck_assert_int_gt(ticks_until_at(round, 0, 9, 2), 0);
    ck_assert(!is_shut(round, 9, 2));
    ticks_until_at(round, 0, 8, 2);
    ck_assert(is_shut(round, 9, 2));
    round_end(round);
}
END_TEST

START_TEST(loot_takes_1500_ms_on_its_tile)
{
    struct round *round = HALL("@2:2 $3:2");

    round_act(round, "move e\nwait 1.2\nmove w");
    ck_assert_int_eq(thief(round)->loot, 0);
    round_try(round, VERB_MOVE, DIR_E);
    ck_assert_int_eq(ticks_until_event(round, EVENT_TAKE), 30);
    round_act(round, "wait 5");
    ck_assert_int_eq(thief(round)->loot, 1);
    round_end(round);
}
END_TEST

START_TEST(a_pebble_flies_up_to_8_tiles_and_there_are_two)
{
    struct round *round = HALL("@2:2 #2:6 o1:2");

    round_act(round, "throw");
    ASSERT_POINT(round_event(round, EVENT_NOISE)->at, 10, 2);
    ck_assert_int_eq(round_event(round, EVENT_NOISE)->amount, 7);
    round_act(round, "face s\nthrow");
    ASSERT_POINT(round_event(round, EVENT_NOISE)->at, 2, 5);
    ck_assert_int_eq(round_try(round, VERB_THROW, DIR_E), VERDICT_NO_PEBBLE);
    round_act(round, "move w");
    ck_assert_int_eq(thief(round)->pebbles, 1);
    round_end(round);
}
END_TEST

static int32_t reach_of_step(const char *things, enum verb gait)
{
    struct round *round = HALL(things);

    round_try(round, gait, DIR_E);
    round_tick(round);

    int32_t reach = round_event(round, EVENT_NOISE) ? round_event(round, EVENT_NOISE)->amount : 0;
    round_end(round);
    return reach;
}

START_TEST(a_step_is_as_loud_as_its_surface_and_gait)
{
    static const struct {
        const char *things;
        int32_t walk, run;
    } cases[] = {{"@2:2 :3:2", 0, 4},
                 {"@2:2 ,3:2", 0, 8},
                 {"@2:2", 1, 8},
                 {"@2:2 _3:2", 3, 8},
                 {"@2:2 ~3:2", 5, 8}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(reach_of_step(cases[i].things, VERB_MOVE), cases[i].walk);
        ck_assert_int_eq(reach_of_step(cases[i].things, VERB_RUN), cases[i].run);
    }
}
END_TEST

START_TEST(use_puts_out_a_lamp_and_a_watcher_relights_it)
{
    struct round *round = HALL("@10:20 *11:20 G20:20", "G1: route=15:20,20:20 facing=e");

    ck_assert(thief(round)->lit);
    round_act(round, "use");
    ck_assert(!thief(round)->lit);
    round->world->thieves[FIRST_THIEF].at.x = 0;
    ck_assert_int_gt(ticks_until_event(round, EVENT_LAMP), 30);
    ASSERT_POINT(round->frame->enemies[0].at, 12, 20);
    ck_assert_int_eq(frame_fixtures(round->frame)[0], FIXTURE_AS_DRAWN);
    ck_assert_int_gt(ticks_until_at(round, 0, 20, 20), 0);
    round_end(round);
}
END_TEST

START_TEST(health_goes_by_difficulty)
{
    for (enum difficulty level = DIFFICULTY_EASY; level < DIFFICULTY_COUNT; level++) {
        struct round *round = round_on("@.", (struct setup){.difficulty = level, .seed = 1});
        ck_assert_int_eq(thief(round)->health, 4 - (int32_t)level);
        round_end(round);
    }
}
END_TEST

SUITE(paint_gains_nothing_until_the_last_step_has_finished, speeds_hold_on_average,
      a_step_is_instant_and_the_next_must_wait, walls_windows_crates_and_their_corners_stop_feet,
      breath_lasts_four_seconds_and_returns_at_a_quarter_of_the_rate,
      steps_wear_the_paint_down_to_60_on_its_own_surface_and_otherwise_to_20,
      blend_goes_by_surface_cover_water_and_light,
      painting_raises_blend_evenly_and_a_step_interrupts_it,
      the_battery_lasts_20_s_less_2_to_switch_on_and_regains_1_in_10,
      walking_opens_a_door_and_use_shuts_it, a_key_opens_every_lock,
      a_lock_stops_a_guard_until_it_is_opened_and_he_shuts_doors_behind_him,
      loot_takes_1500_ms_on_its_tile, a_pebble_flies_up_to_8_tiles_and_there_are_two,
      a_step_is_as_loud_as_its_surface_and_gait, use_puts_out_a_lamp_and_a_watcher_relights_it,
      health_goes_by_difficulty)
