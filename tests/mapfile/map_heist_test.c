/* What maps can say since version 2 of the rules. */
#include <stdlib.h>

#include "mapfile/glyph.h"
#include "mapfile/map.h"
#include "support/faults.h"
#include "support/suite.h"

#define THINGS "@k%$!n>\n[things]\n"
#define ORDERS "@>#G.12.S#W.\n[enemies]\n"

static struct level *parsed(const char *map)
{
    struct report report;

    report_init(&report, "m");

    struct level *level = map_parse(span_of(map), MAP_TO_PLAY, &report);
    ck_assert_msg(level && report.kept == 0, "%s: %s", map, report.faults[0].message);
    report_free(&report);
    return level;
}

START_TEST(the_new_glyphs_are_read_and_written_back)
{
    struct level *level = parsed("#@H^?n!$>#");
    char *glyphs = glyphs_of_level(level);

    ck_assert_mem_eq(glyphs, "#@H^?n!$>#", 10);
    ck_assert(grid_has(&level->grid, (struct point){3, 0}, FIXTURE_CRAWLWAY));
    ck_assert(!grid_walkable(&level->grid, (struct point){4, 0}));
    ck_assert_int_eq(level->goal, GOAL_PRIZE);
    free(glyphs);
    level_free(level);
}
END_TEST

START_TEST(the_new_settings_are_read)
{
    struct level *level = parsed("ending: Out,\nending: at last.\nplan: Unknown\nalarm = off\n"
                                 "kit: pebbles=0, battery = 10s paint=off\n@>");

    ck_assert_str_eq(level->ending, "Out, at last.");
    ck_assert(level->plan_unknown && level->alarm_off && level->kit.no_paint);
    ck_assert(level->kit.pebbles.given && level->kit.pebbles.amount == 0 &&
              !level->kit.health.given);
    ck_assert_int_eq(level->kit.battery_seconds.amount, 10);
    level_free(level);
}
END_TEST

START_TEST(a_bad_value_for_a_new_setting_only_warns)
{
    static const struct fault_case cases[] = {
        {"plan: sneak in\n@>", "m:1:7: warning: unknown plan 'sneak in'"},
        {"alarm: loud\n@>", "warning: unknown alarm 'loud'"},
        {"kit: health=0\n@>", "m:1:13: warning: health is a number from 1 to 9"},
        {"kit: paint=no\n@>", "warning: paint is on or off"},
        {"kit: pebles=1\n@>", "did you mean 'pebbles'?"},
        {"kit: 2 ropes!\n@>", "warning: the kit has no '2'"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(things_rooms_and_hints_are_read)
{
    struct level *level =
        parsed(THINGS "1:0 key=Brass\n2:0: lock = brass\n3:0 name='Tom's cup', value=0\n"
                      "4:0 name=“the pearls” value=200\n5:0 text=\"Say \\\"hi\\\", “Tom” \\\\\"\n"
                      "[rooms]\n0:0 Servants' hall\n[hints]\nAt 1:0 Here.\n1:0 at large");
    const struct fixture *things = level->grid.fixtures;

    ck_assert(things[0].key == 1 && things[1].key == 1);
    ck_assert_str_eq(level->key_names[1], "Brass");
    ck_assert_str_eq(things[2].name, "Tom's cup");
    ck_assert(things[2].value == 0 && things[3].value == 200);
    ck_assert_str_eq(things[3].name, "the pearls");
    ck_assert_str_eq(things[4].text, "Say \"hi\", “Tom” \\");
    ck_assert_str_eq(level_room_name(level, (struct point){1, 0}), "Servants' hall");
    ck_assert(level->hints[0].exact && !level->hints[1].exact);
    ck_assert_str_eq(level->hints[0].text, "Here.");
    level_free(level);
}
END_TEST

START_TEST(the_new_orders_are_read)
{
    struct level *level = parsed(
        ORDERS
        "G1: name=\"Old Tom\" route=1, 2/4s/e,7:0/north-west/1.5 speed=80% carries=key:iron\n"
        "S1: sweep=w, n carries=purse:30\nW1: haunts=11:0");
    const struct orders *guard = &level->enemies[0];
    const struct orders *seeker = &level->enemies[1];

    ck_assert_str_eq(guard->title, "Old Tom");
    ck_assert_int_eq(guard->waypoint_count, 3);
    ck_assert(guard->halts[0].pause_ms == -1 && guard->halts[0].facing == -1);
    ck_assert(guard->halts[1].pause_ms == 4000 && guard->halts[1].facing == dir_notch(DIR_E));
    ck_assert(guard->halts[2].pause_ms == 1500 && guard->halts[2].facing == dir_notch(DIR_NW));
    ck_assert(guard->speed_percent == 80 && guard->carries == CARRIES_KEY);
    ck_assert_str_eq(level->key_names[guard->carried], "iron");
    ck_assert(seeker->post && seeker->sweep_count == 2 && seeker->sweep[1] == dir_notch(DIR_N));
    ck_assert(seeker->facing == dir_notch(DIR_W) && seeker->carried == 30);
    ck_assert(level->enemies[2].waypoint_count == 1 && level->enemies[2].waypoints[0].x == 11);
    level_free(level);
}
END_TEST

START_TEST(faults_of_things_rooms_and_orders)
{
    static const struct fault_case cases[] = {
        {"goal: prize\n@>", "m:1:7: error: the goal 'prize' needs a prize"},
        {"@.!", "m:1:3: error: the goal 'prize' needs an exit"},
        {THINGS "0:0 key=a", "m:3:5: error: 'key' is for a key, and 0:0 has none"},
        {THINGS "0:0 value=1", "the nearest is at 3:0"},
        {THINGS "2:0 key=a", "name it with 'lock='"},
        {THINGS "1:0", "says nothing of 1:0"},
        {THINGS "1:0 key=", "m:3:9: error: this detail has no value"},
        {THINGS "1:0 key=a\n1:0 key=b", "m:4:5: error: 'key' is given twice"},
        {THINGS "3:0 name=gold cup", "a value of several words goes in quotes"},
        {THINGS "3:0 value=1,000", "error: unknown detail '000'"},
        {THINGS "3:0 value=1.5", "a value is a number from 0 to 9999"},
        {THINGS "3:0 value=1\nname=\"cup\"", "m:4:1: error: 'name=\"cup\"' is not a tile"},
        {THINGS "5:0 text=\"open", "m:3:10: error: this quote is never closed"},
        {THINGS "5:0 text=\"{pain}\"", "{pain} names no key"},
        {"@.>##\n[rooms]\n4:0 Hall", "warning: 4:0 is in no room"},
        {"@.>\n[rooms]\n0:0 Hall\n1:0 Den", "warning: the room at 1:0 is already 'Hall'"},
        {"@.>\n[rooms]\n0:0", "error: the room at 0:0 has no name"},
        {ORDERS "G1: route=1/2/3", "m:3:15: error: this point already has a pause"},
        {ORDERS "G1: route=1/4m", "a pause is from 0 to 600 seconds, not '4m'"},
        {ORDERS "G1: route=1/up", "'up' is not a compass point"},
        {ORDERS "S1: route=1/4s", "warning: only a Guard keeps to a pause"},
        {ORDERS "G1: speed=2", "it is a percentage"},
        {ORDERS "G1: sweep=w,up", "'up' is not a compass point"},
        {ORDERS "G1: sweep=w route=1", "has both a sentry's sweep and a route"},
        {ORDERS "G1: carries=purse", "carries=purse:30"},
        {ORDERS "G1: haunts=4:0", "warning: only a Ghost haunts"},
        {ORDERS "W1: carries=key", "warning: a Ghost has no pockets"},
        {ORDERS "G1: post\nname=\"Tom\"", "warning: this line names the map, not an enemy"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(the_first_rules_refuse_what_they_lack)
{
    static const struct fault_case cases[] = {
        {"@.H>", "m:1:3: error: this map needs later rules: version 1 has no hiding place"},
        {"@k%>\n[things]\n1:0 key=a", "has no named key"},
        {"@$>\n[things]\n1:0 value=5", "has no value"},
        {ORDERS "G1: route=1/2s", "m:3:12: error: this map needs later rules"},
        {ORDERS "G1: speed=50", "has no speed"},
        {"kit: health=1\n@>", "m: warning: version 1 of the rules ignores 'kit'"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct level *level = parsed(cases[i].map);
        struct report report;
        struct text said = {0};
        report_init(&report, "m");
        ck_assert(map_fit_rules(level, rules_newest(), &report) && report.kept == 0);
        ck_assert(map_fit_rules(level, rules_of_version(1), &report) == (i == COUNT_OF(cases) - 1));
        ck_assert(!level->kit.health.given);
        report_write(&report, &said);
        assert_contains(text_string(&said), cases[i].said);
        text_free(&said);
        report_free(&report);
        level_free(level);
    }
}
END_TEST

START_TEST(format_1_knows_none_of_the_new_settings)
{
    struct report report;

    report_init(&report, "m");

    struct level *level =
        map_parse_stored(span_of("kit: health=1\nalarm: off\n@>"), MAP_FIRST_FORMAT, &report);
    ck_assert(!level->kit.health.given && !level->alarm_off &&
              level->map_format == MAP_FIRST_FORMAT);
    level_free(level);
    report_free(&report);
}
END_TEST

SUITE(the_new_glyphs_are_read_and_written_back, the_new_settings_are_read,
      a_bad_value_for_a_new_setting_only_warns, things_rooms_and_hints_are_read,
      the_new_orders_are_read, faults_of_things_rooms_and_orders,
      the_first_rules_refuse_what_they_lack, format_1_knows_none_of_the_new_settings)
