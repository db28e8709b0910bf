/* The output half of a terminal: its modes, and canvases drawn through ncurses. */
#ifndef FOOTPAD_TERM_DISPLAY_H
#define FOOTPAD_TERM_DISPLAY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"

struct display;

/* Takes over the terminal on standard input and output. NULL if it is of no kind that will do. */
struct display *display_open(enum colors colors);
void display_close(struct display *display);

/* Hands the terminal back as it was found, and takes it again. Entering fits and redraws, and may
 * be done at any time. */
void display_leave(struct display *display);
void display_enter(struct display *display);

/* Takes on the terminal's present size. The next canvas is drawn from scratch. */
void display_fit(struct display *display);

/* What is on show. It has the terminal's size. */
const struct canvas *display_canvas(const struct display *display);
enum colors display_colors(const struct display *display);

/* Both return about how many bytes they sent. */
int32_t display_show(struct display *display, const struct canvas *canvas);
int32_t display_redraw(struct display *display);

/* Sends a control sequence that ncurses does not know. */
void display_send(const char *sequence);

#endif
