#include "base/grapheme.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/alloc.h"
#include "base/unicode.h"

enum {
    CHARACTER_BITS = 21,
    CHARACTER_MASK = (1 << CHARACTER_BITS) - 1,
    MOST_CHARACTERS = 3,
    JOINER = 0x200d,
    EMOJI_STYLE = 0xfe0f,
};

static bool locale_is_utf_8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

static bool names_utf_8(const char *name)
{
    const char *dot = strchr(name, '.');
    struct span rest = span_of(dot ? dot + 1 : name);
    struct span encoding = span_cut(&rest, "@");

    return span_is(encoding, "utf-8") || span_is(encoding, "utf8");
}

/* The name may come from an ssh client, and with a slash in it would name a file. */
void grapheme_use_locale(void)
{
    const char *name = locale_name();

    if ((strchr(name, '/') || !setlocale(LC_CTYPE, name)) && names_utf_8(name))
        setlocale(LC_CTYPE, "C.UTF-8");
    if (!locale_is_utf_8())
        setlocale(LC_CTYPE, "C");
}

/* As wcwidth. Latin accents are marks in any locale, so that they go with their letters. */
static int width_of(uint32_t character)
{
    if (character < 0x80)
        return character >= ' ' && character <= '~' ? 1 : -1;
    if (character >= 0x300 && character <= 0x36f)
        return 0;
    return locale_is_utf_8() && !unicode_is_invisible(character) ? wcwidth((wchar_t)character) : -1;
}

/* The next character if it is a mark, and otherwise 0. */
static uint32_t take_mark(struct span *rest)
{
    struct span after = *rest;
    uint32_t character = rest->length ? unicode_take(&after) : 0;

    if (width_of(character) != 0)
        return 0;
    *rest = after;
    return character;
}

grapheme grapheme_take_with_marks(struct span *rest)
{
    struct span after = *rest;
    uint32_t first = unicode_take(&after);
    int width = width_of(first);
    grapheme glyph = width > 0 ? first : (grapheme)(width < 0 ? unicode_to_ascii(first) : ' ');
    int32_t count = 1;

    if (width != 0) /* a mark with no letter stands on a space */
        *rest = after;
    for (uint32_t mark = 0; (mark = take_mark(rest)) != 0;) {
        /* These two would make some terminals draw the grapheme at another width. */
        if (mark != JOINER && mark != EMOJI_STYLE && count < MOST_CHARACTERS && locale_is_utf_8())
            glyph |= (grapheme)mark << CHARACTER_BITS * count++;
    }
    return glyph;
}

int32_t grapheme_look_up_columns(grapheme glyph)
{
    int width = glyph == GRAPHEME_TAIL ? 0 : width_of(glyph & CHARACTER_MASK);

    return width > 0 ? width : 0;
}

bool grapheme_has_sure_width(grapheme glyph)
{
    return glyph < 0x2190 || (glyph >= 0x2e80 && glyph <= 0xffff);
}

void grapheme_add(struct text *text, grapheme glyph)
{
    for (; glyph; glyph >>= CHARACTER_BITS)
        unicode_add(text, glyph & CHARACTER_MASK);
}
