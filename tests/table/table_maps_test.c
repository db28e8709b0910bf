/* The maps that were drawn for tables, and generated ones, with a bot in every seat. */
#include "store/table_maps.h"

#include <stdlib.h>

#include "forge/generate.h"
#include "lint/lint.h"
#include "support/levels.h"
#include "support/suite.h"
#include "table/shared_round.h"

START_TEST(there_are_three_for_each_mode_and_none_has_a_fault)
{
    int32_t counts[MODE_COUNT] = {0};

    for (int32_t i = 0; i < table_map_count; i++) {
        struct report report;
        report_init(&report, table_maps[i].name);

        struct level *level =
            lint_map(map_parse_draft(span_of(table_maps[i].map), MAP_TO_PLAY, &report), &report);
        ck_assert_msg(level && report.kept == 0, "%s has a fault", table_maps[i].name);
        ck_assert_int_eq(table_map_find(table_maps[i].name), i);
        counts[table_map_mode(level)]++;
        level_free(level);
        report_free(&report);
    }
    ck_assert(counts[MODE_CREW] == 3 && counts[MODE_HIDE] == 3);
    ck_assert_int_eq(table_map_find("crew"), table_map_find("customs"));
    ck_assert_int_eq(table_map_find("hide"), table_map_find("garden"));
}
END_TEST

/* Frees the level. Gives the number of hiders who were found, or of the crew who got away. */
static int32_t play_out(struct level *level, enum mode mode, uint32_t seed)
{
    struct table_plan plan = {
        .level = level, .rules = rules_newest(), .setup = NORMAL_SETUP(seed), .mode = mode};

    party_fit_level(table_party(mode, 0), plan.rules, level);

    struct shared_round *shared = shared_round_new(&plan, 0);
    while (!shared_round_is_over(shared)) {
        shared_round_play_bots(shared, &(struct roster){0});
        shared_round_tick(shared);
    }
    ck_assert(round_is_over(shared->round));

    int32_t count = mode == MODE_CREW
                        ? frame_count_thieves(shared->round->frame, THIEF_OUT)
                        : frame_count_thieves(shared->round->frame, THIEF_SEEKING) - 1;
    shared_round_free(shared);
    level_free(level);
    return count;
}

START_TEST(bots_play_a_generated_house_to_its_end_in_both_modes)
{
    char *house = generate_house(&(struct house_order){.seed = 1, .tier = 1});
    char *grounds =
        generate_house(&(struct house_order){.seed = 1, .tier = 1, .kind = HOUSE_GROUNDS});
    int32_t found = 0;

    ck_assert_int_gt(play_out(level_from(house), MODE_CREW, 1), 0);
    for (uint32_t seed = 1; seed <= 4; seed++)
        found += play_out(level_from(grounds), MODE_HIDE, seed);
    ck_assert_int_gt(found, 0);
    free(house);
    free(grounds);
}
END_TEST

SUITE(there_are_three_for_each_mode_and_none_has_a_fault,
      bots_play_a_generated_house_to_its_end_in_both_modes)
