#include "app/ui.h"

#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "view/camera.h"
#include "view/line_edit.h"

enum { PROSE_WIDTH = 74, PROMPT_WIDTH = 54, PAGE_ROWS = 10, MOST_FAREWELL = 4096 };

bool ui_too_small(const struct ui *ui)
{
    return term_width(ui->term) < LEAST_COLUMNS || term_height(ui->term) < LEAST_ROWS;
}

struct canvas *ui_begin_uncleared(struct ui *ui)
{
    canvas_resize(&ui->canvas, int_max(term_width(ui->term), LEAST_COLUMNS),
                  int_max(term_height(ui->term), LEAST_ROWS));
    return &ui->canvas;
}

struct canvas *ui_begin(struct ui *ui)
{
    struct canvas *canvas = ui_begin_uncleared(ui);

    canvas_reset(canvas, canvas->width, canvas->height);
    return canvas;
}

int32_t ui_show(struct ui *ui)
{
    company_draw(ui->company, &ui->canvas);
    if (ui_too_small(ui)) {
        canvas_reset(&ui->canvas, term_width(ui->term), term_height(ui->term));

        struct pen pen = pen_in(&ui->canvas, canvas_box(&ui->canvas), PAPER_NIGHT);
        pen_prose(&pen, INK_BRIGHT,
                  "The terminal is too small. It is %dx%d, and footpad needs %dx%d.", pen.box.width,
                  pen.box.height, LEAST_COLUMNS, LEAST_ROWS);
    }
    return term_show(ui->term, &ui->canvas);
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t idle_limit_us(const struct ui *ui)
{
    int64_t seconds = ui->options->idle_seconds;

    return seconds > 0 ? ui->last_key_us + seconds * 1000000 : TERM_FOREVER;
}

/* True if the caller should hear of it. */
static bool take_key(struct ui *ui, keycode key)
{
    ui->last_key_us = clock_now_us();
    if (!ui_too_small(ui))
        return true;
    ui->leaving = ui_action(ui, key) == ACTION_QUIT;
    return false;
}

struct input ui_wait(struct ui *ui, int64_t deadline_us)
{
    while (!ui_interrupted(ui)) {
        if (company_serve(ui->company, clock_now_us()))
            return (struct input){.type = INPUT_NEWS};

        int64_t chores_us = earlier(company_due_us(ui->company), ui->watch.next_look_us);
        struct input input =
            term_wait(ui->term, earlier(deadline_us, earlier(idle_limit_us(ui), chores_us)));
        ui->leaving = input.type == INPUT_HANG_UP;
        if (input.type == INPUT_KEY && !take_key(ui, input.key))
            continue;
        if (input.type != INPUT_TIMEOUT)
            return input;

        int64_t now = clock_now_us();
        if (now >= idle_limit_us(ui)) {
            text_printf(
                ui->farewell,
                "You were idle for %s, so your place is free for someone else. Do come back.\n",
                clock_face(ui->options->idle_seconds).text);
            ui->leaving = true;
        }
        ui->map_changed = file_watch_poll(&ui->watch, now);
        if (now >= deadline_us && !ui_interrupted(ui))
            return input;
    }
    return (struct input){.type = ui->leaving ? INPUT_HANG_UP : INPUT_RESUMED};
}

static keycode ask_until(struct ui *ui, int64_t deadline_us)
{
    if (!ui_interrupted(ui))
        ui_show(ui);

    struct input input = ui_wait(ui, deadline_us);
    return input.type == INPUT_KEY ? input.key : KEYCODE_NONE;
}

keycode ui_ask(struct ui *ui)
{
    return ask_until(ui, TERM_FOREVER);
}

enum action ui_action(const struct ui *ui, keycode key)
{
    switch (key) {
    case KEYCODE_UP:
        return ACTION_N;
    case KEYCODE_DOWN:
        return ACTION_S;
    case KEYCODE_LEFT:
        return ACTION_W;
    case KEYCODE_RIGHT:
        return ACTION_E;
    case KEYCODE_ENTER:
        return ACTION_CONFIRM;
    case KEYCODE_ESCAPE:
        return ACTION_PAUSE;
    default:
        return bindings_action(&ui->settings.bindings, key);
    }
}

void ui_hint(const struct ui *ui, struct key_hints *hints, enum action action, const char *label)
{
    keycode key = ui->settings.bindings.keys[action][0];

    if (key != KEYCODE_NONE)
        key_hints_add(hints, key_cap(key).text, label);
}

/* How many rows a key moves a list or a page by. */
static int32_t rows_for(const struct ui *ui, keycode key)
{
    enum action action = ui_action(ui, key);

    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return key == KEYCODE_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS;
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return key == KEYCODE_HOME ? -INT16_MAX : INT16_MAX;
    return (action == ACTION_S) - (action == ACTION_N);
}

bool ui_scroll(const struct ui *ui, keycode key, int32_t *scroll, int32_t most)
{
    int32_t rows = rows_for(ui, key);

    *scroll = int_clamp(*scroll + rows, 0, most);
    return most > 0 && rows != 0;
}

keycode ui_panel(struct ui *ui, struct backdrop backdrop, struct panel panel)
{
    while (!ui_interrupted(ui)) {
        struct canvas *canvas = ui_begin(ui);
        if (backdrop.draw)
            backdrop.draw(backdrop.subject);

        int32_t most_scroll = panel_draw(canvas, &panel);
        keycode key = ui_ask(ui);
        if (!ui_scroll(ui, key, &panel.scroll, most_scroll) && key != KEYCODE_NONE)
            return key_fold(key);
    }
    return KEYCODE_NONE;
}

void ui_tell(struct ui *ui, struct backdrop backdrop, const char *title, const char *text)
{
    struct key_hints keys = {.count = 0};

    ui_hint(ui, &keys, ACTION_CONFIRM, "go on");
    ui_panel(ui, backdrop,
             (struct panel){.title = title,
                            .width = PROSE_WIDTH,
                            .write = panel_write_prose,
                            .subject = text,
                            .keys = &keys});
}

keycode ui_menu(struct ui *ui, struct menu *menu,
                void (*draw)(struct canvas *, const struct menu *))
{
    return ui_live_menu(ui, menu, draw, (struct refresher){NULL, NULL});
}

keycode ui_live_menu(struct ui *ui, struct menu *menu,
                     void (*draw)(struct canvas *, const struct menu *), struct refresher refresher)
{
    enum { REFRESH_US = 2000000 };
    int64_t due_us = refresher.refresh ? clock_now_us() + REFRESH_US : TERM_FOREVER;

    menu_move(menu, 0);
    while (!ui_interrupted(ui)) {
        if (refresher.refresh && clock_now_us() >= due_us) {
            refresher.refresh(refresher.subject);
            due_us = clock_now_us() + REFRESH_US;
        }
        draw(ui_begin(ui), menu);

        keycode key = ask_until(ui, due_us);
        if (rows_for(ui, key) != 0)
            menu_move(menu, rows_for(ui, key));
        else if (key != KEYCODE_NONE)
            return key_fold(key);
    }
    return KEYCODE_NONE;
}

struct choice ui_choose_or(struct ui *ui, struct menu *menu, const char *verb,
                           const char *other_verb)
{
    menu->keys.count = 0;
    key_hints_add(&menu->keys, "Up Down", "choose");
    ui_hint(ui, &menu->keys, ACTION_CONFIRM, verb);
    menu->plain_keys = menu->keys;
    key_hints_add(&menu->plain_keys, "Esc", "back");
    if (other_verb)
        key_hints_add(&menu->keys, (char[]){other_verb[0], 0}, other_verb);
    key_hints_add(&menu->keys, "Esc", "back");
    for (;;) {
        keycode key = ui_menu(ui, menu, menu_draw);
        enum action action = ui_action(ui, key);
        if (ui_interrupted(ui) || action_goes_back(action))
            return (struct choice){-1, false};
        if (action == ACTION_CONFIRM || (other_verb && key_shortcut(key) == (keycode)other_verb[0]))
            return (struct choice){menu_value(menu), action != ACTION_CONFIRM};
    }
}

int32_t ui_choose(struct ui *ui, struct menu *menu, const char *verb)
{
    return ui_choose_or(ui, menu, verb, NULL).value;
}

struct prompt {
    const char *question;
    struct line_edit edit;
};

static void write_prompt(struct pen *pen, const void *subject)
{
    const struct prompt *prompt = subject;

    pen_prose(pen, INK_TEXT, "%s\n\n", prompt->question);
    line_edit_write(pen, &prompt->edit);
}

bool ui_prompt(struct ui *ui, const char *title, const char *question, struct text *answer,
               size_t most)
{
    struct prompt prompt = {question, {answer, answer->length, most}};
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = title,
                          .width = PROMPT_WIDTH,
                          .write = write_prompt,
                          .subject = &prompt,
                          .keys = &keys};
    keycode key = KEYCODE_NONE;

    key_hints_add(&keys, "Enter", "done");
    key_hints_add(&keys, "Esc", "back");
    while (!ui_interrupted(ui) && key != KEYCODE_ENTER && key != KEYCODE_ESCAPE) {
        panel_draw(ui_begin(ui), &panel);
        key = ui_ask(ui);
        line_edit_press(&prompt.edit, key);
    }
    return key == KEYCODE_ENTER;
}

void ui_take_messages(struct ui *ui, struct text *out)
{
    for (char *message = NULL; (message = home_take_message(ui->home)); free(message)) {
        if (ui->farewell->length < MOST_FAREWELL && !strstr(text_string(ui->farewell), message))
            text_printf(ui->farewell, "%s\n", message);
        if (out)
            text_printf(out, "%s\n", message);
    }
}

void ui_show_messages(struct ui *ui)
{
    struct text messages = {0};
    size_t farewell_length = ui->farewell->length;

    ui_take_messages(ui, &messages);
    if (ui->options->is_guest && !ui_interrupted(ui))
        text_truncate(ui->farewell, farewell_length);
    if (messages.length > 0)
        ui_tell(ui, NO_BACKDROP, "Please note", text_string(&messages));
    text_free(&messages);
}
