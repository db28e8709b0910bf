#include "app/table/table_picker.h"

#include <stdlib.h>
#include <string.h>

#include "app/hosted/labour.h"
#include "app/table/table_screen.h"
#include "base/alloc.h"
#include "mapfile/map.h"
#include "os/clock.h"
#include "store/catalog.h"
#include "store/lobby.h"
#include "store/table_maps.h"
#include "table/table_process.h"

/* NULL if there is no home folder. The caller frees it. */
static char *folder_of(const struct home *home)
{
    if (home->host)
        return lobby_path(home->host, "tables");
    return home->state ? string_printf("%s/tables", home->state) : NULL;
}

struct table_cards table_picker_cards(const struct home *home)
{
    char *folder = folder_of(home);
    struct table_cards cards = folder ? table_cards_read(folder) : (struct table_cards){.count = 0};

    free(folder);
    return cards;
}

static bool connect_and_sit(struct ui *ui, const char *name, const struct table_plan *plan)
{
    char *folder = folder_of(ui->home);
    struct text why = {0};
    int fd = folder ? table_process_connect(folder, name, plan, &why) : -1;

    if (fd < 0)
        ui_tell(ui, NO_BACKDROP, "No table",
                folder ? text_string(&why) : "A table needs a home folder to meet in. Set HOME.");
    text_free(&why);
    free(folder);
    return fd >= 0 && table_screen_run(ui, name, fd);
}

bool table_picker_sit(struct ui *ui, const char *name, enum mode mode, struct level *level,
                      struct attempt attempt)
{
    const struct overrides *overrides = &ui->options->overrides;
    struct table_plan plan = {
        .level = level,
        .rules = rules_newest(),
        .attempt = attempt,
        .setup = {.difficulty = ui->settings.difficulty, .seed = overrides->seed},
        .mode = mode,
    };

    plan.attempt.fixed_seed = overrides->has_seed;
    party_fit_level(table_party(mode, 0), plan.rules, level);

    bool has_left = connect_and_sit(ui, name, &plan);
    level_free(level);
    return has_left;
}

static bool is_listed(const struct table_cards *cards, const char *name)
{
    for (int32_t i = 0; i < cards->count; i++)
        if (strcmp(cards->at[i].name, name) == 0)
            return true;
    return false;
}

/* A short word that is easy to tell a friend. */
static void set_up(struct ui *ui, enum mode mode, struct level *level, struct attempt attempt)
{
    static const char *const words[] = {"oak", "elm", "ash", "yew", "fir", "box", "bay", "fig"};
    struct table_cards cards = table_picker_cards(ui->home);
    struct text name = {0};

    for (size_t i = 0; i == 0 || is_listed(&cards, text_string(&name)); i++) {
        text_truncate(&name, 0);
        text_add(&name, words[i % COUNT_OF(words)]);
        if (i >= COUNT_OF(words))
            text_printf(&name, "%zu", 1 + i / COUNT_OF(words));
    }
    table_picker_sit(ui, text_string(&name), mode, level, attempt);
    text_free(&name);
}

static struct level *generate(struct ui *ui, enum mode mode)
{
    struct house_order order = {.seed = clock_fresh_seed(),
                                .tier = HOUSE_USUAL_TIER,
                                .kind = mode == MODE_HIDE ? HOUSE_GROUNDS : HOUSE_ANY};
    struct report report;

    panel_draw(ui_begin(ui), &(struct panel){.title = "A moment",
                                             .width = 30,
                                             .write = panel_write_prose,
                                             .subject = "The builders are at work.",
                                             .keys = &(struct key_hints){.count = 0}});
    ui_show(ui);

    char *text = labour_generate(ui, &order);
    report_init(&report, "house");

    struct level *level = text ? map_parse(span_of(text), MAP_TO_PLAY, &report) : NULL;
    report_free(&report);
    free(text);
    return level;
}

static struct level *open_listed(struct ui *ui, const struct catalog_map *map)
{
    struct report report;

    report_init(&report, map->name);

    struct level *level = catalog_open(map, &report);
    report_free(&report);
    if (!level)
        ui_tell(ui, NO_BACKDROP, map->name, "That map has a fault in it, and cannot be played.");
    return level;
}

/* A row's value is the index of a table's own map, then the random house, then the catalog's. */
static void list_maps(struct menu *menu, enum mode mode, const struct catalog *catalog)
{
    for (int32_t i = 0; i < table_map_count; i++) {
        struct level *level = table_map_open(i);
        if (table_map_mode(level) == mode)
            menu_add(menu, i, level->name, "", level->brief);
        level_free(level);
    }
    menu_add(menu, table_map_count, mode == MODE_HIDE ? "Random grounds" : "Random house", "",
             "Built on the spot.");
    menu_add_heading(menu, "Other maps");
    for (int32_t i = 0; i < catalog->count; i++)
        menu_add(menu, table_map_count + 1 + i, catalog->maps[i].name, "", "");
}

static void choose_map(struct ui *ui, enum mode mode)
{
    struct catalog catalog = catalog_list(ui->home);
    struct menu menu = {.title =
                            mode == MODE_HIDE ? "Hide and seek: where?" : "Crew: which house?"};
    struct level *level = NULL;

    list_maps(&menu, mode, &catalog);

    int32_t chosen = ui_choose(ui, &menu, "sit down");
    if (chosen > table_map_count)
        level = open_listed(ui, &catalog.maps[chosen - table_map_count - 1]);
    else if (chosen >= 0)
        level = chosen < table_map_count ? table_map_open(chosen) : generate(ui, mode);
    menu_clear(&menu);
    catalog_free(&catalog);
    if (level)
        set_up(ui, mode, level, attempt_new(ORIGIN_FILE, "table", level->name));
}

struct picker {
    struct ui *ui;
    struct table_cards cards;
    struct menu menu;
};

/* A row's value is the index of a card, or else MOST_TABLES and the mode of a new table. */
static void list_tables(void *subject)
{
    struct picker *picker = subject;
    struct menu *menu = &picker->menu;
    int32_t chosen = menu_value(menu);

    picker->cards = table_picker_cards(picker->ui->home);
    menu_clear(menu);
    for (int32_t i = 0; i < picker->cards.count; i++) {
        struct text detail = {0};
        table_card_describe(&picker->cards.at[i], &detail);
        menu_add(menu, i, picker->cards.at[i].name, text_string(&detail),
                 "Sit down, and take over from a bot.");
        text_free(&detail);
    }
    menu_add(menu, MOST_TABLES + MODE_CREW, "New table: crew", "",
             "Rob a house with up to three others. Bots take the empty seats.");
    menu_add(menu, MOST_TABLES + MODE_HIDE, "New table: hide and seek", "",
             "Five hide and one seeks, in turn. Bots take the empty seats.");
    if (chosen >= MOST_TABLES)
        menu->cursor = picker->cards.count + chosen - MOST_TABLES - MODE_CREW;
    menu->cursor = int_min(menu->cursor, menu->count - 1);
}

void table_picker_run(struct ui *ui)
{
    struct picker picker = {.ui = ui, .menu = {.title = "Tables"}};

    key_hints_add(&picker.menu.keys, "Up Down", "choose");
    ui_hint(ui, &picker.menu.keys, ACTION_CONFIRM, "sit down");
    key_hints_add(&picker.menu.keys, "Esc", "back");
    for (enum action action = ACTION_NONE; !ui_interrupted(ui) && !action_goes_back(action);) {
        list_tables(&picker);
        action = ui_action(ui, ui_live_menu(ui, &picker.menu, menu_draw,
                                            (struct refresher){list_tables, &picker}));

        int32_t chosen = menu_value(&picker.menu);
        if (action == ACTION_CONFIRM && chosen >= MOST_TABLES)
            choose_map(ui, (enum mode)(chosen - MOST_TABLES));
        else if (action == ACTION_CONFIRM)
            connect_and_sit(ui, picker.cards.at[chosen].name, NULL);
    }
    menu_clear(&picker.menu);
}
