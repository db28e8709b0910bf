#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "format/json.h"
#include "lint/chart.h"
#include "mapfile/glyph.h"
#include "sense/sight.h"

static const struct flag flag_grid = {.name = "grid", .help = "print the grid in standard glyphs"};
static const struct flag flag_rooms = {.name = "rooms", .help = "draw the rooms and doorways"};
static const struct flag flag_ask = {.name = "ask",
                                     .help = "answer each query on standard input with a line"};

enum { LONGEST_QUERY = 256 };

struct inspector {
    const struct level *level;
    struct terrain terrain;
    struct pathfinder finder;
};

static bool read_points(struct span rest, struct point *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!span_int32(span_word(&rest), INT32_MIN, INT32_MAX, &points[i].x) ||
            !span_int32(span_word(&rest), INT32_MIN, INT32_MAX, &points[i].y))
            return false;
    return span_trim(rest).length == 0;
}

static void answer_path(struct inspector *inspector, struct point from, struct point to)
{
    uint64_t length = path_find(&inspector->finder, from, to);
    uint64_t thousandths = (1000 * length + LENGTH_STRAIGHT / 2) / LENGTH_STRAIGHT;

    if (length == PATH_NONE)
        puts("none");
    else
        printf("%" PRIu64 ".%03" PRIu64 "\n", thousandths / 1000, thousandths % 1000);
}

static void answer_room(const struct rooms *rooms, struct point tile)
{
    if (rooms_at(rooms, tile) < 0)
        puts("none");
    else
        printf("%d\n", rooms_at(rooms, tile));
}

static bool answer(struct inspector *inspector, struct span query)
{
    const struct grid *grid = &inspector->level->grid;
    struct span word = span_word(&query);
    struct point p[2];

    if (span_is(word, "los") && read_points(query, p, 2))
        puts(grid_contains(grid, p[0]) && grid_contains(grid, p[1]) &&
                     sight_line(inspector->terrain, p[0], p[1])
                 ? "yes"
                 : "no");
    else if (span_is(word, "path") && read_points(query, p, 2))
        answer_path(inspector, p[0], p[1]);
    else if (span_is(word, "room") && read_points(query, p, 1))
        answer_room(&inspector->level->rooms, p[0]);
    else
        return false;
    return true;
}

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
    uint8_t *as_drawn = alloc_zeroed((size_t)level->grid.fixture_count, 1);
    struct inspector inspector = {.level = level, .terrain = {&level->grid, as_drawn}};
    enum exit_status status = EXIT_DONE;
    struct text line = {0};

    pathfinder_init(&inspector.finder, &level->grid, FEET_WATCHER);
    for (int64_t number = 1; fflush(stdout) == 0 && read_query(&line); number++) {
        if (answer(&inspector, text_span(&line)))
            continue;
        puts("error");
        fprintf(stderr,
                "<stdin>:%" PRId64
                ":1: error: expected 'los X1 Y1 X2 Y2', 'path X1 Y1 X2 Y2' or 'room X Y'\n",
                number);
        status = EXIT_FAULT;
    }
    text_free(&line);
    pathfinder_free(&inspector.finder);
    free(as_drawn);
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
