#include "app/help.h"

#include "base/alloc.h"
#include "view/legend.h"

enum { HELP_WIDTH = 74, KEYS_WIDTH = 14 };

const char *help_describe(enum action action)
{
    static const char *const descriptions[ACTION_COUNT] = {
        "Step east",
        "Step south-east",
        "Step south",
        "Step south-west",
        "Step west",
        "Step north-west",
        "Step north",
        "Step north-east",
        [ACTION_GO] = "Then a direction: keep walking",
        [ACTION_RUN] = "Then a direction: keep running",
        [ACTION_FACE] = "Then a direction: turn on the spot",
        [ACTION_STOP] = "Stop; by turns, wait",
        [ACTION_LIGHT] = "Flashlight; it finds a near Ghost",
        [ACTION_PAINT] = "Paint yourself like the floor",
        [ACTION_THROW] = "Throw a pebble ahead",
        [ACTION_USE] = "Shut a door, or put out a lamp",
        [ACTION_PAUSE] = "Pause",
        [ACTION_OVERVIEW] = "Overview of the map",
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

static void write_keys_of(struct pen *pen, const struct bindings *bindings, enum action action)
{
    struct text keys = {0};

    help_list_keys(bindings, action, &keys);
    pen_write(pen, INK_ACCENT, text_string(&keys));
    text_free(&keys);
}

static void write_keys(struct pen *pen, const void *subject)
{
    static const enum action rose[] = {ACTION_NW, ACTION_N,  ACTION_NE, ACTION_W, ACTION_NONE,
                                       ACTION_E,  ACTION_SW, ACTION_S,  ACTION_SE};
    static const char *const points[] = {"NW", "N", "NE", "W", "", "E", "SW", "S", "SE"};
    const struct bindings *bindings = subject;

    for (int32_t i = 0; i < (int32_t)COUNT_OF(rose); i++) {
        pen->x = i % 3 * (KEYS_WIDTH + 4);
        if (rose[i] == ACTION_NONE) {
            pen_write(pen, INK_TEXT, "one tap, one tile");
        } else {
            pen_print(pen, INK_FAINT, "%-3s", points[i]);
            write_keys_of(pen, bindings, rose[i]);
        }
        pen->y += i % 3 == 2;
    }
    for (enum action action = ACTION_GO; action < ACTION_CONFIRM; action++) {
        pen_newline(pen);
        write_keys_of(pen, bindings, action);
        pen->x = int_max(pen->x + 1, KEYS_WIDTH);
        pen_write(pen, INK_TEXT, help_describe(action));
    }
}

void help_run(struct ui *ui, struct backdrop backdrop)
{
    struct key_hints keys = {.count = 0};
    enum colors colors = term_colors(ui->term);
    const struct panel pages[] = {
        {.title = "Help 1/3: the keys",
         .width = HELP_WIDTH,
         .write = write_keys,
         .subject = &ui->settings.bindings,
         .keys = &keys},
        {.title = "Help 2/3: the screen",
         .width = HELP_WIDTH,
         .write = legend_write_glyphs,
         .subject = &colors,
         .keys = &keys},
        {.title = "Help 3/3: the hunters",
         .width = HELP_WIDTH,
         .write = legend_write_hunters,
         .keys = &keys},
    };

    key_hints_add(&keys, "Left Right", "turn the page");
    key_hints_add(&keys, "Esc", "back");
    for (size_t page = 0;;) {
        enum action action = ui_action(ui, ui_panel(ui, backdrop, pages[page]));
        if (action == ACTION_E || action == ACTION_STOP)
            page = (page + 1) % COUNT_OF(pages);
        else if (action == ACTION_W)
            page = (page + COUNT_OF(pages) - 1) % COUNT_OF(pages);
        else if (!action_is_step(action))
            return;
    }
}
