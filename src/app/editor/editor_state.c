#include "app/editor/editor_state.h"

#include <stdlib.h>

#include "base/unicode.h"

void editor_say(struct editor *editor, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    free(editor->news);
    editor->news = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);
}

void editor_add_button(struct editor *editor, const struct pen *pen, int32_t from, keycode key,
                       char brush)
{
    editor->buttons[editor->button_count++] =
        (struct button){{pen->box.x + from, pen->box.y, pen->x - from, 1}, key, brush};
}

/* False if the gesture changes nothing that can be shown. */
static bool make_preview(struct editor *editor)
{
    const struct gesture *gesture = editor_gesture(editor);

    document_free(&editor->preview);
    editor->preview_shift = (struct point){0, 0};
    if (gesture->tool == GESTURE_PEN || gesture->tool == GESTURE_SELECT)
        return false;
    editor->preview = document_copy(&editor->workspace.document);
    if (!gesture_apply(gesture, &editor->preview, &editor->preview_shift))
        return true;
    document_free(&editor->preview);
    editor->preview_shift = (struct point){0, 0};
    return false;
}

void editor_refresh(struct editor *editor)
{
    const struct workspace *workspace = &editor->workspace;
    bool has_preview = make_preview(editor);

    if (!has_preview && editor->surveyed == workspace->revision)
        return;
    survey_take(&editor->survey, has_preview ? &editor->preview : &workspace->document,
                editor->ui->rules);
    editor->surveyed = has_preview ? -1 : workspace->revision;
    free(editor->run);
    editor->run = NULL;
}

void editor_claim_terminal(struct editor *editor, bool on)
{
    term_set_mouse(editor->ui->term, on);
    term_set_control_keys(editor->ui->term, on);
}
