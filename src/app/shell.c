#include "app/shell.h"

#include <stdlib.h>
#include <string.h>

#include "sys/clock.h"
#include "view/camera.h"

enum { PROSE_WIDTH = 74, PROMPT_WIDTH = 54, PAGE_ROWS = 10, MOST_FAREWELL = 4096 };

bool shell_too_small(const struct shell *shell)
{
    return term_width(shell->term) < LEAST_COLUMNS || term_height(shell->term) < LEAST_ROWS;
}

struct canvas *shell_begin(struct shell *shell)
{
    canvas_reset(&shell->canvas, int_max(term_width(shell->term), LEAST_COLUMNS),
                 int_max(term_height(shell->term), LEAST_ROWS));
    return &shell->canvas;
}

int32_t shell_show(struct shell *shell)
{
    if (shell_too_small(shell)) {
        canvas_reset(&shell->canvas, term_width(shell->term), term_height(shell->term));

        struct pen pen = pen_in(&shell->canvas, canvas_box(&shell->canvas), PAPER_NIGHT);
        pen_prose(&pen, INK_BRIGHT,
                  "Paused: the terminal is too small. It is %dx%d, and footpad needs %dx%d.",
                  pen.box.width, pen.box.height, LEAST_COLUMNS, LEAST_ROWS);
    }
    return term_show(shell->term, &shell->canvas);
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t idle_limit_us(const struct shell *shell)
{
    int64_t seconds = shell->options->idle_seconds;

    return seconds > 0 ? shell->last_key_us + seconds * 1000000 : TERM_FOREVER;
}

/* True if the caller should hear of it. */
static bool take_key(struct shell *shell, keycode key)
{
    shell->last_key_us = clock_now_us();
    if (!shell_too_small(shell))
        return true;
    shell->leaving = shell_action(shell, key) == ACTION_QUIT;
    return false;
}

struct input shell_wait(struct shell *shell, int64_t deadline_us)
{
    while (!shell_interrupted(shell)) {
        struct input input = term_wait(
            shell->term,
            earlier(deadline_us, earlier(idle_limit_us(shell), shell->watch.next_look_us)));
        shell->leaving = input.type == INPUT_HANG_UP;
        if (input.type == INPUT_KEY && !take_key(shell, input.key))
            continue;
        if (input.type != INPUT_TIMEOUT)
            return input;

        int64_t now = clock_now_us();
        if (now >= idle_limit_us(shell)) {
            text_printf(
                shell->farewell,
                "You were idle for %s, so your place is free for someone else. Do come back.\n",
                clock_face(shell->options->idle_seconds).text);
            shell->leaving = true;
        }
        shell->map_changed = watch_poll(&shell->watch, now);
        if (now >= deadline_us && !shell_interrupted(shell))
            return input;
    }
    return (struct input){.type = shell->leaving ? INPUT_HANG_UP : INPUT_RESUMED};
}

keycode shell_ask(struct shell *shell)
{
    if (!shell_interrupted(shell))
        shell_show(shell);

    struct input input = shell_wait(shell, TERM_FOREVER);
    return input.type == INPUT_KEY ? input.key : KEYCODE_NONE;
}

enum action shell_action(const struct shell *shell, keycode key)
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
        return bindings_action(&shell->settings.bindings, key);
    }
}

void shell_hint(const struct shell *shell, struct key_hints *hints, enum action action,
                const char *label)
{
    keycode key = shell->settings.bindings.keys[action][0];

    if (key != KEYCODE_NONE)
        key_hints_add(hints, key_cap(key).text, label);
}

/* How many rows a key moves a list or a page by. */
static int32_t rows_for(const struct shell *shell, keycode key)
{
    enum action action = shell_action(shell, key);

    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return key == KEYCODE_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS;
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return key == KEYCODE_HOME ? -INT16_MAX : INT16_MAX;
    return (action == ACTION_S) - (action == ACTION_N);
}

keycode shell_panel(struct shell *shell, struct backdrop backdrop, struct panel panel)
{
    while (!shell_interrupted(shell)) {
        struct canvas *canvas = shell_begin(shell);
        if (backdrop.draw)
            backdrop.draw(backdrop.subject);

        int32_t most_scroll = panel_draw(canvas, &panel);
        keycode key = shell_ask(shell);
        if (most_scroll > 0 && rows_for(shell, key) != 0)
            panel.scroll = int_clamp(panel.scroll + rows_for(shell, key), 0, most_scroll);
        else if (key != KEYCODE_NONE)
            return key_fold(key);
    }
    return KEYCODE_NONE;
}

void shell_tell(struct shell *shell, struct backdrop backdrop, const char *title, const char *text)
{
    struct key_hints keys = {.count = 0};

    shell_hint(shell, &keys, ACTION_CONFIRM, "go on");
    shell_panel(shell, backdrop,
                (struct panel){.title = title,
                               .width = PROSE_WIDTH,
                               .write = panel_write_prose,
                               .subject = text,
                               .keys = &keys});
}

keycode shell_menu(struct shell *shell, struct menu *menu,
                   void (*draw)(struct canvas *, const struct menu *))
{
    menu_move(menu, 0);
    while (!shell_interrupted(shell)) {
        draw(shell_begin(shell), menu);

        keycode key = shell_ask(shell);
        if (rows_for(shell, key) != 0)
            menu_move(menu, rows_for(shell, key));
        else if (key != KEYCODE_NONE)
            return key_fold(key);
    }
    return KEYCODE_NONE;
}

int32_t shell_choose(struct shell *shell, struct menu *menu, const char *verb)
{
    menu->keys.count = 0;
    key_hints_add(&menu->keys, "Up Down", "choose");
    shell_hint(shell, &menu->keys, ACTION_CONFIRM, verb);
    key_hints_add(&menu->keys, "Esc", "back");
    for (;;) {
        enum action action = shell_action(shell, shell_menu(shell, menu, menu_draw));
        if (shell_interrupted(shell) || action_goes_back(action))
            return -1;
        if (action == ACTION_CONFIRM)
            return menu_value(menu);
    }
}

struct prompt {
    const char *question;
    const struct text *answer;
};

static void write_prompt(struct pen *pen, const void *subject)
{
    const struct prompt *prompt = subject;

    pen_prose(pen, INK_TEXT, "%s\n\n", prompt->question);
    pen_prose(pen, INK_BRIGHT, "%s_", text_string(prompt->answer));
}

bool shell_prompt(struct shell *shell, const char *title, const char *question, struct text *answer,
                  size_t most)
{
    struct prompt prompt = {question, answer};
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = title,
                          .width = PROMPT_WIDTH,
                          .write = write_prompt,
                          .subject = &prompt,
                          .keys = &keys};
    keycode key = KEYCODE_NONE;

    key_hints_add(&keys, "Enter", "done");
    key_hints_add(&keys, "Esc", "back");
    while (!shell_interrupted(shell) && key != KEYCODE_ENTER && key != KEYCODE_ESCAPE) {
        panel_draw(shell_begin(shell), &panel);
        key = shell_ask(shell);
        if (key == KEYCODE_BACKSPACE && answer->length > 0)
            text_truncate(answer, answer->length - 1);
        else if (key >= ' ' && key <= '~' && answer->length < most)
            text_add_char(answer, (char)key);
    }
    return key == KEYCODE_ENTER;
}

void shell_take_messages(struct shell *shell, struct text *out)
{
    for (char *message = NULL; (message = home_take_message(shell->home)); free(message)) {
        if (shell->farewell->length < MOST_FAREWELL &&
            !strstr(text_string(shell->farewell), message))
            text_printf(shell->farewell, "%s\n", message);
        if (out)
            text_printf(out, "%s\n", message);
    }
}

void shell_show_messages(struct shell *shell)
{
    struct text messages = {0};

    shell_take_messages(shell, &messages);
    if (messages.length > 0)
        shell_tell(shell, NO_BACKDROP, "Please note", text_string(&messages));
    text_free(&messages);
}
