#include "app/hosted/own_maps.h"

#include <stdlib.h>
#include <string.h>

#include "app/editor/editor.h"
#include "app/menus/map_picker.h"
#include "host/map_name.h"
#include "os/folder.h"
#include "store/gallery.h"

/* The catalog adds ".map" to a name that the host has since given to a map of its own. */
static void edit(struct ui *ui, const char *listed_as)
{
    char *name = string_printf("%.*s", (int)strcspn(listed_as, "."), listed_as);
    char *folder = gallery_drafts_folder(ui->home->host, ui->home->id);
    char *path = gallery_draft_path(ui->home->host, ui->home->id, name);

    folder_make(folder);
    company_set_activity(ui->company, ACTIVITY_EDITING, "");
    editor_run(ui, path, name, (struct point){0, 0});
    company_set_activity(ui->company, ACTIVITY_MENUS, "");
    free(path);
    free(folder);
    free(name);
}

/* "Old Mill" becomes old-mill. */
static void tidy_name(struct text *name)
{
    text_truncate(name, span_trim_end(text_span(name)).length);
    for (size_t i = 0; i < name->length; i++)
        name->data[i] = (char)(name->data[i] == ' ' ? '-' : char_lower(name->data[i]));
}

static void edit_new(struct ui *ui)
{
    struct text name = {0};
    struct text question = {0};

    text_add(&question, "What shall it be called? Others will play it by this name.");
    while (ui_prompt(ui, "A new map", text_string(&question), &name, GALLERY_LONGEST_NAME)) {
        tidy_name(&name);
        text_truncate(&question, 0);
        text_add(&question, "Sorry, ");
        if (map_name_is_allowed(ui->home, text_string(&name), &question)) {
            edit(ui, text_string(&name));
            break;
        }
        text_add_char(&question, '.');
    }
    text_free(&question);
    text_free(&name);
}

static void add_draft(struct menu *menu, int32_t value, const struct catalog_map *map,
                      const struct exhibit *listed)
{
    struct report report;

    report_init(&report, map->name);

    struct level *level = catalog_open(map, &report);
    if (!level)
        menu_add(menu, value, map->name, "has errors", "The editor lists them.");
    else if (!listed)
        menu_add(menu, value, map->name, "not listed", "Win it, and it is listed for everyone.");
    else if (listed->hash != level_hash(level))
        menu_add(menu, value, map->name, "changed",
                 "Others have the old version until you win this one, which starts a new board.");
    else
        menu_add(menu, value, map->name, "listed", "Everyone here can play it.");
    level_free(level);
    report_free(&report);
}

static void list_drafts(const struct home *home, struct menu *menu, const struct catalog *catalog)
{
    struct gallery gallery = gallery_read(home->host);

    menu_clear(menu);
    menu_add(menu, catalog->count, "A new map", "",
             "Start from four walls and a floor. Or send one: ssh HOST upload NAME < FILE");
    for (int32_t i = 0; i < catalog->count; i++)
        if (catalog->maps[i].source == SOURCE_OWN)
            add_draft(menu, i, &catalog->maps[i], gallery_find(&gallery, catalog->maps[i].name));
    gallery_free(&gallery);
}

void own_maps_run(struct ui *ui)
{
    struct menu menu = {.title = "Your maps"};

    ui_hint(ui, &menu.keys, ACTION_CONFIRM, "edit");
    key_hints_add(&menu.keys, "Tab", "play it for the board");
    key_hints_add(&menu.keys, "Esc", "back");
    for (enum action action = ACTION_NONE; !ui_interrupted(ui) && !action_goes_back(action);) {
        struct catalog catalog = catalog_list(ui->home);
        list_drafts(ui->home, &menu, &catalog);

        keycode key = ui_menu(ui, &menu, menu_draw);
        int32_t chosen = menu_value(&menu);
        action = ui_action(ui, key);
        if (action == ACTION_CONFIRM && chosen == catalog.count)
            edit_new(ui);
        else if (action == ACTION_CONFIRM)
            edit(ui, catalog.maps[chosen].name);
        else if (key == KEYCODE_TAB && chosen < catalog.count)
            map_picker_play(ui, &catalog.maps[chosen]);
        catalog_free(&catalog);
        ui_show_messages(ui);
    }
    menu_clear(&menu);
}
