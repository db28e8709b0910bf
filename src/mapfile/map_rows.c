/* Turns the rows of a map's grid into standard glyphs, and settles its spaces. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "mapfile/cells.h"
#include "mapfile/glyph.h"
#include "mapfile/map_parts.h"

static void suggest_glyph(struct report *report, uint32_t character)
{
    static const struct {
        const char *slips, *mend;
    } mends[] = {
        {"s", "did you mean 'S', a Seeker?"},
        {"w", "did you mean 'W', a Ghost, or '~', water?"},
        {"h", "did you mean 'H', a hiding place?"},
        {"N", "did you mean 'n', a note?"},
        {"K", "did you mean 'k', a key?"},
        {"B", "did you mean 'b', a battery?"},
        {"O", "did you mean 'o', a pebble, or '0', a patrol point?"},
        {"Xx", "did you mean '#', a wall, or '>', an exit?"},
        {"<Ee", "did you mean '>', an exit?"},
        {"Pp", "did you mean '@', the start?"},
        {"Dd/\\", "did you mean '+', a door?"},
        {"Ll", "did you mean '*', a lamp, or '$', loot?"},
        {"Tt", "did you mean '\"', foliage?"},
        {";", "';' starts a comment only at the start of a line"},
    };

    report_suggest(
        report,
        "the glyphs are # . , _ : ~ + ' %% = & \" H ^ ? @ > $ ! k b o n * S G g W and 0 to 9");
    for (size_t i = 0; i < COUNT_OF(mends); i++)
        if (character <= '~' && strchr(mends[i].slips, (int)character))
            report_suggest(report, "%s", mends[i].mend);
    if (character == 0x2026 || character == 0x2013 || character == 0x2014)
        report_suggest(report, "an editor made this out of dots or hyphens; type those again");
    else if (character >= 0xb0 && character <= 0xdf && character != 0xb7 && character != 0xd7)
        report_suggest(report, "if this is DOS box drawing, convert it: iconv -f cp437 -t utf-8");
    else if (character < ' ' || character == 0xfeff || (character >= 0x200b && character <= 0x200f))
        report_suggest(report, "an editor may not show this character; type the row again");
}

static void refuse_cell(struct map_reader *reader, struct row_cell cell, struct point p)
{
    struct place place = map_draft_place(&reader->draft, p);

    if (cell.character == '\t') {
        report_error(reader->report, place, "a tab at %d:%d could stand for any number of tiles",
                     p.x, p.y);
        report_suggest(reader->report, "replace the tabs in the grid with spaces or floor");
    } else {
        report_error(reader->report, place, "unknown glyph '%.*s' at %d:%d", SPAN_ARGS(cell.text),
                     p.x, p.y);
        suggest_glyph(reader->report, cell.character);
    }
}

static void read_row(struct map_reader *reader, struct map_line row, int32_t y,
                     struct drawing *drawing)
{
    struct cell_reader cells = cells_of(row.text, reader->layout.separator);
    struct row_cell cell;
    bool had_tab = false;
    int32_t column = 1;

    for (struct point p = {0, y}; p.x < drawing->width && cells_next(&cells, &cell); p.x++) {
        char glyph = map_legend_glyph(&reader->layout.legend, cell.character);
        if (reader->draft.columns) {
            reader->draft.columns[drawing_index(drawing, p)] = column;
            column += 1 + (int32_t)unicode_length(cell.text);
        }
        /* An arch stands in for an unknown glyph, because it causes no further faults. */
        drawing_put(drawing, p, (char)(glyph ? glyph : '\''));
        if (glyph)
            continue;
        if (cell.character != '\t' || !had_tab)
            refuse_cell(reader, cell, p);
        had_tab |= cell.character == '\t';
        if (cell.character == ';' && p.x > 0 && cell.text.at[-1] == ' ')
            return; /* one fault is enough for a misplaced comment */
    }
}

static bool has_floor_glyphs(const struct drawing *drawing)
{
    return span_has((struct span){drawing->glyphs, drawing_area(drawing)}, surface_glyphs);
}

/* Makes floor of the spaces that the start can reach. Returns one on the edge, or NOWHERE. */
static struct point pave_from_start(struct drawing *drawing)
{
    const char *start = memchr(drawing->glyphs, '@', drawing_area(drawing));
    struct point leak = NOWHERE;

    if (!start)
        return leak;

    int32_t *areas = drawing_label(drawing, drawing_is_passable);
    for (size_t i = 0; i < drawing_area(drawing); i++) {
        if (drawing->glyphs[i] != ' ' || areas[i] != areas[start - drawing->glyphs])
            continue;
        drawing->glyphs[i] = '.';
        if (!point_exists(leak) && drawing_on_edge(drawing, drawing_point(drawing, i)))
            leak = drawing_point(drawing, i);
    }
    free(areas);
    return leak;
}

/* The first '+' that faces the floor and yet is no door, or NOWHERE. */
static struct point find_blind_door(const struct drawing *drawing)
{
    for (size_t i = 0; i < drawing_area(drawing); i++) {
        if (drawing->glyphs[i] != '+')
            continue;
        struct point p = drawing_point(drawing, i);
        for (enum dir dir = DIR_E; dir < DIR_COUNT && !drawing_fits_door(drawing, p); dir += 2)
            if (drawing_is_passable(drawing, point_step(p, dir)))
                return p;
    }
    return NOWHERE;
}

/* The first row that is out of line with the rows beside it, in a grid that is otherwise nearly a
 * rectangle; or -1. A short row at the top or bottom is more likely meant. */
static int32_t find_odd_row(const int32_t *widths, int32_t height)
{
    enum { ROWS_FOR_EACH_ODD = 4, NARROWEST_ROOM = 3 };

    for (int32_t y = 0; height >= ROWS_FOR_EACH_ODD && y < height; y++) {
        bool is_inner = y > 0 && y < height - 1;
        int32_t usual = widths[y > 0 ? y - 1 : 1];
        int32_t odd = 0;
        if (widths[y] == usual || widths[y] == 0 || usual < NARROWEST_ROOM ||
            (is_inner ? widths[y + 1] != usual : widths[y] < usual))
            continue;
        for (int32_t other = 0; other < height; other++)
            odd += widths[other] != usual;
        if (odd * ROWS_FOR_EACH_ODD <= height)
            return y;
    }
    return -1;
}

/* The longest row's length, or 0 if the grid is past a limit. */
static int32_t measure(struct map_reader *reader, const struct map_line *rows, int32_t height)
{
    char separator = reader->layout.separator;
    int32_t widths[GRID_MOST_SIDE];
    int32_t width = 0;

    if (height > GRID_MOST_SIDE) {
        report_error(reader->report, (struct place){rows[GRID_MOST_SIDE].number, 1},
                     "the grid is taller than the limit of %d rows", GRID_MOST_SIDE);
        return 0;
    }
    for (int32_t y = 0; y < height; y++) {
        widths[y] = separator ? cells_measure(rows[y].text, separator).cells
                              : (int32_t)unicode_length(rows[y].text);
        width = int_max(width, widths[y]);
        if (width > GRID_MOST_SIDE) {
            report_error(reader->report, (struct place){rows[y].number, GRID_MOST_SIDE + 1},
                         "this row is wider than the limit of %d tiles", GRID_MOST_SIDE);
            return 0;
        }
    }

    int32_t odd = find_odd_row(widths, height);
    if (odd >= 0) {
        reader->draft.odd_row_end = (struct point){widths[odd] - 1, odd};
        reader->draft.usual_width = widths[odd > 0 ? odd - 1 : 1];
    }
    return width;
}

/* A grid whose top row is cells was meant as a spreadsheet, even if a later row spoils it. With
 * commas it is still a grid, of grass, so that only draws a warning. */
static void report_spoiled_sheet(struct report *report, const struct map_line *rows, int32_t height,
                                 char separator)
{
    enum { LEAST_RUN = 4 };
    struct row_shape top = cells_measure(rows[0].text, separator);

    for (int32_t y = 1; top.overfull == 0 && top.longest_run >= LEAST_RUN && y < height; y++) {
        struct row_shape shape = cells_measure(rows[y].text, separator);
        if (shape.overfull == 0 && (separator != ',' || shape.cells == top.cells))
            continue;
        (separator == ',' ? report_warning : report_error)(
            report, (struct place){rows[y].number, 1},
            "this row is not %d cells of one character%s", top.cells,
            separator == ',' ? ", so every comma counts as grass" : "");
        report_suggest(report, "mend it if the grid is from a spreadsheet");
        return;
    }
}

struct drawing map_read_rows(struct map_reader *reader, const struct map_line *rows, int32_t height)
{
    struct map_draft *draft = &reader->draft;
    int32_t width = measure(reader, rows, height);
    bool has_line_walls = false;

    if (width == 0)
        return (struct drawing){0};

    struct drawing drawing = drawing_new(width, height);
    grid_init(&reader->level->grid, width, height);
    draft->row_lines = alloc_zeroed((size_t)height, sizeof *draft->row_lines);
    if (reader->layout.separator)
        draft->columns = alloc_zeroed(drawing_area(&drawing), sizeof *draft->columns);
    for (const char *separator = CELL_SEPARATORS; *separator && !draft->columns; separator++)
        report_spoiled_sheet(reader->report, rows, height, *separator);
    for (int32_t y = 0; y < height; y++) {
        draft->row_lines[y] = rows[y].number;
        read_row(reader, rows[y], y, &drawing);
        has_line_walls |= span_has(rows[y].text, "-|");
    }
    if (!has_floor_glyphs(&drawing))
        draft->leak = pave_from_start(&drawing);
    drawing_settle_spaces(&drawing);
    if (!has_line_walls) /* among lines, a '+' is often meant as their junction */
        draft->blind_door = find_blind_door(&drawing);
    return drawing;
}
