/* The terminal's entry in ncurses's terminfo, and the sequences that it names. One is open at a
 * time. */
#ifndef FOOTPAD_TERM_TERMINFO_H
#define FOOTPAD_TERM_TERMINFO_H

#include "base/style.h"
#include "base/text.h"

/* Opens the entry for $TERM if it is installed and has the colours asked for, and otherwise a
 * common one. Returns the mode to draw in; or COLORS_AUTO, with nothing open, for a terminal that
 * is known to be unable to move its cursor.
 *
 * Asking for COLORS_AUTO gives the most that the terminal has, or none under $NO_COLOR. */
enum colors terminfo_open(enum colors wanted);
void terminfo_close(void);

/* These add a capability, which may be NULL, without the delays that old terminals needed. */
void terminfo_add(struct text *text, const char *capability);
void terminfo_add_with(struct text *text, char *capability, long first, long second);

/* What takes over the screen, and what undoes that and all that drawing may have set. */
void terminfo_add_enter(struct text *text);
void terminfo_add_leave(struct text *text);

#endif
