#include "support/monkey.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "base/alloc.h"

enum { USUAL_KEYS = 300, BURST = 10, ESCAPE_MS = 160 };

int32_t monkey_keys_wanted(void)
{
    const char *given = getenv("FOOTPAD_MONKEY_KEYS");
    int32_t keys = USUAL_KEYS;

    ck_assert(!given || span_int32(span_of(given), 1, INT32_MAX, &keys));
    return keys;
}

/* A press, a drag, a release or a turn of the wheel. */
static void click_at_random(struct pty *pty, struct random *random)
{
    static const int32_t buttons[] = {0, 0, 2, 32, 34, 64, 65};
    int32_t button = buttons[random_below(random, (int32_t)COUNT_OF(buttons))];
    int32_t x = 1 + random_below(random, pty_size(pty).x);
    int32_t y = 1 + random_below(random, pty_size(pty).y);
    char report[48];

    snprintf(report, sizeof report, "\x1b[<%d;%d;%d%c", button, x, y,
             random_chance(random, 70) ? 'M' : 'm');
    pty_type(pty, report);
}

/* It leaves out '~', which ssh would take for itself. */
static void type_at_random(struct pty *pty, struct random *random)
{
    static const char *const special[] = {"\r",      "\r",        "\r",     "\x1b[A", "\x1b[B",
                                          "\x1b[B",  "\x1b[C",    "\x1b[D", "\x1b[H", "\x1b[6~",
                                          "\x1b[3~", "\x1b[1;2C", "\t",     "\x7f",   "\x0c",
                                          " ",       "\xc3\xa9"};
    int32_t roll = random_below(random, 20);

    if (roll == 0)
        click_at_random(pty, random);
    else if (roll < 10)
        pty_type(pty, special[random_below(random, (int32_t)COUNT_OF(special))]);
    else
        pty_type(pty, (char[]){(char)(' ' + random_below(random, '~' - ' ')), '\0'});
}

static void resize_at_random(struct pty *pty, struct random *random)
{
    int32_t width = 35 + random_below(random, 110);

    pty_resize(pty, width, 18 + random_below(random, 30));
}

static bool has_read_all(const struct pty *pty)
{
    int unread = 0;

    return pty->status >= 0 || ioctl(pty->slave, FIONREAD, &unread) != 0 || unread == 0;
}

static void send_burst(struct pty *pty, struct random *random)
{
    bool escapes = random_below(random, 10) == 0;

    for (int32_t i = 0; i < BURST; i++)
        type_at_random(pty, random);
    if (escapes)
        pty_type(pty, "\x1b");
    if (random_below(random, 8) == 0)
        resize_at_random(pty, random);
    pty_idle(pty, escapes ? ESCAPE_MS : 2); /* an Esc is one only if nothing follows it at once */
    PTY_UNTIL(pty, has_read_all(pty));
}

int32_t monkey_run(struct pty *pty, struct random *random, int32_t keys)
{
    for (; keys > 0 && pty->status < 0; keys -= BURST)
        send_burst(pty, random);
    if (pty->status < 0)
        pty_type(pty, "\x03");

    int status = pty_wait(pty);
    ck_assert_msg(status == 0, "status %d:\n%s", status, pty_screen(pty));
    ck_assert(!emulator_modes(pty->emulator).alternate_screen);
    pty_free(pty);
    return keys;
}
