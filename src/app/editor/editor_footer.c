#include "app/editor/editor_footer.h"

#include <stdlib.h>

#include "edit/form.h"
#include "mapfile/glyph.h"

enum { MOST_TIPS = 12 };

struct tip {
    const char *cap, *label;
    keycode key; /* that a click on it gives */
};

#define TIP_ESCAPE                      \
    {                                   \
        "Esc", "cancel", KEYCODE_ESCAPE \
    }
#define TIP_DRAW                          \
    {                                     \
        "Enter", "draw it", KEYCODE_ENTER \
    }
#define TIP_MIRROR        \
    {"|", "mirror", '|'}, \
    {                     \
        "-", "flip", '-'  \
    }

static const struct {
    const char *name, *advice;
    struct tip tips[MOST_TIPS];
} modes[GESTURE_COUNT] = {
    [GESTURE_PEN] = {NULL,
                     NULL,
                     {{"?", "help", '?'},
                      {"r", "room", 'r'},
                      {"l", "line", 'l'},
                      {"f", "fill", 'f'},
                      {"v", "select", 'v'},
                      {"u", "undo", 'u'},
                      {"p", "play", 'p'},
                      {"s", "save", 's'},
                      {"q", "quit", 'q'},
                      {"x", "erase", 'x'},
                      {"e", "settings", 'e'},
                      {"a", "solve", 'a'}}},
    [GESTURE_LINE] = {"Line",
                      "move to the other end. Type a glyph to change it.",
                      {TIP_DRAW, TIP_ESCAPE}},
    [GESTURE_OUTLINE] = {"Rectangle",
                         "move to the far corner. Type a glyph to change it.",
                         {TIP_DRAW, {"T", "solid", 'T'}, TIP_ESCAPE}},
    [GESTURE_BLOCK] = {"Block",
                       "move to the far corner. Type a glyph to change it.",
                       {TIP_DRAW, {"t", "hollow", 't'}, TIP_ESCAPE}},
    [GESTURE_ROOM] = {"Room",
                      "move to the far corner. Type . , _ : or ~ for its floor.",
                      {TIP_DRAW, TIP_ESCAPE}},
    [GESTURE_FILL] = {"Fill", "type the glyph to fill with.", {TIP_DRAW, TIP_ESCAPE}},
    [GESTURE_SELECT] = {"Select",
                        "move to the far corner. Type a glyph to fill it.",
                        {{"m", "move", 'm'},
                         {"c", "copy", 'c'},
                         {"x", "erase", 'x'},
                         TIP_MIRROR,
                         {"X", "crop the map to it", 'X'},
                         TIP_ESCAPE}},
    [GESTURE_MOVE] = {"Move",
                      "carry it to its place. Its details go with it.",
                      {{"Enter", "put it down", KEYCODE_ENTER}, TIP_MIRROR, TIP_ESCAPE}},
    [GESTURE_PASTE] = {"Copy",
                       "carry the copy to its place.",
                       {{"Enter", "put it down", KEYCODE_ENTER},
                        {"Space", "stamp and go on", ' '},
                        TIP_MIRROR,
                        TIP_ESCAPE}},
    [GESTURE_ROUTE] = {"Route",
                       "press Space at each stop.",
                       {{"Space", "stop", ' '},
                        {"Enter", "done", KEYCODE_ENTER},
                        {"1-9", "pause", '3'},
                        {"f", "facing", 'f'},
                        {"Backspace", "take back", KEYCODE_BACKSPACE},
                        TIP_ESCAPE}},
};

/* Where the bar is too short for all the brushes, it shows those round the chosen one. */
static void draw_palette(struct editor *editor, struct canvas *canvas)
{
    enum { NAME_COLUMNS = 18 };
    struct pen pen = pen_on_bar(canvas, -3, PAPER_PANEL);
    char brush = editor_gesture(editor)->brush;
    int32_t chosen = palette_index(brush);
    int32_t room = int_min((pen.box.width - NAME_COLUMNS) / 2, BRUSH_COUNT);
    int32_t first = int_clamp(chosen - room / 2, 0, BRUSH_COUNT - room);

    pen_write(&pen, INK_ACCENT, "Tab ");
    pen_write(&pen, INK_BRIGHT, glyph_info(brush)->name);
    pen.x = NAME_COLUMNS;
    editor_add_button(editor, &pen, 0, KEYCODE_TAB, 0);
    for (int32_t i = first; i < first + room; i++) {
        enum ink ink = (enum ink)editor->swatches.cells[i][0].ink;
        char glyph = (char)(i == chosen ? brush : brushes[i].glyph);
        pen.paper = i == chosen ? PAPER_BODY : PAPER_PANEL;
        pen_print(&pen,
                  i == chosen                           ? INK_ACCENT
                  : ink == INK_FLOOR || ink == INK_WALL ? INK_TEXT
                                                        : ink,
                  "%c", palette_key(glyph));
        pen.x++;
        editor_add_button(editor, &pen, pen.x - 2, KEYCODE_NONE, glyph);
    }
}

static void draw_fault(struct canvas *canvas, const struct fault *fault)
{
    struct pen cause = pen_on_bar(canvas, -3, PAPER_PANEL);
    struct pen mend = pen_on_bar(canvas, -2, PAPER_PANEL);

    pen_write(&cause, fault->is_error ? INK_DANGER : INK_WARY, fault->message);
    pen_write(&mend, INK_TEXT, fault->suggestion ? fault->suggestion : "");
}

static void write_gesture(struct editor *editor, struct pen *pen)
{
    const struct gesture *gesture = editor_gesture(editor);
    struct rect rect = gesture_rect(gesture);

    pen_write(pen, INK_ACCENT, modes[gesture->tool].name);
    if (rect_area(rect) > 1)
        pen_print(pen, INK_BRIGHT, " %dx%d", rect_width(rect), rect_height(rect));
    if (gesture->tool == GESTURE_ROUTE && gesture->stop_count > 0) {
        const struct route_stop *last = &gesture->stops[gesture->stop_count - 1];
        pen_print(pen, INK_BRIGHT, ", stop %d", gesture->stop_count);
        if (last->pause_seconds > 0)
            pen_print(pen, INK_BRIGHT, " for %d s", last->pause_seconds);
        if (last->facing != DIR_COUNT)
            pen_print(pen, INK_BRIGHT, " facing %s", dir_names[last->facing]);
    }
    pen_print(pen, INK_TEXT, ": %s", modes[gesture->tool].advice);
}

static void write_details(const struct editor *editor, struct pen *pen, const struct form *form)
{
    for (const struct form_row *row = form->rows; row < form->rows + form->count; row++) {
        char *value = map_field_get(&editor->workspace.document, row->field);
        if (*value && row->question->answering != ANSWER_BY_POINTING &&
            row->field.place != MAP_FIELD_ROOM_NAME) {
            pen_print(pen, INK_FAINT, "  %s ", row->field.key ? row->field.key : "hint");
            pen_write(pen, INK_TEXT, value);
        }
        free(value);
    }
}

static void write_tile(struct editor *editor, struct pen *pen, struct point tile)
{
    const struct document *document = &editor->workspace.document;
    const struct orders *enemy = survey_enemy_at(&editor->survey, tile);
    struct form form = form_of_tile(document, &editor->survey, tile);
    const char *name = glyph_info(sheet_glyph(&document->sheet, tile))->name;

    pen_print(pen, INK_BRIGHT, "%s%s%s", name ? name : "unknown", enemy ? " " : "",
              enemy ? enemy->name : "");
    if (editor->layers.heat && editor->survey.level &&
        grid_walkable(&editor->survey.level->grid, tile))
        pen_print(pen, INK_TEXT, "  watched %d%% of the time",
                  survey_heat(&editor->survey)[grid_index(&editor->survey.level->grid, tile)]);
    if (enemy) {
        pen_write(pen, INK_ACCENT, "  w");
        pen_write(pen, INK_FAINT, enemy->kind == ENEMY_GHOST ? " haunts" : " lay route");
    }
    if (form.count > 0) {
        pen_write(pen, INK_ACCENT, "  Enter");
        pen_write(pen, INK_FAINT, form.rows[0].question->glyphs ? " details" : " name or hint");
    }
    write_details(editor, pen, &form);
}

static void draw_status(struct editor *editor, struct canvas *canvas)
{
    struct pen pen = pen_on_bar(canvas, -2, PAPER_PANEL);
    const struct gesture *gesture = editor_gesture(editor);

    if (editor->news)
        pen_write(&pen, INK_BRIGHT, editor->news);
    else if (gesture->tool != GESTURE_PEN)
        write_gesture(editor, &pen);
    else if (editor->is_pen_down)
        pen_write(&pen, INK_TEXT, "The pen is down, and draws as you move. d lifts it.");
    else if (!sheet_contains(&editor->workspace.document.sheet, gesture->cursor))
        pen_write(&pen, INK_TEXT, "Outside the map. Draw here, and it grows.");
    else
        write_tile(editor, &pen, gesture->cursor);
}

static void draw_tips(struct editor *editor, struct canvas *canvas)
{
    struct pen pen = pen_on_bar(canvas, -1, PAPER_PANEL);
    const struct tip *tips = modes[editor_gesture(editor)->tool].tips;

    for (const struct tip *tip = tips; tip < tips + MOST_TIPS && tip->cap; tip++) {
        int32_t from = pen.x;
        if (from + text_columns(tip->cap) + 1 + text_columns(tip->label) > pen.box.width)
            return;
        pen_write(&pen, INK_ACCENT, tip->cap);
        pen_print(&pen, INK_FAINT, " %s", tip->label);
        editor_add_button(editor, &pen, from, tip->key, 0);
        pen.x += 2;
    }
}

/* The fault under the cursor, unless there is something more pressing to say. */
static const struct fault *fault_to_tell(struct editor *editor)
{
    const struct gesture *gesture = editor_gesture(editor);

    if (editor->news || editor->is_pen_down || gesture->tool != GESTURE_PEN)
        return NULL;
    return survey_fault_at(&editor->survey, gesture->cursor);
}

void editor_draw_footer(struct editor *editor, struct canvas *canvas)
{
    const struct fault *fault = fault_to_tell(editor);

    if (fault) {
        draw_fault(canvas, fault);
    } else {
        draw_palette(editor, canvas);
        draw_status(editor, canvas);
    }
    draw_tips(editor, canvas);
}
