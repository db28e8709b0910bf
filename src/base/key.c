#include "base/key.h"

#include <stdio.h>

static const char *const long_names[KEYCODE_COUNT] = {
    [' '] = "space",
    [KEYCODE_TAB] = "tab",
    [KEYCODE_ENTER] = "enter",
    [KEYCODE_ESCAPE] = "esc",
    [KEYCODE_BACKSPACE] = "backspace",
    [KEYCODE_UP] = "up",
    [KEYCODE_DOWN] = "down",
    [KEYCODE_LEFT] = "left",
    [KEYCODE_RIGHT] = "right",
    [KEYCODE_HOME] = "home",
    [KEYCODE_END] = "end",
    [KEYCODE_PAGE_UP] = "pgup",
    [KEYCODE_PAGE_DOWN] = "pgdn",
};

struct key_name key_name(keycode key)
{
    struct key_name name = {{(char)key}};

    if (long_names[key])
        snprintf(name.text, sizeof name.text, "%s", long_names[key]);
    return name;
}

struct key_name key_cap(keycode key)
{
    struct key_name name = key_name(key);

    if (long_names[key])
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    return name;
}

keycode key_named(struct span name)
{
    if (name.length == 1 && name.at[0] > ' ' && name.at[0] <= '~')
        return key_fold(name.at[0]);
    for (keycode key = 0; key < KEYCODE_COUNT; key++)
        if (long_names[key] && span_is(name, long_names[key]))
            return key;
    return KEYCODE_NONE;
}
