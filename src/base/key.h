/* Keys, whatever bytes a terminal sends for them. */
#ifndef FOOTPAD_BASE_KEY_H
#define FOOTPAD_BASE_KEY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/span.h"

/* A key that types a character is that character's code point. The others have the codes of control
 * characters. */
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
    KEYCODE_DELETE,
    KEYCODE_COUNT /* the characters beyond ASCII come after this */
};

#define KEYCODE_CONTROL(capital) ((capital) - '@')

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

/* Whether it types a character, which unicode_add can add to a text. */
bool key_is_character(keycode key);

/* In lower case. */
keycode key_fold(keycode key);

/* The same, but a letter of the Russian, Ukrainian or Greek layout becomes the character that its
 * key has on a US keyboard. Compare this with a fixed shortcut such as 'r'. */
keycode key_shortcut(keycode key);

#endif
