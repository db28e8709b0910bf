#include "term/mouse.h"

enum { BUTTON_BITS = 3, MOVED = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };

bool mouse_read(const int32_t numbers[3], unsigned char final, struct mouse *mouse)
{
    int32_t code = numbers[0];
    int32_t button = code & BUTTON_BITS;

    if ((final != 'M' && final != 'm') || code >= EXTRA_BUTTONS || button > (code & WHEEL ? 1 : 2))
        return false;
    mouse->at = (struct point){numbers[1] - 1, numbers[2] - 1};
    mouse->button = (enum mouse_button)(code & WHEEL ? MOUSE_WHEEL_UP + button : button);
    mouse->action = code & MOVED ? MOUSE_DRAG : MOUSE_PRESS;
    if (final == 'm')
        mouse->action = MOUSE_RELEASE;
    return true;
}
