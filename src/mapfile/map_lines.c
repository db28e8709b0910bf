/* Sorts a map's lines into settings, rows of the grid and the lines of the later sections. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "mapfile/glyph.h"
#include "mapfile/map_parts.h"
#include "mapfile/prose.h"

/* SECTION_TOP is what comes before any heading. */
enum section { SECTION_MAP, SECTION_ENEMIES, SECTION_HINTS, SECTION_TOP, SECTION_UNKNOWN };

static const char *const section_names[] = {"map", "enemies", "hints", NULL};

/* Walks the lines that are neither comments, code fences nor headings. */
struct cursor {
    struct span rest;
    struct map_line line;
    enum section section;
    bool had_map;
    struct report *report; /* for bad headings; NULL on all passes but one */
};

struct rows {
    struct map_line *lines;
    int32_t count;
    int32_t filled; /* the count without the blank lines at the end */
};

static void enter_section(struct cursor *cursor)
{
    struct span heading = span_trim(cursor->line.text);
    struct span rest = span_after(heading, 1);
    struct span name = span_trim(span_cut(&rest, "]"));
    int32_t found = span_lookup(name, section_names);
    struct place place = map_place(cursor->line, heading);

    if (cursor->report && found < 0) {
        report_error(cursor->report, place, "unknown section [%.*s]", SPAN_ARGS(name));
        report_suggest_word(cursor->report, name, section_names);
    } else if (cursor->report && (rest.length > 0 || !span_has(heading, "]"))) {
        report_error(cursor->report, place, "a heading stands alone on its line");
        report_suggest(cursor->report, "write [%s]", section_names[found]);
    } else if (cursor->report && found == SECTION_MAP && cursor->had_map) {
        report_error(cursor->report, place, "a second [map]");
        report_suggest(cursor->report, "a file holds one map; give this one a file of its own");
    }
    cursor->section = found < 0 ? SECTION_UNKNOWN : (enum section)found;
    if (found == SECTION_MAP && cursor->had_map)
        cursor->section = SECTION_UNKNOWN;
    cursor->had_map |= found == SECTION_MAP;
}

static bool is_heading(struct span trimmed)
{
    struct span name = span_trim(span_after(trimmed, 1));

    return span_starts(trimmed, "[") && name.length > 0 && char_is_letter(name.at[0]);
}

static bool advance(struct cursor *cursor)
{
    while (cursor->rest.length > 0) {
        cursor->line.text = span_trim_end(span_cut(&cursor->rest, "\n"));
        cursor->line.number++;

        struct span trimmed = span_trim(cursor->line.text);
        if (is_heading(trimmed))
            enter_section(cursor);
        else if (!span_starts(trimmed, ";") && !span_starts(trimmed, "```"))
            return true;
    }
    return false;
}

/* Markdown's other fence, "~~~", is also a row of water. It is a fence if it both opens and closes
 * the file, around something wider. */
static void skip_tilde_fence(struct cursor *cursor)
{
    struct cursor inside = *cursor;
    struct span last = {0};
    bool wider = false;

    while (advance(&inside) && inside.line.text.length == 0) {
    }
    if (!span_starts(inside.line.text, "~~~") ||
        (inside.line.text.length > 3 && !line_is_prose(inside.line.text)))
        return;
    for (struct cursor ahead = inside; advance(&ahead);) {
        last = ahead.line.text.length > 0 ? ahead.line.text : last;
        wider |= last.length > 3;
    }
    if (wider && span_is(last, "~~~") && inside.section == SECTION_TOP) {
        *cursor = inside;
        cursor->rest.length = (size_t)(last.at - inside.rest.at);
    }
}

static bool has_unknown_glyph(struct span line)
{
    while (line.length > 0)
        if (!glyph_standard(unicode_take(&line)))
            return true;
    return false;
}

static bool is_setting(struct span line)
{
    return span_lookup(map_setting_key(line), map_setting_names) >= 0;
}

static void refuse_prose(struct report *report, struct map_line line)
{
    struct span words = span_trim(line.text);
    struct span rest = words;
    int32_t setting = span_lookup(span_word(&rest), map_setting_names);

    if (setting >= 0) {
        report_error(report, map_place(line, words), "the setting '%s' lacks its ':'",
                     map_setting_names[setting]);
        report_suggest(report, "write '%s: %.*s'", map_setting_names[setting], SPAN_ARGS(rest));
    } else if (span_starts(words, "{\\rtf")) {
        report_error(report, map_place(line, words), "this is a rich text file");
        report_suggest(report, "save it as plain text, in UTF-8");
    } else {
        report_error(report, map_place(line, words),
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

/* A line that is where the grid may be, and holds no known setting. */
static void read_grid_line(struct map_reader *reader, struct rows *rows, struct map_line line)
{
    struct span key = map_setting_key(line.text);
    struct span rest = line.text;
    struct span uncommented = span_cut(&rest, ";");

    if (!line_is_prose(uncommented) || !has_unknown_glyph(uncommented))
        add_row(reader->report, rows, line);
    else if (rows->count == 0 && has_unknown_glyph(key))
        map_read_setting(reader, line);
    else
        refuse_prose(reader->report, line);
}

static bool has_map_heading(struct cursor cursor)
{
    while (!cursor.had_map && advance(&cursor)) {
    }
    return cursor.had_map;
}

/* Reads the settings, and gathers the rows of the grid until there are too many. */
static struct rows read_settings_and_rows(struct map_reader *reader, struct cursor cursor)
{
    enum section grid_section = has_map_heading(cursor) ? SECTION_MAP : SECTION_TOP;
    struct rows rows = {0};

    for (cursor.report = reader->report; rows.filled <= GRID_MOST_SIDE && advance(&cursor);) {
        struct span text = cursor.line.text;
        bool above_map = cursor.section == SECTION_TOP && grid_section == SECTION_MAP;
        reader->draft.has_heading |= cursor.section < SECTION_TOP;
        if (is_setting(text) || (above_map && map_setting_key(text).length > 0))
            map_read_setting(reader, cursor.line);
        else if (above_map && text.length > 0)
            refuse_prose(reader->report, cursor.line);
        else if (cursor.section == grid_section)
            read_grid_line(reader, &rows, cursor.line);
    }
    return rows;
}

static void read_enemies_and_hints(struct map_reader *reader, struct cursor cursor)
{
    while (reader->report->errors <= REPORT_MOST_FAULTS && advance(&cursor)) {
        if (cursor.line.text.length == 0 || is_setting(cursor.line.text))
            continue;
        if (cursor.section == SECTION_ENEMIES)
            map_read_orders(reader, cursor.line);
        else if (cursor.section == SECTION_HINTS)
            map_read_hint(reader, cursor.line);
    }
}

bool map_read_lines(struct map_reader *reader)
{
    struct cursor top = {.rest = text_span(&reader->report->source), .section = SECTION_TOP};

    while (top.rest.length > 0 && top.rest.at[top.rest.length - 1] == '\n')
        top.rest.length--;
    skip_tilde_fence(&top);

    struct rows rows = read_settings_and_rows(reader, top);
    bool has_grid = rows.filled > 0 && map_read_grid(reader, rows.lines, rows.filled);
    free(rows.lines);
    if (has_grid) {
        read_enemies_and_hints(reader, top);
    } else if (rows.filled == 0) {
        report_error(reader->report, (struct place){1, 1},
                     reader->report->source.length ? "the map has no grid" : "the file is empty");
        report_suggest(reader->report,
                       "draw walls with '#', floor with '.' and the start with '@'");
    }
    return has_grid;
}
