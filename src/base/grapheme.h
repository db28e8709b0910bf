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

/* Takes one from a span that is not empty. Marks after the second are left out. */
grapheme grapheme_take(struct span *rest);

/* 1 or 2; or 0 for what cannot be shown, such as a control character or GRAPHEME_TAIL. */
int32_t grapheme_columns(grapheme glyph);

/* Whether terminals agree on its width. They do not for emoji and some marks. */
bool grapheme_has_sure_width(grapheme glyph);

/* Adds it as UTF-8. */
void grapheme_add(struct text *text, grapheme glyph);

#endif
