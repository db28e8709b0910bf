#include "format/bindings.h"

#include <string.h>

const struct bindings standard_bindings = {{
    [ACTION_E] = {KEYCODE_RIGHT, 'd', 'l', '6'},
    [ACTION_SE] = {'n', '3', KEYCODE_PAGE_DOWN},
    [ACTION_S] = {KEYCODE_DOWN, 's', 'j', '2'},
    [ACTION_SW] = {'b', '1', KEYCODE_END},
    [ACTION_W] = {KEYCODE_LEFT, 'a', 'h', '4'},
    [ACTION_NW] = {'y', '7', KEYCODE_HOME},
    [ACTION_N] = {KEYCODE_UP, 'w', 'k', '8'},
    [ACTION_NE] = {'u', '9', KEYCODE_PAGE_UP},
    [ACTION_GO] = {'g'},
    [ACTION_RUN] = {'r'},
    [ACTION_FACE] = {'x'},
    [ACTION_STOP] = {' ', '5', '.'},
    [ACTION_LIGHT] = {'f'},
    [ACTION_PAINT] = {'c'},
    [ACTION_THROW] = {'t'},
    [ACTION_KNOCK] = {'v'},
    [ACTION_USE] = {'e'},
    [ACTION_PAUSE] = {'p', KEYCODE_ESCAPE},
    [ACTION_OVERVIEW] = {'m'},
    [ACTION_DESCRIBE] = {'i'},
    [ACTION_HELP] = {'?'},
    [ACTION_QUIT] = {'q'},
    [ACTION_CONFIRM] = {KEYCODE_ENTER},
}};

enum action bindings_owner(const struct bindings *bindings, keycode key)
{
    for (enum action action = ACTION_E; action < ACTION_COUNT; action++)
        for (const keycode *bound = bindings->keys[action]; *bound; bound++)
            if (*bound == key_fold(key))
                return action;
    return ACTION_NONE;
}

enum action bindings_action(const struct bindings *bindings, keycode key)
{
    enum action action = bindings_owner(bindings, key);

    return action != ACTION_NONE ? action : bindings_owner(bindings, key_shortcut(key));
}

void bindings_unbind(struct bindings *bindings, keycode key)
{
    enum action action = bindings_owner(bindings, key);
    bool found = false;

    for (int32_t i = 0; action != ACTION_NONE && i < ACTION_MOST_KEYS; i++) {
        keycode *keys = bindings->keys[action];
        found |= keys[i] == key_fold(key);
        keys[i] = keys[i + found];
    }
}

void bindings_bind(struct bindings *bindings, enum action action, keycode key)
{
    keycode *keys = bindings->keys[action];

    if (key == KEYCODE_NONE)
        return;
    bindings_unbind(bindings, key);
    memmove(keys + 1, keys, (ACTION_MOST_KEYS - 1) * sizeof *keys);
    keys[0] = key_fold(key);
}

void bindings_clear(struct bindings *bindings, enum action action)
{
    memset(bindings->keys[action], 0, sizeof bindings->keys[action]);
}
