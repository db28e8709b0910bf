/* Prints, as Markdown, how often each bot wins each mission or each of the maps named. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "bot/bot.h"
#include "store/input.h"
#include "store/missions.h"

static const char usage[] =
    "usage: balance [-r SEEDS] [-c SEEDS] [-s SEEDS] [-v] [MAP...]\n"
    "  -r, -c  seeds for reckless and careful, on normal (default 50; 0 leaves the bot out)\n"
    "  -s      seeds for search, on each difficulty (default 5)\n"
    "  -v      describe each run on standard error\n";

struct options {
    int32_t seeds[BOT_COUNT];
    bool verbose;
};

struct tally {
    int32_t runs, wins, unseen;
    int64_t winning_ticks;
};

static void play(const struct options *options, const char *name, const struct bot_task *task,
                 struct tally *tally)
{
    struct bot_run run = bot_play(task);

    tally->runs++;
    tally->wins += run.won;
    tally->unseen += run.won && !run.spotted;
    tally->winning_ticks += run.won ? run.ticks : 0;
    if (options->verbose)
        fprintf(stderr, "%s %s %s seed %lu: %s after %d s, %s, work %lld\n", name,
                bot_names[task->bot], difficulty_names[task->setup.difficulty],
                (unsigned long)task->setup.seed, run.won ? "won" : "failed",
                run.ticks / TICKS_PER_SECOND, run.spotted ? "spotted" : "unseen",
                (long long)run.work);
    command_log_free(&run.commands);
}

static struct tally try_bot(const struct options *options, const char *name,
                            const struct level *level, enum bot bot)
{
    struct bot_task task = {.level = level, .rules = rules_newest(), .bot = bot};
    struct tally tally = {0};

    for (enum difficulty d = DIFFICULTY_EASY; d < DIFFICULTY_COUNT; d++) {
        if (bot != BOT_SEARCH && d != DIFFICULTY_NORMAL)
            continue;
        for (int32_t seed = 1; seed <= options->seeds[bot]; seed++) {
            task.setup = (struct setup){d, (uint32_t)seed, false};
            task.bot_seed = (uint32_t)seed;
            play(options, name, &task, &tally);
        }
    }
    return tally;
}

static void print_rate(struct tally tally)
{
    if (tally.runs > 0)
        printf(" %d%% |", 100 * tally.wins / tally.runs);
    else
        printf(" - |");
}

static void print_time(struct tally tally)
{
    if (tally.wins > 0)
        printf(" %d s |", (int)(tally.winning_ticks / tally.wins / TICKS_PER_SECOND));
    else
        printf(" - |");
}

static bool print_row(const struct options *options, const char *name)
{
    struct report report;

    report_init(&report, input_label(name));

    struct level *level = input_open_map(name, MAP_TO_PLAY, &report);
    report_free(&report);
    if (!level) {
        fprintf(stderr, "balance: %s does not load; footpad check says why\n", name);
        return false;
    }

    struct tally reckless = try_bot(options, name, level, BOT_RECKLESS);
    struct tally careful = try_bot(options, name, level, BOT_CAREFUL);
    struct tally search = try_bot(options, name, level, BOT_SEARCH);
    printf("| %s |", name);
    print_rate(reckless);
    print_rate(careful);
    printf(" %d/%d | %d |", search.wins, search.runs, search.unseen);
    print_time(careful);
    print_time(search);
    printf("\n");
    fflush(stdout);
    level_free(level);
    return true;
}

static bool read_options(int count, char **arguments, struct options *options)
{
    static const char letters[BOT_COUNT + 1] = {
        [BOT_SEARCH] = 's', [BOT_CAREFUL] = 'c', [BOT_RECKLESS] = 'r'};

    for (int letter; (letter = getopt(count, arguments, "r:c:s:v")) != -1;) {
        const char *bot = strchr(letters, letter);
        char *end = NULL;
        long seeds = bot ? strtol(optarg, &end, 10) : 0;
        if (letter == 'v')
            options->verbose = true;
        else if (!bot || end == optarg || *end || seeds < 0 || seeds > INT16_MAX)
            return false;
        else
            options->seeds[bot - letters] = (int32_t)seeds;
    }
    return true;
}

int main(int count, char **arguments)
{
    struct options options = {{[BOT_SEARCH] = 5, [BOT_CAREFUL] = 50, [BOT_RECKLESS] = 50}, false};
    bool loaded = true;

    if (!read_options(count, arguments, &options)) {
        fputs(usage, stderr);
        return 2;
    }
    printf(
        "| Map | reckless | careful | search | search unseen | careful's time | search's time |\n"
        "|---|--:|--:|--:|--:|--:|--:|\n");
    for (int i = optind; i < count; i++)
        loaded &= print_row(&options, arguments[i]);
    for (int32_t i = 0; i < mission_count && optind == count; i++)
        loaded &= print_row(&options, missions[i].name);
    return loaded ? 0 : 1;
}
