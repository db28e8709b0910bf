#include "support/navigate.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"

struct pty *visit_map(const struct sandbox *box, const char *map, const char *flags)
{
    sandbox_write(box, "test.map", map);
    return pty_run("./footpad %s/test.map --clock turns %s", box->path, flags);
}

void visit_press(struct pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_await(pty, text);
}

void visit_insist(struct pty *pty, const char *keys, const char *text)
{
    for (int64_t give_up_us = pty_patience(); !pty_shows(pty, text); pty_idle(pty, 20)) {
        ck_assert_msg(clock_now_us() < give_up_us, "no '%s' in\n%s", text, pty_screen(pty));
        pty_type(pty, keys);
    }
}

/* The row of a menu's cursor, which is a '>' with nothing before it; or -1. */
static int32_t cursor_row(struct pty *pty)
{
    int32_t row = 0;

    for (const char *line = pty_screen(pty); *line; line = strchr(line, '\n') + 1, row++)
        if (strncmp(line + strspn(line, " "), "> ", 2) == 0)
            return row;
    return -1;
}

void visit_point_at(struct pty *pty, const char *label)
{
    enum { MOST_ROWS = 60 };
    char *wanted = string_printf("> %s", label);

    PTY_UNTIL(pty, cursor_row(pty) >= 0);
    for (int32_t presses = 0; !pty_shows(pty, wanted); presses++) {
        int32_t before = cursor_row(pty);
        ck_assert_msg(presses < MOST_ROWS, "no '%s' in\n%s", label, pty_screen(pty));
        pty_type(pty, "\x1b[B");
        PTY_UNTIL(pty, cursor_row(pty) >= 0 && cursor_row(pty) != before);
    }
    free(wanted);
}

void visit_choose(struct pty *pty, const char *label, const char *text)
{
    visit_point_at(pty, label);
    visit_press(pty, "\r", text);
}

void visit_quit(struct pty *pty)
{
    pty_type(pty, "\x03");
    ck_assert_int_eq(pty_finish(pty), 0);
}
