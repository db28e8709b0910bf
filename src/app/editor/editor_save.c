#include "app/editor/editor_save.h"

#include "app/editor/editor_screen.h"
#include "os/file.h"

enum { MOST_PATH = 1024 };

static void show_messages(struct editor *editor)
{
    struct text messages = {0};

    ui_take_messages(editor->ui, &messages);
    if (messages.length > 0)
        ui_tell(editor->ui, editor_backdrop(editor), "Please note", text_string(&messages));
    text_free(&messages);
}

/* It is a step like any other, so undoing it brings the editor's own version back. */
static void load_file(struct editor *editor)
{
    if (!map_file_read(&editor->file)) {
        show_messages(editor);
        return;
    }
    workspace_replace(&editor->workspace, text_span(&editor->file.bytes));
    editor->file.is_disputed = editor->workspace.problem != NULL;
    editor_say(editor, "The file was changed from outside, and this is that version. u undoes it.");
}

/* True if the file may be written over. */
static bool settle_change(struct editor *editor)
{
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "o", "overwrite it");
    key_hints_add(&keys, "l", "load it");
    key_hints_add(&keys, "Esc", "neither");

    keycode key = editor_ask(editor, "Changed from outside",
                             "The file has been changed since this work began. Overwrite that "
                             "version with yours, or load it? Loading can be undone.",
                             &keys, "ol");
    if (key == 'l')
        load_file(editor);
    return key == 'o';
}

static bool write_file(struct editor *editor)
{
    if (!map_file_write(&editor->file, editor_bytes(editor)))
        return false;
    map_file_drop_unsaved(&editor->file);
    editor_refresh(editor);
    editor_say(editor, "Saved %s%s", editor->file.label,
               editor->survey.report.errors > 0 ? ", faults and all." : ".");
    return true;
}

static void save_elsewhere(struct editor *editor)
{
    struct text path = {0};
    struct map_file old = editor->file;

    if (ui_prompt(editor->ui, "Save elsewhere", "The path of a new file to save the map in:", &path,
                  MOST_PATH) &&
        path.length > 0) {
        map_file_init(&editor->file, old.home, text_string(&path), text_string(&path));
        if (file_exists(editor->file.path))
            home_say(old.home, "%s is there already.", editor->file.label);

        bool is_saved = !file_exists(editor->file.path) && write_file(editor);
        if (is_saved)
            map_file_drop_unsaved(&old);
        map_file_free(is_saved ? &old : &editor->file);
        editor->file = is_saved ? editor->file : old;
        show_messages(editor);
    }
    text_free(&path);
}

/* True if the file now holds the map. */
static bool save(struct editor *editor)
{
    if (map_file_has_changed(&editor->file) && !settle_change(editor))
        return false;
    if (write_file(editor))
        return true;
    show_messages(editor);
    if (!editor->ui->options->is_guest)
        save_elsewhere(editor);
    return !editor_has_work(editor);
}

void editor_save(struct editor *editor)
{
    save(editor);
}

void editor_quit(struct editor *editor)
{
    struct key_hints keys = {.count = 0};
    keycode key = 'd';

    key_hints_add(&keys, "s", "save");
    key_hints_add(&keys, "d", "discard");
    key_hints_add(&keys, "Esc", "go on editing");
    if (editor_has_work(editor))
        key =
            editor_ask(editor, "Not saved", "The map has changes that are not saved.", &keys, "sd");
    editor->is_done = key == 'd' || (key == 's' && save(editor));
    if (editor->is_done)
        map_file_drop_unsaved(&editor->file);
}

void editor_offer_unsaved(struct editor *editor)
{
    struct key_hints keys = {.count = 0};
    struct text bytes = {0};
    bool is_stale = false;

    if (!map_file_find_unsaved(&editor->file, &bytes, &is_stale))
        return;
    key_hints_add(&keys, "Enter", "take it up");
    key_hints_add(&keys, "d", "discard it");
    key_hints_add(&keys, "Esc", "leave");

    keycode key = editor_ask(editor, "Unsaved work",
                             is_stale ? "Work on this map was left unsaved last time. The file has "
                                        "changed since, so saving will ask before it overwrites."
                                      : "Work on this map was left unsaved last time.",
                             &keys, "\rd");
    if (key == KEYCODE_ENTER) {
        workspace_replace(&editor->workspace, text_span(&bytes));
        editor->file.is_disputed = is_stale;
    } else if (key == 'd') {
        map_file_drop_unsaved(&editor->file);
    } else {
        editor->is_done = true;
    }
    text_free(&bytes);
}

void editor_notice_change(struct editor *editor)
{
    if (!map_file_has_changed(&editor->file))
        return;
    if (editor_has_work(editor))
        editor_say(editor, "The file has been changed from outside. Saving will ask what to do.");
    else
        load_file(editor);
}
