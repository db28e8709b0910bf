/* The player's terminal: a canvas goes out, and keys and news of the link come in.
 *
 * This folder is the only one that knows ncurses. It draws with ncurses's terminfo, and does its
 * own reading and writing, so that a terminal that stops reading never blocks the game. While a
 * term is open it owns the tty's modes and the signals that concern a terminal. */
#ifndef FOOTPAD_TERM_TERM_H
#define FOOTPAD_TERM_TERM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "base/key.h"
#include "base/text.h"
#include "term/mouse.h"

struct term;

struct term_options {
    enum colors colors;
    bool may_suspend; /* otherwise Ctrl-Z does nothing */
};

enum input_type {
    INPUT_TIMEOUT, /* the deadline has come */
    INPUT_KEY,     /* with its case as typed; the number pad gives digits */
    INPUT_MOUSE,   /* only after term_set_mouse */
    INPUT_RESIZED, /* ask for the size again, and show a canvas of that size */
    INPUT_STALLED, /* the link has stopped answering or reading; no key comes until it has caught up
                    */
    INPUT_RESUMED, /* back from Ctrl-Z, with the screen redrawn */
    INPUT_NEWS,    /* from elsewhere: the descriptor given to term_wake_on is readable */
    INPUT_HANG_UP, /* SIGHUP, SIGTERM, SIGINT, Ctrl-C or end of input; every later wait says so too
                    */
};

struct input {
    enum input_type type;
    keycode key;
    bool shift; /* with an arrow, Home, End and the like */
    struct mouse mouse;
};

#define TERM_FOREVER INT64_MAX

/* NULL if there is no terminal to play on; `problem` then says what to do about it. */
struct term *term_open(struct term_options options, struct text *problem);

/* Leaves the terminal as it was found, with no answer still to spill into the shell. Once the game
 * has been told to end, it waits for a silent terminal for less than a second and a half.
 *
 * SIGHUP, SIGINT and SIGTERM are ignored from here on, so the caller must be about to exit. People
 * press Ctrl-C twice, and a host sends SIGTERM until the game has gone; neither may cut off the
 * last words or the host's log. */
void term_close(struct term *term);

/* Prints on standard error after term_close, unless the terminal has stopped reading. */
void term_print_last(const char *text);

int32_t term_width(const struct term *term);
int32_t term_height(const struct term *term);

/* The mode in use, which is never COLORS_AUTO. */
enum colors term_colors(const struct term *term);
void term_set_colors(struct term *term, enum colors colors);

/* Whether the mouse is reported. That stops the terminal from selecting text. It is switched off
 * whenever the terminal is handed back. */
void term_set_mouse(struct term *term, bool on);

/* Whether Ctrl with a letter is a key, KEYCODE_CONTROL('S'). Those with C, L and Z never are, and
 * H, I, J and M are Backspace, Tab and Enter. */
void term_set_control_keys(struct term *term, bool on);

/* Sends what differs from the canvas shown before, and nothing if that is nothing. Returns
 * how many bytes it sent. */
int32_t term_show(struct term *term, const struct canvas *canvas);

/* Sleeps until there is input, or until clock_now_us() reaches the deadline. Ctrl-L is dealt with
 * here. */
struct input term_wait(struct term *term, int64_t deadline_us);

/* Ends each wait as soon as this descriptor is readable; -1 for none. */
void term_wake_on(struct term *term, int fd);

/* While this is on, a stall is reported. While it is off, nothing is written unless the canvas
 * changes. */
void term_watch_link(struct term *term, bool on);

/* Whether a stall that has been reported is still going on. */
bool term_is_stalled(const struct term *term);

/* Whether a stall would cost something even with no key pressed. Then, and just after a key, a
 * watched terminal is asked for its status a few times a second. */
void term_set_at_risk(struct term *term, bool at_risk);

#endif
