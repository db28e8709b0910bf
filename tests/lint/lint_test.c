#include <stdlib.h>

#include "lint/chart.h"
#include "lint/heat.h"
#include "support/faults.h"
#include "support/levels.h"
#include "support/suite.h"

START_TEST(what_the_goal_needs_must_be_within_reach)
{
    static const struct fault_case cases[] = {
        {"@.>#$", "m:1:5: error: the loot at 4:0 is out of reach\n"},
        {"@.>=$", "error: the loot at 4:0"},
        {"@>#\n##$", "no step squeezes between two corners"},
        {"@.$#>", "error: the exit at 4:0 is out of reach"},
        {"@.>%$", "error: the loot at 4:0 is out of reach, behind a lock"},
        {"@>%k$", "the key at 3:0 is out of reach, behind its own lock"},
        {"@>%k$", "error: the loot at 4:0"},
        {"@k%$%>", ""},
        {"@.+.$'>", ""},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(what_it_does_not_need_draws_a_warning)
{
    static const struct fault_case cases[] = {
        {"goal: escape\n@.>#$", "warning: the loot at 4:0 is out of reach"},
        {"goal: survive 60\n@.^..",
         "warning: the round can be won by sitting in the crawlway at 2:0"},
        {"goal: survive 60\n@.?..", "by sitting in the secret door at 2:0"},
        {"goal: survive 60\nheadstart: 5\n@.^.W", ""},
        {"@.>#>", "warning: the exit at 4:0"},
        {"@.>#k", "warning: the key at 4:0"},
        {"@.>#b", "warning: the battery at 4:0"},
        {"@.>#o", "warning: the pebble at 4:0"},
        {"@.>%.", "warning: the map has no key for the lock at 3:0"},
        {"@.>#.\n[hints]\n4:0 x",
         "m:3:1: warning: the hint at 4:0 is in a room that the player cannot reach"},
        {"@.>##\n[hints]\n4:0 x", "m:3:1: warning: the hint at 4:0 is in no room"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_start_in_plain_view)
{
    static const struct fault_case cases[] = {
        {">@......S", "m:1:2: warning: the start at 1:0 is in plain view of S1 at 8:0"},
        {">@......G", "'G1: facing=e'"},
        {">@......G\n[enemies]\nG1: facing=e", ""},
        {"light: dark\n>@......S", ""},
        {"headstart: 5\n>@......S", ""},
        {">@..+...S", ""},
        {">@......W", ""},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(routes_and_patrol_points)
{
    static const struct fault_case cases[] = {
        {"@>k#G.1%2\n[enemies]\nG1: route=1,2",
         "m:3:1: warning: G1's route crosses a lock to reach 8:0"},
        {"@>#G.1#2\n[enemies]\nG1: route=1,2", "the patrol point at 7:0 is out of G1's reach"},
        {"@>#G.1#.\n[enemies]\nG1: route=1,6:0", "that tile is solid"},
        {"@>#G.1#2", "m:1:8: warning: patrol point 2 at 7:0 is out of reach"},
        {"@>#1", "patrol point 1 at 3:0 is out of reach"},
        {"@>#G.1+2\n[enemies]\nG1: route=1,2", ""},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(slips_of_the_drawing)
{
    static const struct fault_case cases[] = {
        {"#####\n#@ >#\n## ##", "m:3:3: warning: the floor leaks outside"},
        {"#####\n#@ >#\n#####", ""},
        {"##+##\n#@.>#\n#####", "m:1:3: warning: the '+' at 2:0 counts as wall"},
        {"+-+-+\n|@.>|\n+---+", ""},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

static void assert_heat(const char *map, const char *expected)
{
    struct level *level = level_from(map);
    uint8_t *percents = heat_measure(level, 1);
    struct text out = {0};

    chart_heat(level, percents, &out);
    assert_contains(text_string(&out), expected);
    text_free(&out);
    free(percents);
    level_free(level);
}

#define POST "\n[enemies]\nG1: post facing=e"

START_TEST(heat_follows_the_cone_the_light_and_the_walls)
{
    assert_heat("@..G........&.W>" POST, "@  !!!!!!!!!&  >\n");
    assert_heat("light: dark\n@..G..\"\"....&..>" POST, "@  !!!      &  >\n");
    assert_heat("light: dark\n@..G........&..>" POST, "@  !!!!!    &  >\n");
    assert_heat("@..G..$.&>" POST, "$  the loot at 6:0 is watched 100% of the time");
}
END_TEST

START_TEST(a_guard_who_paces_watches_each_end_for_about_half_the_time)
{
    struct level *level = level_from("@#.1.......G.......2.\n");
    uint8_t *percents = heat_measure(level, 1);

    ck_assert_int_eq(percents[0], 0);
    ck_assert(percents[2] >= 35 && percents[2] <= 60);
    ck_assert(percents[20] >= 35 && percents[20] <= 60);
    free(percents);
    level_free(level);
}
END_TEST

START_TEST(rooms_are_drawn_and_listed)
{
    struct level *level = level_from("@..#...#.\n...+.&.##\n...#...##\n");
    struct text out = {0};

    chart_rooms(level, &out);
    ck_assert_str_eq(text_string(&out), "000#111#2\n000+1&1##\n000#111##\n\n+  doorway\n"
                                        "0  room 0: 0:0 to 2:2, 9 tiles; leads to 1\n"
                                        "1  room 1: 4:0 to 6:2, 8 tiles; leads to 0\n"
                                        "2  room 2: 8:0 to 8:0, 1 tile; no doorway\n");
    text_free(&out);
    level_free(level);
}
END_TEST

SUITE(what_the_goal_needs_must_be_within_reach, what_it_does_not_need_draws_a_warning,
      a_start_in_plain_view, routes_and_patrol_points, slips_of_the_drawing,
      heat_follows_the_cone_the_light_and_the_walls,
      a_guard_who_paces_watches_each_end_for_about_half_the_time, rooms_are_drawn_and_listed)
