/* Generates houses across the tiers, and prints as Markdown how long that took and how the bots
 * fare in them. Exits 1 if the search bot loses one, or if too many were slow to make. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/alloc.h"
#include "forge/generate.h"
#include "import/load.h"
#include "lint/bot_trial.h"
#include "lint/lint.h"

static const char usage[] = "usage: houses [HOUSES_PER_TIER [FIRST_SEED]]   (default: 40 1)\n";

enum {
    PROMPT_MS = 2000,
    PROMPT_PERCENT = 95,
    FIRST_ROUND_SEED = 101, /* no house was vetted with these */
    RECKLESS_ROUNDS = 5,
    CAREFUL_WORK = 20000000, /* some ten minutes of play; a longer round counts as lost */
};

struct tally {
    int32_t houses, sound, solved, prompt;
    int32_t enemies, par_seconds;
    int32_t wins[BOT_COUNT];
    int32_t careful_seconds;
    int32_t *ms;
};

static void play_rounds(const struct level *level, struct tally *tally)
{
    int32_t ticks =
        bot_trial_win_ticks(level, rules_newest(), BOT_CAREFUL, FIRST_ROUND_SEED, CAREFUL_WORK);

    tally->wins[BOT_CAREFUL] += ticks > 0;
    tally->careful_seconds += ticks / TICKS_PER_SECOND;
    for (uint32_t i = 0; i < RECKLESS_ROUNDS; i++)
        tally->wins[BOT_RECKLESS] += bot_trial_win_ticks(level, rules_newest(), BOT_RECKLESS,
                                                         FIRST_ROUND_SEED + i, BOT_USUAL_WORK) > 0;
}

static void try_house(struct house_order order, struct tally *tally)
{
    clock_t before = clock();
    char *map = generate_house(&order);
    int32_t ms = (int32_t)((int64_t)(clock() - before) * 1000 / CLOCKS_PER_SEC);
    struct report report;

    tally->ms[tally->houses++] = ms;
    tally->prompt += ms <= PROMPT_MS;
    report_init(&report, "house");

    struct level *level = lint_map(load_map_draft(span_of(map), MAP_TO_PLAY, &report), &report);
    if (level) {
        tally->sound += report.warnings == 0;
        tally->solved +=
            bot_trial_win_ticks(level, rules_newest(), BOT_SEARCH, 1, BOT_USUAL_WORK) > 0;
        tally->enemies += level->enemy_count;
        tally->par_seconds += level->par_seconds;
        play_rounds(level, tally);
    }
    level_free(level);
    report_free(&report);
    free(map);
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void print_row(int32_t tier, const struct tally *tally)
{
    int32_t count = int_max(tally->houses, 1);

    qsort(tally->ms, (size_t)count, sizeof *tally->ms, compare_numbers);
    printf(
        "| %d | %d/%d | %d/%d | %d ms | %d ms | %.1f | %d%% | %d%% | %d s | %d s |\n", tier,
        tally->sound, count, tally->solved, count, tally->ms[count / 2], tally->ms[count - 1],
        (double)tally->enemies / count, 100 * tally->wins[BOT_RECKLESS] / (RECKLESS_ROUNDS * count),
        100 * tally->wins[BOT_CAREFUL] / count,
        tally->careful_seconds / int_max(tally->wins[BOT_CAREFUL], 1), tally->par_seconds / count);
    fflush(stdout);
}

int main(int count, char **arguments)
{
    int32_t houses = 40;
    int32_t first = 1;
    int32_t prompt = 0;
    bool passed = true;

    if (count > 3 || (count > 1 && !span_int32(span_of(arguments[1]), 1, INT16_MAX, &houses)) ||
        (count > 2 && !span_int32(span_of(arguments[2]), 0, INT32_MAX, &first))) {
        fputs(usage, stderr);
        return 2;
    }
    printf("| Tier | No warning | Solved | Median | Slowest | Enemies | reckless | careful "
           "| careful's time | Par |\n|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (int32_t tier = 1; tier <= TIER_COUNT; tier++) {
        struct tally tally = {.ms = alloc_zeroed((size_t)houses, sizeof *tally.ms)};
        for (uint32_t i = 0; i < (uint32_t)houses; i++)
            try_house((struct house_order){.seed = (uint32_t)first + i, .tier = tier}, &tally);
        print_row(tier, &tally);
        prompt += tally.prompt;
        passed &= tally.sound == houses && tally.solved == houses;
        free(tally.ms);
    }
    printf("\n%d of %d were ready within %d ms of processor time.\n", prompt, TIER_COUNT * houses,
           PROMPT_MS);
    return passed && 100 * prompt >= PROMPT_PERCENT * TIER_COUNT * houses ? 0 : 1;
}
