/* Puts the terminal back when the program ends without closing it: by exit(), by a crash, or by a
 * signal that nothing catches. The program then ends as it would have. */
#ifndef FOOTPAD_TERM_RESCUE_H
#define FOOTPAD_TERM_RESCUE_H

#include <stdbool.h>
#include <termios.h>

#include "base/span.h"

/* Until it is disarmed, such an end writes `farewell` and sets `modes`. */
void rescue_arm(const struct termios *modes, struct span farewell);
void rescue_disarm(void);

/* How long to wait first for the terminal's answers, so that they can be thrown away. */
void rescue_set_delay(int milliseconds);

#endif
