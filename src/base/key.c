#include "base/key.h"

#include <string.h>
#include <wctype.h>

#include "base/alloc.h"
#include "base/unicode.h"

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
    [KEYCODE_DELETE] = "delete",
};

/* Each layout's letters in both cases, and the keys that they sit on. */
static const struct {
    const char *small, *capital, *keys;
} layouts[] = {
    {"йцукенгшщзхъ", "ЙЦУКЕНГШЩЗХЪ", "qwertyuiop[]"},
    {"фывапролджэ", "ФЫВАПРОЛДЖЭ", "asdfghjkl;'"},
    {"ячсмитьбюё", "ЯЧСМИТЬБЮЁ", "zxcvbnm,.`"},
    {"іїєґў", "ІЇЄҐЎ", "s]'\\o"},
    {"ασδφγηξκλ", "ΑΣΔΦΓΗΞΚΛ", "asdfghjkl"},
    {"ερτυθιοπς", "ΕΡΤΥΘΙΟΠ", "ertyuiopw"},
    {"ζχψωβνμ", "ΖΧΨΩΒΝΜ", "zxcvbnm"},
};

static const char *long_name(keycode key)
{
    return key < KEYCODE_COUNT ? long_names[key] : NULL;
}

struct key_name key_name(keycode key)
{
    struct key_name name = {""};

    if (long_name(key))
        memcpy(name.text, long_name(key), strnlen(long_name(key), sizeof name.text - 1));
    else
        unicode_encode((uint32_t)key, name.text);
    return name;
}

struct key_name key_cap(keycode key)
{
    struct key_name name = key_name(key);

    if (long_name(key))
        name.text[0] = (char)(name.text[0] - 'a' + 'A');
    return name;
}

keycode key_named(struct span name)
{
    struct span rest = name;
    keycode first = rest.length ? (keycode)unicode_take(&rest) : KEYCODE_NONE;

    if (rest.length == 0 && first != ' ' && key_is_character(first))
        return key_fold(first);
    for (keycode key = 0; key < KEYCODE_COUNT; key++)
        if (long_names[key] && span_is(name, long_names[key]))
            return key;
    return KEYCODE_NONE;
}

bool key_is_character(keycode key)
{
    return key >= ' ' && key != KEYCODE_BACKSPACE && !unicode_is_invisible((uint32_t)key);
}

/* ASCII is folded alike everywhere: a Turkish locale would take the dot from I. */
keycode key_fold(keycode key)
{
    if (key < KEYCODE_COUNT)
        return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    return (keycode)towlower((wint_t)key);
}

static keycode key_under(keycode key, const char *letters, const char *keys)
{
    for (struct span rest = span_of(letters); rest.length; keys++)
        if ((keycode)unicode_take(&rest) == key)
            return *keys;
    return KEYCODE_NONE;
}

keycode key_shortcut(keycode key)
{
    for (size_t i = 0; key > KEYCODE_COUNT && i < COUNT_OF(layouts); i++) {
        keycode under = key_under(key, layouts[i].small, layouts[i].keys);

        if (under == KEYCODE_NONE)
            under = key_under(key, layouts[i].capital, layouts[i].keys);
        if (under != KEYCODE_NONE)
            return under;
    }
    return key_fold(key);
}
