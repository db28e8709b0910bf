/* The output half of a terminal: its modes, and the canvas on it.
 *
 * Nothing here blocks. What the terminal has no room for waits in a queue, and no more is drawn
 * until that has gone, so a terminal that falls behind skips frames. */
#ifndef FOOTPAD_TERM_DISPLAY_H
#define FOOTPAD_TERM_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

struct display;

/* Takes over the terminal on standard input and output. NULL if it is of no kind that will do. */
struct display *display_open(enum colors colors);
void display_close(struct display *display);

/* Hands the terminal back as it was found, and takes it again. Leaving waits a moment for the queue
 * to go. Entering fits and redraws, and may be done at any time. */
void display_leave(struct display *display);
void display_enter(struct display *display);

/* Takes on the terminal's present size. The next canvas is drawn from scratch. */
void display_fit(struct display *display);

/* The last canvas given. It has the terminal's size. */
const struct canvas *display_canvas(const struct display *display);
enum colors display_colors(const struct display *display);

/* Whether the terminal reports the mouse while it is entered. */
void display_set_mouse(struct display *display, bool on);

/* These three return how many bytes they drew with. The control sequence follows the canvas in the
 * same write, so that it costs no packet of its own. */
int32_t display_show(struct display *display, const struct canvas *canvas, const char *sequence);
int32_t display_redraw(struct display *display);

/* Sends what there is room for, and then any canvas that was held back. */
int32_t display_flush(struct display *display);

/* Sends a control sequence, after all that is queued. */
void display_send(struct display *display, const char *sequence);

/* Since when bytes have waited with none taken; or INT64_MAX if none are waiting. */
int64_t display_blocked_us(const struct display *display);

#endif
