#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "forge/generate.h"
#include "import/load.h"
#include "lint/bot_trial.h"
#include "lint/lint.h"
#include "sense/sight.h"
#include "support/levels.h"
#include "support/suite.h"

static struct level *generated(struct house_order order)
{
    char *map = generate_house(&order);
    struct report report;

    report_init(&report, "house");

    struct level *level = lint_map(load_map_draft(span_of(map), MAP_TO_PLAY, &report), &report);
    ASSERT_QUIETLY(report.kept == 0, "%s\n%s", report.faults[0].message, map);
    report_free(&report);
    free(map);
    return level;
}

static void assert_safe_start(const struct level *level)
{
    uint8_t *as_drawn = alloc_zeroed((size_t)level->grid.fixture_count, 1);

    ck_assert(
        !sight_lit((struct terrain){&level->grid, as_drawn}, &rules_newest()->sight, level->start));
    ck_assert(bot_trial_start_is_calm(level, rules_newest(), 1));
    free(as_drawn);
}

static void assert_rounds_are_local(const struct level *level)
{
    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        ck_assert(orders->kind == ENEMY_GHOST || orders->post || orders->waypoint_count >= 2);
        for (int32_t i = 0; i < orders->waypoint_count; i++)
            ck_assert_int_le(point_steps(orders->start, orders->waypoints[i]), 16);
    }
}

static const struct fixture *first_of(const struct level *level, enum fixture_kind kind)
{
    ck_assert_int_gt(level->grid.counts[kind], 0);
    return &level->grid.fixtures[level->grid.ids[kind][0]];
}

static int32_t count_carrying(const struct level *level, enum carried what)
{
    int32_t count = 0;

    for (int32_t id = 0; id < level->enemy_count; id++)
        count += level->enemies[id].carries == what;
    return count;
}

static void assert_is_heist(const struct level *level, struct house_summary summary)
{
    const struct fixture *prize = first_of(level, FIXTURE_PRIZE);

    ck_assert_int_eq(level->goal, GOAL_PRIZE);
    ck_assert_str_eq(level->name, summary.name);
    ck_assert_str_eq(prize->name, summary.prize);
    ck_assert_int_eq(prize->value, summary.prize_value);
    ck_assert_ptr_nonnull(strstr(level->brief, level_room_name(level, prize->at) + 1));
    ck_assert_int_lt(first_of(level, FIXTURE_LOOT)->value, prize->value);
    ck_assert_ptr_nonnull(level->key_names[first_of(level, FIXTURE_LOCK)->key]);
    ck_assert_ptr_null(strchr(first_of(level, FIXTURE_NOTE)->text, '{'));
    first_of(level, FIXTURE_HIDING_PLACE);
    first_of(level, FIXTURE_CRAWLWAY);
    ck_assert_int_eq(level->room_name_count, level->rooms.count);
    for (int32_t id = 0; id < level->enemy_count; id++)
        ck_assert_ptr_nonnull(level->enemies[id].title);
}

START_TEST(each_tier_is_sound_won_and_no_easier_than_the_last)
{
    int32_t enemies = 0;

    for (int32_t tier = 1; tier <= TIER_COUNT; tier++) {
        struct house_order order = {.seed = 1, .tier = tier, .kind = HOUSE_MANOR};
        struct level *level = generated(order);
        int32_t ticks = bot_trial_win_ticks(level, rules_newest(), BOT_SEARCH, 1, BOT_USUAL_WORK);
        ck_assert(ticks > 0 && ticks < level->par_seconds * TICKS_PER_SECOND);
        ck_assert(tier == 1 ||
                  !bot_trial_win_ticks(level, rules_newest(), BOT_RECKLESS, 1, BOT_USUAL_WORK));
        ck_assert_int_gt(level->enemy_count, enemies);
        enemies = level->enemy_count;
        ck_assert_int_eq(level_count_enemies(level, ENEMY_GHOST), tier >= 4);
        ck_assert_int_eq(level->grid.counts[FIXTURE_BATTERY] > 0, tier >= 4);
        ck_assert_int_gt(level->grid.counts[FIXTURE_LAMP], 0);
        assert_is_heist(level, house_summarise(&order));
        assert_safe_start(level);
        assert_rounds_are_local(level);
        level_free(level);
    }
}

START_TEST(each_kind_has_its_own_way_into_the_vault)
{
    for (enum house_kind kind = HOUSE_MANOR; kind < HOUSE_GROUNDS; kind++) {
        struct house_order order = {.seed = 2, .tier = 2, .kind = kind};
        struct level *level = generated(order);
        assert_is_heist(level, house_summarise(&order));
        ck_assert_int_eq(level->grid.counts[FIXTURE_SECRET_DOOR], kind != HOUSE_BANK);
        ck_assert(kind != HOUSE_BANK || count_carrying(level, CARRIES_KEY) == 1);
        level_free(level);
    }
}

START_TEST(grounds_are_for_hide_and_seek)
{
    struct level *level =
        generated((struct house_order){.seed = 2, .tier = 1, .kind = HOUSE_GROUNDS});

    ck_assert_int_eq(level->goal, GOAL_SURVIVE);
    ck_assert_int_ge(level_count_enemies(level, ENEMY_SEEKER), 2);
    ck_assert_int_eq(level->grid.counts[FIXTURE_LOCK] + level->grid.counts[FIXTURE_LOOT], 0);
    ck_assert_int_gt(bot_trial_win_ticks(level, rules_newest(), BOT_SEARCH, 1, BOT_USUAL_WORK), 0);
    level_free(level);
}

START_TEST(no_grounds_are_won_by_standing_still)
{
    for (int32_t tier = 1; tier <= TIER_COUNT; tier++) {
        struct level *level =
            generated((struct house_order){.seed = 14, .tier = tier, .kind = HOUSE_GROUNDS});
        ck_assert_int_ge(level_count_enemies(level, ENEMY_SEEKER), 2);
        for (uint32_t seed = 20; seed < 24; seed++)
            ck_assert_int_eq(
                bot_trial_win_ticks(level, rules_newest(), BOT_RECKLESS, seed, BOT_QUICK_WORK), 0);
        level_free(level);
    }
}
END_TEST

START_TEST(each_twist_changes_its_own_thing)
{
    for (enum twist twist = TWIST_NONE; twist < TWIST_COUNT; twist++) {
        struct level *level = generated(
            (struct house_order){.seed = 3, .tier = 2, .kind = HOUSE_MANOR, .twist = twist});
        ck_assert_int_eq(count_carrying(level, CARRIES_PURSE) >= 3, twist == TWIST_PARTY);
        ck_assert_int_eq(level->grid.counts[FIXTURE_LAMP] == 0, twist == TWIST_POWER_CUT);
        ck_assert_int_eq(level_count_enemies(level, ENEMY_GHOST), twist == TWIST_HAUNTING);
        ck_assert_int_eq(level->grid.counts[FIXTURE_SECRET_DOOR] == 0, twist == TWIST_PARANOID);
        level_free(level);
    }
}

/* Old daily scores are checked against these houses, so the number can never change. */
static uint64_t hash_of_houses(int32_t version)
{
    uint64_t hash = HASH_START;

    for (uint32_t seed = 0; seed < 15; seed++) {
        char *map = generate_house(&(struct house_order){.seed = seed,
                                                         .tier = 1 + (int32_t)seed % TIER_COUNT,
                                                         .rules = rules_of_version(version)});
        hash = hash_bytes(hash, map, strlen(map));
        free(map);
    }
    return hash;
}

/* Old dailies verify only while each version of the rules makes the houses that it made. */
START_TEST(the_released_houses_are_unchanged)
{
    ck_assert_uint_eq(hash_of_houses(1), UINT64_C(0x58f506090143c254));
    ck_assert_uint_eq(hash_of_houses(2), UINT64_C(0x5c7a07a1ccaf4ccf));
}

START_TEST(a_start_on_a_round_is_not_calm)
{
    struct level *walked = level_from("[map]\n@..........G>\n[enemies]\nG1: route=2:0,11:0\n");
    struct level *posted = level_from("[map]\n@.........#G>\n[enemies]\nG1: post\n");

    ck_assert(!bot_trial_start_is_calm(walked, rules_newest(), 1));
    ck_assert(bot_trial_start_is_calm(posted, rules_newest(), 1));
    level_free(walked);
    level_free(posted);
}

START_TEST(the_week_rises_from_monday_to_sunday)
{
    enum { MONDAY = 4 }; /* 5 January 1970 */
    static const int32_t tiers[] = {1, 2, 2, 3, 3, 4, 5};

    for (int64_t day = MONDAY - 14; day < MONDAY + 14; day++)
        ck_assert_int_eq(daily_for_day(day).order.tier, tiers[(day - MONDAY + 14) % 7]);
}

START_TEST(no_two_days_of_a_year_share_a_house)
{
    enum { FIRST = 20000, DAYS = 366 };

    for (int64_t a = FIRST; a < FIRST + DAYS; a++)
        for (int64_t b = FIRST; b < a; b++)
            ASSERT_QUIETLY(daily_for_day(a).order.seed != daily_for_day(b).order.seed,
                           "days %d and %d", (int)a, (int)b);
}

SUITE(each_kind_has_its_own_way_into_the_vault, grounds_are_for_hide_and_seek,
      no_grounds_are_won_by_standing_still, each_twist_changes_its_own_thing,
      the_released_houses_are_unchanged, each_tier_is_sound_won_and_no_easier_than_the_last,
      a_start_on_a_round_is_not_calm, the_week_rises_from_monday_to_sunday,
      no_two_days_of_a_year_share_a_house)
