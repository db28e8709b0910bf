#include "app/help.h"

#include <stdio.h>

#include "app/help_house.h"
#include "base/alloc.h"
#include "view/legend.h"
#include "view/page.h"

enum { HELP_WIDTH = 74, HELP_LINES = 19, KEYS_WIDTH = 13, COLUMN_WIDTH = 37 };

const char *help_describe(enum action action)
{
    static const char *const descriptions[ACTION_COUNT] = {
        [ACTION_E] = "Step east",
        [ACTION_SE] = "Step south-east",
        [ACTION_S] = "Step south",
        [ACTION_SW] = "Step south-west",
        [ACTION_W] = "Step west",
        [ACTION_NW] = "Step north-west",
        [ACTION_N] = "Step north",
        [ACTION_NE] = "Step north-east",
        [ACTION_GO] = "Keep walking",
        [ACTION_RUN] = "Keep running",
        [ACTION_FACE] = "Turn on the spot",
        [ACTION_STOP] = "Stop; by turns, wait",
        [ACTION_LIGHT] = "Flashlight on or off",
        [ACTION_PAINT] = "Paint yourself",
        [ACTION_THROW] = "Throw a pebble ahead",
        [ACTION_KNOCK] = "Knock, to draw them",
        [ACTION_USE] = "Use: door, lamp, pocket",
        [ACTION_PAUSE] = "Pause",
        [ACTION_OVERVIEW] = "Overview of the map",
        [ACTION_DESCRIBE] = "By turns, describe",
        [ACTION_HELP] = "Help",
        [ACTION_QUIT] = "Save and quit",
        [ACTION_CONFIRM] = "Start, retry, next",
    };

    return descriptions[action];
}

void help_list_keys(const struct bindings *bindings, enum action action, struct text *out)
{
    for (const keycode *key = bindings->keys[action]; *key != KEYCODE_NONE; key++)
        text_printf(out, "%s%s", key == bindings->keys[action] ? "" : " ", key_cap(*key).text);
}

/* As many of its keys as the column holds, and then what it does. */
static void write_action(struct pen *pen, const struct bindings *bindings, enum action action)
{
    int32_t end = pen->x + KEYS_WIDTH;

    for (const keycode *key = bindings->keys[action]; *key != KEYCODE_NONE; key++)
        if (pen->x + text_columns(key_cap(*key).text) < end)
            pen_print(pen, key == bindings->keys[action] ? INK_ACCENT : INK_FAINT, "%s ",
                      key_cap(*key).text);
    pen->x = end;
    pen_write(pen, INK_TEXT, help_describe(action));
}

/* The list ends with ACTION_NONE, and reads down each column. */
static void write_actions(struct pen *pen, const struct bindings *bindings,
                          const enum action *actions)
{
    int32_t columns = int_max(pen->box.width / COLUMN_WIDTH, 1);
    int32_t count = 0;

    while (actions[count] != ACTION_NONE)
        count++;

    int32_t rows = (count + columns - 1) / columns;
    for (int32_t row = 0; row < rows; row++, pen_newline(pen)) {
        for (int32_t i = row; i < count; i += rows) {
            pen->x = i / rows * (COLUMN_WIDTH + 1);
            write_action(pen, bindings, actions[i]);
        }
    }
}

static void write_keys(struct pen *pen, const void *subject)
{
    static const struct {
        const char *heading;
        enum action actions[DIR_COUNT + 1];
    } groups[] = {
        {"One tap, one tile",
         {ACTION_N, ACTION_S, ACTION_W, ACTION_E, ACTION_NW, ACTION_NE, ACTION_SW, ACTION_SE,
          ACTION_NONE}},
        {"The key, then a direction", {ACTION_GO, ACTION_RUN, ACTION_FACE, ACTION_NONE}},
        {"The trade",
         {ACTION_PAINT, ACTION_LIGHT, ACTION_STOP, ACTION_THROW, ACTION_KNOCK, ACTION_USE,
          ACTION_NONE}},
        {"The game",
         {ACTION_PAUSE, ACTION_OVERVIEW, ACTION_DESCRIBE, ACTION_HELP, ACTION_QUIT, ACTION_NONE}},
    };
    const struct bindings *bindings = subject;

    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        pen->y += i > 0;
        page_write_heading(pen, groups[i].heading);
        write_actions(pen, bindings, groups[i].actions);
    }
}

void help_run(struct ui *ui, struct backdrop backdrop)
{
    enum colors colors = term_colors(ui->term);
    const struct {
        const char *name;
        void (*write)(struct pen *pen, const void *subject);
        const void *subject;
    } pages[] = {
        {"the keys", write_keys, &ui->settings.bindings},
        {"the screen", legend_write_glyphs, &colors},
        {"the hunters", legend_write_hunters, NULL},
        {"the house", help_house_write, &ui->settings.bindings},
    };
    size_t count = COUNT_OF(pages) - !ui->rules->house.notices;
    struct key_hints keys = {.count = 0};
    char title[48];
    struct panel panel = {.title = title,
                          .width = HELP_WIDTH,

                          .keys = &keys,
                          .least_lines = HELP_LINES};

    key_hints_add(&keys, "Left Right", "turn the page");
    key_hints_add(&keys, "Esc", "back");
    for (size_t page = 0;;) {
        snprintf(title, sizeof title, "Help %zu/%zu: %s", page + 1, count, pages[page].name);
        panel.write = pages[page].write;
        panel.subject = pages[page].subject;

        enum action action = ui_action(ui, ui_panel(ui, backdrop, panel));
        if (action == ACTION_E || action == ACTION_STOP)
            page = (page + 1) % count;
        else if (action == ACTION_W)
            page = (page + count - 1) % count;
        else if (!action_is_step(action))
            return;
    }
}
