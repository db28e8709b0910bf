#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "cli/screen.h"
#include "os/file.h"

enum { LEAST_SIDE = 3 };

static const struct flag flag_new_size = {
    .name = "size", .value = "WxH", .help = "of a new map, in tiles; 32x16 unless given"};

static bool parse_size(const char *text, struct point *size)
{
    struct span height = span_of(text);
    struct span width = span_cut(&height, "xX");

    return span_int32(width, LEAST_SIDE, GRID_MOST_SIDE, &size->x) &&
           span_int32(height, LEAST_SIDE, GRID_MOST_SIDE, &size->y);
}

/* It is better to hear this before the drawing than after it. */
static bool has_a_folder(const char *path)
{
    char *folder = path_folder(path);
    char *shown = unicode_harmless(span_of(folder));
    bool is_there = file_facts(folder).is_folder;

    if (!is_there)
        fprintf(stderr, "footpad: there is no folder '%s' to save the map in\n", shown);
    free(shown);
    free(folder);
    return is_there;
}

static enum exit_status run(const struct call *call)
{
    struct app_options options = {.opening = OPENING_EDITOR, .edited = call->operands[0]};
    const char *size = call_text(call, &flag_new_size);

    if (strcmp(options.edited, "-") == 0 || !*options.edited)
        return call_misused(call, "edit needs the path of a file, and '%s' is not one",
                            options.edited);
    if (size && !parse_size(size, &options.new_size))
        return call_misused(call, "--size is WxH, each from %d to %d, not '%s'", LEAST_SIDE,
                            GRID_MOST_SIDE, size);
    if (size && file_facts(options.edited).bytes > 0)
        return call_misused(
            call, "--size is for a new map, and '%s' exists; draw outside a map to enlarge it",
            options.edited);
    return has_a_folder(options.edited) ? screen_run(call, options) : EXIT_FAULT;
}

const struct subcommand edit_command = {
    .name = "edit",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Draw a map, or change one, and try it as you go",
    .details = "The file need not exist yet. In the editor, ? lists the keys.",
    .example = "footpad edit house.map --size 40x20",
    .flags = {&flag_new_size, &flag_difficulty, &flag_speed, &flag_clock, &flag_colors},
    .run = run,
};
