#include "app/editor/editor_screen.h"

#include <stdlib.h>
#include <string.h>

#include "app/editor/editor_footer.h"
#include "edit/form.h"
#include "os/file.h"

enum { QUESTION_WIDTH = 60 };

static const struct document *shown_document(const struct editor *editor)
{
    return editor->surveyed < 0 ? &editor->preview : &editor->workspace.document;
}

static struct point shown_cursor(const struct editor *editor)
{
    return point_plus(editor->workspace.gesture.cursor, editor->preview_shift);
}

static void draw_map(struct editor *editor, struct canvas *canvas)
{
    const struct workspace *workspace = &editor->workspace;
    const struct gesture *gesture = &workspace->gesture;

    editor->camera.origin =
        point_plus(editor->camera.origin, point_minus(workspace->drift, editor->drift));
    editor->drift = workspace->drift;
    picture_follow(&editor->camera, sheet_rect(&workspace->document.sheet), gesture->cursor,
                   canvas->width, canvas->height);

    struct map_picture picture = {.sheet = &shown_document(editor)->sheet,
                                  .survey = &editor->survey,
                                  .run = editor->run,
                                  .camera = editor->camera,
                                  .colors = term_colors(editor->ui->term),
                                  .layers = editor->layers};
    picture.camera.origin = point_plus(picture.camera.origin, editor->preview_shift);
    picture.layers.routes |= gesture->tool == GESTURE_ROUTE;
    picture.layers.cones &= gesture->tool != GESTURE_ROUTE && !editor->run;
    picture_draw(canvas, &picture);
    if (gesture->tool == GESTURE_SELECT)
        picture_select(canvas, &picture, gesture_rect(gesture));
    picture_point(canvas, &picture, shown_cursor(editor));
}

static void write_verdict(struct editor *editor, struct pen *pen)
{
    const struct report *report = &editor->survey.report;
    int32_t count = report->errors > 0 ? report->errors : report->warnings;
    int32_t from = pen->x;

    if (count == 0) {
        pen_write(pen, INK_GOOD, "no faults");
        return;
    }
    pen_write(pen, INK_ACCENT, "j ");
    pen_print(pen, report->errors > 0 ? INK_DANGER : INK_WARY, "%d %s%s", count,
              report->errors > 0 ? "error" : "warning", count == 1 ? "" : "s");
    if (pen->canvas)
        editor_add_button(editor, pen, from, 'j', 0);
}

static void write_position(struct editor *editor, struct pen *pen)
{
    const struct sheet *sheet = &shown_document(editor)->sheet;
    struct point cursor = editor_gesture(editor)->cursor;

    pen_print(pen, INK_BRIGHT, "  %d:%d", cursor.x, cursor.y);
    pen_print(pen, INK_FAINT, " of %dx%d  ", sheet->width, sheet->height);
    write_verdict(editor, pen);
}

static void draw_top_bar(struct editor *editor, struct canvas *canvas)
{
    struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);
    struct pen right = pen;
    struct pen measure = pen_in(NULL, pen.box, PAPER_PANEL);
    const struct document *document = shown_document(editor);
    char *room =
        map_field_get(document, form_room_name(document, &editor->survey, shown_cursor(editor)));

    write_position(editor, &measure);
    pen.box.width -= measure.x;
    pen_write(&pen, INK_ACCENT, path_name(editor->file.label));
    if (!editor->file.exists || editor_has_work(editor))
        pen_write(&pen, INK_WARY, editor_has_work(editor) ? " unsaved" : " new");
    pen_print(&pen, INK_TEXT, "  %s", room);
    free(room);
    pen_align_right(&right, measure.x);
    write_position(editor, &right);
}

void editor_draw(struct editor *editor)
{
    struct canvas *canvas = &editor->ui->canvas;

    editor_refresh(editor);
    editor->button_count = 0;
    draw_map(editor, canvas);
    draw_top_bar(editor, canvas);
    editor_draw_footer(editor, canvas);
}

/* The keys of the map do not work behind a panel, so they are not shown. Nor is the heat, which
 * is too slow to measure again after each key. */
static void draw_behind(void *subject)
{
    struct editor *editor = subject;
    bool shows_heat = editor->layers.heat;

    editor->layers.heat = false;
    editor_draw(editor);
    editor->layers.heat = shows_heat;
    pen_on_bar(&editor->ui->canvas, -2, PAPER_PANEL);
    pen_on_bar(&editor->ui->canvas, -1, PAPER_PANEL);
    editor->ui->canvas.cursor_visible = false;
}

struct backdrop editor_backdrop(struct editor *editor)
{
    return (struct backdrop){draw_behind, editor};
}

keycode editor_ask(struct editor *editor, const char *title, const char *question,
                   const struct key_hints *keys, const char *answers)
{
    struct panel panel = {.title = title,
                          .width = QUESTION_WIDTH,
                          .write = panel_write_prose,
                          .subject = question,
                          .keys = keys};

    for (;;) {
        keycode key = key_shortcut(ui_panel(editor->ui, editor_backdrop(editor), panel));
        if (key == KEYCODE_NONE || key == KEYCODE_ESCAPE)
            return KEYCODE_NONE;
        if (key <= '~' && strchr(answers, key))
            return key;
    }
}
