/* The player's terminal: a canvas goes out, and keys and news of the link come in.
 *
 * This folder is the only one that knows ncurses. It draws with it, but reads and decodes the bytes
 * itself. While a term is open it owns the tty's modes and the signals that concern a terminal. */
#ifndef FOOTPAD_TERM_TERM_H
#define FOOTPAD_TERM_TERM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "base/key.h"
#include "base/text.h"

struct term;

struct term_options {
    enum colors colors;
    bool may_suspend; /* otherwise Ctrl-Z does nothing */
};

enum input_type {
    INPUT_TIMEOUT, /* the deadline has come */
    INPUT_KEY,     /* with its case as typed; the number pad gives digits */
    INPUT_RESIZED, /* ask for the size again, and show a canvas of that size */
    INPUT_STALLED, /* the link has stopped answering; no key comes until it has caught up */
    INPUT_RESUMED, /* back from Ctrl-Z, with the screen redrawn */
    INPUT_HANG_UP, /* SIGHUP, SIGTERM, SIGINT, Ctrl-C or end of input; every later wait says so too
                    */
};

struct input {
    enum input_type type;
    keycode key;
};

#define TERM_FOREVER INT64_MAX

/* NULL if there is no terminal to play on; `problem` then says what to do about it. */
struct term *term_open(struct term_options options, struct text *problem);

/* Leaves the terminal as it was found, with no answer still to spill into the shell. */
void term_close(struct term *term);

int32_t term_width(const struct term *term);
int32_t term_height(const struct term *term);

/* The mode in use, which is never COLORS_AUTO. */
enum colors term_colors(const struct term *term);
void term_set_colors(struct term *term, enum colors colors);

/* Sends what differs from the canvas shown before, and nothing if that is nothing. Returns about
 * how many bytes it sent. */
int32_t term_show(struct term *term, const struct canvas *canvas);

/* Sleeps until there is input, or until clock_now_us() reaches the deadline. Ctrl-L is dealt with
 * here. */
struct input term_wait(struct term *term, int64_t deadline_us);

/* While this is on, waiting also asks the terminal for its status a few times a second, to notice
 * a stall. While it is off, nothing is written unless the canvas changes. */
void term_watch_link(struct term *term, bool on);

#endif
