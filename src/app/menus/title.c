#include "app/menus/title.h"

#include <stdlib.h>

#include "app/career/career.h"
#include "app/editor/editor_picker.h"
#include "app/help.h"
#include "app/hosted/lobby_board.h"
#include "app/hosted/own_maps.h"
#include "app/hosted/watch_screen.h"
#include "app/menus/house_picker.h"
#include "app/menus/map_picker.h"
#include "app/menus/playlist_picker.h"
#include "app/menus/settings_screen.h"
#include "app/menus/stored_lists.h"
#include "app/menus/title_art.h"
#include "app/table/table_picker.h"
#include "base/alloc.h"
#include "store/dailies.h"
#include "store/saves.h"
#include "view/house_card.h"
#include "view/page.h"

struct title {
    struct ui *ui;
    struct title_art art;
    struct menu menu;
    struct lobby_board board; /* empty unless the player is hosted */
    struct listing saves;
    int32_t mission_count, missions_won;
    struct level *next_mission; /* the first that has not been won, or else the last */
};

struct item {
    const char *label, *note;
    void (*run)(struct ui *ui);

    /* May be NULL. It adds the words at the right of the row, or returns false to leave it out. */
    bool (*describe)(const struct title *title, struct text *detail);
};

static bool describe_saves(const struct title *title, struct text *detail)
{
    if (title->saves.count > 0)
        text_add(detail, title->saves.entries[0].summary.attempt.label);
    return title->saves.count > 0;
}

static bool describe_week(const struct title *title, struct text *detail)
{
    career_describe(title->ui, detail);
    return title->ui->rules->reads_heist_maps;
}

static bool describe_daily(const struct title *title, struct text *detail)
{
    struct daily_record record = dailies_record(title->ui->home);
    int32_t today = dailies_today();

    if (daily_streak(&record, today) > 0)
        text_printf(detail, "streak %d", record.streak);
    if (record.day == today && record.winning_try > 0)
        text_add(detail, record.winning_try == 1 ? ", won 1st" : ", won");
    return true;
}

static bool describe_missions(const struct title *title, struct text *detail)
{
    text_printf(detail, "%d of %d won", title->missions_won, title->mission_count);
    return true;
}

static bool describe_company(const struct title *title, struct text *detail)
{
    if (title->board.others.count > 0)
        text_printf(detail, "%d here", title->board.others.count);
    return title->ui->company != NULL;
}

static bool describe_tables(const struct title *title, struct text *detail)
{
    int32_t count = table_picker_cards(title->ui->home).count;

    if (count > 0)
        text_printf(detail, "%d open", count);
    return true;
}

static void open_editor(struct ui *ui)
{
    if (ui->company)
        own_maps_run(ui);
    else
        editor_pick(ui);
}

static void show_help(struct ui *ui)
{
    help_run(ui, NO_BACKDROP);
}

static void quit(struct ui *ui)
{
    ui->leaving = true;
}

static const struct item items[] = {
    {"Continue", "Go on where you left off, paused.", stored_lists_saves, describe_saves},
    {"Missions", "One job after another. The first four teach you the trade.",
     playlist_picker_missions, describe_missions},
    {"A week's work", "Seven nights, a fence to kit you out, and one try at each house.",
     career_run, describe_week},
    {"Daily house", "Today's house, the same for everyone. Your first try is marked.",
     house_picker_daily, describe_daily},
    {"Random house", "A house that nobody has robbed before.", house_picker_random, NULL},
    {"Tables", "Rob a house as a crew, or play hide and seek. Bots fill the empty seats.",
     table_picker_run, describe_tables},
    {"Open a map", "Any text file of walls and floors is a level.", map_picker_run, NULL},
    {"Map editor", "Draw a house of your own, and rob it as you go.", open_editor, NULL},
    {"Watch", "Look over the shoulder of whoever is playing now.", watch_screen_pick,
     describe_company},
    {"Replays", "Watch your latest rounds, and see what the hunters thought.", stored_lists_replays,
     NULL},
    {"Scores", "The best result on each map, with its replay.", stored_lists_scores, NULL},
    {"Settings", "Difficulty, speed, clock, colours and keys.", settings_screen_run, NULL},
    {"Help", "The keys, the screen and the hunters.", show_help, NULL},
    {"Quit", "", quit, NULL},
};

static void forget_progress(struct title *title)
{
    listing_free(&title->saves);
    level_free(title->next_mission);
}

static void read_progress(struct title *title)
{
    struct playlist missions = playlist_of_missions(&title->ui->missions, title->ui->rules);
    struct standing *standings = playlist_standings(&missions, title->ui->home);

    title->saves = saves_list(title->ui->home);
    title->mission_count = missions.count;
    title->missions_won = playlist_count_won(&missions, standings);
    title->next_mission = playlist_open(&missions, playlist_next(&missions, standings), NULL);
    free(standings);
}

/* The cursor goes to that item, or to the first after it that is shown. */
static void list_items(const struct title *title, struct menu *menu, int32_t chosen)
{
    menu_clear(menu);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(items); i++) {
        struct text detail = {0};
        if (i == chosen)
            menu->cursor = menu->count;
        if (!items[i].describe || items[i].describe(title, &detail))
            menu_add(menu, i, items[i].label, text_string(&detail), items[i].note);
        text_free(&detail);
    }
    menu->keys.count = 0;
    key_hints_add(&menu->keys, "Up Down", "choose");
    ui_hint(title->ui, &menu->keys, ACTION_CONFIRM, "open");
    ui_hint(title->ui, &menu->keys, ACTION_QUIT, "quit");
}

static void draw_next_mission(struct canvas *canvas, struct box box, const struct menu *menu)
{
    const struct title *title = menu->subject;

    house_card_draw(canvas, box, title->missions_won < title->mission_count ? "Tonight: " : "",
                    title->next_mission);
}

static void draw_board(struct canvas *canvas, struct box box, const struct menu *menu)
{
    const struct title *title = menu->subject;

    lobby_board_draw(&title->board, canvas, box);
}

static void refresh_board(void *subject)
{
    struct title *title = subject;

    lobby_board_read(&title->board, title->ui->home);
    list_items(title, &title->menu, menu_value(&title->menu));
}

static void draw(struct canvas *canvas, const struct menu *menu)
{
    const struct title *title = menu->subject;
    struct box box = page_draw_keys(canvas, &menu->keys);
    int32_t spare = box.height - TITLE_ART_ROWS - menu->count;
    int32_t top = int_max(spare - 12, 0) / 3;
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);

    /* On a small screen, the picture gives way to the whole list and its note. */
    if (spare < (box.width < TITLE_ART_COLUMNS ? 3 : 1)) {
        pen_align_centre(&pen, text_columns("footpad"));
        pen_write(&pen, INK_ACCENT, "footpad");
        pen.y = 2;
    } else {
        title_art_draw(&title->art, canvas, top, term_colors(title->ui->term));
        pen.y = top + TITLE_ART_ROWS;
    }
    if (spare > 3 && text_columns(menu->title) <= box.width) {
        pen_align_centre(&pen, text_columns(menu->title));
        pen_write(&pen, INK_ACCENT, menu->title);
        pen.y += 2;
    }
    box = page_column((struct box){0, pen.y, box.width, box.height - pen.y}, TITLE_ART_COLUMNS);
    menu_draw_body(canvas, box, menu);
}

void title_run(struct ui *ui)
{
    struct title title = {.ui = ui};
    struct refresher refresher = {ui->company ? refresh_board : NULL, &title};

    title.menu = (struct menu){.title = "Keep still. Keep moving. Keep out of the light.",
                               .draw_preview = ui->company ? draw_board : draw_next_mission,
                               .subject = &title};
    if (term_width(ui->term) < TITLE_ART_COLUMNS) /* there may be no room for the board */
        company_repeat_message(ui->company);
    title_art_init(&title.art);
    for (int32_t chosen = 0; !ui_interrupted(ui);) {
        read_progress(&title);
        if (ui->company)
            lobby_board_read(&title.board, ui->home);
        list_items(&title, &title.menu, chosen);
        ui_show_messages(ui);

        enum action action = ui_action(ui, ui_live_menu(ui, &title.menu, draw, refresher));
        forget_progress(&title);
        chosen = menu_value(&title.menu);
        if (action == ACTION_CONFIRM)
            items[chosen].run(ui);
        else if (action == ACTION_HELP)
            show_help(ui);
        else if (action == ACTION_QUIT)
            quit(ui);
    }
    title_art_free(&title.art);
    lobby_board_free(&title.board);
    menu_clear(&title.menu);
}
