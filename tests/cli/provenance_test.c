/* replay --verify on rounds that claim to be of a mission or a daily house. */
#include <stdlib.h>

#include "forge/generate.h"
#include "store/missions.h"
#include "support/levels.h"
#include "support/recorded.h"
#include "support/sandbox.h"
#include "support/suite.h"

/* Takes over the round. */
static void expect_claim(struct round *round, struct attempt attempt, int status, const char *words)
{
    struct sandbox box = sandbox_open();
    struct take take = take_begin(round);

    take_act(&take, "move e 4\n");
    take.attempt = attempt;

    char *file = take_file(&take, STORED_REPLAY);
    sandbox_write(&box, "claim", file);
    sandbox_expect(&box, "./footpad replay --verify \"$BOX/claim\"", status, words);
    free(file);
    take_end(&take);
    sandbox_close(&box);
}

static struct round *corridor(void)
{
    return round_on(CORRIDOR_MAP, NORMAL_SETUP(1));
}

START_TEST(an_easy_map_relabelled_as_a_mission_fails)
{
    expect_claim(corridor(), attempt_new(ORIGIN_MISSION, "01-vicarage", "Wet Paint"), 1,
                 "its map is not the mission 01-vicarage");
    expect_claim(corridor(), attempt_new(ORIGIN_MISSION, "99-moon", "Moon"), 1,
                 "none of that name");
    expect_claim(corridor(), attempt_new(ORIGIN_FILE, "a.map", "Wet Paint"), 1,
                 "its map is not that one");
    expect_claim(round_on_first_release("01"),
                 attempt_new(ORIGIN_MISSION, "01-vicarage", "Lights Out"), 1,
                 "labelled 'Lights Out'");
    expect_claim(round_on("name: Wet Paint\n@...>\n", NORMAL_SETUP(1)),
                 attempt_new(ORIGIN_FILE, "a.map", "Wet Paint"), 0, "not the game's of that name");
}
END_TEST

START_TEST(kit_cannot_be_brought_to_a_mission)
{
    struct setup setup = {.difficulty = DIFFICULTY_NORMAL, .gear.soft_shoes = true};

    expect_claim(round_on(mission_text_under(0, rules_newest()), setup),
                 attempt_new(ORIGIN_MISSION, "01-vicarage", "Wet Paint"), 1, "it brings kit");
}
END_TEST

START_TEST(every_release_of_a_mission_passes)
{
    for (int32_t version = 1; version <= RULES_NEWEST; version++) {
        const struct rules *rules = rules_of_version(version);
        struct level *level = mission_open_under(4, rules);
        expect_claim(round_new(level, rules, NORMAL_SETUP(1)),
                     attempt_new(ORIGIN_MISSION, missions[4].name, level->name), 0, "verified");
    }
}
END_TEST

START_TEST(a_daily_must_be_the_house_of_its_day)
{
    enum { MARCH_1_2032 = 22705 };
    struct attempt attempt = attempt_new(ORIGIN_DAILY, "2032-03-01", "Daily 2032-03-01");
    struct daily daily = daily_for_day(MARCH_1_2032);
    char *map = generate_house(&daily.order);

    expect_claim(round_on(map, NORMAL_SETUP(daily.round_seed)), attempt, 0, "verified: Daily");
    expect_claim(corridor(), attempt, 1, "not those of the daily house of 2032-03-01");
    expect_claim(corridor(), attempt_new(ORIGIN_DAILY, "2031-02-29", "Daily 2031-02-29"), 1,
                 "cannot be named");
    free(map);
}
END_TEST

static struct round *under_first_rules(const char *map, uint32_t seed)
{
    return round_new(level_from(map), rules_of_version(1), NORMAL_SETUP(seed));
}

START_TEST(a_daily_of_the_first_rules_is_held_to_its_house_too)
{
    enum { DECEMBER_28_2026 = 20815 };
    struct attempt attempt = attempt_new(ORIGIN_DAILY, "2026-12-28", "Daily 2026-12-28");
    struct daily daily = daily_for_day(DECEMBER_28_2026);

    daily.order.rules = rules_of_version(1);

    char *map = generate_house(&daily.order);
    expect_claim(under_first_rules(map, daily.round_seed), attempt, 0, "verified: Daily");
    expect_claim(under_first_rules(map, daily.round_seed + 1), attempt, 1,
                 "not those of the daily");
    expect_claim(under_first_rules(CORRIDOR_MAP, daily.round_seed), attempt, 1,
                 "not those of the daily");
    free(map);
}
END_TEST

START_TEST(the_scores_of_the_first_release_pass)
{
    struct sandbox box = sandbox_open();

    sandbox_expect(
        &box,
        "for f in " SOURCE_DIR "/tests/data/format1/state/scores/* " SOURCE_DIR
        "/tests/data/format1/rounds/*; do ./footpad replay --verify \"$f\" || exit; done",
        0, "Daily 2026-12-25, normal, seed 1: won in 48.50 s, score 3250\n");
    sandbox_close(&box);
}
END_TEST

SUITE(an_easy_map_relabelled_as_a_mission_fails, kit_cannot_be_brought_to_a_mission,
      every_release_of_a_mission_passes, a_daily_must_be_the_house_of_its_day,
      a_daily_of_the_first_rules_is_held_to_its_house_too, the_scores_of_the_first_release_pass)
