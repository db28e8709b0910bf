/* What a map's author waits for: `check --solve` on small maps, and `import` of a large one. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "bench/speed/parts.h"
#include "bot/bot.h"
#include "forge/generate.h"
#include "forge/import.h"
#include "mapfile/map.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/missions.h"

enum { SMALL_SIDE = 64, LARGE_SIDE = 512, HOUSES_A_TIER = 4, MOST_FILE_BYTES = 8 << 20 };

/* The generator and the importer keep only what the bot wins on normal with seed 1, so that round
 * would flatter it. */
static const struct setup unvetted = {.difficulty = DIFFICULTY_HARD, .seed = 2};

struct sample {
    struct samples seconds;
    int32_t won;
};

static struct level *level_of(const char *map)
{
    struct report report;

    report_init(&report, "map");

    struct level *level = map ? map_parse(span_of(map), MAP_TO_PLAY, &report) : NULL;
    report_free(&report);
    return level;
}

static int32_t longer_side(const struct level *level)
{
    return level ? int_max(level->grid.width, level->grid.height) : 0;
}

/* It frees the level, and passes over one that is missing or not small. */
static void time_solving(struct level *level, struct sample *sample)
{
    if (level && longer_side(level) <= SMALL_SIDE) {
        struct bot_task task = {
            .level = level, .rules = rules_newest(), .setup = unvetted, .bot = BOT_SEARCH};
        double began = cpu_seconds();
        struct bot_run run = bot_play(&task);

        samples_add(&sample->seconds, cpu_seconds() - began);
        sample->won += run.won;
        command_log_free(&run.commands);
    }
    level_free(level);
}

static struct sample solve_missions(void)
{
    struct sample sample = {0};

    for (int32_t i = 0; i < mission_count; i++)
        time_solving(mission_open(i), &sample);
    return sample;
}

static struct sample solve_houses(void)
{
    struct sample sample = {0};

    for (int32_t i = 0; i < HOUSES_A_TIER * TIER_COUNT; i++) {
        char *map = generate_house(&(struct house_order){.seed = (uint32_t)i + 1,
                                                         .tier = 1 + i % TIER_COUNT,
                                                         .width = SMALL_SIDE,
                                                         .height = SMALL_SIDE / (1 + i % 2)});
        time_solving(level_of(map), &sample);
        free(map);
    }
    return sample;
}

static struct level *import_at(int32_t tier, struct span bytes)
{
    struct text notes = {0};
    struct report report;

    report_init(&report, "import");

    char *map =
        import_map(&(struct import_job){.bytes = bytes, .seed = 1, .tier = tier}, &report, &notes);
    struct level *level = level_of(map);
    free(map);
    text_free(&notes);
    report_free(&report);
    return level;
}

/* Returns the seconds that the map took at the top tier if it is large, and otherwise NAN. */
static double import_and_solve(struct bench *bench, const char *path, struct sample *sample)
{
    struct text bytes = {0};
    double began = cpu_seconds();
    struct level *level =
        file_read(path, MOST_FILE_BYTES, &bytes) ? import_at(TIER_COUNT, text_span(&bytes)) : NULL;
    double seconds = cpu_seconds() - began;
    int32_t side = longer_side(level);

    if (!level)
        summary_table_fail(&bench->summary, "%s cannot be imported", path);
    time_solving(level, sample);
    for (int32_t tier = 1; side > 0 && side <= SMALL_SIDE && tier < TIER_COUNT; tier++)
        time_solving(import_at(tier, text_span(&bytes)), sample);
    text_free(&bytes);
    return side > LARGE_SIDE * 3 / 4 ? seconds : NAN;
}

/* Prints the sample's row, adds it to `all` and frees it. */
static void add_row(const char *name, struct sample sample, struct samples *all)
{
    printf("| %s | %d | %d | %s | %s | %s |\n", name, sample.seconds.count, sample.won,
           figure_of(samples_percentile(&sample.seconds, 50), " s").text,
           figure_of(samples_percentile(&sample.seconds, 95), " s").text,
           figure_of(samples_percentile(&sample.seconds, 100), " s").text);
    for (int32_t i = 0; i < sample.seconds.count; i++)
        samples_add(all, sample.seconds.values[i]);
    samples_free(&sample.seconds);
}

void measure_map_tools(struct bench *bench)
{
    struct paths maps = bench->maps ? folder_list(bench->maps, ".map") : (struct paths){0};
    struct sample imported = {0};
    struct samples all = {0};
    double slowest_import = NAN;

    printf("| Solving, up to 64x64 | Maps | Won | Median | 95%% | Longest |\n"
           "|---|--:|--:|--:|--:|--:|\n");
    add_row("Missions", solve_missions(), &all);
    add_row("Generated houses", solve_houses(), &all);
    for (int32_t i = 0; i < maps.count; i++)
        slowest_import = fmax(slowest_import, import_and_solve(bench, maps.at[i], &imported));
    add_row("Imported maps", imported, &all);
    summary_table_add(&bench->summary,
                      (struct target){"95% of solves, up to 64x64", samples_percentile(&all, 95),
                                      " s", AT_MOST, 2, NULL});
    summary_table_add(&bench->summary,
                      (struct target){"Longest solve, up to 64x64", samples_percentile(&all, 100),
                                      " s", AT_MOST, 10, NULL});
    summary_table_add(&bench->summary, (struct target){"Longest import of 512x512, top tier",
                                                       slowest_import, " s", AT_MOST, 3, NULL});
    samples_free(&all);
    paths_free(&maps);
}
