/* Keys, whatever bytes a terminal sends for them. */
#ifndef FOOTPAD_BASE_KEY_H
#define FOOTPAD_BASE_KEY_H

#include <stdint.h>

#include "base/span.h"

/* A printable key is its ASCII code. */
typedef int32_t keycode;

enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 27,
    KEYCODE_BACKSPACE = 127,
    KEYCODE_UP,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_COUNT
};

enum { KEY_NAME_SIZE = 12 };

struct key_name {
    char text[KEY_NAME_SIZE];
};

/* As the settings file spells it: "f", "space", "pgup". */
struct key_name key_name(keycode key);

/* As a keyboard has it: "f", "Space". */
struct key_name key_cap(keycode key);

/* The key of that name, with its case folded, or KEYCODE_NONE. */
keycode key_named(struct span name);

static inline keycode key_fold(keycode key)
{
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
}

#endif
