/* Keys, passages and whatever else stands between a thief and the goal. */
#include "lint/ways_in.h"
#include "mapfile/map.h"
#include "support/faults.h"
#include "support/suite.h"

#define TWO_LOCKS "@k%k%!>\n[things]\n2:0 lock=brass\n4:0 lock=iron\n"

START_TEST(named_keys_must_come_in_order)
{
    static const struct fault_case cases[] = {
        {TWO_LOCKS "1:0 key=brass\n3:0 key=iron", ""},
        {TWO_LOCKS "1:0 key=iron\n3:0 key=brass",
         "the brass key at 3:0 is out of reach, behind its own lock"},
        {TWO_LOCKS "1:0 key=iron\n3:0 key=brass",
         "error: the prize at 5:0 is out of reach, behind the brass lock at 2:0"},
        {"k%@>%k\n[things]\n0:0 key=a\n1:0 lock=b\n4:0 lock=a\n5:0 key=b",
         "the keys are in the wrong order"},
        {TWO_LOCKS "1:0 key=brass", "warning: the map has no key for the iron lock at 4:0"},
        {TWO_LOCKS "1:0 key=brass\n3:0 key=irno", "warning: the irno key at 3:0 opens no lock"},
        {"@k%$>\n[things]\n1:0 key=a", "a named key opens only the locks of its name"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_key_may_be_on_a_belt)
{
    static const struct fault_case cases[] = {
        {"G+@%$>\n[enemies]\nG1: post carries=key", ""},
        {"@%G$>\n[enemies]\nG1: post carries=key",
         "the key that G1 carries is out of reach, behind its own lock"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(passages_let_the_thief_and_the_ghost_through_and_no_watcher)
{
    static const struct fault_case cases[] = {
        {"@^$?!H>", ""},
        {"@>#G^.\n[enemies]\nG1: route=5:0", "G1's route to 5:0 goes where only a thief can"},
        {"@>#G?.\n[enemies]\nG1: route=5:0", "goes where only a thief can"},
        {"@>#W?.\n[enemies]\nW1: haunts=5:0", ""},
        {"@>#W#.\n[enemies]\nW1: haunts=5:0", "the haunt at 5:0 is out of W1's reach"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(the_cause_is_named)
{
    static const struct fault_case cases[] = {
        {"@k.%&.$.>", "error: the loot at 6:0 is out of reach, behind the crate at 4:0"},
        {"@>=!", "error: the prize at 3:0 is out of reach, behind the window at 2:0"},
        {"@!>#$", "warning: the loot at 4:0 is out of reach"},
        {"@n>", "warning: the note at 1:0 is blank"},
        {"@.&#>\n.....\n[hints]\nat 2:0 x",
         "the hint at 2:0 is on a tile where the player cannot stand"},
        {"#####\n#@..#\n#.$...#\n#..>#\n#####",
         "m:3:7: warning: this row is 7 tiles long, and the rest are 5"},
        {"#####\n#@..#\n#.$#\n#..>#\n#####", "m:3:4: warning: this row is 4 tiles long"},
        {"#####\n#@..###\n#.$...#\n#..>###\n#####", ""},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

static void assert_ways_in(const char *map, const char *expected)
{
    struct report report;
    struct text said = {0};

    report_init(&report, "m");

    struct level *level = map_parse(span_of(map), MAP_TO_PLAY, &report);
    ways_in_describe(level, &said);
    ck_assert_str_eq(text_string(&said), expected);
    text_free(&said);
    level_free(level);
    report_free(&report);
}

START_TEST(an_only_way_in_is_pointed_out)
{
    assert_ways_in(
        ">@^!",
        "  way in: the prize at 3:0 is reached by the crawlway at 2:0, and not by doors alone\n");
    assert_ways_in(
        "k?@>%$",
        "  way in: the key at 0:0 is reached by the secret door at 1:0, and not by doors alone\n");
    assert_ways_in(">@^!\n..+.", "");
    assert_ways_in("G@%$>\n[enemies]\nG1: carries=key",
                   "  way in: the key must be picked from G1's pocket\n");
    assert_ways_in("Gk@%$>\n[enemies]\nG1: carries=key", "");
}
END_TEST

SUITE(named_keys_must_come_in_order, a_key_may_be_on_a_belt,
      passages_let_the_thief_and_the_ghost_through_and_no_watcher, the_cause_is_named,
      an_only_way_in_is_pointed_out)
