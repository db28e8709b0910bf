#include "app/menus/settings_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/help.h"
#include "app/hosted/identity.h"
#include "store/config.h"

/* The rows of keys take their action's number. */
enum row {
    ROW_DIFFICULTY = ACTION_COUNT,
    ROW_SPEED,
    ROW_CLOCK,
    ROW_COLORS,
    ROW_MOTION,
    ROW_NAME,
    ROW_WATCHERS,
    ROW_ADD_KEY,
    ROW_RESET
};

enum { SPEED_STEP = 10, SETTINGS_WIDTH = 56 };

/* Writes one row's setting alone, so that the command line's overrides never reach the file. */
static void store(struct ui *ui, int32_t row)
{
    const struct settings *now = &ui->settings;
    struct settings stored = home_load_settings(ui->home);

    ui_take_messages(ui, NULL);
    if (row == ROW_DIFFICULTY)
        stored.difficulty = now->difficulty;
    else if (row == ROW_SPEED)
        stored.speed = now->speed;
    else if (row == ROW_CLOCK)
        stored.clock = now->clock;
    else if (row == ROW_COLORS)
        stored.colors = now->colors;
    else if (row == ROW_MOTION)
        stored.motion = now->motion;
    else
        stored.bindings = now->bindings;
    home_write_settings(ui->home, &stored);
    ui_show_messages(ui);
}

static void list_hosted_rows(const struct ui *ui, struct menu *menu)
{
    menu_add_heading(menu, "On this host");
    menu_add(menu, ROW_NAME, "Name", ui->settings.name,
             "What the others and the scoreboard call you.");
    menu_add(menu, ROW_WATCHERS, "Watchers",
             company_is_private(ui->company) ? "refused" : "allowed",
             "Whether others can watch your rounds. They see only what you see.");
    menu_add(menu, ROW_ADD_KEY, "Add an SSH key", "", "Play as yourself from another machine.");
}

static void list_rows(const struct ui *ui, struct menu *menu)
{
    const struct settings *settings = &ui->settings;
    char speed[16];

    snprintf(speed, sizeof speed, "%d%%", settings->speed);
    menu_clear(menu);
    menu_add_heading(menu, "The game");
    menu_add(menu, ROW_DIFFICULTY, "Difficulty", difficulty_names[settings->difficulty],
             "How fast suspicion grows, how often the Seeker has a hunch, and your health.");
    menu_add(menu, ROW_SPEED, "Speed", speed,
             "Slow the game for a bad link or slow hands. Scores below 100% are listed apart.");
    menu_add(menu, ROW_CLOCK, "Clock", pace_names[settings->clock],
             "By turns, the world moves only when you act or wait. Those scores are listed apart.");
    menu_add(menu, ROW_COLORS, "Colours", colors_names[settings->colors],
             "Everything can be read with no colour, which is also the lightest on a slow link.");
    menu_add(menu, ROW_MOTION, "Motion", settings->motion ? "on" : "off",
             "Flickering lamps, ripples and flashes. None of it tells you anything new.");
    if (ui->company)
        list_hosted_rows(ui, menu);
    menu_add_heading(menu, "Keys");
    for (enum action action = ACTION_E; action < ACTION_COUNT; action++) {
        struct text keys = {0};
        help_list_keys(&settings->bindings, action, &keys);
        menu_add(menu, (int32_t)action, help_describe(action),
                 keys.length ? text_string(&keys) : "none",
                 "Enter adds a key, taking it from any other action. Backspace clears them all.");
        text_free(&keys);
    }
    menu_add(menu, ROW_RESET, "Put back the usual keys", "", "");
}

static int32_t cycle(int32_t value, int32_t by, int32_t count)
{
    return (value + by + count) % count;
}

static void adjust(struct ui *ui, enum row row, int32_t by)
{
    struct settings *settings = &ui->settings;

    if (row == ROW_DIFFICULTY) {
        settings->difficulty =
            (enum difficulty)cycle((int32_t)settings->difficulty, by, DIFFICULTY_COUNT);
    } else if (row == ROW_SPEED) {
        settings->speed =
            LEAST_SPEED + SPEED_STEP * cycle((settings->speed - LEAST_SPEED) / SPEED_STEP, by,
                                             (MOST_SPEED - LEAST_SPEED) / SPEED_STEP + 1);
    } else if (row == ROW_CLOCK) {
        settings->clock = (enum pace)cycle((int32_t)settings->clock, by, PACE_COUNT);
    } else if (row == ROW_MOTION) {
        settings->motion = !settings->motion;
    } else {
        settings->colors = (enum colors)cycle((int32_t)settings->colors, by, COLORS_COUNT);
        term_set_colors(ui->term, settings->colors);
    }
    store(ui, (int32_t)row);
}

static void rebind(struct ui *ui, enum action action)
{
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = "Press the new key",
                          .width = 40,
                          .write = panel_write_prose,
                          .subject = help_describe(action),
                          .keys = &keys};

    key_hints_add(&keys, "Esc", "back");

    keycode key = ui_panel(ui, NO_BACKDROP, panel);
    if (key != KEYCODE_NONE && key != KEYCODE_ESCAPE) {
        bindings_bind(&ui->settings.bindings, action, key);
        store(ui, (int32_t)action);
    }
}

static void take_key(struct ui *ui, int32_t row, keycode key)
{
    enum action action = ui_action(ui, key);
    int32_t by = (action == ACTION_E || action == ACTION_CONFIRM) - (action == ACTION_W);

    if (row < ACTION_COUNT && key == KEYCODE_BACKSPACE) {
        bindings_clear(&ui->settings.bindings, (enum action)row);
        store(ui, row);
    } else if (row >= ROW_DIFFICULTY && row <= ROW_MOTION && by != 0) {
        adjust(ui, (enum row)row, by);
    } else if (row == ROW_WATCHERS && by != 0) {
        company_set_private(ui->company, !company_is_private(ui->company));
    } else if (action != ACTION_CONFIRM) {
        return;
    } else if (row == ROW_NAME) {
        identity_ask_name(ui);
    } else if (row == ROW_ADD_KEY) {
        identity_add_key(ui);
    } else if (row == ROW_RESET) {
        ui->settings.bindings = standard_bindings;
        store(ui, row);
    } else {
        rebind(ui, (enum action)row);
    }
}

void settings_screen_run(struct ui *ui)
{
    struct menu menu = {.title = "Settings", .width = SETTINGS_WIDTH, .detail_ink = INK_ACCENT};

    key_hints_add(&menu.keys, "Up Down", "choose");
    key_hints_add(&menu.keys, "Left Right Enter", "change");
    key_hints_add(&menu.keys, "Esc", "back");
    for (;;) {
        list_rows(ui, &menu);

        keycode key = ui_menu(ui, &menu, menu_draw);
        if (key == KEYCODE_NONE || action_goes_back(ui_action(ui, key)))
            break;
        take_key(ui, menu_value(&menu), key);
    }
    menu_clear(&menu);
}
