/* Hands each line of a map to its reader, and reports those that belong nowhere. */
#include <stdlib.h>

#include "base/alloc.h"
#include "mapfile/glyph.h"
#include "mapfile/map_parts.h"

struct rows {
    struct map_line *lines;
    int32_t count;
    int32_t filled; /* the count without the blank lines at the end */
};

static void check_heading(struct report *report, const struct map_cursor *cursor)
{
    struct span heading = span_trim(cursor->line.text);
    struct span name = line_heading_name(heading);
    struct span rest = heading;
    int32_t found = span_lookup(name, map_section_names);
    struct place place = map_place(cursor->line, heading);

    span_cut(&rest, "]");
    if (found < 0) {
        report_error(report, place, "unknown section [%.*s]", SPAN_ARGS(name));
        report_suggest_word(report, name, map_section_names);
    } else if (rest.length > 0 || !span_has(heading, "]")) {
        report_error(report, place, "a heading stands alone on its line");
        report_suggest(report, "write [%s]", map_section_names[found]);
    } else if (cursor->section == SECTION_UNKNOWN) {
        report_error(report, place, "a second [map]");
        report_suggest(report, "a file holds one map; give this one a file of its own");
    }
}

/* The headings that a line of this shape could stand under, or NULL. */
static const char *headings_for(struct span words)
{
    struct span rest = span_after(words, 1);
    bool names_enemy = glyph_enemy(words.at[0]) >= 0 || span_has((struct span){words.at, 1}, "sw");

    if (names_enemy && line_take(&rest, false, DIGITS "@").length > 0)
        return "[enemies]";
    rest = span_starts(words, "at ") ? span_after(words, 3) : words;
    if (!line_take(&rest, false, DIGITS).length || !line_take(&rest, false, ":").length ||
        !line_take(&rest, false, DIGITS).length)
        return NULL;
    return span_has(rest, "=") ? "[things]" : "[hints] or [rooms]";
}

/* `previous` is the setting on the line above, or -1. */
static void refuse_stray(struct report *report, struct map_line line, int32_t previous)
{
    struct span words = span_trim(line.text);
    struct span rest = words;
    struct place place = map_place(line, words);
    int32_t setting = span_lookup(span_word(&rest), map_setting_names);

    if (headings_for(words)) {
        report_error(report, place, "this line has no heading above it to say what it is");
        report_suggest(report, "put it below the grid, under %s", headings_for(words));
    } else if (setting >= 0) {
        report_error(report, place, "the setting '%s' lacks its ':'", map_setting_names[setting]);
        report_suggest(report, "write '%s: %.*s'", map_setting_names[setting], SPAN_ARGS(rest));
    } else if (previous == MAP_SETTING_BRIEF || previous == MAP_SETTING_ENDING) {
        report_error(report, place, "this line looks like more of the %s",
                     map_setting_names[previous]);
        report_suggest(report, "put a second '%s: ' before it; each adds to the last",
                       map_setting_names[previous]);
    } else if (span_starts(words, "{\\rtf")) {
        report_error(report, place, "this is a rich text file");
        report_suggest(report, "save it as plain text, in UTF-8");
    } else {
        report_error(report, place,
                     "this line looks like a title or a note, not a row of the grid");
        report_suggest(report,
                       "put 'name: ' before it to name the map, or ';' to make it a comment");
    }
}

static void add_row(struct report *report, struct rows *rows, struct map_line line)
{
    if (line.text.length == 0 && (rows->count == 0 || rows->count > GRID_MOST_SIDE))
        return;
    if (line.text.length > 0 && rows->filled < rows->count) {
        report_warning(report, (struct place){rows->lines[rows->filled].number, 1},
                       "a blank line inside the grid is a row of solid rock");
        report_suggest(report, "delete it if the rows around it should touch");
    }
    rows->lines = alloc_grow(rows->lines, (size_t)rows->count, sizeof line);
    rows->lines[rows->count++] = line;
    if (line.text.length > 0)
        rows->filled = rows->count;
}

static void read_setting(struct map_reader *reader, const struct map_cursor *at)
{
    struct span words = span_trim(at->line.text);

    if (at->section == SECTION_ENEMIES && span_starts(words, "name=")) {
        report_warning(reader->report, map_place(at->line, words),
                       "this line names the map, not an enemy");
        report_suggest(reader->report, "begin it with the enemy, as in 'G1: name=Tom'");
    }
    map_read_setting(reader, at->line);
}

/* Reads the settings, and gathers the rows of the grid until there are too many. */
static struct rows read_settings_and_rows(struct map_reader *reader)
{
    const struct map_layout *layout = &reader->layout;
    struct map_cursor at = map_cursor_start(layout);
    struct rows rows = {0};
    int32_t previous = -1;

    while (rows.filled <= GRID_MOST_SIDE && map_cursor_next(&at)) {
        reader->draft.has_heading |= at.section < SECTION_TOP;
        if (at.role == LINE_HEADING)
            check_heading(reader->report, &at);
        else if (at.role == LINE_SETTING)
            read_setting(reader, &at);
        else if (at.role == LINE_STRAY)
            refuse_stray(reader->report, at.line, previous);
        else if (at.role != LINE_COMMENT && at.section == layout->grid_section)
            add_row(reader->report, &rows, at.line);
        if (at.role != LINE_STRAY)
            previous = at.role == LINE_SETTING ? map_layout_setting(layout, at.line.text) : -1;
    }
    return rows;
}

/* The layout has read the legend already, but in silence. */
static void check_legend(struct map_reader *reader)
{
    struct map_legend legend = {0};

    for (struct map_cursor at = map_cursor_start(&reader->layout); map_cursor_next(&at);)
        if (at.role == LINE_ENTRY && at.section == SECTION_LEGEND)
            map_legend_read(&legend, at.line, reader->report);
}

static void read_entries(struct map_reader *reader)
{
    struct map_cursor at = map_cursor_start(&reader->layout);
    int32_t most_errors = reader->report->errors + REPORT_MOST_FAULTS;

    while (reader->report->errors <= most_errors && map_cursor_next(&at)) {
        if (at.role != LINE_ENTRY)
            continue;
        if (at.section == SECTION_ENEMIES)
            map_read_orders(reader, at.line);
        else if (at.section == SECTION_HINTS)
            map_read_hint(reader, at.line);
        else if (at.section == SECTION_THINGS)
            map_read_thing(reader, at.line);
        else if (at.section == SECTION_ROOMS)
            map_read_room_name(reader, at.line);
    }
}

bool map_read_lines(struct map_reader *reader)
{
    if (reader->layout.has_legend)
        check_legend(reader);

    struct rows rows = read_settings_and_rows(reader);
    bool has_grid = rows.filled > 0 && map_read_grid(reader, rows.lines, rows.filled);
    free(rows.lines);
    if (has_grid) {
        read_entries(reader);
    } else if (rows.filled == 0) {
        report_error(reader->report, (struct place){1, 1},
                     reader->report->source.length ? "the map has no grid" : "the file is empty");
        report_suggest(reader->report,
                       "draw walls with '#', floor with '.' and the start with '@'");
    }
    return has_grid;
}
