#include "edit/document.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "mapfile/cells.h"
#include "mapfile/map_draft.h"

static const enum map_section sections[] = {
    [PART_ROW] = SECTION_MAP,    [PART_LEGEND] = SECTION_LEGEND, [PART_THING] = SECTION_THINGS,
    [PART_ROOM] = SECTION_ROOMS, [PART_ENEMY] = SECTION_ENEMIES, [PART_HINT] = SECTION_HINTS,
};

static enum part part_of(const struct map_cursor *at)
{
    if (at->role == LINE_HEADING || at->role == LINE_SETTING)
        return at->role == LINE_HEADING ? PART_HEADING : PART_SETTING;
    if (at->role == LINE_ROW)
        return PART_ROW;
    for (enum part part = PART_LEGEND; at->role == LINE_ENTRY && part <= PART_HINT; part++)
        if (sections[part] == at->section)
            return part;
    return PART_OTHER;
}

static void mean(struct document *document, const struct map_cursor *at, enum part part)
{
    struct span text = at->line.text;

    document->meanings[at->line.number - 1] = (struct line_meaning){
        part, at->section,
        part == PART_OTHER ? NULL : string_printf("%.*s", (int)text.length, text.at),
        (size_t)at->line.indent};
}

/* Returns the number of rows. A blank line between two of them is one too. */
static int32_t read_meanings(struct document *document, const struct map_layout *layout)
{
    int32_t count = 0;
    int32_t height = 0;

    document->body_end = layout->lines_before;
    for (struct map_cursor at = map_cursor_start(layout); map_cursor_next(&at);) {
        bool is_gap = at.role == LINE_BLANK && at.had_row && at.section == layout->grid_section;
        mean(document, &at, part_of(&at));
        document->body_end = at.line.number;
        if (at.role == LINE_ROW || is_gap)
            document->rows[count++] = at.line.number - 1;
        if (at.role == LINE_ROW)
            height = count;
    }
    return height;
}

/* Returns its number of cells. `marks` may be NULL. */
static int32_t read_row(const struct document *document, int32_t y, struct sheet_mark *marks)
{
    const char *text = document_text(document, document->rows[y]);
    struct cell_reader reader = cells_of(span_of(text ? text : ""), document->separator);
    struct row_cell cell;
    int32_t x = 0;

    for (; cells_next(&reader, &cell); x++)
        if (marks)
            marks[x] = (struct sheet_mark){cell.character,
                                           map_legend_glyph(&document->legend, cell.character)};
    return x;
}

static bool read_sheet(struct document *document, int32_t height)
{
    struct sheet *sheet = &document->sheet;
    int32_t width = 0;

    for (int32_t y = 0; y < height; y++)
        width = int_max(width, read_row(document, y, NULL));
    if (int_max(width, height) > GRID_MOST_SIDE)
        return false;
    *sheet = (struct sheet){width, height,
                            alloc_zeroed((size_t)width * (size_t)height + 1, sizeof *sheet->marks)};
    for (int32_t y = 0; y < height; y++) {
        struct sheet_mark *marks = sheet_mark(sheet, (struct point){0, y});
        for (int32_t x = read_row(document, y, marks); x < width; x++)
            marks[x] = (struct sheet_mark){' ', map_legend_glyph(&document->legend, ' ')};
    }
    return true;
}

/* False if the grid is past the limit, and then the sheet is empty. */
static bool understand(struct document *document, struct file_lines lines)
{
    struct text source = {0};
    struct map_layout layout;

    lines_decode(&lines, &source);
    map_layout_init(&layout, text_span(&source), MAP_FORMAT);
    *document = (struct document){
        .lines = lines,
        .meanings = alloc_zeroed((size_t)lines.count + 1, sizeof *document->meanings),
        .rows = alloc_zeroed((size_t)lines.count + 1, sizeof *document->rows),
        .legend = layout.legend,
        .separator = layout.separator,
    };

    int32_t height = read_meanings(document, &layout);
    text_free(&source);
    return read_sheet(document, height);
}

const char *document_read(struct document *document, struct span bytes)
{
    struct file_lines lines;
    const char *problem = bytes.length > MAP_MOST_BYTES
                              ? "the file is larger than the limit of 8 MiB"
                              : lines_read(&lines, bytes);

    *document = (struct document){0};
    if (problem || understand(document, lines))
        return problem;
    document_free(document);
    return "the grid is larger than the limit of 1024 tiles each way";
}

struct document document_copy(const struct document *document)
{
    struct document copy;

    understand(&copy, lines_copy(&document->lines));
    return copy;
}

void document_free(struct document *document)
{
    for (int32_t i = 0; i < document->lines.count; i++)
        free(document->meanings[i].text);
    free(document->meanings);
    free(document->rows);
    sheet_free(&document->sheet);
    lines_free(&document->lines);
    *document = (struct document){0};
}

char *document_line_with(const struct document *document, int32_t index, const char *text)
{
    const struct line_meaning *meaning = &document->meanings[index];
    const char *line = document->lines.at[index].text;

    return string_printf("%.*s%s%s", (int)meaning->offset, line, text,
                         line + meaning->offset + strlen(meaning->text));
}

void document_take_lines(struct document *document, struct file_lines lines)
{
    document_free(document);
    understand(document, lines);
}

void document_replace(struct document *document, int32_t index, const char *text)
{
    struct file_lines lines = lines_copy(&document->lines);
    char *line = document_line_with(document, index, text);

    lines_replace(&lines, index, line);
    free(line);
    document_take_lines(document, lines);
}

void document_insert(struct document *document, int32_t index, const char *text)
{
    struct file_lines lines = lines_copy(&document->lines);

    lines_insert(&lines, index, text);
    document_take_lines(document, lines);
}

void document_remove(struct document *document, int32_t index)
{
    struct file_lines lines = lines_copy(&document->lines);

    lines_remove(&lines, index);
    document_take_lines(document, lines);
}

static bool is_blank(const struct document *document, int32_t index)
{
    return span_trim(span_of(document->lines.at[index].text)).length == 0;
}

/* After the settings at the top. The first of them goes just above the grid or a heading. */
static int32_t place_setting(struct document *document)
{
    int32_t after_last = 0;
    int32_t index = 0;

    for (; index < document->body_end; index++) {
        if (document_part(document, index) == PART_SETTING)
            after_last = index + 1;
        else if (document_part(document, index) != PART_OTHER)
            break;
    }
    if (after_last == 0 && index < document->body_end)
        document_insert(document, index, "");
    return after_last > 0 ? after_last : index;
}

/* Returns the index beneath the new heading. */
static int32_t add_heading(struct document *document, enum map_section section)
{
    char *heading = string_printf("[%s]", map_section_names[section]);
    int32_t index = document->body_end;

    while (index > 0 &&
           (is_blank(document, index - 1) ||
            span_starts(span_trim(span_of(document->lines.at[index - 1].text)), "```")))
        index--;
    document_insert(document, index, heading);
    free(heading);
    if (index == 0)
        return 1;
    document_insert(document, index, "");
    return index + 2;
}

static int32_t place_entry(struct document *document, enum part part)
{
    for (int32_t i = document->lines.count - 1; i >= 0; i--)
        if (document->meanings[i].section == sections[part] &&
            (document_part(document, i) == part || document_part(document, i) == PART_HEADING))
            return i + 1;
    return add_heading(document, sections[part]);
}

int32_t document_add(struct document *document, enum part part, const char *text)
{
    int32_t index = part == PART_SETTING ? place_setting(document) : place_entry(document, part);

    document_insert(document, index, text);
    return index;
}
