/* A character with its combining marks, which is what one cell of a terminal shows.
 *
 * Outside a UTF-8 locale every grapheme is the nearest ASCII character. None is ever a control
 * character. */
#ifndef FOOTPAD_BASE_GRAPHEME_H
#define FOOTPAD_BASE_GRAPHEME_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Up to three characters of 21 bits, the first in the lowest. An ASCII character is itself. */
typedef uint64_t grapheme;

/* What is in the cell to the right of a wide grapheme. */
enum { GRAPHEME_TAIL = 0x1fffff };

/* Takes on the environment's locale for characters, if its encoding is UTF-8. One that says so in
 * its name and is not installed, as an ssh client may send, is taken as C.UTF-8. */
void grapheme_use_locale(void);

/* The slow halves of the two below. Nearly all text is ASCII, and needs neither. */
grapheme grapheme_take_with_marks(struct span *rest);
int32_t grapheme_look_up_columns(grapheme glyph);

static inline bool grapheme_is_plain(grapheme glyph)
{
    return glyph >= ' ' && glyph <= '~';
}

/* Takes one from a span that is not empty. Marks after the second are left out. */
static inline grapheme grapheme_take(struct span *rest)
{
    const uint8_t *at = (const uint8_t *)rest->at;

    if (rest->length == 0 || !grapheme_is_plain(at[0]) || (rest->length > 1 && at[1] >= 0x80))
        return grapheme_take_with_marks(rest);
    rest->at++;
    rest->length--;
    return at[0];
}

/* 1 or 2; or 0 for what cannot be shown, such as a control character or GRAPHEME_TAIL. */
static inline int32_t grapheme_columns(grapheme glyph)
{
    return grapheme_is_plain(glyph) ? 1 : grapheme_look_up_columns(glyph);
}

/* Whether terminals agree on its width. They do not for emoji and some marks. */
bool grapheme_has_sure_width(grapheme glyph);

/* Adds it as UTF-8. */
void grapheme_add(struct text *text, grapheme glyph);

#endif
