/* What a terminal reports of the mouse. */
#ifndef FOOTPAD_TERM_MOUSE_H
#define FOOTPAD_TERM_MOUSE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

enum mouse_button { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

/* The wheel is only ever pressed. */
enum mouse_action { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE };

struct mouse {
    struct point at; /* the cell, from 0, 0; a drag may leave the screen */
    enum mouse_button button;
    enum mouse_action action;
};

/* Reads xterm's SGR report: CSI < code ; column ; row, and then M or m. False if it is of some
 * other button. */
bool mouse_read(const int32_t numbers[3], unsigned char final, struct mouse *mouse);

#endif
