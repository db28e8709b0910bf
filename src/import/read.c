#include "import/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "import/census.h"
#include "import/doubt.h"
#include "import/plan.h"
#include "import/spaces.h"
#include "import/style_detect.h"

struct reader {
    const struct rows *rows;
    const struct cells *cells;
    enum style style;
    bool is_told;        /* the user has named the style, or the walls */
    struct legend given; /* by the user, or by a convention; it outranks the style */
    bool unknown[SYMBOL_COUNT];
    struct text *notes;
};

static void note_symbols(const struct reader *reader, const char *note, const bool *chosen)
{
    int32_t count = 0;

    for (int32_t id = 0; id < SYMBOL_COUNT; id++) {
        if (!chosen[id])
            continue;
        char *name = unicode_harmless(span_of(reader->cells->symbols[id].name));
        if (count++ == 0)
            text_printf(reader->notes, "%s (", note);
        text_printf(reader->notes, "%s%s", count > 1 ? " " : "", name);
        free(name);
    }
    if (count > 0)
        text_add(reader->notes, ")\n");
}

static bool is_unread(const struct reader *reader, const struct legend *legend, int32_t id)
{
    return reader->cells->symbols[id].count > 0 && !legend->glyphs[id];
}

/* Whether there is one of this letter, and it is in no word. */
static bool is_lone(const struct reader *reader, char letter)
{
    const struct symbol *symbol = &reader->cells->symbols[(uint8_t)letter];

    return symbol->count == 1 && !reader->given.glyphs[(uint8_t)letter] &&
           !plan_is_in_word(reader->cells, symbol->first);
}

/* Mazes mark their ends with one of a few pairs of letters. */
static void mark_ends(struct reader *reader)
{
    static const char pairs[][3] = {"SE", "SG", "SF", "ST", "SX", "se",
                                    "sg", "sf", "pg", "PE", "AB"};

    if (census_count(reader->cells, "@") > 0 || legend_has(&reader->given, '@'))
        return;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (is_lone(reader, pairs[i][0]) && is_lone(reader, pairs[i][1]) &&
            (pairs[i][0] != 'A' || census_count(reader->cells, "C") == 0)) {
            reader->given.glyphs[(uint8_t)pairs[i][0]] = '@';
            reader->given.glyphs[(uint8_t)pairs[i][1]] = '>';
            text_printf(reader->notes, "%c is the start, and %c the exit\n", pairs[i][0],
                        pairs[i][1]);
            return;
        }
    }
}

/* Of two symbols that are not 0 and 1, the one that goes all round is the wall. */
static void tell_two_apart(struct reader *reader)
{
    const struct cells *cells = reader->cells;
    int32_t wall = census_edge_symbol(cells);
    bool walls[SYMBOL_COUNT] = {0};

    if (census_kinds(cells) != 2 || wall == '0' || census_count(cells, "01") == cells->marks ||
        !census_encloses(cells, wall))
        return;
    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        if (is_unread(reader, &reader->given, id))
            reader->given.glyphs[id] = id == wall ? '#' : '.';
    walls[wall] = true;
    note_symbols(reader, "what goes all round is wall", walls);
}

static void apply_reading(const struct reader *reader, const struct reading *reading,
                          struct legend *legend)
{
    bool used[SYMBOL_COUNT] = {0};

    for (const char *c = reading->characters; *c; c++) {
        used[(uint8_t)*c] = is_unread(reader, legend, *c);
        if (used[(uint8_t)*c])
            legend->glyphs[(uint8_t)*c] = (char)(reading->glyph ? reading->glyph : *c);
    }
    if (reading->note)
        note_symbols(reader, reading->note, used);
}

/* Beside a legend that names the walls, only the plainest glyphs can be taken as read. */
static struct legend complete_legend(struct reader *reader)
{
    static const struct reading plainest[] = {{"#. @$>", 0, NULL}, {0}};
    const struct style_info *style = style_info(reader->style);
    struct legend legend = reader->given;
    bool floored[SYMBOL_COUNT] = {0};

    for (const struct reading *reading = style->readings ? style->readings : plainest;
         reading->characters; reading++)
        apply_reading(reader, reading, &legend);
    for (int32_t id = 0; id < SYMBOL_COUNT; id++) {
        if (is_unread(reader, &legend, id) && census_is_box(reader->cells, id))
            legend.glyphs[id] = '#';
        if (!is_unread(reader, &legend, id))
            continue;
        floored[id] = style->rest_is_floor &&
                      !(id < FIRST_NAMED && reader->rows->redefined[id] && !reader->is_told);
        reader->unknown[id] = !floored[id];
        legend.glyphs[id] = '.';
    }
    note_symbols(reader, "all else is floor", floored);
    return legend;
}

static struct drawing read_by_table(struct reader *reader)
{
    struct legend legend = complete_legend(reader);
    struct drawing drawing = drawing_new(reader->cells->grid.width, reader->cells->grid.height);

    for (size_t i = 0; i < drawing_area(&drawing); i++)
        drawing.glyphs[i] = legend.glyphs[(uint8_t)reader->cells->grid.glyphs[i]];
    return drawing;
}

static void keep_one_start(struct drawing *drawing, struct text *notes)
{
    int32_t starts = 0;

    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (drawing->glyphs[i] == '@' && starts++ > 0)
            drawing->glyphs[i] = '.';
    if (starts > 1)
        text_printf(notes, "kept the first of %d starts\n", starts);
}

void read_keep_doors_open(struct drawing *drawing)
{
    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (drawing->glyphs[i] == '+' && !drawing_fits_door(drawing, drawing_point(drawing, i)))
            drawing->glyphs[i] = '\'';
}

static void note_stages(const struct reader *reader)
{
    const struct rows *rows = reader->rows;
    const struct cells *cells = reader->cells;

    if (reader->style == STYLE_AUTO)
        text_printf(reader->notes, "read by the legend, from line %d\n", rows->place.line);
    else
        text_printf(reader->notes, "read as %s (--style %s), from line %d\n",
                    style_info(reader->style)->title, style_names[reader->style], rows->place.line);
    if (rows->count > 1)
        text_printf(reader->notes, "took grid %d of %d; --pick N takes another\n", rows->nth,
                    rows->count);
    if (rows->has_header && (rows->style == STYLE_NETHACK || rows->style == STYLE_CRAWL))
        text_add(reader->notes, "only the grid is read, not the lines that place things on it\n");
    if (rows->wrapper)
        text_printf(reader->notes, "the rows came with %s\n", rows->wrapper);
    if (cells->separator)
        text_printf(reader->notes, "there are %s between the cells\n", cells->separator);
    if (cells->had_headings)
        text_add(reader->notes, "the headings of the rows or columns are left out\n");
    if (cells->had_tabs)
        text_printf(reader->notes, "tabs stop every %d columns\n", TAB_COLUMNS);
}

/* A legend that names the walls replaces a style that was only guessed. */
static void choose_style(struct reader *reader, struct read_choices choices)
{
    if (choices.legend)
        reader->given = legend_parse(choices.legend, reader->cells);
    reader->is_told = choices.style != STYLE_AUTO || legend_has(&reader->given, '#');
    reader->style = choices.style;
    if (choices.style == STYLE_AUTO && (!reader->is_told || reader->rows->has_header))
        reader->style = style_detect(reader->rows, reader->cells);
}

static struct drawing read_cells(struct reader *reader)
{
    if (reader->style == STYLE_MATRIX)
        tell_two_apart(reader);
    if (reader->style == STYLE_MATRIX || reader->style == STYLE_PLAN || reader->style == STYLE_AUTO)
        mark_ends(reader);

    struct drawing drawing = reader->style == STYLE_PLAN ? plan_read(reader->cells, &reader->given,
                                                                     reader->unknown, reader->notes)
                                                         : read_by_table(reader);
    if (reader->style == STYLE_PLAN && reader->is_told)
        memset(reader->unknown, 0, sizeof reader->unknown);
    keep_one_start(&drawing, reader->notes);
    if (spaces_settle(&drawing))
        text_add(reader->notes, "the outer wall has a gap; what lies beyond it is solid\n");
    read_keep_doors_open(&drawing);
    return drawing;
}

static bool is_sure(const struct reader *reader, const struct drawing *drawing,
                    struct report *report)
{
    struct doubt doubt = {reader->rows, reader->cells, reader->style, &reader->given, report};

    if (!memchr(reader->unknown, 1, sizeof reader->unknown))
        return !doubt_drawing(&doubt, drawing, reader->is_told || reader->rows->has_header);
    doubt_symbols(&doubt, reader->unknown);
    return false;
}

struct foreign_grid read_grid(const struct rows *rows, struct read_choices choices,
                              struct report *report, struct text *notes)
{
    struct cells *cells = cells_split(rows, report);
    struct reader reader = {.rows = rows, .cells = cells, .notes = notes};

    if (!cells)
        return (struct foreign_grid){0};
    choose_style(&reader, choices);
    note_stages(&reader);

    struct foreign_grid grid = {read_cells(&reader), reader.style};
    if (!is_sure(&reader, &grid.drawing, report)) {
        free(grid.drawing.glyphs);
        grid.drawing.glyphs = NULL;
    }
    cells_free(cells);
    return grid;
}
