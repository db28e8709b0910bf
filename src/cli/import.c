#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/progress.h"
#include "forge/generate.h"
#include "forge/import.h"
#include "import/legend.h"
#include "os/file.h"
#include "store/input.h"

static const struct flag flag_style = {
    .name = "style", .help = "whose legend to use", .choices = style_names};
static const struct flag flag_legend = {
    .name = "legend", .value = "TEXT", .help = "what the cells mean: 'wall=1 floor=0,2 start=P'"};
static const struct flag flag_encoding = {
    .name = "encoding", .value = "NAME", .help = "the file's encoding, as iconv names it: cp437"};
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
        .encoding = call_text(call, &flag_encoding),
        .choices = {(enum style)call_number(call, &flag_style, STYLE_AUTO),
                    call_text(call, &flag_legend)},
        .nth = (int32_t)call_number(call, &flag_pick, 0),
        .bare = call_has(call, &flag_bare),
        .seed = call_setup(call).seed,
        .tier = (int32_t)call_number(call, &flag_tier, HOUSE_USUAL_TIER),
        .name = name,
        .progress = {progress_show, &progress},
    };
    char *map = import_map(&job, report, &notes);

    progress_erase(&progress);
    if (map)
        print_notes(report->file, text_span(&notes));
    text_free(&notes);
    free(name);
    return map;
}

static enum exit_status check_flags(const struct call *call)
{
    const char *encoding = call_text(call, &flag_encoding);
    char *fault = call_has(call, &flag_legend) ? legend_fault(call_text(call, &flag_legend)) : NULL;
    struct text nothing = {0};
    enum exit_status status = EXIT_DONE;

    if (fault)
        status = call_misused(call, "--legend: %s", fault);
    else if (encoding && (!*encoding || encoding_convert(encoding, "UTF-8", span_of(""),
                                                         &nothing) == CONVERSION_UNKNOWN))
        status = call_misused(call, "--encoding: iconv knows no '%s'; iconv -l lists its names",
                              encoding);
    text_free(&nothing);
    free(fault);
    return status;
}

static enum exit_status run(const struct call *call)
{
    struct report report;
    struct text bytes = {0};
    char *map = NULL;

    if (check_flags(call) != EXIT_DONE)
        return EXIT_USAGE;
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
    .details = "It finds a grid in a text file, a spreadsheet's CSV or a program's source, and\n"
               "knows the legends of the styles below. What the author placed stays. It opens\n"
               "doors into sealed rooms, adds whichever of a start, loot, an exit, lamps and\n"
               "enemies is missing, and says on standard error what it assumed. If it is unsure\n"
               "it fails, and suggests a --legend. The seed is 1 unless given.",
    .example = "footpad import flat.txt --tier 3 > flat.map",
    .flags = {&flag_style, &flag_legend, &flag_encoding, &flag_seed, &flag_tier, &flag_pick,
              &flag_bare},
    .run = run,
};
