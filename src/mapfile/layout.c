#include "mapfile/layout.h"

#include "base/unicode.h"
#include "mapfile/cells.h"
#include "mapfile/glyph.h"
#include "mapfile/prose.h"

const char *const map_section_names[] = {"map",   "enemies", "hints", "things",
                                         "rooms", "legend",  NULL};

const char *const map_setting_names[] = {"name", "author", "brief",  "goal",   "headstart",
                                         "par",  "light",  "format", "ending", "kit",
                                         "plan", "alarm",  NULL};

int32_t map_layout_setting(const struct map_layout *layout, struct span line)
{
    int32_t setting = span_lookup(map_setting_key(line), map_setting_names);

    return layout->format == MAP_FIRST_FORMAT && setting >= MAP_SETTING_ENDING ? -1 : setting;
}

struct map_cursor map_cursor_start(const struct map_layout *layout)
{
    return (struct map_cursor){.line.number = layout->lines_before,
                               .section = SECTION_TOP,
                               .layout = layout,
                               .rest = layout->body};
}

static void enter_section(struct map_cursor *cursor)
{
    int32_t found = span_lookup(line_heading_name(cursor->line.text), map_section_names);
    bool is_second_map = found == SECTION_MAP && cursor->had_map;

    cursor->section = found < 0 || is_second_map ? SECTION_UNKNOWN : (enum map_section)found;
    cursor->had_map |= found == SECTION_MAP;
}

/* Takes a line, and tells only headings, comments and blanks from the rest, which it calls entries.
 */
static bool take_line(struct map_cursor *cursor)
{
    if (cursor->rest.length == 0)
        return false;

    struct span text = span_trim_end(span_cut(&cursor->rest, "\n"));
    cursor->line = (struct map_line){text, cursor->line.number + 1, 0};
    cursor->role = text.length == 0        ? LINE_BLANK
                   : line_is_heading(text) ? LINE_HEADING
                   : line_is_comment(text) ? LINE_COMMENT
                                           : LINE_ENTRY;
    if (cursor->role == LINE_HEADING)
        enter_section(cursor);
    return true;
}

static bool take_entry(struct map_cursor *cursor)
{
    while (take_line(cursor))
        if (cursor->role == LINE_ENTRY)
            return true;
    return false;
}

/* The letters 'H' and 'n' count as unknown here, or a title such as "Hook" would pass for a row. */
static bool has_unknown_glyph(const struct map_layout *layout, struct span line)
{
    while (line.length > 0) {
        uint32_t character = unicode_take(&line);
        if (!glyph_standard(character) && !map_legend_find(&layout->legend, character))
            return true;
    }
    return false;
}

static enum line_role role_in_grid(const struct map_cursor *cursor)
{
    struct span rest = cursor->line.text;
    struct span uncommented = span_cut(&rest, ";");

    if (!line_is_prose(uncommented) || !has_unknown_glyph(cursor->layout, uncommented))
        return LINE_ROW;
    if (!cursor->had_row && has_unknown_glyph(cursor->layout, map_setting_key(cursor->line.text)))
        return LINE_SETTING;
    return LINE_STRAY;
}

/* A setting may stand anywhere, but "name=" under [things] is the rest of a thing's line. */
static bool is_known_setting(const struct map_cursor *cursor)
{
    struct span rest = cursor->line.text;

    return map_layout_setting(cursor->layout, rest) >= 0 &&
           !(cursor->section == SECTION_THINGS && !span_has(span_cut(&rest, "="), ":"));
}

static enum line_role role_of_entry(const struct map_cursor *cursor)
{
    if (is_known_setting(cursor))
        return LINE_SETTING;
    if (cursor->section == cursor->layout->grid_section)
        return role_in_grid(cursor);
    if (cursor->section == SECTION_TOP)
        return map_setting_key(cursor->line.text).length > 0 ? LINE_SETTING : LINE_STRAY;
    return LINE_ENTRY;
}

/* A spreadsheet pads each line with empty cells, and quotes one that holds its separator. */
static struct map_line without_padding(struct map_line line, char separator)
{
    struct span *text = &line.text;

    while (text->length > 0 && text->at[text->length - 1] == separator)
        text->length--;
    if (separator && text->length > 2 && text->at[0] == '"' && text->at[text->length - 1] == '"') {
        *text = (struct span){text->at + 1, text->length - 2};
        line.indent = 1;
    }
    return line;
}

/* Where semicolons part the cells, a row whose first cell is empty looks like a comment. */
static bool is_commented_row(const struct map_cursor *cursor, char separator)
{
    if (separator != ';' || cursor->role != LINE_COMMENT ||
        cursor->section != cursor->layout->grid_section)
        return false;

    struct row_shape shape = cells_measure(cursor->line.text, separator);
    return shape.cells > 2 && shape.overfull == 0;
}

static void classify_in_sheet(struct map_cursor *cursor, char separator)
{
    struct map_line whole = cursor->line;
    bool is_row = is_commented_row(cursor, separator);

    cursor->line = without_padding(whole, separator);
    if (cursor->line.text.length == 0)
        cursor->role = LINE_BLANK;
    else if (is_row)
        cursor->role = LINE_ROW;
    else if (cursor->role == LINE_ENTRY && line_is_comment(cursor->line.text) &&
             cells_measure(whole.text, separator).overfull > 0)
        cursor->role = LINE_COMMENT;
    else if (cursor->role == LINE_ENTRY)
        cursor->role = role_of_entry(cursor);
    if (cursor->role == LINE_ROW)
        cursor->line = whole;
}

bool map_cursor_next(struct map_cursor *cursor)
{
    if (!take_line(cursor))
        return false;
    if (cursor->layout->separator)
        classify_in_sheet(cursor, cursor->layout->separator);
    else if (cursor->role == LINE_ENTRY)
        cursor->role = role_of_entry(cursor);
    cursor->had_row |= cursor->role == LINE_ROW;
    return true;
}

/* Markdown's other fence, "~~~", is also a row of water. It is a fence if it both opens and closes
 * the file, around something wider. */
static void skip_tilde_fence(struct map_layout *layout)
{
    struct map_cursor inside = map_cursor_start(layout);
    struct span last = {0};
    bool wider = false;

    if (!take_entry(&inside) || !span_starts(inside.line.text, "~~~") ||
        (inside.line.text.length > 3 && !line_is_prose(inside.line.text)))
        return;
    for (struct map_cursor ahead = inside; take_entry(&ahead);) {
        last = ahead.line.text;
        wider |= last.length > 3;
    }
    if (wider && span_is(last, "~~~") && inside.section == SECTION_TOP) {
        layout->body = (struct span){inside.rest.at, (size_t)(last.at - inside.rest.at)};
        layout->lines_before = inside.line.number;
    }
}

/* Whether every row is cells of at most one character, with the layout's separator between them.
 * A comma is also grass, so a grid of commas with empty cells must look like nothing else: as many
 * cells in each row, and somewhere a wall's worth of full cells. */
static bool is_sheet(const struct map_layout *layout)
{
    enum { LEAST_RUN = 3 };
    struct row_shape all = {0};
    int32_t rows = 0;
    bool same_cells = true;

    for (struct map_cursor at = map_cursor_start(layout); map_cursor_next(&at);) {
        if (at.role != LINE_ROW)
            continue;
        struct row_shape shape = cells_measure(at.line.text, layout->separator);
        if (shape.overfull > 0)
            return false;
        same_cells &= rows == 0 || shape.cells == all.cells;
        all.cells = shape.cells;
        all.empty += shape.empty;
        all.longest_run = int_max(all.longest_run, shape.longest_run);
        rows++;
    }
    return rows > 1 && all.longest_run >= LEAST_RUN &&
           (layout->separator != ',' || all.empty == 0 || same_cells);
}

static void find_separator(struct map_layout *layout)
{
    for (const char *separator = CELL_SEPARATORS; *separator; separator++) {
        layout->separator = *separator;
        if (is_sheet(layout))
            return;
    }
    layout->separator = 0;
}

static void read_legend(struct map_layout *layout)
{
    for (struct map_cursor at = map_cursor_start(layout); take_entry(&at);)
        if (at.section == SECTION_LEGEND)
            map_legend_read(&layout->legend, without_padding(at.line, layout->separator), NULL);
}

void map_layout_init(struct map_layout *layout, struct span source, int32_t format)
{
    bool says_first_format = false;

    *layout = (struct map_layout){.body = source, .format = format, .grid_section = SECTION_TOP};
    skip_tilde_fence(layout);
    for (struct map_cursor at = map_cursor_start(layout); take_line(&at);) {
        if (at.had_map)
            layout->grid_section = SECTION_MAP;
        layout->has_legend |= at.section == SECTION_LEGEND;
        says_first_format |= map_layout_setting(layout, at.line.text) == MAP_SETTING_FORMAT &&
                             span_is(map_setting_value(at.line.text), "1");
    }
    if (format > MAP_FIRST_FORMAT && !says_first_format)
        find_separator(layout);
    if (layout->has_legend)
        read_legend(layout);
}
