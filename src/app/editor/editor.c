#include "app/editor/editor.h"

#include <stdlib.h>
#include <string.h>

#include "app/editor/editor_keys.h"
#include "app/editor/editor_save.h"
#include "app/editor/editor_screen.h"
#include "base/alloc.h"
#include "os/clock.h"

enum { USUAL_WIDTH = 32, USUAL_HEIGHT = 16, KEEP_AFTER_US = 2000000 };

static bool open_file(struct editor *editor, struct point size)
{
    struct text blank = {0};

    if (!map_file_read(&editor->file))
        return false;
    workspace_blank_map(size.x > 0 ? size : (struct point){USUAL_WIDTH, USUAL_HEIGHT}, &blank);

    const char *problem =
        workspace_open(&editor->workspace,
                       text_span(editor->file.bytes.length > 0 ? &editor->file.bytes : &blank));
    text_free(&blank);
    if (problem)
        home_say(editor->ui->home, "Could not open %s: %s", editor->file.label, problem);
    return !problem;
}

/* False if there is work that could not be kept. */
static bool keep_work(struct editor *editor)
{
    if (editor_has_work(editor))
        return map_file_keep_unsaved(&editor->file, editor_bytes(editor));
    map_file_drop_unsaved(&editor->file);
    return true;
}

/* Does not wait. */
static struct input next_input(struct editor *editor)
{
    struct input first = editor->typed_ahead[0];

    if (editor->typed_ahead_count == 0)
        return ui_wait(editor->ui, 0);
    memmove(editor->typed_ahead, editor->typed_ahead + 1,
            (size_t)--editor->typed_ahead_count * sizeof first);
    return first;
}

/* Takes all the input that is waiting before anything is drawn, so that a slow map never lags. */
static void take_inputs(struct editor *editor, struct input input)
{
    for (; input.type == INPUT_KEY || input.type == INPUT_MOUSE; input = next_input(editor)) {
        if (input.type == INPUT_KEY || input.mouse.action == MOUSE_PRESS) {
            free(editor->news);
            editor->news = NULL;
        }
        editor_take_input(editor, input);
        if (editor->workspace.problem)
            editor_say(editor, "%s", editor->workspace.problem);
        editor->workspace.problem = NULL;
        if (editor->is_done)
            return;
    }
}

struct keeping {
    int64_t revision; /* the last to be kept */
    int64_t due_us;   /* INT64_MAX until there is a newer one */
};

/* Work is kept soon after each change, so that not even a kill loses much. */
static void keep_work_when_due(struct editor *editor, struct keeping *keeping)
{
    if (keeping->revision == editor->workspace.revision)
        return;
    if (keeping->due_us == INT64_MAX)
        keeping->due_us = clock_now_us() + KEEP_AFTER_US;
    if (clock_now_us() < keeping->due_us)
        return;
    keep_work(editor);
    *keeping = (struct keeping){editor->workspace.revision, INT64_MAX};
}

static void edit(struct editor *editor)
{
    struct ui *ui = editor->ui;
    struct file_watch watch;
    struct keeping keeping = {editor->workspace.revision, INT64_MAX};

    file_watch_init(&watch, editor->file.path);
    while (!editor->is_done && !ui_interrupted(ui)) {
        ui_begin(ui);
        editor_draw(editor);
        ui_show(ui);

        struct input input = {.type = INPUT_TIMEOUT};
        bool has_changed = false;
        while (input.type == INPUT_TIMEOUT && !has_changed) {
            input = ui_wait(ui, watch.next_look_us);
            watch.path = editor->file.path;
            has_changed = file_watch_poll(&watch, clock_now_us());
            keep_work_when_due(editor, &keeping);
        }
        take_inputs(editor, input);
        if (has_changed && !editor->is_done)
            editor_notice_change(editor);
    }
}

static void leave(struct editor *editor)
{
    editor_claim_terminal(editor, false);
    if (!editor->is_done && !keep_work(editor))
        editor->ui->failed = true;
    else if (!editor->is_done && editor_has_work(editor))
        home_say(editor->ui->home, "Your unsaved work on %s is kept. Edit it again to go on.",
                 editor->file.label);
    free(editor->news);
    free(editor->run);
    survey_free(&editor->survey);
    document_free(&editor->preview);
    workspace_free(&editor->workspace);
}

bool editor_run(struct ui *ui, const char *path, const char *label, struct point size)
{
    struct editor *editor = alloc_zeroed(1, sizeof *editor);
    const struct rules *rules = ui->rules;

    ui->rules = rules_newest(); /* the only ones that know the whole palette */
    editor->ui = ui;
    editor->surveyed = -1;
    editor->layers = (struct layers){.light = true, .cones = true, .routes = true};
    map_file_init(&editor->file, ui->home, path, label);

    bool is_open = open_file(editor, size);
    if (is_open) {
        editor->swatches = palette_swatches(term_colors(ui->term));
        editor_claim_terminal(editor, true);
        editor_say(editor,
                   "Arrows move. Type a glyph to draw it: # wall, + door, @ start, > exit.");
        editor_offer_unsaved(editor);
        edit(editor);
        leave(editor);
    }
    map_file_free(&editor->file);
    free(editor);
    ui->rules = rules;
    return is_open;
}
