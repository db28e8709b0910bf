/* What every mission owes the player, and what they hold between them. */
#include <stdio.h>
#include <string.h>

#include "format/bindings.h"
#include "import/load.h"
#include "lint/lint.h"
#include "map/access.h"
#include "store/missions.h"
#include "support/levels.h"
#include "support/suite.h"

enum { LESSONS = 4, GREAT_HOUSES = 4, SCREEN_WIDTH = 40, SCREEN_HEIGHT = 20 };

static struct level *open_named(const char *name)
{
    int32_t mission = mission_find(name);

    ck_assert_msg(mission >= 0, "no mission is called %s", name);
    return mission_open(mission);
}

static bool hints_mention(const struct level *level, const char *text)
{
    for (int32_t i = 0; i < level->hint_count; i++)
        if (strstr(level->hints[i].text, text))
            return true;
    return false;
}

static void assert_keys_exist(const char *hint)
{
    for (const char *brace = strchr(hint, '{'); brace; brace = strchr(brace + 1, '{')) {
        struct span action = {brace + 1, strcspn(brace + 1, "}")};
        ck_assert_msg(span_lookup(action, action_names) >= 0, "no such action in: %s", hint);
    }
}

static void assert_hunters(const struct level *level, bool seeker, bool guard, bool ghost)
{
    ck_assert_int_eq(level_count_enemies(level, ENEMY_SEEKER) > 0, seeker);
    ck_assert_int_eq(level_count_enemies(level, ENEMY_GUARD) > 0, guard);
    ck_assert_int_eq(level_count_enemies(level, ENEMY_GHOST) > 0, ghost);
}

static bool anyone_reaches(const struct level *level, const struct access *access, struct point at)
{
    for (int32_t id = 0; id < level->enemy_count; id++)
        if (access_connects(access, level->enemies[id].start, at))
            return true;
    return access_connects(access, level->start, at);
}

START_TEST(they_are_numbered_in_order)
{
    ck_assert_int_ge(mission_count, mission_count_under(rules_of_version(1)));
    for (int32_t i = 0; i < mission_count; i++) {
        char prefix[16];
        snprintf(prefix, sizeof prefix, "%02d-", i + 1);
        ck_assert(span_starts(span_of(missions[i].name), prefix));
    }
}
END_TEST

START_TEST(none_draws_a_warning)
{
    for (int32_t i = 0; i < mission_count; i++) {
        struct report report;
        report_init(&report, missions[i].name);
        level_free(
            lint_map(load_map_draft(span_of(missions[i].map), MAP_TO_PLAY, &report), &report));
        ck_assert_msg(report.errors + report.warnings == 0, "see footpad check %s",
                      missions[i].name);
        report_free(&report);
    }
}
END_TEST

/* Blanks that walls enclose are floor, so a gap left between two wings would be a room. */
START_TEST(none_has_a_room_by_accident)
{
    for (int32_t i = 0; i < mission_count; i++) {
        struct level *level = mission_open(i);
        struct access access;
        access_init(&access, &level->grid, FEET_THIEF);
        access_set_locks(&access, NULL);
        for (int32_t room = 0; room < level->rooms.count; room++) {
            struct point at = level->rooms.rooms[room].centre;
            ck_assert_msg(anyone_reaches(level, &access, at), "%s has a sealed room at %d:%d",
                          missions[i].name, at.x, at.y);
        }
        access_free(&access);
        level_free(level);
    }
}
END_TEST

START_TEST(each_has_a_briefing_a_par_and_sound_hints)
{
    for (int32_t i = 0; i < mission_count; i++) {
        struct level *level = mission_open(i);
        ck_assert_msg(*level->brief && level->par_seconds > 0, "%s lacks a briefing or a par",
                      missions[i].name);
        for (int32_t hint = 0; hint < level->hint_count; hint++)
            assert_keys_exist(level->hints[hint].text);
        level_free(level);
    }
}
END_TEST

START_TEST(the_first_four_fit_one_screen_and_teach_in_turn)
{
    static const struct {
        bool seeker, guard, ghost;
        const char *key;
    } lessons[LESSONS] = {
        {true, false, false, "{paint}"},
        {false, true, false, "{throw}"},
        {false, false, true, "{light}"},
        {true, false, true, "{knock}"},
    };

    for (int32_t i = 0; i < LESSONS; i++) {
        struct level *level = mission_open(i);
        ck_assert_int_le(level->grid.width, SCREEN_WIDTH);
        ck_assert_int_le(level->grid.height, SCREEN_HEIGHT);
        assert_hunters(level, lessons[i].seeker, lessons[i].guard, lessons[i].ghost);
        ck_assert(hints_mention(level, lessons[i].key));
        level_free(level);
    }
}
END_TEST

/* How many missions have a hint with these words, and which is the last of them. */
static int32_t count_teachers(const char *words, int32_t *last)
{
    int32_t count = 0;

    for (int32_t i = 0; i < mission_count; i++) {
        struct level *level = mission_open(i);
        if (hints_mention(level, words)) {
            count++;
            *last = i;
        }
        level_free(level);
    }
    return count;
}

START_TEST(each_move_is_taught_once)
{
    static const struct {
        const char *words, *mission;
    } moves[] = {
        {"{paint}", "vicarage"},       {"{throw}", "counting-house"},
        {"keyhole", "counting-house"}, {"hiding place", "counting-house"},
        {"{light}", "crypt"},          {"secret door", "crypt"},
        {"{knock}", "wake"},           {"put it out", "museum"},
        {"paint a copy", "museum"},    {"footprints", "baths"},
        {"crawlway", "baths"},         {"pick a pocket", "fort"},
    };

    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        int32_t last = -1;
        ck_assert_msg(count_teachers(moves[i].words, &last) == 1 &&
                          last == mission_find(moves[i].mission),
                      "'%s' belongs in the hints of %s alone", moves[i].words, moves[i].mission);
    }
}
END_TEST

static bool are_all_named(const struct grid *grid, enum fixture_kind kind)
{
    for (int32_t i = 0; i < grid->counts[kind]; i++)
        if (!grid->fixtures[grid->ids[kind][i]].name)
            return false;
    return true;
}

static void assert_furnished(const struct level *level)
{
    const struct grid *grid = &level->grid;

    ck_assert_msg(level->goal == GOAL_PRIZE && are_all_named(grid, FIXTURE_PRIZE),
                  "%s lacks a named prize", level->name);
    ck_assert_msg(grid->counts[FIXTURE_LOOT] > 0 && are_all_named(grid, FIXTURE_LOOT),
                  "%s lacks named loot", level->name);
    ck_assert_msg(grid->counts[FIXTURE_NOTE] > 0, "%s has nothing to read", level->name);
}

START_TEST(each_is_lived_in_and_has_an_ending)
{
    for (int32_t i = 0; i < mission_count; i++) {
        struct level *level = mission_open(i);
        ck_assert_msg(level->ending && level->room_name_count > 0,
                      "%s lacks an ending or named rooms", level->name);
        for (int32_t id = 0; id < level->enemy_count; id++)
            ck_assert_msg(level->enemies[id].title, "in %s, %s has no name", level->name,
                          level->enemies[id].name);
        if (level->goal != GOAL_SURVIVE)
            assert_furnished(level);
        level_free(level);
    }
}
END_TEST

START_TEST(the_later_ones_hold_hide_and_seek_a_haunting_and_a_palace)
{
    struct level *garden = open_named("topiary");
    struct level *house = open_named("rectory");
    struct level *palace = open_named("palace");

    ck_assert_int_eq(garden->goal, GOAL_SURVIVE);
    ck_assert_int_gt(garden->headstart_seconds, 0);
    assert_hunters(house, false, false, true);
    ck_assert_int_ge(house->rooms.count, 20);
    assert_hunters(palace, true, true, true);
    ck_assert_int_gt(palace->grid.width, SCREEN_WIDTH);
    ck_assert_int_gt(palace->grid.height, SCREEN_HEIGHT);
    level_free(garden);
    level_free(house);
    level_free(palace);
}
END_TEST

START_TEST(the_last_four_are_each_three_screens_or_more)
{
    for (int32_t i = mission_count - GREAT_HOUSES; i < mission_count; i++) {
        struct level *level = mission_open(i);
        ck_assert_uint_ge(grid_area(&level->grid), 3 * SCREEN_WIDTH * SCREEN_HEIGHT);
        level_free(level);
    }
}
END_TEST

SUITE(they_are_numbered_in_order, none_draws_a_warning, none_has_a_room_by_accident,
      each_has_a_briefing_a_par_and_sound_hints, the_first_four_fit_one_screen_and_teach_in_turn,
      each_move_is_taught_once, each_is_lived_in_and_has_an_ending,
      the_later_ones_hold_hide_and_seek_a_haunting_and_a_palace,
      the_last_four_are_each_three_screens_or_more)
