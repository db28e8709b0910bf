#include <stdlib.h>
#include <string.h>

#include "forge/furnish.h"
#include "import/load.h"
#include "lint/bot_trial.h"
#include "lint/lint.h"
#include "mapfile/drawing.h"
#include "mapfile/glyph.h"
#include "support/suite.h"

/* It must pass check with no warning, and be won. */
static struct level *furnished(struct furnish_job job)
{
    job.rules = rules_newest();

    char *map = furnish(&job);
    struct report report;

    ck_assert_ptr_nonnull(map);
    report_init(&report, "furnished");

    struct level *level = lint_map(load_map_draft(span_of(map), MAP_TO_PLAY, &report), &report);
    ASSERT_QUIETLY(report.kept == 0, "%s\n%.2000s", report.faults[0].message, map);
    ASSERT_QUIETLY(bot_trial_win_ticks(level, rules_newest(), BOT_SEARCH, 1, BOT_USUAL_WORK) > 0,
                   "lost\n%.2000s", map);
    report_free(&report);
    free(map);
    return level;
}

static struct furnish_job job_for(const char *glyphs, int32_t width, int32_t tier)
{
    return (struct furnish_job){
        .glyphs = glyphs, .width = width, .height = (int32_t)strlen(glyphs) / width, .tier = tier};
}

static struct level *furnished_drawing(struct drawing drawing, int32_t tier, uint32_t seed)
{
    struct level *level = furnished((struct furnish_job){
        .glyphs = drawing.glyphs,
        .width = drawing.width,
        .height = drawing.height,
        .seed = seed,
        .tier = tier,
    });

    free(drawing.glyphs);
    return level;
}

START_TEST(two_tiles_are_enough_and_one_is_not)
{
    static const char *const enough[] = {"..", "~\"", "#''#", "%.", "%%", "$@", ">>", "#.#..#"};
    static const char *const too_few[] = {"#", ".", ".#.", "@&$", "+++"};

    for (size_t i = 0; i < COUNT_OF(enough); i++) {
        struct level *level = furnished(job_for(enough[i], (int32_t)strlen(enough[i]), 5));
        ck_assert_int_eq(level->goal, GOAL_ESCAPE);
        level_free(level);
    }
    for (size_t i = 0; i < COUNT_OF(too_few); i++) {
        struct furnish_job job = job_for(too_few[i], (int32_t)strlen(too_few[i]), 1);
        ck_assert_ptr_null(furnish(&job));
    }
}

static const char cellar[] = "####################"
                             "#@....#______#.....#"
                             "#..~~.+__&&__%..$..#"
                             "#.G.1.#______#.....#"
                             "#.....#__>___=.....#"
                             "####################"
                             "#..$..##############";

START_TEST(terrain_and_given_things_stay_put)
{
    struct level *level = furnished(job_for(cellar, 20, 2));
    char *glyphs = glyphs_of_level(level);

    for (size_t i = 0; cellar[i]; i++)
        if (strchr("#&=+%~@>", cellar[i]))
            ck_assert_int_eq(glyphs[i], cellar[i]);
    ck_assert(grid_has(&level->grid, (struct point){16, 2}, FIXTURE_LOOT));
    ck_assert_int_eq(level->grid.counts[FIXTURE_KEY], 1);
    ck_assert_int_eq(level->point_count, 0);
    ck_assert_mem_eq(strrchr(cellar, '$') - cellar - 2 + glyphs, ".....", 5);
    free(glyphs);
    level_free(level);
}

static void note_progress(void *latest, int32_t percent)
{
    ck_assert_int_ge(percent, *(int32_t *)latest);
    *(int32_t *)latest = percent;
}

START_TEST(the_words_of_a_job_are_kept_and_progress_is_told)
{
    struct furnish_job job = job_for(cellar, 20, 3);
    int32_t percent = 0;

    job.name = "100% Cellar";
    job.brief = "Mind the step.";
    job.comment = "from a napkin";
    job.progress = (struct forge_progress){note_progress, &percent};

    struct level *level = furnished(job);
    ck_assert_str_eq(level->name, "100% Cellar");
    ck_assert_str_eq(level->brief, "Mind the step.");
    ck_assert(span_starts(span_of(level->source), "; from a napkin\n"));
    ck_assert_int_eq(percent, 100);
    level_free(level);
}

START_TEST(any_jumble_of_glyphs_makes_a_sound_map)
{
    static const char glyphs[] = "##########&=+++%%'\"~,_:@$>kbo*SGgW1";
    struct random random = random_seeded(1, STREAM_GENERATION);

    for (uint32_t seed = 0; seed < 60; seed++) {
        int32_t width = random_between(&random, 2, 14);
        int32_t height = random_between(&random, 1, 9);
        int32_t clutter = random_between(&random, 10, 100);
        struct drawing drawing = drawing_filled(width, height, '.');
        for (int32_t i = 2; i < width * height; i++)
            if (random_chance(&random, clutter))
                drawing.glyphs[i] = glyphs[random_below(&random, sizeof glyphs - 1)];
        level_free(furnished_drawing(drawing, 1 + (int32_t)seed % TIER_COUNT, seed));
    }
}

/* Each cell opens north or west, which leaves exactly one way between any two. */
static struct drawing draw_maze(int32_t side)
{
    struct drawing drawing = drawing_filled(side, side, '#');
    struct random random = random_seeded(1, STREAM_GENERATION);

    FOR_EACH_TILE (p, rect_grown(drawing_rect(&drawing), -1)) {
        if (p.x % 2 == 0 || p.y % 2 == 0)
            continue;
        bool north = p.x == 1 || (p.y > 1 && random_chance(&random, 50));
        drawing_put(&drawing, p, '.');
        drawing_put(&drawing, point_step(p, north ? DIR_N : DIR_W), '.');
    }
    return drawing;
}

START_TEST(a_maze_one_tile_wide_is_watched_and_won)
{
    struct level *level = furnished_drawing(draw_maze(21), 2, 1);

    ck_assert_int_gt(level->enemy_count, 0);
    ck_assert_int_gt(level_loot_needed(level), 0);
    level_free(level);
}

START_TEST(an_open_field_has_a_calm_start)
{
    struct level *level = furnished_drawing(drawing_filled(40, 24, ','), 3, 1);

    ck_assert_int_ge(level->enemy_count, 3);
    ck_assert(bot_trial_start_is_calm(level, rules_newest(), 1));
    level_free(level);
}

START_TEST(a_vast_import_keeps_the_enemies_of_its_tier)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        struct drawing field = drawing_filled(260, 260, '.');
        struct level *level = furnished((struct furnish_job){.glyphs = field.glyphs,
                                                             .width = 260,
                                                             .height = 260,
                                                             .is_authored = true,
                                                             .seed = seed,
                                                             .tier = 5});
        ck_assert_int_ge(level->enemy_count, 7);
        level_free(level);
        free(field.glyphs);
    }
}
END_TEST

SUITE(a_vast_import_keeps_the_enemies_of_its_tier, two_tiles_are_enough_and_one_is_not,
      terrain_and_given_things_stay_put, the_words_of_a_job_are_kept_and_progress_is_told,
      any_jumble_of_glyphs_makes_a_sound_map, a_maze_one_tile_wide_is_watched_and_won,
      an_open_field_has_a_calm_start)
