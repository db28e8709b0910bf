#include "import/cells.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "import/line.h"
#include "mapfile/glyph.h"

enum { LEAST_HEADINGS = 3 };

/* How the rows are to be split. */
struct splitter {
    struct cells *cells;
    char separator;
    bool is_spaced; /* every other character is a space, and is skipped */
    bool is_narrow; /* no character counts as two columns */
};

static uint8_t symbol_named(struct cells *cells, struct span name)
{
    if (name.length == 0 || (name.length == 1 && name.at[0] >= ' ' && name.at[0] <= '~'))
        return (uint8_t)(name.length ? name.at[0] : ' ');
    for (int32_t id = FIRST_NAMED; id < cells->named; id++)
        if (strncmp(cells->symbols[id].name, name.at, name.length) == 0 &&
            cells->symbols[id].name[name.length] == '\0')
            return (uint8_t)id;

    struct span rest = name;
    uint32_t character = unicode_take(&rest);
    if (cells->named == SYMBOL_COUNT)
        return rest.length == 0 && glyph_standard(character) == '#' ? SYMBOL_SOME_WALL
                                                                    : SYMBOL_SOME_OTHER;
    memcpy(cells->symbols[cells->named].name, name.at, name.length);
    cells->symbols[cells->named].character = rest.length == 0 ? character : 0;
    return (uint8_t)cells->named++;
}

/* The columns that an editor gives a character, so that walls line up after a room's name. It must
 * not depend on the locale, as wcwidth does. */
static int32_t columns_of(uint32_t character)
{
    static const uint32_t wide[][2] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                       {0xf900, 0xfaff}, {0xff01, 0xff60}, {0x1f300, 0x1faff}};

    if ((character >= 0x300 && character <= 0x36f) || character == 0xfe0f)
        return 0;
    for (size_t i = 0; i < COUNT_OF(wide) && character >= wide[i][0]; i++)
        if (character <= wide[i][1])
            return 2;
    return 1;
}

/* Each of these returns the row's width, and stops soon after the limit. `out` may be NULL. */
static int32_t split_characters(const struct splitter *splitter, struct span row, char *out)
{
    int32_t x = 0;

    for (row = span_trim_end(row); row.length > 0 && x <= GRID_MOST_SIDE;) {
        const char *start = row.at;
        uint32_t character = unicode_take(&row);
        int32_t columns = character == '\t'
                              ? TAB_COLUMNS - x % TAB_COLUMNS
                              : int_min(columns_of(character), splitter->is_narrow ? 1 : 2);
        if (out && character != '\t' && columns > 0)
            memset(out + x,
                   symbol_named(splitter->cells, (struct span){start, (size_t)(row.at - start)}),
                   (size_t)columns);
        if (splitter->is_spaced && row.length > 0)
            unicode_take(&row);
        x += columns;
    }
    return x;
}

static int32_t split_fields(const struct splitter *splitter, struct span row, char *out)
{
    int32_t width = 0;

    for (int32_t x = 0; row.length > 0 && width <= GRID_MOST_SIDE; x++) {
        struct span field = fields_take(&row, splitter->separator);
        if (field.length == 0)
            continue;
        width = x + 1;
        if (out)
            out[x] = (char)symbol_named(splitter->cells, field);
    }
    return width;
}

static int32_t split_row(const struct splitter *splitter, struct span row, char *out)
{
    return splitter->separator ? split_fields(splitter, row, out)
                               : split_characters(splitter, row, out);
}

static bool is_spaced(struct span rows)
{
    for (int32_t x = 0; rows.length > 0; x++) {
        uint32_t character = unicode_take(&rows);
        if (character == '\n')
            x = -1;
        else if (x % 2 == 1 && character != ' ')
            return false;
    }
    return true;
}

/* In a grid that is all emoji, each is one cell. */
static bool has_no_ascii(struct span rows)
{
    for (size_t i = 0; i < rows.length; i++)
        if (rows.at[i] != '\n' && (uint8_t)rows.at[i] < 0x80)
            return false;
    return true;
}

static struct splitter choose_splitter(const struct rows *rows, struct cells *cells)
{
    static const char *const names[] = {
        ['\t'] = "tabs", [' '] = "spaces", [','] = "commas", [';'] = "semicolons"};
    struct span text = text_span(&rows->text);
    struct splitter splitter = {.cells = cells, .is_narrow = has_no_ascii(text)};

    if (!rows->has_header || rows->style == STYLE_CUB3D) {
        splitter.is_spaced = is_spaced(text);
        splitter.separator = (char)(splitter.is_spaced ? 0 : fields_separator(text));
    }
    cells->separator = names[splitter.is_spaced ? ' ' : (uint8_t)splitter.separator];
    cells->had_tabs = !splitter.separator && span_has(text, "\t");
    return splitter;
}

static bool split_rows(const struct rows *rows, struct cells *cells, struct report *report)
{
    struct splitter splitter = choose_splitter(rows, cells);
    struct point size = {1, 0};

    for (struct span rest = text_span(&rows->text); rest.length > 0; size.y++) {
        size.x = int_max(size.x, split_row(&splitter, span_cut(&rest, "\n"), NULL));
        if (size.x > GRID_MOST_SIDE || size.y == GRID_MOST_SIDE) {
            report_error(report, rows_place(rows, (struct point){0, size.y}),
                         "the grid is larger than the limit of %d by %d tiles", GRID_MOST_SIDE,
                         GRID_MOST_SIDE);
            return false;
        }
    }
    cells->grid = drawing_new(size.x, int_max(size.y, 1));

    char *out = cells->grid.glyphs;
    for (struct span rest = text_span(&rows->text); rest.length > 0; out += size.x)
        split_row(&splitter, span_cut(&rest, "\n"), out);
    return true;
}

/* The number at the end of a heading such as "7" or "V7", or the place of a letter; or -1. */
static int32_t heading_value(const struct cells *cells, struct point p)
{
    struct span name = span_of(cells->symbols[cells_at(cells, p)].name);
    int32_t value = -1;

    if (name.length == 1 && char_is_letter(name.at[0]))
        return char_lower(name.at[0]) - 'a' + 1;
    while (name.length > 0 && !char_is_digit(name.at[0]))
        name = span_after(name, 1);
    span_int32(name, 0, GRID_MOST_SIDE, &value);
    return value;
}

/* Whether the cells count upwards from the second on. A ruler starts again after 9, and a sheet's
 * letters are not followed past Z. */
static bool counts_up(const struct cells *cells, enum dir dir)
{
    enum { LETTERS = 26 };
    struct point p = point_step((struct point){0, 0}, dir);
    int32_t steps = 0;

    for (; drawing_contains(&cells->grid, point_step(p, dir)) && steps < LETTERS - 2;
         p = point_step(p, dir), steps++) {
        int32_t value = heading_value(cells, p);
        int32_t next = heading_value(cells, point_step(p, dir));
        if (value < 0 || (next != value + 1 && !(value == 9 && next == 0)))
            return false;
    }
    return steps >= LEAST_HEADINGS - 1 &&
           heading_value(cells, point_step((struct point){0, 0}, dir)) <= 2;
}

/* Keeps this many rows from the corner down, and all to its right. */
static void crop(struct drawing *grid, struct point corner, int32_t height)
{
    struct drawing body = drawing_new(grid->width - corner.x, height);

    FOR_EACH_TILE (p, drawing_rect(&body))
        drawing_put(&body, p, drawing_at(grid, (struct point){p.x + corner.x, p.y + corner.y}));
    free(grid->glyphs);
    *grid = body;
}

static void remove_headings(struct cells *cells)
{
    struct point corner = {counts_up(cells, DIR_S), counts_up(cells, DIR_E)};

    cells->had_headings =
        corner.x + corner.y > 0 && corner.x < cells->grid.width && corner.y < cells->grid.height;
    if (cells->had_headings)
        crop(&cells->grid, corner, cells->grid.height - corner.y);
}

static int32_t count_empty(const struct drawing *grid, int32_t top, int32_t height)
{
    return drawing_count(grid, rect_at((struct point){0, top}, grid->width, height), " ");
}

/* A spreadsheet saves the empty rows above and below a table. They stay if the table has empty
 * cells of its own, which then mean something. */
static void remove_empty_rows(struct drawing *grid)
{
    int32_t top = 0;
    int32_t end = grid->height;

    while (top < end && count_empty(grid, top, 1) == grid->width)
        top++;
    while (end > top && count_empty(grid, end - 1, 1) == grid->width)
        end--;
    if (end > top && end - top < grid->height && count_empty(grid, top, end - top) == 0)
        crop(grid, (struct point){0, top}, end - top);
}

static void count_row(struct cells *cells, int32_t y)
{
    for (struct point p = {0, y}, last_mark = NOWHERE; p.x < cells->grid.width; p.x++) {
        struct symbol *symbol = &cells->symbols[cells_at(cells, p)];
        if (symbol->count++ == 0)
            symbol->first = p;
        symbol->on_edge += drawing_on_edge(&cells->grid, p);
        if (cells_at(cells, p) == ' ')
            continue;
        cells->marks++;
        cells->inner_spaces += point_exists(last_mark) ? p.x - last_mark.x - 1 : 0;
        last_mark = p;
    }
}

/* A row that lacks a cell has all the later ones out of place, and which is missing is unknown. */
static bool has_its_shape(const struct rows *rows, const struct cells *cells, struct report *report)
{
    const struct symbol *space = &cells->symbols[' '];
    struct point size = {cells->grid.width, cells->grid.height};

    if (rows->size.x * (int64_t)rows->size.y > 0 &&
        (size.x != rows->size.x || size.y != rows->size.y)) {
        report_error(report, rows->place,
                     "the header promises %d by %d tiles, but the grid has %d by %d", rows->size.x,
                     rows->size.y, size.x, size.y);
        return false;
    }
    if (cells->separator && space->count > 0 && space->count == space->on_edge &&
        cells->inner_spaces == 0 && rows->style != STYLE_CUB3D && space->first.x > 0) {
        report_error(report,
                     rows_place(rows, (struct point){0, space->first.y + cells->had_headings}),
                     "split at its %s, row %d has %d cells, and another has %d", cells->separator,
                     space->first.y + 1, space->first.x, size.x);
        report_suggest(report, "give every row the same number of cells");
        return false;
    }
    return true;
}

struct cells *cells_split(const struct rows *rows, struct report *report)
{
    struct cells *cells = alloc_zeroed(1, sizeof *cells);

    cells->named = FIRST_NAMED;
    cells->symbols[SYMBOL_SOME_WALL] = (struct symbol){.name = "...", .character = 0x2588};
    cells->symbols[SYMBOL_SOME_OTHER] = (struct symbol){.name = "..."};
    for (int32_t c = ' '; c <= '~'; c++)
        cells->symbols[c] = (struct symbol){.name = {(char)c}, .character = (uint32_t)c};
    if (split_rows(rows, cells, report)) {
        if (!rows->has_header && cells->separator)
            remove_empty_rows(&cells->grid);
        if (!rows->has_header)
            remove_headings(cells);
        for (int32_t y = 0; y < cells->grid.height; y++)
            count_row(cells, y);
        if (has_its_shape(rows, cells, report))
            return cells;
    }
    cells_free(cells);
    return NULL;
}

void cells_free(struct cells *cells)
{
    if (cells)
        free(cells->grid.glyphs);
    free(cells);
}
