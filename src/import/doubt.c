#include "import/doubt.h"

#include <stdlib.h>
#include <string.h>

#include "import/census.h"

enum { MOST_LISTED = 8 };

/* The commonest of the symbols, which is then struck off; or -1. */
static int32_t take_commonest(const struct cells *cells, bool *among)
{
    int32_t best = -1;

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        if (among[id] && cells->symbols[id].count > (best < 0 ? 0 : cells->symbols[best].count))
            best = id;
    if (best >= 0)
        among[best] = false;
    return best;
}

/* As in "'1' (31), '0' (20) and 2 more". */
static void list_symbols(const struct cells *cells, const bool *chosen, struct text *out)
{
    bool left[SYMBOL_COUNT];
    int32_t count = 0;

    memcpy(left, chosen, sizeof left);
    for (int32_t id; (id = take_commonest(cells, left)) >= 0; count++)
        if (count < MOST_LISTED)
            text_printf(out, "%s'%s' (%d)", count > 0 ? ", " : "", cells->symbols[id].name,
                        cells->symbols[id].count);
    if (count > MOST_LISTED)
        text_printf(out, " and %d more", count - MOST_LISTED);
}

static char guess_meaning(const struct symbol *symbol)
{
    static const struct reading guesses[] = {
        {"#|-", '#', NULL}, {"Dd", '+', NULL},  {"$Cc", '$', NULL},
        {"Kk", 'k', NULL},  {"Ee>", '>', NULL}, {0},
    };

    if (symbol->character == 0 || symbol->character > '~')
        return '.';
    if (symbol->count == 1 && strchr("@PpSs", symbol->name[0]))
        return '@';
    for (const struct reading *guess = guesses; guess->characters; guess++)
        if (strchr(guess->characters, symbol->name[0]))
            return guess->glyph;
    return '.';
}

/* A 1 is the usual wall, and otherwise whatever has the edge, unless that is the usual floor. */
static int32_t guess_wall(const struct cells *cells, const bool *unknown)
{
    bool others[SYMBOL_COUNT];
    int32_t edge = census_edge_symbol(cells);

    if (unknown['1'] && cells->symbols['1'].count > 0 && !census_encloses(cells, edge))
        return '1';
    if (edge != '.')
        return edge;
    memcpy(others, unknown, sizeof others);
    others['.'] = others[' '] = false;
    return take_commonest(cells, others);
}

static void suggest_legend(const struct doubt *doubt, const bool *unknown, bool names_walls)
{
    const struct cells *cells = doubt->cells;
    struct legend guess = *doubt->given;
    struct text words = {0};
    int32_t wall = names_walls && !legend_has(&guess, '#') ? guess_wall(cells, unknown) : -1;

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        if (unknown[id] && !guess.glyphs[id])
            guess.glyphs[id] =
                (char)(id == wall || census_is_box(cells, id) ? '#'
                                                              : guess_meaning(&cells->symbols[id]));
    legend_write(&guess, cells, &words);
    report_suggest(doubt->report, "say what the cells mean, mending this guess: --legend %s",
                   text_string(&words));
    text_free(&words);
}

void doubt_symbols(const struct doubt *doubt, const bool unknown[static SYMBOL_COUNT])
{
    const struct cells *cells = doubt->cells;
    struct text list = {0};
    bool left[SYMBOL_COUNT];

    memcpy(left, unknown, sizeof left);

    struct point first = cells->symbols[take_commonest(cells, left)].first;
    list_symbols(cells, unknown, &list);
    report_error(doubt->report,
                 rows_place(doubt->rows, (struct point){cells->separator ? 0 : first.x, first.y}),
                 "read as %s of %dx%d, this has cells of unknown meaning: %s",
                 style_info(doubt->style)->title, cells->grid.width, cells->grid.height,
                 text_string(&list));
    suggest_legend(doubt, unknown, unknown[census_edge_symbol(cells)]);
    text_free(&list);
}

static void doubt_reading(const struct doubt *doubt, const char *reason)
{
    const struct cells *cells = doubt->cells;
    struct text list = {0};
    bool all[SYMBOL_COUNT];

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        all[id] = cells->symbols[id].count > 0;
    list_symbols(cells, all, &list);
    report_error(doubt->report, doubt->rows->place, "read as %s of %dx%d, %s; its cells are %s",
                 style_info(doubt->style)->title, cells->grid.width, cells->grid.height, reason,
                 text_string(&list));
    suggest_legend(doubt, all, true);
    text_free(&list);
}

/* Whether it has both side walls and lacks an end wall, as a grid that a blank line has cut in two.
 */
static bool is_cut_short(const struct drawing *drawing)
{
    int32_t width = drawing->width;
    int32_t height = drawing->height;
    int32_t north = drawing_count(drawing, rect_at((struct point){0, 0}, width, 1), SOLIDS);
    int32_t south =
        drawing_count(drawing, rect_at((struct point){0, height - 1}, width, 1), SOLIDS);

    return drawing_count(drawing, rect_at((struct point){0, 0}, 1, height), "#") == height &&
           drawing_count(drawing, rect_at((struct point){width - 1, 0}, 1, height), "#") ==
               height &&
           width - int_min(north, south) > int_max(2, width / 3);
}

static const char *find_oddity(const struct doubt *doubt, const struct drawing *drawing,
                               bool is_certain)
{
    enum { LEAST_MEAN_AREA = 3, MOST_MARKS_PER_FLOOR = 12 };
    int32_t *labels = drawing_label(drawing, drawing_is_passable);
    int32_t floor = 0;
    int32_t areas = 0;

    for (size_t i = 0; i < drawing_area(drawing); i++) {
        floor += labels[i] >= 0;
        areas = int_max(areas, labels[i] + 1);
    }
    free(labels);
    if (floor < 2)
        return "this grid has no floor to play on";
    if (is_certain)
        return NULL;
    if (doubt->style == STYLE_MATRIX && !legend_has(doubt->given, '#') &&
        !census_encloses(doubt->cells, '1'))
        return "no ring of 1s goes round this grid, so either 0 or 1 could be its walls";
    if (drawing_count(drawing, drawing_rect(drawing), SOLIDS "~\"") == 0)
        return "this grid has no walls";
    if (doubt->style == STYLE_PLAN && floor * MOST_MARKS_PER_FLOOR < doubt->cells->marks)
        return "this grid is nearly all wall";
    return areas > LEAST_MEAN_AREA && floor < LEAST_MEAN_AREA * areas
               ? "this grid's floor is all in scraps"
               : NULL;
}

bool doubt_drawing(const struct doubt *doubt, const struct drawing *drawing, bool is_certain)
{
    const char *oddity = find_oddity(doubt, drawing, is_certain);

    if (!is_certain && !doubt->rows->is_all && is_cut_short(drawing)) {
        report_error(
            doubt->report, doubt->rows->place,
            "this grid lacks an end wall, as if a blank line or other text had cut it short");
        report_suggest(doubt->report,
                       "take out any line between its rows; if it is whole, give --style %s",
                       style_names[doubt->style == STYLE_AUTO ? STYLE_PLAN : doubt->style]);
        return true;
    }
    if (oddity)
        doubt_reading(doubt, oddity);
    return oddity != NULL;
}
