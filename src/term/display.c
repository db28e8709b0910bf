#include "term/display.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/fixed.h"
#include "os/clock.h"
#include "os/output.h"
#include "term/patch.h"
#include "term/rescue.h"
#include "term/terminfo.h"

#define MARK_PASTES "\033[?2004h"
#define UNMARK_PASTES "\033[?2004l"

/* Mode 1007 makes the wheel send arrow keys. It is saved and restored; a terminal that cannot do
 * that is left with it on, as those start with it on. */
#define MUTE_WHEEL "\033[?1007s\033[?1007l"
#define RESTORE_WHEEL "\033[?1007h\033[?1007r"

/* Buttons and drags, in SGR's form. */
#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l"

/* It ends a sequence that was cut short. */
#define CANCEL "\030"

enum { MOST_COLUMNS = 1000, MOST_ROWS = 400, LEAVE_WAIT_MS = 300 };

struct display {
    enum colors colors;
    bool entered, mouse;
    struct termios found_modes;
    struct canvas canvas;
    bool behind;             /* the canvas has not been drawn */
    bool changed[MOST_ROWS]; /* which of its rows differ from what was */
    struct patch patch;
    struct text queue;
    int64_t moved_us; /* when the queue began, or last got shorter */
};

static void send_queue(struct display *display)
{
    struct span rest = output_offer(STDOUT_FILENO, text_span(&display->queue));

    if (rest.length == display->queue.length)
        return;
    memmove(display->queue.data, rest.at, rest.length);
    text_truncate(&display->queue, rest.length);
    display->moved_us = clock_now_us();
}

static void queue_bytes(struct display *display, struct span bytes)
{
    if (display->queue.length == 0)
        display->moved_us = clock_now_us();
    text_add_span(&display->queue, bytes);
}

void display_send(struct display *display, const char *sequence)
{
    queue_bytes(display, span_of(sequence));
    send_queue(display);
}

int64_t display_blocked_us(const struct display *display)
{
    return display->queue.length > 0 ? display->moved_us : INT64_MAX;
}

static void add_leave(const struct display *display, struct text *bytes)
{
    text_add(bytes, display->mouse ? MOUSE_OFF : "");
    text_add(bytes, UNMARK_PASTES RESTORE_WHEEL);
    terminfo_add_leave(bytes);
}

static void arm_rescue(const struct display *display)
{
    struct text bytes = {0};

    add_leave(display, &bytes);
    rescue_arm(&display->found_modes, text_span(&bytes));
    text_free(&bytes);
}

/* Ctrl-S, Ctrl-C and Ctrl-Z become bytes like any other, and a line feed only moves down. */
static struct termios raw_modes(struct termios modes)
{
    modes.c_iflag &= ~(tcflag_t)(IXON | BRKINT | PARMRK | ISTRIP | ICRNL | INLCR | IGNCR);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ISIG | IEXTEN | ECHO | ECHONL);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return modes;
}

static void take_over(struct display *display)
{
    struct termios modes = raw_modes(display->found_modes);

    /* In the background, this stops the process until it is brought back. */
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    arm_rescue(display);
    display->moved_us = clock_now_us();
    if (!display->entered) {
        terminfo_add_enter(&display->queue);
        text_add(&display->queue, MUTE_WHEEL);
    }
    text_add(&display->queue, display->mouse ? MOUSE_ON : "");
    display_send(display, MARK_PASTES);
    display->entered = true;
    display_fit(display);
}

struct display *display_open(enum colors colors)
{
    enum colors mode = terminfo_open(colors);

    if (mode == COLORS_AUTO)
        return NULL;

    struct display *display = alloc_zeroed(1, sizeof *display);
    display->colors = mode;
    tcgetattr(STDIN_FILENO, &display->found_modes);
    take_over(display);
    return display;
}

/* If the terminal is not reading, what it has not read is dropped. That makes room for the bytes
 * that restore it, which it will find if it ever reads again. */
void display_leave(struct display *display)
{
    struct text *queue = &display->queue;

    if (!display->entered)
        return;
    add_leave(display, queue);
    if (!output_within(STDOUT_FILENO, text_span(queue), LEAVE_WAIT_MS)) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
        text_truncate(queue, 0);
        text_add(queue, CANCEL);
        add_leave(display, queue);
        output_offer(STDOUT_FILENO, text_span(queue));
    }
    text_truncate(queue, 0);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &display->found_modes);
    rescue_disarm();
    display->entered = false;
}

void display_close(struct display *display)
{
    display_leave(display);
    terminfo_close();
    canvas_free(&display->canvas);
    patch_free(&display->patch);
    text_free(&display->queue);
    free(display);
}

void display_enter(struct display *display)
{
    struct canvas last = display->canvas;

    display->canvas = (struct canvas){0};
    take_over(display);
    display_show(display, &last, "");
    canvas_free(&last);
}

/* A serial line reports a size of 0, and an ssh client may claim any size at all. */
void display_fit(struct display *display)
{
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);

    int32_t width = size.ws_col ? int_min(size.ws_col, MOST_COLUMNS) : 80;
    int32_t height = size.ws_row ? int_min(size.ws_row, MOST_ROWS) : 24;
    canvas_reset(&display->canvas, width, height);
    patch_reset(&display->patch, display->colors, width, height);
    display->behind = false;
}

const struct canvas *display_canvas(const struct display *display)
{
    return &display->canvas;
}

enum colors display_colors(const struct display *display)
{
    return display->colors;
}

void display_set_mouse(struct display *display, bool on)
{
    if (on == display->mouse)
        return;
    display->mouse = on;
    if (!display->entered)
        return;
    arm_rescue(display);
    display_send(display, on ? MOUSE_ON : MOUSE_OFF);
}

/* Queues the canvas if it is due and nothing is ahead of it. Returns its length in bytes. */
static int32_t queue_canvas(struct display *display)
{
    send_queue(display);
    if (display->queue.length > 0 || !display->behind || !display->entered)
        return 0;

    struct span bytes = patch_write(&display->patch, &display->canvas, display->changed);
    display->behind = false;
    memset(display->changed, 0, sizeof display->changed);
    queue_bytes(display, bytes);
    return (int32_t)bytes.length;
}

int32_t display_flush(struct display *display)
{
    int32_t bytes = queue_canvas(display);

    if (bytes > 0)
        send_queue(display);
    return bytes;
}

int32_t display_show(struct display *display, const struct canvas *canvas, const char *sequence)
{
    struct canvas *own = &display->canvas;
    size_t bytes = (size_t)int_min(canvas->width, own->width) * sizeof *own->cells;

    for (int32_t y = 0; bytes > 0 && y < canvas->height && y < own->height; y++) {
        struct cell *row = &own->cells[y * own->width];
        if (memcmp(row, &canvas->cells[y * canvas->width], bytes) == 0)
            continue;
        memcpy(row, &canvas->cells[y * canvas->width], bytes);
        display->changed[y] = true;
    }
    own->cursor = canvas->cursor;
    own->cursor_visible = canvas->cursor_visible;
    display->behind = true;

    int32_t drawn = queue_canvas(display);
    display_send(display, sequence);
    return drawn;
}

int32_t display_redraw(struct display *display)
{
    patch_reset(&display->patch, display->colors, display->canvas.width, display->canvas.height);
    display->behind = true;
    return display_flush(display);
}
