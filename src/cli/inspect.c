#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "format/json.h"
#include "lint/chart.h"
#include "lint/query.h"
#include "mapfile/glyph.h"

static const struct flag flag_grid = {.name = "grid", .help = "print the grid in standard glyphs"};
static const struct flag flag_rooms = {.name = "rooms", .help = "draw the rooms and doorways"};
static const struct flag flag_ask = {.name = "ask",
                                     .help = "answer each query on standard input with a line"};

enum { LONGEST_QUERY = 256 };

/* Keeps the start of an overlong line, and marks it so that it is refused. */
static bool read_query(struct text *line)
{
    int c = 0;

    text_truncate(line, 0);
    while ((c = getchar()) != EOF && c != '\n')
        if (c != '\r' && line->length <= LONGEST_QUERY)
            text_add_char(line, (char)(line->length < LONGEST_QUERY ? c : '?'));
    return c != EOF || line->length > 0;
}

static enum exit_status answer_all(const struct level *level)
{
    struct inspector inspector;
    enum exit_status status = EXIT_DONE;
    struct text line = {0};

    inspector_init(&inspector, level);
    for (int64_t number = 1; fflush(stdout) == 0 && read_query(&line); number++) {
        struct text answer = {0};
        if (inspector_answer(&inspector, text_span(&line), &answer)) {
            print_text(&answer);
            continue;
        }
        puts("error");
        fprintf(stderr,
                "<stdin>:%" PRId64
                ":1: error: expected 'los X1 Y1 X2 Y2', 'path X1 Y1 X2 Y2' or 'room X Y'\n",
                number);
        status = EXIT_FAULT;
    }
    text_free(&line);
    inspector_free(&inspector);
    return status;
}

static void print_level(const struct call *call, const struct level *level)
{
    struct text out = {0};

    if (call_has(call, &flag_grid)) {
        char *glyphs = glyphs_of_level(level);
        glyphs_write(glyphs, &level->grid, &out);
        free(glyphs);
    } else if (call_has(call, &flag_rooms)) {
        chart_rooms(level, &out);
    } else {
        json_write_level(level, &out);
    }
    print_text(&out);
}

static enum exit_status run(const struct call *call)
{
    enum exit_status status = EXIT_DONE;

    if (call_has(call, &flag_ask) + call_has(call, &flag_grid) + call_has(call, &flag_rooms) > 1)
        return call_misused(call, "give only one of --grid, --rooms and --ask");
    if (call_has(call, &flag_ask) && strcmp(call->operands[0], "-") == 0)
        return call_misused(call, "--ask reads standard input, so the map must be a file");

    struct level *level = open_map(call, MAP_TO_INSPECT);
    if (!level)
        return EXIT_FAULT;
    if (call_has(call, &flag_ask))
        status = answer_all(level);
    else
        print_level(call, level);
    level_free(level);
    return status;
}

const struct subcommand inspect_command = {
    .name = "inspect",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Print what the loader understood of a map, as JSON",
    .details = "The queries for --ask are 'los X1 Y1 X2 Y2', 'path X1 Y1 X2 Y2' and 'room X Y'.",
    .example = "echo 'path 1 1 9 4' | footpad inspect 01 --ask",
    .flags = {&flag_grid, &flag_rooms, &flag_ask},
    .run = run,
};
