/* Prints, as Markdown, how fast and how light the game is, beside its peers. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "bench/speed/parts.h"

static const char usage[] =
    "usage: speed [-g GAME] [-m FOLDER] [PART...]\n"
    "  PART  paths, sight, ticks, long, tools, wire or peers (default: all)\n"
    "  -g    the footpad binary (default ./footpad)\n"
    "  -m    a folder of Moving AI maps, NAME.map with NAME.map.scen, for paths, sight and tools\n";

static const struct part {
    const char *name, *title;
    void (*measure)(struct bench *bench);
} parts[] = {
    {"paths", "Paths", measure_paths},
    {"sight", "Sight", measure_sight},
    {"ticks", "Ticks", measure_ticks},
    {"long", "A long round", measure_long_round},
    {"tools", "Solving and importing", measure_map_tools},
    {"wire", "Bytes on the wire", measure_wire},
    {"peers", "Beside other games", measure_peers},
};

static bool choose_part(const char *name, bool *chosen)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (strcmp(name, parts[i].name) == 0) {
            chosen[i] = true;
            return true;
        }
    }
    fprintf(stderr, "speed: there is no part called '%s'\n", name);
    return false;
}

static bool read_arguments(int count, char **arguments, struct bench *bench, bool *chosen)
{
    for (int letter; (letter = getopt(count, arguments, "g:m:")) != -1;) {
        if (letter == 'g')
            bench->game = optarg;
        else if (letter == 'm')
            bench->maps = *optarg ? optarg : NULL;
        else
            return false;
    }
    for (int i = optind; i < count; i++)
        if (!choose_part(arguments[i], chosen))
            return false;
    return true;
}

int main(int count, char **arguments)
{
    struct bench bench = {.game = "./footpad"};
    bool chosen[COUNT_OF(parts)] = {false};

    if (!read_arguments(count, arguments, &bench, chosen)) {
        fputs(usage, stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (chosen[i] || optind == count) {
            printf("\n### %s\n\n", parts[i].title);
            parts[i].measure(&bench);
        }
    }
    summary_table_finish(&bench.summary);
    return bench.summary.failed ? 1 : 0;
}
