#include "app/menus/title.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/help.h"
#include "app/menus/house_picker.h"
#include "app/menus/map_picker.h"
#include "app/menus/settings_screen.h"
#include "app/menus/stored_lists.h"
#include "base/alloc.h"
#include "store/missions.h"
#include "store/results.h"
#include "store/saves.h"

static void show_help(struct ui *ui)
{
    help_run(ui, NO_BACKDROP);
}

static void quit(struct ui *ui)
{
    ui->leaving = true;
}

enum { ITEM_CONTINUE, ITEM_MISSIONS };

static const struct {
    const char *label, *note;
    void (*run)(struct ui *ui);
} items[] = {
    [ITEM_CONTINUE] = {"Continue", "Go on where you left off, paused.", stored_lists_saves},
    [ITEM_MISSIONS] = {"Missions", "Twelve jobs. The first four teach you the trade.",
                       map_picker_missions},
    {"Daily house", "Today's house, the same for everyone.", house_picker_daily},
    {"Random house", "A house that nobody has robbed before.", house_picker_random},
    {"Open a map", "Any text file of walls and floors is a level.", map_picker_maps},
    {"Replays", "Watch your latest rounds, and see what the hunters thought.",
     stored_lists_replays},
    {"Scores", "The best result on each map, with its replay.", stored_lists_scores},
    {"Settings", "Difficulty, speed, clock, colours and keys.", settings_screen_run},
    {"Help", "The keys, the screen and the hunters.", show_help},
    {"Quit", "", quit},
};

static int32_t count_missions_won(struct home *home)
{
    struct standing *standings = results_standings(home);
    int32_t won = 0;

    for (int32_t i = 0; i < mission_count; i++)
        won += standings[i].wins > 0;
    free(standings);
    return won;
}

static void list_items(struct ui *ui, struct menu *menu)
{
    struct listing saves = saves_list(ui->home);
    char details[COUNT_OF(items)][32] = {""};

    if (saves.count > 0)
        snprintf(details[ITEM_CONTINUE], sizeof details[0], "%.28s",
                 saves.entries[0].summary.attempt.label);
    snprintf(details[ITEM_MISSIONS], sizeof details[0], "%d of %d won",
             count_missions_won(ui->home), mission_count);
    menu_clear(menu);
    for (int32_t i = saves.count > 0 ? ITEM_CONTINUE : ITEM_MISSIONS; i < (int32_t)COUNT_OF(items);
         i++)
        menu_add(menu, i, items[i].label, details[i], items[i].note);
    listing_free(&saves);
    menu->keys.count = 0;
    key_hints_add(&menu->keys, "Up Down", "choose");
    ui_hint(ui, &menu->keys, ACTION_CONFIRM, "open");
    ui_hint(ui, &menu->keys, ACTION_QUIT, "quit");
}

void title_run(struct ui *ui)
{
    struct menu menu = {.title = "Keep still. Keep moving. Keep out of the light."};

    for (int32_t last = ITEM_CONTINUE; !ui_interrupted(ui);) {
        list_items(ui, &menu);
        menu.cursor = int_max(last - menu.rows[0].value, 0);
        ui_show_messages(ui);

        enum action action = ui_action(ui, ui_menu(ui, &menu, menu_draw_title_screen));
        last = menu_value(&menu);
        if (action == ACTION_CONFIRM)
            items[last].run(ui);
        else if (action == ACTION_HELP)
            show_help(ui);
        else if (action == ACTION_QUIT)
            quit(ui);
    }
    menu_clear(&menu);
}
