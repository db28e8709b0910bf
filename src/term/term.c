#include "term/term.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/clock.h"
#include "os/output.h"
#include "os/signals.h"
#include "term/decoder.h"
#include "term/display.h"
#include "term/link.h"
#include "term/rescue.h"

#define ASK_STATUS "\033[5n"

enum {
    LONGEST_SLEEP_MS = 3600000,
    RESCUE_MARGIN_MS = 100,
    BLOCKED_US = 500000, /* output that waits this long with none taken is a stall */
    /* With the wait in display_leave, these bound how long the game outlives being told to end. */
    LAST_ANSWER_US = 900000,
    LAST_WORDS_MS = 200,
};

static const int caught[] = {SIGHUP, SIGINT, SIGTERM, SIGWINCH, SIGTSTP, SIGCONT, 0};
static const int endings[] = {SIGHUP, SIGINT, SIGTERM};

struct term {
    struct term_options options;
    struct display *display;
    struct signals signals;
    struct decoder decoder;
    struct link link;
    char buffer[1024];
    struct span unread; /* the part of the buffer that is still to be decoded */
    int64_t looked_us;  /* all that had arrived by then has been read */
    int wake_fd;        /* or -1 */
    bool woken;
    bool mouse, control_keys;
    bool blocked;     /* a stall was reported, and the output is still waiting */
    int64_t ended_us; /* when the game was told to end */
    bool ended;
    bool gone;    /* nothing more can be read */
    bool resized; /* and the caller has not been told */
};

struct term *term_open(struct term_options options, struct text *problem)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        text_add(problem, "playing needs a terminal for input and output; over SSH, use ssh -t");
        return NULL;
    }

    struct term *term = alloc_zeroed(1, sizeof *term);
    term->options = options;
    term->wake_fd = -1;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        signal(endings[i], SIG_IGN); /* which is what signals_release will put back */
    if (!signals_listen(&term->signals, caught)) {
        text_printf(problem, "cannot set up the terminal: %s", strerror(errno));
        free(term);
        return NULL;
    }
    term->display = display_open(options.colors);
    if (term->display)
        return term;
    text_add(problem, "TERM names no terminal that can move its cursor; try TERM=xterm, and over "
                      "SSH use ssh -t");
    signals_release(&term->signals);
    free(term);
    return NULL;
}

static int milliseconds_between(int64_t now_us, int64_t then_us)
{
    if (then_us == TERM_FOREVER)
        return -1;
    if (then_us <= now_us)
        return 0;

    int64_t wait = (then_us - now_us + 999) / 1000;
    return wait < LONGEST_SLEEP_MS ? (int)wait : LONGEST_SLEEP_MS;
}

static void end(struct term *term)
{
    if (!term->ended)
        term->ended_us = clock_now_us();
    term->ended = true;
}

static bool has_ended(struct term *term)
{
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (signals_take(endings[i]))
            end(term);
    return term->ended;
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static bool has_queued_output(const struct term *term)
{
    return display_blocked_us(term->display) != INT64_MAX;
}

static void read_bytes(struct term *term)
{
    ssize_t got = read(STDIN_FILENO, term->buffer, sizeof term->buffer);

    if (got > 0) {
        term->unread = (struct span){term->buffer, (size_t)got};
    } else if (got == 0 || (errno != EINTR && errno != EAGAIN)) {
        term->gone = true;
        end(term);
    }
}

/* Sleeps until there are bytes, there is room for queued output, a signal comes or it is time. */
static void look(struct term *term, int64_t until_us)
{
    struct pollfd watched[] = {
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = term->signals.fd, .events = POLLIN},
        {.fd = has_queued_output(term) ? STDOUT_FILENO : -1, .events = POLLOUT},
        {.fd = term->wake_fd, .events = POLLIN}};
    int64_t before_us = clock_now_us();
    int wait = milliseconds_between(before_us, until_us);
    int ready = poll(watched, COUNT_OF(watched), wait);

    /* Not the clock's time: on a busy machine, an answer may have come since poll returned. */
    if (ready >= 0)
        term->looked_us = before_us + (ready == 0 ? (int64_t)wait * 1000 : 0);
    term->woken = ready > 0 && watched[3].revents;
    if (ready > 0 && watched[0].revents)
        read_bytes(term);
    if (ready > 0 && watched[1].revents)
        signals_settle(&term->signals);
    if (has_queued_output(term))
        link_sent(&term->link, display_flush(term->display), clock_now_us());
}

static void note_open_questions(const struct term *term)
{
    int round_trip_ms = (int)(term->link.round_trip_us / 1000);

    rescue_set_delay(term->link.open_count > 0 ? 2 * round_trip_ms + RESCUE_MARGIN_MS : 0);
}

static void note_question(struct term *term)
{
    link_asked(&term->link, clock_now_us());
    note_open_questions(term);
}

/* The next key in the buffer. Answers go to the link. */
static keycode decode(struct term *term)
{
    while (term->unread.length > 0) {
        int64_t now_us = clock_now_us();
        keycode key = decoder_take(&term->decoder, &term->unread, now_us);

        if (key != DECODED_ANSWER)
            return key;
        link_answered(&term->link, now_us);
        note_open_questions(term);
    }
    return KEYCODE_NONE;
}

/* Whoever has the terminal next would take an answer for typing. */
static void collect_answers(struct term *term)
{
    for (;;) {
        if (decode(term) != KEYCODE_NONE)
            continue;

        int64_t until_us = link_linger_us(&term->link);
        if (has_ended(term))
            until_us = earlier(until_us, term->ended_us + LAST_ANSWER_US);
        if (has_queued_output(term))
            until_us = earlier(until_us, display_blocked_us(term->display) + BLOCKED_US);
        if (term->gone || term->looked_us >= until_us)
            break;
        look(term, until_us);
    }
    link_forget(&term->link);
    note_open_questions(term);
}

void term_close(struct term *term)
{
    if (!term)
        return;
    collect_answers(term);
    display_close(term->display);
    signals_release(&term->signals);
    free(term);
}

void term_print_last(const char *text)
{
    output_within(STDERR_FILENO, span_of(text), isatty(STDERR_FILENO) ? LAST_WORDS_MS : INT32_MAX);
}

int32_t term_width(const struct term *term)
{
    return display_canvas(term->display)->width;
}

int32_t term_height(const struct term *term)
{
    return display_canvas(term->display)->height;
}

enum colors term_colors(const struct term *term)
{
    return display_colors(term->display);
}

/* Another mode may need another terminfo entry, so the display starts afresh. */
void term_set_colors(struct term *term, enum colors colors)
{
    if (colors == term->options.colors || term->ended)
        return;
    term->options.colors = colors;
    collect_answers(term);
    display_close(term->display);
    term->display = display_open(colors);
    if (!term->display)
        abort(); /* some entry did a moment ago, and every mode falls back to it */
    display_set_mouse(term->display, term->mouse);
    term->resized = true;
}

void term_set_mouse(struct term *term, bool on)
{
    term->mouse = on;
    display_set_mouse(term->display, on);
}

void term_set_control_keys(struct term *term, bool on)
{
    term->control_keys = on;
}

int32_t term_show(struct term *term, const struct canvas *canvas)
{
    bool asks = link_should_ask(&term->link, clock_now_us());
    int32_t bytes = term->gone ? 0 : display_show(term->display, canvas, asks ? ASK_STATUS : "");

    link_sent(&term->link, bytes, clock_now_us());
    if (asks)
        note_question(term);
    return bytes;
}

bool term_is_stalled(const struct term *term)
{
    return term->blocked || term->link.state == LINK_STALLED || term->link.state == LINK_FLUSHING;
}

void term_watch_link(struct term *term, bool on)
{
    term->link.watched = on;
}

void term_set_at_risk(struct term *term, bool at_risk)
{
    term->link.at_risk = at_risk;
}

static struct input resume(struct term *term)
{
    int32_t width = term_width(term);
    int32_t height = term_height(term);

    /* A job that is killed while stopped wakes in the background, where the terminal is not its. */
    if (has_ended(term))
        return (struct input){.type = INPUT_HANG_UP};
    display_enter(term->display);
    signals_take(SIGCONT);
    link_forget(&term->link);
    term->resized |= width != term_width(term) || height != term_height(term);
    return (struct input){.type = INPUT_RESUMED};
}

static struct input suspend(struct term *term, bool whole_job)
{
    collect_answers(term);
    display_leave(term->display);
    signals_suspend(whole_job);
    return resume(term);
}

/* Each of the three functions below returns INPUT_TIMEOUT for "nothing to tell". */

static struct input take_signals(struct term *term)
{
    if (has_ended(term))
        return (struct input){.type = INPUT_HANG_UP};
    if (signals_take(SIGTSTP) && term->options.may_suspend)
        return suspend(term, false);
    if (signals_take(SIGCONT))
        return resume(term);
    if (signals_take(SIGWINCH)) {
        display_fit(term->display);
        term->resized = true;
    }

    bool resized = term->resized;
    term->resized = false;
    return (struct input){.type = resized ? INPUT_RESIZED : INPUT_TIMEOUT};
}

static bool admits_key(struct term *term, int64_t now_us)
{
    return !term->blocked && link_admits_key(&term->link, now_us);
}

static bool is_wanted(const struct term *term, keycode key)
{
    bool is_control = key < KEYCODE_ESCAPE && key != KEYCODE_TAB && key != KEYCODE_ENTER;

    if (key == DECODED_MOUSE)
        return term->mouse;
    if (key == DECODED_SUSPEND)
        return term->options.may_suspend;
    return !is_control || term->control_keys || key == DECODED_REDRAW;
}

static struct input take_keys(struct term *term)
{
    for (keycode key = decode(term); key != KEYCODE_NONE; key = decode(term)) {
        if (key == DECODED_INTERRUPT) {
            end(term);
            return (struct input){.type = INPUT_HANG_UP};
        }
        if (!is_wanted(term, key) || !admits_key(term, clock_now_us()))
            continue;
        if (key == DECODED_SUSPEND)
            return suspend(term, true);
        if (key == DECODED_MOUSE)
            return (struct input){.type = INPUT_MOUSE, .mouse = term->decoder.mouse};
        if (key != DECODED_REDRAW)
            return (struct input){.type = INPUT_KEY, .key = key, .shift = term->decoder.shift};
        link_sent(&term->link, display_redraw(term->display), clock_now_us());
    }
    return (struct input){.type = INPUT_TIMEOUT};
}

/* When waiting output should count as a stall, or INT64_MAX. */
static int64_t blocked_due(const struct term *term)
{
    if (!term->link.watched || term->blocked || !has_queued_output(term))
        return INT64_MAX;
    return display_blocked_us(term->display) + BLOCKED_US;
}

static bool stalls(struct term *term)
{
    if (term->looked_us < blocked_due(term))
        return link_stalls(&term->link, term->looked_us);
    term->blocked = true;
    link_blocked(&term->link, term->looked_us);
    return true;
}

static int64_t escape_due(const struct term *term)
{
    return decoder_escape_due(&term->decoder, term->link.round_trip_us);
}

static struct input take_timers(struct term *term)
{
    if (stalls(term))
        return (struct input){.type = INPUT_STALLED};
    if (link_should_ask(&term->link, clock_now_us())) {
        display_send(term->display, ASK_STATUS);
        note_question(term);
    }
    if (term->looked_us >= escape_due(term)) {
        keycode key = decoder_give_escape(&term->decoder);

        if (admits_key(term, term->looked_us))
            return (struct input){.type = INPUT_KEY, .key = key};
    }
    return (struct input){.type = INPUT_TIMEOUT};
}

void term_wake_on(struct term *term, int fd)
{
    term->wake_fd = fd;
}

struct input term_wait(struct term *term, int64_t deadline_us)
{
    for (bool looked = false;; looked = true) {
        struct input input = take_signals(term);

        term->blocked &= has_queued_output(term);
        if (input.type == INPUT_TIMEOUT)
            input = take_keys(term);
        if (input.type == INPUT_TIMEOUT)
            input = take_timers(term);
        if (input.type != INPUT_TIMEOUT || (looked && clock_now_us() >= deadline_us))
            return input;
        if (looked && term->woken)
            return (struct input){.type = INPUT_NEWS};

        int64_t until_us = earlier(link_next_us(&term->link), escape_due(term));
        look(term, earlier(deadline_us, earlier(until_us, blocked_due(term))));
    }
}
