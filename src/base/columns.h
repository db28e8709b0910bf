/* Measures, cuts and wraps text by the columns that it takes on a terminal. No cut falls inside a
 * grapheme. */
#ifndef FOOTPAD_BASE_COLUMNS_H
#define FOOTPAD_BASE_COLUMNS_H

#include <stdint.h>

#include "base/text.h"

int32_t columns_of(struct span span);

/* Takes as much as fits in this many columns. */
struct span columns_take(struct span *rest, int32_t columns);

/* Takes what a line may not be broken within: up to a space or a newline, which it leaves, or up
 * to a break between wide characters, whose scripts have no spaces. */
struct span columns_take_word(struct span *rest);

/* Adds the string, and then spaces up to this many columns. It is printf's "%-*s". */
void columns_add_padded(struct text *text, const char *string, int32_t columns);

/* All but the last grapheme, as Backspace leaves it. */
struct span columns_without_last(struct span span);

#endif
