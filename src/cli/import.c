#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/progress.h"
#include "forge/generate.h"
#include "forge/import.h"
#include "os/file.h"
#include "store/input.h"

static const struct flag flag_style = {
    .name = "style", .help = "how to read the glyphs (default: auto)", .choices = style_names};
static const struct flag flag_pick = {.name = "pick",
                                      .value = "N",
                                      .help = "which grid, in a file that has several",
                                      .least = 1,
                                      .most = INT32_MAX};
static const struct flag flag_bare = {.name = "bare",
                                      .help = "the terrain alone, with coordinates unchanged"};

/* The file's name without its folder and its ending, as a new string. NULL if that leaves none. */
static char *name_after(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    struct span stem = span_trim((struct span){name, dot ? (size_t)(dot - name) : strlen(name)});

    return stem.length == 0 || strcmp(path, "-") == 0 ? NULL : unicode_harmless(stem);
}

static void print_notes(const char *file, struct span notes)
{
    while (notes.length > 0) {
        struct span note = span_cut(&notes, "\n");
        fprintf(stderr, "%s: note: %.*s\n", file, (int)note.length, note.at);
    }
}

static char *import_bytes(const struct call *call, struct span bytes, struct report *report)
{
    struct progress_line progress = {.doing = "furnishing"};
    struct text notes = {0};
    char *name = name_after(call->operands[0]);
    struct import_job job = {
        .bytes = bytes,
        .style = (enum style)call_number(call, &flag_style, STYLE_AUTO),
        .nth = (int32_t)call_number(call, &flag_pick, 0),
        .bare = call_has(call, &flag_bare),
        .seed = call_setup(call).seed,
        .tier = (int32_t)call_number(call, &flag_tier, HOUSE_USUAL_TIER),
        .name = name,
        .progress = {progress_show, &progress},
    };
    char *map = import_map(&job, report, &notes);

    progress_erase(&progress);
    print_notes(report->file, text_span(&notes));
    text_free(&notes);
    free(name);
    return map;
}

static enum exit_status run(const struct call *call)
{
    struct report report;
    struct text bytes = {0};
    char *map = NULL;

    report_init(&report, input_label(call->operands[0]));
    if (input_read(call->operands[0], MAP_MOST_BYTES, &bytes, &report))
        map = import_bytes(call, text_span(&bytes), &report);
    finish_report(&report);
    text_free(&bytes);
    if (!map)
        return EXIT_FAULT;
    fputs(map, stdout);
    free(map);
    return EXIT_DONE;
}

const struct subcommand import_command = {
    .name = "import",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Turn a foreign grid into a playable map, and print it",
    .details = "It reads Moving AI benchmarks, NetHack and Crawl maps, Sokoban levels, box\n"
               "drawing and floor plans. It opens doors into sealed rooms, adds a start, loot,\n"
               "an exit, lamps and enemies, and says on standard error what it assumed. The seed\n"
               "is 1 unless given.",
    .example = "footpad import flat.txt --tier 3 > flat.map",
    .flags = {&flag_style, &flag_seed, &flag_tier, &flag_pick, &flag_bare},
    .run = run,
};
