/* Prints, as Markdown, how the missions or the maps named stand against the targets for balance. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "balance.h"
#include "base/alloc.h"
#include "store/input.h"
#include "store/missions.h"

static const char usage[] =
    "usage: balance [-p PART]... [-n SEEDS] [-f SEED] [-s SEEDS] [-c SEEDS] [-w TOOL]...\n"
    "               [-k WEEKS] [-j THREADS] [-v] [MAP...]\n"
    "  -p  print only this part: wins, search, tools, tricks or weeks\n"
    "  -n  seeds for careful, reckless and the tricks (default 50)\n"
    "  -f  the first seed (default 1)\n"
    "  -s  seeds for search, on each difficulty (default 5)\n"
    "  -c  fresh seeds that confirm a tool's gap (default 200, or 0 when maps are named)\n"
    "  -w  deny the bots a tool throughout, as solve --without does\n"
    "  -k  weeks of a career (default 40, or 0 when maps are named)\n"
    "  -j  threads (default 2)\n"
    "  -v  describe each of the bots' rounds on standard error\n"
    "A map's targets go by the number that its name begins with. The status is 1 if any is "
    "missed.\n"
    "example: balance -p wins -n 20 maps/05-museum.map\n";

static const char *const part_names[] = {"wins", "search", "tools", "tricks", "weeks", NULL};
static void (*const parts[])(struct balance *) = {report_wins, report_search, report_tools,
                                                  report_tricks, report_weeks};

static bool read_number(int32_t least, int32_t most, int32_t *number)
{
    char *end = NULL;
    long value = strtol(optarg, &end, 10);

    *number = (int32_t)value;
    return end != optarg && !*end && value >= least && value <= most;
}

static bool read_name(const char *const *names, uint32_t *set)
{
    int32_t index = 0;

    while (names[index] && strcmp(names[index], optarg) != 0)
        index++;
    *set |= 1U << index;
    return names[index] != NULL;
}

static bool read_option(int letter, struct balance *balance, uint32_t *chosen)
{
    struct batch *batch = &balance->batch;
    int32_t seed = 0;

    switch (letter) {
    case 'p':
        return read_name(part_names, chosen);
    case 'w':
        return read_name(tool_names, &batch->task.without);
    case 'n':
        return read_number(1, INT16_MAX, &batch->seeds);
    case 's':
        return read_number(1, INT16_MAX, &balance->search_seeds);
    case 'c':
        return read_number(0, INT16_MAX, &balance->fresh_seeds);
    case 'k':
        return read_number(0, INT16_MAX, &balance->weeks);
    case 'j':
        return read_number(1, BATCH_MOST_THREADS, &batch->threads);
    case 'f':
        if (!read_number(0, INT32_MAX, &seed))
            return false;
        batch->task.setup.seed = (uint32_t)seed;
        return true;
    case 'v':
        batch->verbose = true;
        return true;
    default:
        return false;
    }
}

static bool add_subject(struct balance *balance, const char *name)
{
    const char *slash = strrchr(name, '/');
    const char *base = slash ? slash + 1 : name;
    struct report report;

    report_init(&report, input_label(name));

    struct level *level = input_open_map(name, MAP_TO_PLAY, &report);
    report_free(&report);
    if (!level) {
        fprintf(stderr, "balance: %s does not load; footpad check says why\n", name);
        return false;
    }
    balance->subjects =
        alloc_grow(balance->subjects, (size_t)balance->subject_count, sizeof *balance->subjects);
    balance->subjects[balance->subject_count++] =
        (struct subject){.name = base, .number = (int32_t)strtol(base, NULL, 10), .level = level};
    return true;
}

static void print_parts(struct balance *balance, uint32_t chosen)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (chosen == 0 || chosen >> i & 1) {
            parts[i](balance);
            printf("\n");
        }
    }
    printf("%d of %d targets met.\n", balance->targets - balance->missed, balance->targets);
}

int main(int count, char **arguments)
{
    struct balance balance = {
        .batch.task = {.rules = rules_newest(),
                       .setup = {.difficulty = DIFFICULTY_NORMAL, .seed = 1}},
        .batch.seeds = 50,
        .batch.threads = 2,
        .search_seeds = 5,
        .fresh_seeds = -1,
        .weeks = -1,
    };
    uint32_t chosen = 0;
    bool loaded = true;

    for (int letter; (letter = getopt(count, arguments, "p:n:f:s:c:w:k:j:v")) != -1;) {
        if (!read_option(letter, &balance, &chosen)) {
            fputs(usage, stderr);
            return 2;
        }
    }
    if (balance.fresh_seeds < 0)
        balance.fresh_seeds = optind == count ? 200 : 0;
    if (balance.weeks < 0)
        balance.weeks = optind == count ? 40 : 0;
    for (int i = optind; i < count; i++)
        loaded &= add_subject(&balance, arguments[i]);
    for (int32_t i = 0; i < mission_count && optind == count; i++)
        loaded &= add_subject(&balance, missions[i].name);
    if (loaded)
        print_parts(&balance, chosen);
    for (int32_t i = 0; i < balance.subject_count; i++)
        level_free(balance.subjects[i].level);
    free(balance.subjects);
    return loaded && balance.missed == 0 ? 0 : 1;
}
