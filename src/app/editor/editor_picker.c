#include "app/editor/editor_picker.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/editor/editor.h"
#include "os/file.h"
#include "os/folder.h"

enum { MOST_NAME = 40 };

/* Letters and digits stay, and each run of anything else becomes one hyphen. */
static void add_file_name(struct text *path, const char *name)
{
    size_t start = path->length;
    bool is_parted = false;

    for (; *name && !span_is(span_of(name), ".map"); name++) {
        bool is_kept = char_is_letter(*name) || char_is_digit(*name) || (uint8_t)*name >= 0x80;
        if (is_kept && is_parted && path->length > start)
            text_add_char(path, '-');
        if (is_kept)
            text_add_char(path, char_lower(*name));
        is_parted = !is_kept;
    }
    text_add(path, path->length > start ? ".map" : "untitled.map");
}

static void edit_new(struct ui *ui, const char *folder)
{
    struct text name = {0};
    struct text path = {0};

    if (ui_prompt(ui, "A new map", "What shall its file be called?", &name, MOST_NAME)) {
        text_printf(&path, "%s/", folder);
        add_file_name(&path, text_string(&name));
        if (folder_make(folder))
            editor_run(ui, text_string(&path), path_name(text_string(&path)), (struct point){0, 0});
        else
            home_say(ui->home, "Could not make the folder for your maps: %s", strerror(errno));
    }
    text_free(&path);
    text_free(&name);
}

static void pick_in(struct ui *ui, const char *folder)
{
    struct menu menu = {.title = "Map editor"};

    for (int32_t chosen = 0; chosen >= 0;) {
        struct paths paths = folder_list(folder, ".map");
        menu_add(&menu, paths.count, "A new map", "", "Start from four walls and a floor.");
        for (int32_t i = 0; i < paths.count; i++)
            menu_add(&menu, i, path_name(paths.at[i]), "", "");
        chosen = ui_choose(ui, &menu, "edit");
        if (chosen == paths.count)
            edit_new(ui, folder);
        else if (chosen >= 0)
            editor_run(ui, paths.at[chosen], path_name(paths.at[chosen]), (struct point){0, 0});
        paths_free(&paths);
        menu_clear(&menu);
        ui_show_messages(ui);
    }
}

void editor_pick(struct ui *ui)
{
    if (ui->home->maps)
        pick_in(ui, ui->home->maps);
    else
        ui_tell(ui, NO_BACKDROP, "Map editor",
                "There is no home folder to keep maps in. Run: footpad edit FILE");
}
