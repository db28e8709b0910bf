#include "app/editor/editor_keys.h"

#include <stdlib.h>

#include "app/editor/editor_forms.h"
#include "app/editor/editor_save.h"
#include "app/editor/editor_tools.h"
#include "app/editor/editor_trial.h"
#include "base/alloc.h"

enum { STRIDE = 5 };

static void show_commands(struct editor *editor);

static void confirm(struct editor *editor)
{
    if (editor_gesture(editor)->tool == GESTURE_PEN)
        editor_form_of_tile(editor);
    else
        editor_finish(editor);
}

static void escape(struct editor *editor)
{
    if (editor_gesture(editor)->tool == GESTURE_PEN && !editor->is_pen_down)
        editor_say(editor, "q leaves the editor, and ? lists its keys.");
    editor_set_pen(editor, false);
    workspace_cancel(&editor->workspace);
}

static void toggle_pen(struct editor *editor)
{
    workspace_cancel(&editor->workspace);
    editor_set_pen(editor, !editor->is_pen_down);
}

static void pick_up_glyph(struct editor *editor)
{
    char glyph = sheet_glyph(&editor->workspace.document.sheet, editor_gesture(editor)->cursor);

    if (palette_index(glyph) >= 0)
        workspace_pick(&editor->workspace, glyph);
}

static void paste_again(struct editor *editor)
{
    if (!workspace_begin_paste_again(&editor->workspace))
        editor_say(editor, "Nothing has been copied yet.");
}

static void mirror(struct editor *editor)
{
    editor_mirror(editor, true);
}

static void flip(struct editor *editor)
{
    editor_mirror(editor, false);
}

static void undo(struct editor *editor)
{
    if (!workspace_undo(&editor->workspace))
        editor_say(editor, "There is nothing to undo.");
}

static void redo(struct editor *editor)
{
    if (!workspace_redo(&editor->workspace))
        editor_say(editor, "There is nothing to redo.");
}

static void centre(struct editor *editor)
{
    struct camera *camera = &editor->camera;

    camera->origin = point_minus(editor_gesture(editor)->cursor,
                                 (struct point){camera->width / 2, camera->height / 2});
}

static void toggle(struct editor *editor, bool *layer, const char *name)
{
    *layer = !*layer;
    editor_say(editor, "%s: %s.", name, *layer ? "shown" : "hidden");
}

static void toggle_light(struct editor *editor)
{
    toggle(editor, &editor->layers.light, "Light");
}

static void toggle_cones(struct editor *editor)
{
    toggle(editor, &editor->layers.cones, "Cones");
}

static void toggle_routes(struct editor *editor)
{
    toggle(editor, &editor->layers.routes, "Routes");
}

static void toggle_heat(struct editor *editor)
{
    toggle(editor, &editor->layers.heat, "Heat, in tenths of the time that each tile is watched");
}

static const struct command_row {
    keycode key; /* KEYCODE_NONE for a heading */
    const char *label, *note;
    void (*run)(struct editor *editor); /* or else the tool is used */
    enum gesture_tool tool;
    bool ends_gesture;
} commands[] = {
    {.label = "Draw: arrows move, with Shift by five, and typing a glyph draws it"},
    {KEYCODE_TAB, "Palette", "Every glyph, and what it is for.", .run = editor_choose_brush},
    {' ', "Draw the brush again", "The left mouse button draws too.", .run = editor_stamp},
    {'r', "Room", "Walls round a floor, from here to a far corner.", .tool = GESTURE_ROOM},
    {'l', "Line", "From here to wherever you move.", .tool = GESTURE_LINE},
    {'t', "Rectangle", "Its outline, in the brush.", .tool = GESTURE_OUTLINE},
    {'T', "Solid block", "A filled rectangle.", .tool = GESTURE_BLOCK},
    {'f', "Fill", "All that is joined to this tile and like it.", .tool = GESTURE_FILL},
    {'d', "Pen down or up", "Draw as you move.", .run = toggle_pen},
    {'i', "Take this tile as the brush", "", .run = pick_up_glyph},
    {'x', "Erase", "This tile or the selection. So do Backspace and Delete.",
     .tool = GESTURE_ERASE},
    {'u', "Undo", "Without limit.", .run = undo, .ends_gesture = true},
    {'y', "Redo", "", .run = redo, .ends_gesture = true},
    {.label = "Describe"},
    {KEYCODE_ENTER, "Details of what is here",
     "A key's name, a note's text, an enemy's orders, a room's name, a hint.", .run = confirm},
    {'w', "Lay a route", "Start on a Guard or a Seeker, and point out its stops.",
     .tool = GESTURE_ROUTE},
    {'e', "The map's settings", "Its name, brief, ending, goal, par and kit.",
     .run = editor_form_of_map, .ends_gesture = true},
    {.label = "Try it"},
    {'p', "Play from the cursor", "Or from the start, if nobody could stand here.",
     .run = editor_play_from_cursor, .ends_gesture = true},
    {'P', "Play from the start", "Esc comes back.", .run = editor_play_from_start,
     .ends_gesture = true},
    {'a', "Have the bot solve it", "It shows its way, and offers a par.", .run = editor_solve,
     .ends_gesture = true},
    {'j', "List the faults", "And go to one.", .run = editor_choose_fault, .ends_gesture = true},
    {.label = "Rearrange: names, routes and hints follow"},
    {'v', "Select", "From here to a far corner. The right mouse button selects too.",
     .tool = GESTURE_SELECT},
    {'m', "Move", "The selection, or what is under the cursor.", .tool = GESTURE_MOVE},
    {'c', "Copy", "The selection, or what is under the cursor.", .tool = GESTURE_PASTE},
    {'V', "Paste the last copy again", "", .run = paste_again, .ends_gesture = true},
    {'|', "Mirror left to right", "The selection, what you are carrying, or else the map.",
     .run = mirror},
    {'-', "Flip top to bottom", "The selection, what you are carrying, or else the map.",
     .run = flip},
    {'X', "Crop the map to the selection", "To make the map larger, draw outside it.",
     .tool = GESTURE_CROP},
    {.label = "Look: PgUp, PgDn, Home, End and the wheel pan"},
    {'z', "Centre the view", "", .run = centre},
    {'h', "Heat", "How much of the time each tile is watched.", .run = toggle_heat},
    {'L', "Light", "Show or hide it.", .run = toggle_light},
    {'C', "Cones", "What each watcher sees at the start.", .run = toggle_cones},
    {'R', "Routes", "Show or hide them.", .run = toggle_routes},
    {.label = "The file"},
    {'s', "Save", "So does Ctrl-S. A map with faults can be saved.", .run = editor_save,
     .ends_gesture = true},
    {'q', "Quit", "It asks before it loses anything.", .run = editor_quit, .ends_gesture = true},
    {KEYCODE_ESCAPE, "Cancel", "Drop the tool that is in use.", .run = escape},
    {'?', "This list", "", .run = show_commands},
};

static void run_key(struct editor *editor, keycode key)
{
    for (const struct command_row *row = commands; row < commands + COUNT_OF(commands); row++) {
        if (row->key != key || key == KEYCODE_NONE)
            continue;
        if (row->ends_gesture || (key == KEYCODE_ENTER && editor->is_pen_down)) {
            editor_set_pen(editor, false);
            workspace_cancel(&editor->workspace);
        }
        if (row->run)
            row->run(editor);
        else
            editor_use(editor, row->tool);
        return;
    }
    editor_say(editor, "That key draws nothing. Tab shows the glyphs, and ? the commands.");
}

static void show_commands(struct editor *editor)
{
    struct menu menu = {.title = "The editor's keys"};

    for (const struct command_row *row = commands; row < commands + COUNT_OF(commands); row++) {
        if (row->key == KEYCODE_NONE) {
            menu_add_heading(&menu, row->label);
        } else if (row->key != '?') {
            char *label = string_printf("%-6s %s", key_cap(row->key).text, row->label);
            menu_add(&menu, row->key, label, "", row->note);
            free(label);
        }
    }

    keycode key = ui_choose(editor->ui, &menu, "do it");
    menu_clear(&menu);
    if (key > 0)
        run_key(editor, key);
}

/* With no tool in use, a stride stops at the map's edge, and only a single step leaves it. */
static struct point stride_end(struct editor *editor, struct point step, int32_t stride)
{
    const struct gesture *gesture = editor_gesture(editor);
    struct rect grid = sheet_rect(&editor->workspace.document.sheet);
    struct point to = point_plus(gesture->cursor, (struct point){step.x * stride, step.y * stride});
    bool stays_inside =
        stride > 1 && gesture->tool == GESTURE_PEN && rect_contains(grid, gesture->cursor);

    return stays_inside ? rect_nearest(grid, to) : to;
}

/* True if it was a key that moves. */
static bool move(struct editor *editor, keycode key, int32_t stride)
{
    struct point step = {(key == KEYCODE_RIGHT) - (key == KEYCODE_LEFT),
                         (key == KEYCODE_DOWN) - (key == KEYCODE_UP)};
    struct point page = {(key == KEYCODE_END) - (key == KEYCODE_HOME),
                         (key == KEYCODE_PAGE_DOWN) - (key == KEYCODE_PAGE_UP)};

    if (step.x || step.y)
        editor_go(editor, stride_end(editor, step, stride));
    if (page.x || page.y)
        editor_pan(editor, (struct point){page.x * editor->camera.width / 2,
                                          page.y * editor->camera.height / 2});
    return step.x || step.y || page.x || page.y;
}

static keycode plain_key(keycode key)
{
    if (key == KEYCODE_BACKSPACE || key == KEYCODE_DELETE)
        return 'x';
    if (key == KEYCODE_CONTROL('S') || key == KEYCODE_CONTROL('Y'))
        return key == KEYCODE_CONTROL('S') ? 's' : 'y';
    return key < KEYCODE_COUNT ? key : key_shortcut(key);
}

static void take_key(struct editor *editor, keycode key, bool shift)
{
    if (move(editor, key, shift ? STRIDE : 1) || editor_route_key(editor, key))
        return;
    if (palette_glyph(plain_key(key)))
        editor_type_glyph(editor, palette_glyph(plain_key(key)));
    else
        run_key(editor, plain_key(key));
}

static void click_bar(struct editor *editor, struct point at)
{
    for (int32_t i = 0; i < editor->button_count; i++) {
        struct button button = editor->buttons[i];
        if (at.y != button.box.y || at.x < button.box.x || at.x >= button.box.x + button.box.width)
            continue;
        if (button.brush)
            workspace_pick(&editor->workspace, button.brush);
        else
            take_key(editor, button.key, false);
        return;
    }
}

void editor_take_input(struct editor *editor, struct input input)
{
    struct mouse mouse = input.mouse;
    int32_t par = editor->offered_par;

    if (input.type == INPUT_KEY || mouse.action == MOUSE_PRESS)
        editor->offered_par = 0;
    if (input.type == INPUT_KEY && input.key == KEYCODE_ENTER && par > 0)
        editor_set_par(editor, par);
    else if (input.type == INPUT_KEY)
        take_key(editor, input.key, input.shift);
    else if (mouse.action != MOUSE_PRESS ||
             (mouse.at.y >= 1 && mouse.at.y <= editor->camera.height))
        editor_mouse(editor, mouse);
    else if (mouse.button == MOUSE_LEFT)
        click_bar(editor, mouse.at);
}
