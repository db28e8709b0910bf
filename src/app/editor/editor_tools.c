#include "app/editor/editor_tools.h"

#include "mapfile/glyph.h"

enum { WHEEL_ROWS = 3 };

static bool is_shape(enum gesture_tool tool)
{
    return tool >= GESTURE_LINE && tool <= GESTURE_ROOM;
}

static bool is_holding(enum gesture_tool tool)
{
    return tool == GESTURE_MOVE || tool == GESTURE_PASTE;
}

void editor_go(struct editor *editor, struct point tile)
{
    struct gesture *gesture = editor_gesture(editor);
    struct point from = gesture->cursor;

    workspace_point(&editor->workspace, tile);
    if (editor->is_pen_down && gesture->tool == GESTURE_PEN) {
        gesture->anchor = from;
        workspace_finish_as(&editor->workspace, GESTURE_PEN);
    }
}

void editor_pan(struct editor *editor, struct point by)
{
    struct gesture *gesture = editor_gesture(editor);
    struct rect grid =
        rect_union(sheet_rect(&editor->workspace.document.sheet), rect_around(gesture->cursor, 0));
    struct point to = rect_nearest(grid, point_plus(gesture->cursor, by));

    editor->camera.origin = point_plus(editor->camera.origin, point_minus(to, gesture->cursor));
    workspace_point(&editor->workspace, to);
}

void editor_type_glyph(struct editor *editor, char glyph)
{
    enum gesture_tool tool = editor_gesture(editor)->tool;

    workspace_pick(&editor->workspace, glyph);
    if (tool == GESTURE_PEN || tool == GESTURE_SELECT)
        editor_finish(editor);
}

static void begin_route(struct editor *editor)
{
    struct workspace *workspace = &editor->workspace;

    workspace_cancel(workspace);
    if (glyph_enemy(sheet_glyph(&workspace->document.sheet, workspace->gesture.cursor)) >= 0)
        workspace_begin(workspace, GESTURE_ROUTE);
    else
        editor_say(editor, "A route begins with the cursor on a Guard or a Seeker.");
}

void editor_use(struct editor *editor, enum gesture_tool tool)
{
    struct workspace *workspace = &editor->workspace;
    enum gesture_tool present = workspace->gesture.tool;

    editor_set_pen(editor, false);
    if (present == GESTURE_SELECT ? tool == present
                                  : tool == GESTURE_ERASE && present != GESTURE_PEN)
        workspace_cancel(workspace);
    else if (tool == present)
        editor_finish(editor);
    else if (tool == GESTURE_ROUTE)
        begin_route(editor);
    else if (tool == GESTURE_CROP && present != GESTURE_SELECT)
        editor_say(editor, "First select, with v, the part of the map to keep.");
    else if (tool == GESTURE_ERASE || tool == GESTURE_CROP)
        workspace_finish_as(workspace, tool);
    else if (is_shape(tool) && (is_shape(present) || present == GESTURE_SELECT))
        workspace->gesture.tool = tool;
    else
        workspace_begin(workspace, tool);
}

void editor_stamp(struct editor *editor)
{
    enum gesture_tool tool = editor_gesture(editor)->tool;

    if (tool == GESTURE_ROUTE)
        workspace_add_stop(&editor->workspace);
    else if (tool == GESTURE_PASTE)
        workspace_apply(&editor->workspace);
    else
        editor_finish(editor);
}

void editor_finish(struct editor *editor)
{
    enum gesture_tool tool = editor_gesture(editor)->tool;
    struct point anchor = editor_gesture(editor)->anchor;

    workspace_finish_as(&editor->workspace, tool == GESTURE_SELECT ? GESTURE_BLOCK : tool);
    if (tool == GESTURE_ROUTE)
        workspace_point(&editor->workspace, anchor);
}

void editor_mirror(struct editor *editor, bool left_to_right)
{
    struct gesture *gesture = editor_gesture(editor);
    bool is_whole = gesture->tool == GESTURE_PEN;
    bool is_in_place = is_whole || gesture->tool == GESTURE_SELECT;

    if (is_whole) {
        editor_set_pen(editor, false);
        workspace_hold_all(&editor->workspace);
        editor_say(editor, "The whole map is turned over. u takes that back.");
    } else if (is_in_place) {
        workspace_begin(&editor->workspace, GESTURE_MOVE);
    }
    if (!is_holding(gesture->tool)) {
        editor_say(editor, "First finish this with Enter, or drop it with Esc.");
        return;
    }
    gesture->flip_x ^= left_to_right;
    gesture->flip_y ^= !left_to_right;
    if (is_in_place)
        editor_finish(editor);
}

void editor_set_pen(struct editor *editor, bool is_down)
{
    editor->is_pen_down = is_down;
    workspace_stroke(&editor->workspace, is_down);
    if (is_down)
        editor_finish(editor);
}

bool editor_route_key(struct editor *editor, keycode key)
{
    struct gesture *gesture = editor_gesture(editor);
    bool is_pause = key >= '0' && key <= '9';

    if (gesture->tool != GESTURE_ROUTE || !(is_pause || key == 'f' || key == KEYCODE_BACKSPACE))
        return false;
    if (key == KEYCODE_BACKSPACE) {
        gesture->stop_count = int_max(gesture->stop_count - 1, 0);
        return true;
    }
    if (glyph_enemy(sheet_glyph(&editor->workspace.document.sheet, gesture->anchor)) !=
        ENEMY_GUARD) {
        editor_say(editor, "Only a Guard's stops have a pause or a facing.");
        return true;
    }

    struct route_stop *stop = workspace_add_stop(&editor->workspace);
    if (stop && is_pause)
        stop->pause_seconds = key - '0';
    else if (stop)
        stop->facing = (enum dir)((stop->facing + 1) % (DIR_COUNT + 1));
    return true;
}

static void press(struct editor *editor, enum mouse_button button, struct point tile)
{
    struct gesture *gesture = editor_gesture(editor);
    bool is_in_selection =
        gesture->tool == GESTURE_SELECT && rect_contains(gesture_rect(gesture), tile);

    editor_set_pen(editor, false);
    if (button == MOUSE_LEFT && is_in_selection)
        workspace_begin(&editor->workspace, GESTURE_MOVE);
    else if (button != MOUSE_LEFT || gesture->tool == GESTURE_SELECT)
        workspace_cancel(&editor->workspace);
    workspace_point(&editor->workspace, tile);
    if (button == MOUSE_RIGHT)
        workspace_begin(&editor->workspace, GESTURE_SELECT);
    else if (button == MOUSE_LEFT && gesture->tool == GESTURE_PEN)
        editor_set_pen(editor, true);
    else if (is_in_selection || is_shape(gesture->tool))
        gesture->anchor = tile;
}

static void release(struct editor *editor)
{
    const struct gesture *gesture = editor_gesture(editor);

    editor_set_pen(editor, false);
    if (gesture->tool == GESTURE_SELECT && point_equal(gesture->anchor, gesture->cursor))
        workspace_cancel(&editor->workspace);
    else if (gesture->tool != GESTURE_SELECT && gesture->tool != GESTURE_PEN)
        editor_stamp(editor);
}

void editor_mouse(struct editor *editor, struct mouse mouse)
{
    const struct camera *camera = &editor->camera;
    struct point origin =
        point_plus(camera->origin, point_minus(editor->workspace.drift, editor->drift));
    struct point tile = {origin.x + int_clamp(mouse.at.x / TILE_COLUMNS, 0, camera->width - 1),
                         origin.y + int_clamp(mouse.at.y - 1, 0, camera->height - 1)};

    if (mouse.button == MOUSE_WHEEL_UP || mouse.button == MOUSE_WHEEL_DOWN) {
        editor_pan(editor,
                   (struct point){0, mouse.button == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS});
    } else if (mouse.action == MOUSE_PRESS) {
        editor->is_dragging = true;
        press(editor, mouse.button, tile);
    } else if (editor->is_dragging) {
        editor_go(editor, tile);
        editor->is_dragging = mouse.action == MOUSE_DRAG;
        if (!editor->is_dragging)
            release(editor);
    }
}
