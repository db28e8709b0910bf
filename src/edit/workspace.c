#include "edit/workspace.h"

#include "edit/form.h"
#include "mapfile/glyph.h"
#include "mapfile/map_draft.h"

enum { CURSOR_MARGIN = 40 };

const char *workspace_open(struct workspace *workspace, struct span bytes)
{
    *workspace = (struct workspace){.gesture = {.brush = '#', .floor = '.'}, .stroke_start = -1};

    const char *problem = document_read(&workspace->document, bytes);
    if (problem)
        return problem;

    const struct sheet *sheet = &workspace->document.sheet;
    struct point start = sheet_find(sheet, '@');
    text_add_span(&workspace->history.bytes, bytes);
    workspace_point(workspace, point_exists(start) ? start : (struct point){1, 1});
    return NULL;
}

void workspace_free(struct workspace *workspace)
{
    document_free(&workspace->document);
    document_free(&workspace->clip);
    history_free(&workspace->history);
}

void workspace_blank_map(struct point size, struct text *out)
{
    struct rect grid = rect_at((struct point){0, 0}, size.x, size.y);

    text_add(out, "[map]\n");
    FOR_EACH_TILE (p, grid) {
        text_add_char(out, rect_has_on_edge(grid, p) ? '#' : '.');
        if (p.x == grid.last.x)
            text_add_char(out, '\n');
    }
}

void workspace_point(struct workspace *workspace, struct point tile)
{
    struct gesture *gesture = &workspace->gesture;
    int32_t margin = gesture->tool == GESTURE_SELECT ? 0 : CURSOR_MARGIN;

    gesture->cursor =
        rect_nearest(rect_grown(sheet_rect(&workspace->document.sheet), margin), tile);
    if (gesture->tool == GESTURE_PEN)
        gesture->anchor = gesture->cursor;
}

void workspace_pick(struct workspace *workspace, char glyph)
{
    workspace->gesture.brush = glyph;
    if (glyph_info(glyph)->role == GLYPH_GROUND && glyph_tile(glyph) == TILE_FLOOR)
        workspace->gesture.floor = glyph;
}

static void hold(struct gesture *gesture, enum gesture_tool tool, struct rect held,
                 struct point anchor)
{
    gesture->tool = tool;
    gesture->held = held;
    gesture->anchor = anchor;
    gesture->flip_x = gesture->flip_y = false;
    gesture->stop_count = 0;
}

void workspace_begin(struct workspace *workspace, enum gesture_tool tool)
{
    struct gesture *gesture = &workspace->gesture;
    struct rect held =
        gesture->tool == GESTURE_SELECT ? gesture_rect(gesture) : rect_around(gesture->cursor, 0);

    held = rect_overlap(held, sheet_rect(&workspace->document.sheet));
    if ((tool == GESTURE_MOVE || tool == GESTURE_PASTE) && rect_breadth(held) <= 0) {
        workspace->problem = "That is outside the map.";
        return;
    }
    if (tool == GESTURE_PASTE) {
        document_free(&workspace->clip);
        workspace->clip = document_copy(&workspace->document);
        workspace->clipped = held;
        gesture->clip = &workspace->clip;
    }
    if (tool == GESTURE_SELECT)
        gesture->cursor = rect_nearest(sheet_rect(&workspace->document.sheet), gesture->cursor);
    hold(gesture, tool, held, gesture->cursor);
    if (tool == GESTURE_ROUTE)
        workspace_add_stop(workspace);
}

void workspace_hold_all(struct workspace *workspace)
{
    hold(&workspace->gesture, GESTURE_MOVE, sheet_rect(&workspace->document.sheet),
         workspace->gesture.cursor);
}

bool workspace_begin_paste_again(struct workspace *workspace)
{
    if (workspace->gesture.clip)
        hold(&workspace->gesture, GESTURE_PASTE, workspace->clipped, workspace->clipped.first);
    return workspace->gesture.clip != NULL;
}

static void record(struct workspace *workspace, struct span bytes, struct point cursor_before)
{
    struct history *history = &workspace->history;

    if (!history_add(history, bytes, cursor_before, workspace->gesture.cursor))
        return;
    workspace->revision++;
    if (workspace->stroke_start >= 0 && history->done > workspace->stroke_start + 1)
        history_join(history);
}

/* Takes a changed copy of the document over, unless there was a problem with the change. */
static void adopt(struct workspace *workspace, struct document *changed, struct point shift)
{
    struct gesture *gesture = &workspace->gesture;
    struct point cursor_before = gesture->cursor;
    struct text bytes = {0};

    lines_write(&changed->lines, &bytes);
    if (bytes.length > MAP_MOST_BYTES || changed->lines.count > LINES_MOST) {
        workspace->problem = "That would make the file too large to load.";
        document_free(changed);
    } else {
        document_free(&workspace->document);
        workspace->document = *changed;
        workspace->drift = point_plus(workspace->drift, shift);
        gesture->cursor = point_plus(gesture->cursor, shift);
        if (gesture->tool != GESTURE_PASTE)
            gesture->anchor = point_plus(gesture->anchor, shift);
        record(workspace, text_span(&bytes), cursor_before);
    }
    text_free(&bytes);
}

void workspace_apply(struct workspace *workspace)
{
    struct document changed = document_copy(&workspace->document);
    struct point shift = {0, 0};
    const char *problem = gesture_apply(&workspace->gesture, &changed, &shift);

    if (problem) {
        workspace->problem = problem;
        document_free(&changed);
    } else {
        adopt(workspace, &changed, shift);
    }
}

void workspace_cancel(struct workspace *workspace)
{
    workspace->gesture.tool = GESTURE_PEN;
    workspace_point(workspace, workspace->gesture.cursor);
}

void workspace_finish_as(struct workspace *workspace, enum gesture_tool tool)
{
    workspace->gesture.tool = tool;
    workspace_apply(workspace);
    workspace_cancel(workspace);
}

struct route_stop *workspace_add_stop(struct workspace *workspace)
{
    struct gesture *gesture = &workspace->gesture;
    int32_t count = gesture->stop_count;

    if (count > 0 && point_equal(gesture->stops[count - 1].at, gesture->cursor))
        return &gesture->stops[count - 1];
    if (!glyph_is_in_room(sheet_glyph(&workspace->document.sheet, gesture->cursor))) {
        workspace->problem = "A stop must be on open floor.";
        return NULL;
    }
    if (count == GESTURE_MOST_STOPS) {
        workspace->problem = "A route that is laid by pointing has at most 64 stops.";
        return NULL;
    }
    gesture->stops[gesture->stop_count++] = (struct route_stop){gesture->cursor, 0, DIR_COUNT};
    return &gesture->stops[count];
}

void workspace_stroke(struct workspace *workspace, bool is_on)
{
    workspace->stroke_start = is_on ? workspace->history.done : -1;
}

void workspace_answer(struct workspace *workspace, struct map_field field, const char *value)
{
    struct document changed = document_copy(&workspace->document);

    form_answer(&changed, field, value);
    adopt(workspace, &changed, (struct point){0, 0});
}

void workspace_replace(struct workspace *workspace, struct span bytes)
{
    struct document other;
    const char *problem = document_read(&other, bytes);

    if (problem) {
        workspace->problem = problem;
        return;
    }
    workspace_stroke(workspace, false);
    adopt(workspace, &other, (struct point){0, 0});
    workspace_cancel(workspace);
}

static bool step(struct workspace *workspace, bool (*take)(struct history *, struct point *))
{
    if (!take(&workspace->history, &workspace->gesture.cursor))
        return false;
    document_free(&workspace->document);
    document_read(&workspace->document, text_span(&workspace->history.bytes));
    workspace->revision++;
    workspace_stroke(workspace, false);
    workspace_cancel(workspace);
    return true;
}

bool workspace_undo(struct workspace *workspace)
{
    return step(workspace, history_undo);
}

bool workspace_redo(struct workspace *workspace)
{
    return step(workspace, history_redo);
}
