#include "edit/rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "mapfile/cells.h"

/* The legend's character for a glyph, or else the glyph itself; 0 if the legend has taken that. */
static uint32_t character_for(const struct map_legend *legend, char glyph)
{
    for (int32_t i = 0; i < legend->count; i++)
        if (legend->entries[i].glyph == glyph && legend->entries[i].character != ' ')
            return legend->entries[i].character;
    return map_legend_glyph(legend, (uint32_t)glyph) == glyph ? (uint32_t)glyph : 0;
}

static void add_to_legend(struct document *document, char glyph)
{
    for (const char *spare = "ACDEFIJKLMNOPQRTUVXYZacdefhijlmpqrstuvwxyz"; *spare; spare++) {
        if (!map_legend_glyph(&document->legend, (uint32_t)*spare)) {
            document_add(document, PART_LEGEND, (const char[]){*spare, ' ', '=', ' ', glyph, '\0'});
            return;
        }
    }
}

/* Spaces alone would not hold the grid's first row, last row or last column in place. At the edge
 * they are wall in any case. */
static void pin_edges(struct sheet *sheet)
{
    struct point last = sheet_rect(sheet).last;
    const struct rect edges[] = {{{0, 0}, {last.x, 0}}, {{0, last.y}, last}, {{last.x, 0}, last}};

    for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) {
        bool is_blank = true;
        FOR_EACH_TILE (p, edges[i])
            is_blank &= sheet_mark(sheet, p)->character == ' ';
        if (is_blank)
            sheet_draw(sheet, edges[i].first, '#');
    }
}

static void choose_characters(struct document *document, struct sheet *sheet)
{
    FOR_EACH_TILE (p, sheet_rect(sheet)) {
        struct sheet_mark *mark = sheet_mark(sheet, p);
        if (mark->character && map_legend_glyph(&document->legend, mark->character) == mark->glyph)
            continue;
        if (!character_for(&document->legend, mark->glyph))
            add_to_legend(document, mark->glyph);
        mark->character = character_for(&document->legend, mark->glyph);
        if (!mark->character)
            mark->character = (uint32_t)(mark->glyph ? mark->glyph : '#');
    }
}

static void add_cell(struct text *row, uint32_t character, char separator)
{
    if (separator && character == '"')
        text_add(row, "\"\"\"\"");
    else if (separator && character == (uint32_t)separator)
        text_printf(row, "\"%c\"", separator);
    else if (!separator || character != ' ')
        unicode_add(row, character);
}

/* `old` is the text of the row as it was, whose first cell is now at `shift_x`. */
static char *compose(const struct sheet *sheet, int32_t y, const char *old, int32_t shift_x,
                     char separator)
{
    struct cell_reader reader = cells_of(span_of(old), separator);
    struct row_cell cell;
    struct text row = {0};

    for (int32_t x = shift_x; x < 0; x++)
        cells_next(&reader, &cell);
    for (struct point p = {0, y}; p.x < sheet->width; p.x++) {
        uint32_t character = sheet_mark(sheet, p)->character;
        if (separator && p.x > 0)
            text_add_char(&row, separator);
        if (p.x >= shift_x && cells_next(&reader, &cell) && cell.character == character)
            text_add_span(&row, cell.text);
        else
            add_cell(&row, character, separator);
    }
    text_truncate(&row, span_trim_end(text_span(&row)).length);
    return text_release(&row);
}

static bool row_is_same(const struct sheet *old, const struct sheet *sheet, int32_t old_y,
                        int32_t y)
{
    for (int32_t x = 0; old->width == sheet->width && x < sheet->width; x++)
        if (sheet_mark(old, (struct point){x, old_y})->character !=
            sheet_mark(sheet, (struct point){x, y})->character)
            return false;
    return old->width == sheet->width;
}

static void rewrite_row(const struct document *document, struct file_lines *lines,
                        const struct sheet *sheet, int32_t old_y, struct point shift)
{
    int32_t index = document->rows[old_y];
    const char *old = document_text(document, index);

    if (shift.x == 0 && row_is_same(&document->sheet, sheet, old_y, old_y + shift.y))
        return;

    char *row = compose(sheet, old_y + shift.y, old ? old : "", shift.x, document->separator);
    char *line = old ? document_line_with(document, index, row) : NULL;
    lines_replace(lines, index, line ? line : row);
    free(line);
    free(row);
}

/* Rows `first` to `last` of the sheet become new lines from that index. */
static void insert_rows(struct file_lines *lines, int32_t index, const struct sheet *sheet,
                        int32_t first, int32_t last, char separator)
{
    for (int32_t y = int_max(first, 0); y <= int_min(last, sheet->height - 1); y++) {
        char *row = compose(sheet, y, "", 0, separator);
        lines_insert(lines, index++, row);
        free(row);
    }
}

/* It works from the bottom up, so that the indexes above stay good. */
static void write_lines(struct document *document, const struct sheet *sheet, struct point shift)
{
    struct file_lines lines = lines_copy(&document->lines);
    int32_t height = document->sheet.height;

    insert_rows(&lines, document->rows[height - 1] + 1, sheet, height + shift.y, INT32_MAX,
                document->separator);
    for (int32_t y = height - 1; y >= 0; y--) {
        if (y + shift.y < 0 || y + shift.y >= sheet->height)
            lines_remove(&lines, document->rows[y]);
        else
            rewrite_row(document, &lines, sheet, y, shift);
    }
    insert_rows(&lines, document->rows[0], sheet, 0, shift.y - 1, document->separator);
    document_take_lines(document, lines);
}

static bool reads_back(const struct sheet *read, const struct sheet *meant)
{
    bool is_same = read->width == meant->width && read->height == meant->height;

    for (int32_t y = 0; is_same && y < meant->height; y++)
        is_same = row_is_same(read, meant, y, y);
    return is_same;
}

const char *rows_write(struct document *document, const struct sheet *sheet, struct point shift)
{
    if (rect_breadth(sheet_rect(sheet)) == 0)
        return NULL;

    struct sheet written = sheet_cut(sheet, sheet_rect(sheet));
    if (document->sheet.height == 0)
        document_add(document, PART_ROW, "#");
    pin_edges(&written);
    choose_characters(document, &written);
    if (document->sheet.height > 0)
        write_lines(document, &written, shift);

    bool is_faithful = reads_back(&document->sheet, &written);
    sheet_free(&written);
    return is_faithful ? NULL : "Written down, that would be read as a different grid.";
}
