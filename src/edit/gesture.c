#include "edit/gesture.h"

#include "edit/form.h"
#include "edit/rearrange.h"
#include "edit/roster.h"

static struct rect_move move_of(const struct gesture *gesture)
{
    return (struct rect_move){gesture->held, point_minus(gesture->cursor, gesture->anchor),
                              gesture->flip_x, gesture->flip_y};
}

struct rect gesture_rect(const struct gesture *gesture)
{
    struct rect_move move = move_of(gesture);

    if (gesture->tool == GESTURE_MOVE || gesture->tool == GESTURE_PASTE)
        return move_target(&move);
    if (gesture->tool == GESTURE_FILL || gesture->tool == GESTURE_ROUTE)
        return rect_around(gesture->cursor, 0);
    return rect_between(gesture->anchor, gesture->cursor);
}

static bool uses_brush(enum gesture_tool tool)
{
    return tool <= GESTURE_BLOCK;
}

/* Floor that is drawn beyond the grid gets a wall beyond it. */
static const char *grow(const struct gesture *gesture, struct document *document,
                        struct point *shift)
{
    struct rect grid = sheet_rect(&document->sheet);
    struct rect drawn = gesture_rect(gesture);

    if (rect_contains(grid, drawn.first) && rect_contains(grid, drawn.last))
        return NULL;
    if (uses_brush(gesture->tool) && gesture->brush != '#')
        drawn = rect_grown(drawn, 1);
    grid = rect_union(grid, drawn);
    *shift = point_minus(*shift, grid.first);
    return rearrange_resize(document, grid);
}

static void draw_start(struct sheet *sheet, struct point at)
{
    for (struct point old; point_exists(old = sheet_find(sheet, '@'));)
        sheet_erase(sheet, rect_around(old, 0));
    sheet_draw(sheet, at, '@');
}

static const char *draw(const struct gesture *gesture, struct document *document,
                        struct point shift)
{
    struct sheet sheet = sheet_cut(&document->sheet, sheet_rect(&document->sheet));
    struct rect rect = rect_shifted(gesture_rect(gesture), shift);
    struct point cursor = point_plus(gesture->cursor, shift);

    if (gesture->tool == GESTURE_ROOM)
        sheet_draw_room(&sheet, rect, gesture->floor);
    else if (gesture->tool == GESTURE_ERASE)
        sheet_erase(&sheet, rect);
    else if (gesture->brush == '@')
        draw_start(&sheet, cursor);
    else if (gesture->tool == GESTURE_FILL)
        sheet_fill(&sheet, cursor, gesture->brush);
    else if (gesture->tool == GESTURE_OUTLINE)
        sheet_draw_outline(&sheet, rect, gesture->brush);
    else if (gesture->tool == GESTURE_BLOCK)
        sheet_draw_block(&sheet, rect, gesture->brush);
    else
        sheet_draw_line(&sheet, point_plus(gesture->anchor, shift), cursor, gesture->brush);

    const char *problem = rearrange_redraw(document, &sheet);
    sheet_free(&sheet);
    return problem;
}

/* A stop on a patrol point goes by its digit, where that could mean no other. */
static void add_stop(struct text *out, const struct roster *roster, struct point start,
                     struct route_stop stop)
{
    const struct roster_member *point = roster_at(roster, stop.at);

    if (out->length > 0)
        text_add_char(out, ',');
    if (point && char_is_digit(point->letter) &&
        roster_point(roster, point->letter, start) == point)
        text_add_char(out, point->letter);
    else
        text_printf(out, "%d:%d", stop.at.x, stop.at.y);
    if (stop.pause_seconds > 0)
        text_printf(out, "/%ds", stop.pause_seconds);
    if (stop.facing != DIR_COUNT)
        text_printf(out, "/%s", dir_names[stop.facing]);
}

static void lay_route(const struct gesture *gesture, struct document *document)
{
    bool is_ghost = sheet_glyph(&document->sheet, gesture->anchor) == 'W';
    struct roster roster = {0};
    struct text route = {0};
    bool has_cursor = false;

    if (!is_ghost) /* haunts are never named by a digit */
        roster = roster_of(&document->sheet);
    for (int32_t i = 0; i < gesture->stop_count; i++) {
        add_stop(&route, &roster, gesture->anchor, gesture->stops[i]);
        has_cursor |= point_equal(gesture->stops[i].at, gesture->cursor);
    }
    if (!has_cursor && glyph_is_in_room(sheet_glyph(&document->sheet, gesture->cursor)))
        add_stop(&route, &roster, gesture->anchor,
                 (struct route_stop){gesture->cursor, 0, DIR_COUNT});
    form_answer(document,
                (struct map_field){MAP_FIELD_ENEMY, is_ghost ? "haunts" : "route", gesture->anchor},
                text_string(&route));
    text_free(&route);
    roster_free(&roster);
}

static const char *put_down(const struct gesture *gesture, struct document *document,
                            struct point shift)
{
    struct rect_move move = move_of(gesture);

    if (gesture->tool == GESTURE_PASTE) {
        move.by = point_plus(move.by, shift);
        return rearrange_paste(document, gesture->clip, move);
    }
    move.from = rect_shifted(move.from, shift);
    return rearrange_move(document, move);
}

const char *gesture_apply(const struct gesture *gesture, struct document *document,
                          struct point *shift)
{
    enum gesture_tool tool = gesture->tool;

    *shift = (struct point){0, 0};
    if (tool == GESTURE_ROUTE)
        lay_route(gesture, document);
    if (tool == GESTURE_ROUTE || tool == GESTURE_SELECT)
        return NULL;
    if (tool == GESTURE_CROP) {
        *shift = point_minus(*shift, gesture_rect(gesture).first);
        return rearrange_resize(document, gesture_rect(gesture));
    }

    const char *problem =
        tool == GESTURE_FILL || tool == GESTURE_ERASE ? NULL : grow(gesture, document, shift);
    if (problem)
        return problem;
    return tool == GESTURE_MOVE || tool == GESTURE_PASTE ? put_down(gesture, document, *shift)
                                                         : draw(gesture, document, *shift);
}
