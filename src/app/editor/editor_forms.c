#include "app/editor/editor_forms.h"

#include <stdlib.h>
#include <string.h>

#include "app/editor/editor_screen.h"
#include "edit/form.h"
#include "mapfile/glyph.h"
#include "view/line_edit.h"

enum {
    PANEL_WIDTH = 66,
    LABEL_COLUMNS = 13,
    NOTE_LINES = 3,
    MOST_ANSWER = 1000,
    BRUSH_COLUMNS = 21
};

struct filling {
    struct editor *editor;
    const char *title;
    struct form form;
    int32_t chosen;
    const struct line_edit *typing; /* the chosen row's answer while it is being typed; or NULL */
};

/* Makes the rest of the pen's line the chosen row, or a plain one. */
static void begin_row(struct pen *pen, bool is_chosen, int32_t columns)
{
    int32_t x = pen->x;

    pen->paper = is_chosen ? PAPER_CHOSEN : PAPER_PANEL;
    pen_repeat(pen, INK_TEXT, ' ', columns);
    pen->x = x;
}

static void write_typing(const struct pen *row, const struct line_edit *typing)
{
    struct pen pen = *row;

    pen.box.x += LABEL_COLUMNS;
    pen.box.width -= LABEL_COLUMNS;
    pen.x = 0;
    line_edit_write(&pen, typing);
}

static void write_row(struct pen *pen, const struct filling *filling, int32_t index)
{
    const struct form_row *row = &filling->form.rows[index];
    char *value = map_field_get(&filling->editor->workspace.document, row->field);
    bool is_pointed = row->question->answering == ANSWER_BY_POINTING && *value;
    const struct orders *enemy = survey_enemy_at(&filling->editor->survey, row->field.tile);

    begin_row(pen, index == filling->chosen, pen->box.width);
    pen_write(pen, INK_TEXT, row->question->label);
    pen->x = LABEL_COLUMNS;
    if (index == filling->chosen && filling->typing)
        write_typing(pen, filling->typing);
    else if (is_pointed && enemy)
        pen_print(pen, INK_BRIGHT, "%d pointed out", enemy->waypoint_count);
    else if (*value)
        pen_write(pen, INK_BRIGHT, value);
    else
        pen_write(pen, INK_FAINT, row->question->if_empty);
    pen->paper = PAPER_PANEL;
    pen_newline(pen);
    free(value);
}

/* The first of the rows to show, where the screen has no room for all. */
static int32_t first_shown(int32_t chosen, int32_t count, int32_t room)
{
    return int_max(int_min(chosen - room / 2, count - room), 0);
}

/* The rows of a list that fit on the screen with a panel's frame and a note. */
static int32_t rows_that_fit(const struct editor *editor)
{
    return editor->ui->canvas.height - 10;
}

static void write_form(struct pen *pen, const void *subject)
{
    const struct filling *filling = subject;
    const struct editor *editor = filling->editor;
    const struct form_row *row = &filling->form.rows[filling->chosen];
    const struct fault *fault = survey_fault_on_line(
        &editor->survey, map_field_line(&editor->workspace.document, row->field));
    int32_t room = int_min(rows_that_fit(editor), filling->form.count);
    int32_t first = first_shown(filling->chosen, filling->form.count, room);

    for (int32_t i = first; i < first + room; i++)
        write_row(pen, filling, i);
    pen_newline(pen);
    if (fault)
        pen_prose(pen, fault->is_error ? INK_DANGER : INK_WARY, "%s\n%s", fault->message,
                  fault->suggestion ? fault->suggestion : "");
    else
        pen_prose(pen, INK_TEXT, "%s", row->question->help);
}

static keycode show(struct editor *editor, struct panel panel)
{
    struct backdrop backdrop = editor_backdrop(editor);
    struct canvas *canvas = ui_begin(editor->ui);

    backdrop.draw(backdrop.subject);
    panel_draw(canvas, &panel);
    return ui_ask(editor->ui);
}

static struct key_hints keys_of_form(const struct filling *filling)
{
    static const char *const verbs[] = {[ANSWER_BY_TYPING] = "edit",
                                        [ANSWER_BY_CHOOSING] = "change",
                                        [ANSWER_BY_POINTING] = "point"};
    const struct form_question *question = filling->form.rows[filling->chosen].question;
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "Enter", filling->typing ? "keep" : verbs[question->answering]);
    key_hints_add(&keys, "Esc", filling->typing ? "keep and close" : "done");
    if (filling->typing)
        return keys;
    if (question->choices)
        key_hints_add(&keys, "Left Right", "choose");
    key_hints_add(&keys, "Backspace", "clear");
    return keys;
}

static keycode show_form(const struct filling *filling)
{
    struct key_hints keys = keys_of_form(filling);

    return show(
        filling->editor,
        (struct panel){.title = filling->title,
                       .width = PANEL_WIDTH,
                       .write = write_form,
                       .subject = filling,
                       .keys = &keys,
                       .least_lines = int_min(rows_that_fit(filling->editor), filling->form.count) +
                                      NOTE_LINES});
}

static bool ends_typing(keycode key)
{
    return key == KEYCODE_ENTER || key == KEYCODE_ESCAPE || key == KEYCODE_UP ||
           key == KEYCODE_DOWN || key == KEYCODE_TAB;
}

/* Enter edits the old answer, and a character begins a fresh one. What is typed is kept however the
 * row is left. Returns the key that left it, or KEYCODE_NONE for Enter. */
static keycode type_answer(struct filling filling, keycode key)
{
    struct workspace *workspace = &filling.editor->workspace;
    struct map_field field = filling.form.rows[filling.chosen].field;
    char *old = map_field_get(&workspace->document, field);
    struct text answer = {0};

    text_add(&answer, key == KEYCODE_ENTER ? old : "");

    struct line_edit edit = {&answer, answer.length, MOST_ANSWER};
    filling.typing = &edit;
    do {
        line_edit_press(&edit, key);
        key = show_form(&filling);
    } while (!ends_typing(key) && !ui_interrupted(filling.editor->ui));
    if (strcmp(old, text_string(&answer)) != 0) {
        workspace_answer(workspace, field, text_string(&answer));
        editor_say(filling.editor, "What you typed is kept. u takes it back.");
    }
    text_free(&answer);
    free(old);
    return key == KEYCODE_ENTER ? KEYCODE_NONE : key;
}

static void choose_answer(struct editor *editor, const struct form_row *row, bool backwards)
{
    char *old = map_field_get(&editor->workspace.document, row->field);
    char *next = form_next_choice(row->question, old, backwards);

    workspace_answer(&editor->workspace, row->field, next);
    free(next);
    free(old);
}

/* False if the form should close. */
static bool take_key(struct editor *editor, const struct form_row *row, keycode key)
{
    enum answering answering = row->question->answering;

    if (key == KEYCODE_BACKSPACE || key == KEYCODE_DELETE) {
        workspace_answer(&editor->workspace, row->field, "");
    } else if (key == KEYCODE_ENTER && answering == ANSWER_BY_POINTING) {
        workspace_begin(&editor->workspace, GESTURE_ROUTE);
        return false;
    } else if (row->question->choices &&
               (key == KEYCODE_LEFT || key == KEYCODE_RIGHT ||
                (key == KEYCODE_ENTER && answering == ANSWER_BY_CHOOSING))) {
        choose_answer(editor, row, key == KEYCODE_LEFT);
    }
    return key != KEYCODE_ESCAPE;
}

static int32_t moved(int32_t chosen, int32_t count, keycode key)
{
    return (chosen + count + (key == KEYCODE_DOWN || key == KEYCODE_TAB) - (key == KEYCODE_UP)) %
           count;
}

static void fill_in(struct editor *editor, const char *title, struct form form)
{
    struct filling filling = {editor, title, form, 0, NULL};

    for (bool is_open = true; is_open && !ui_interrupted(editor->ui);) {
        keycode key = show_form(&filling);
        if (form.rows[filling.chosen].question->answering == ANSWER_BY_TYPING &&
            (key == KEYCODE_ENTER || key_is_character(key)))
            key = type_answer(filling, key);
        filling.chosen = moved(filling.chosen, form.count, key);
        is_open = take_key(editor, &form.rows[filling.chosen], key);
    }
}

void editor_form_of_map(struct editor *editor)
{
    fill_in(editor, "The map", form_of_map());
}

void editor_form_of_tile(struct editor *editor)
{
    const struct document *document = &editor->workspace.document;
    struct point tile = editor_gesture(editor)->cursor;

    editor_refresh(editor);

    struct form form = form_of_tile(document, &editor->survey, tile);
    if (form.count == 0) {
        editor_say(editor, "There is nothing to say about this. e has the map's own settings.");
        return;
    }

    char *title = string_printf("The %s at %d:%d",
                                form.rows[0].question->glyphs
                                    ? glyph_info(sheet_glyph(&document->sheet, tile))->name
                                    : "place",
                                tile.x, tile.y);
    fill_in(editor, title, form);
    free(title);
}

struct brush_choice {
    struct editor *editor;
    int32_t chosen;
};

static int32_t brush_rows(const struct editor *editor)
{
    int32_t columns = int_clamp((editor->ui->canvas.width - 6) / BRUSH_COLUMNS, 1, 3);

    return (BRUSH_COUNT + columns - 1) / columns;
}

static void write_brush(struct pen *pen, const struct brush_choice *choice, int32_t index)
{
    const struct cell *swatch = choice->editor->swatches.cells[index];

    for (int32_t i = 0; i < TILE_COLUMNS; i++) {
        pen->paper = (enum paper)swatch[i].paper;
        pen_repeat(pen, (enum ink)swatch[i].ink, (char)swatch[i].glyph, 1);
    }
    begin_row(pen, index == choice->chosen, BRUSH_COLUMNS - TILE_COLUMNS - 1);
    pen_print(pen, INK_ACCENT, " %c ", palette_key(brushes[index].glyph));
    pen_write(pen, INK_TEXT, glyph_info(brushes[index].glyph)->name);
    pen->paper = PAPER_PANEL;
}

static void write_brushes(struct pen *pen, const void *subject)
{
    const struct brush_choice *choice = subject;
    int32_t rows = brush_rows(choice->editor);
    int32_t room = int_min(rows_that_fit(choice->editor), rows);
    int32_t first = first_shown(choice->chosen % rows, rows, room);

    for (int32_t row = first; row < first + room; row++, pen_newline(pen)) {
        for (int32_t i = row; i < BRUSH_COUNT; i += rows) {
            pen->x = i / rows * BRUSH_COLUMNS;
            write_brush(pen, choice, i);
        }
    }
    pen_prose(pen, INK_TEXT, "\n%s", brushes[choice->chosen].help);
}

void editor_choose_brush(struct editor *editor)
{
    struct brush_choice choice = {editor, palette_index(editor_gesture(editor)->brush)};
    struct key_hints keys = {.count = 0};
    keycode key = KEYCODE_NONE;

    key_hints_add(&keys, "Enter", "take it");
    key_hints_add(&keys, "Esc", "back");
    while (!ui_interrupted(editor->ui) && key != KEYCODE_ESCAPE && key != KEYCODE_TAB) {
        int32_t rows = brush_rows(editor);
        key = show(editor, (struct panel){.title = "Palette: on the map, typing a glyph draws it",
                                          .width = PANEL_WIDTH,
                                          .write = write_brushes,
                                          .subject = &choice,
                                          .keys = &keys,
                                          .least_lines =
                                              int_min(rows, rows_that_fit(editor)) + NOTE_LINES});
        if (key == KEYCODE_ENTER || key == ' ' || palette_glyph(key)) {
            workspace_pick(
                &editor->workspace,
                (char)(palette_glyph(key) ? palette_glyph(key) : brushes[choice.chosen].glyph));
            editor_say(editor, "Space draws it.");
            return;
        }
        choice.chosen += rows * ((key == KEYCODE_RIGHT) - (key == KEYCODE_LEFT));
        choice.chosen = moved(int_clamp(choice.chosen, 0, BRUSH_COUNT - 1), BRUSH_COUNT, key);
    }
}

void editor_choose_fault(struct editor *editor)
{
    struct menu menu = {.title = "Faults", .if_empty = "The map has no faults."};
    const struct map_survey *survey = &editor->survey;

    editor_refresh(editor);
    for (int32_t i = 0; i < survey->report.kept; i++) {
        const struct fault *fault = &survey->report.faults[i];
        char *note = string_printf("Line %d: %s.\n%s", fault->place.line, fault->message,
                                   fault->suggestion ? fault->suggestion : "");
        menu_add(&menu, i, fault->message, fault->is_error ? "error" : "warning", note);
        free(note);
    }

    int32_t chosen = ui_choose(editor->ui, &menu, "go there");
    menu_clear(&menu);
    if (chosen >= 0 && point_exists(survey->fault_tiles[chosen]))
        workspace_point(&editor->workspace, survey->fault_tiles[chosen]);
    else if (chosen >= 0)
        editor_say(editor, "That fault is on no one tile.");
}
