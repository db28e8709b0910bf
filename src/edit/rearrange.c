#include "edit/rearrange.h"

#include <stdlib.h>

#include "edit/follow.h"
#include "edit/rows.h"
#include "map/grid.h"

static const char *commit(struct document *document, const struct sheet *sheet,
                          struct rect_move move, struct point shift)
{
    struct follow follow = follow_begin(&document->sheet, sheet, move, false);
    struct file_lines lines = lines_copy(&document->lines);

    for (int32_t i = lines.count - 1; i >= 0; i--) {
        if (!part_is_about_a_tile(document_part(document, i)))
            continue;

        char *text = follow_line(&follow, document_part(document, i), document_text(document, i));
        char *line = text ? document_line_with(document, i, text) : NULL;
        if (line)
            lines_replace(&lines, i, line);
        else
            lines_remove(&lines, i);
        free(line);
        free(text);
    }
    follow_end(&follow);
    document_take_lines(document, lines);
    return rows_write(document, sheet, shift);
}

const char *rearrange_redraw(struct document *document, const struct sheet *sheet)
{
    return commit(document, sheet, (struct rect_move){.from = {{0, 0}, NOWHERE}},
                  (struct point){0, 0});
}

const char *rearrange_resize(struct document *document, struct rect rect)
{
    struct point shift = point_minus((struct point){0, 0}, rect.first);

    if (rect_length(rect) > GRID_MOST_SIDE)
        return "A map is at most 1024 tiles each way.";

    struct sheet sheet = sheet_cut(&document->sheet, rect);
    const char *problem =
        commit(document, &sheet,
               (struct rect_move){.from = sheet_rect(&document->sheet), .by = shift}, shift);
    sheet_free(&sheet);
    return problem;
}

const char *rearrange_move(struct document *document, struct rect_move move)
{
    struct sheet sheet = sheet_cut(&document->sheet, sheet_rect(&document->sheet));
    struct sheet piece = sheet_cut(&document->sheet, move.from);

    sheet_erase(&sheet, move.from);
    sheet_stamp(&sheet, &piece, &move);

    const char *problem = commit(document, &sheet, move, (struct point){0, 0});
    sheet_free(&piece);
    sheet_free(&sheet);
    return problem;
}

static void copy_lines(struct document *document, const struct document *source,
                       const struct sheet *sheet, struct rect_move move)
{
    struct follow follow = follow_begin(&source->sheet, sheet, move, true);

    for (int32_t i = 0; i < source->lines.count; i++) {
        enum part part = document_part(source, i);
        char *line = part_is_about_a_tile(part)
                         ? follow_line(&follow, part, document_text(source, i))
                         : NULL;
        if (line)
            document_add(document, part, line);
        free(line);
    }
    follow_end(&follow);
}

/* A map has one start, so a copy leaves it out. */
static void drop_second_start(struct sheet *piece, const struct sheet *sheet)
{
    if (point_exists(sheet_find(sheet, '@')) && point_exists(sheet_find(piece, '@'))) {
        struct sheet walled = sheet_cut(piece, rect_grown(sheet_rect(piece), 1));
        struct point start = sheet_find(&walled, '@');
        sheet_erase(&walled, rect_around(start, 0));
        sheet_draw(piece, sheet_find(piece, '@'), sheet_glyph(&walled, start));
        sheet_free(&walled);
    }
}

/* What lay there goes first, so that none of its lines is taken for the copy's. */
const char *rearrange_paste(struct document *document, const struct document *source,
                            struct rect_move move)
{
    struct sheet sheet = sheet_cut(&document->sheet, sheet_rect(&document->sheet));
    struct sheet piece = sheet_cut(&source->sheet, move.from);

    sheet_erase(&sheet, move_target(&move));
    drop_second_start(&piece, &sheet);

    const char *problem = rearrange_redraw(document, &sheet);
    sheet_stamp(&sheet, &piece, &move);
    if (!problem)
        problem = rearrange_redraw(document, &sheet);
    if (!problem)
        copy_lines(document, source, &sheet, move);
    sheet_free(&piece);
    sheet_free(&sheet);
    return problem;
}
