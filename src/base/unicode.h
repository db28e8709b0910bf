/* Characters: reading them from the encodings that editors save, and showing other people's text
 * without letting it drive a terminal. */
#ifndef FOOTPAD_BASE_UNICODE_H
#define FOOTPAD_BASE_UNICODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Takes one character from a span that is not empty. A byte that is not part of valid UTF-8 is
 * read as Windows-1252, which agrees with Latin-1 on every printable character. */
uint32_t unicode_take(struct span *rest);

enum { UNICODE_MOST_BYTES = 4 };

/* Both write UTF-8. The first returns how many bytes. */
size_t unicode_encode(uint32_t character, char bytes[static UNICODE_MOST_BYTES]);
void unicode_add(struct text *text, uint32_t character);

/* The number of characters. For their width, see base/columns.h. */
size_t unicode_length(struct span span);

/* Whether it is a non-breaking space. */
bool unicode_is_fixed_space(uint32_t character);

/* Adds a file's bytes to `out` as UTF-8 with LF line ends, no byte-order mark and plain spaces for
 * non-breaking ones. Returns NULL, or else why the bytes are not text; `out` then ends where the
 * fault begins. */
const char *unicode_decode(struct span bytes, struct text *out);

/* The C1 controls, and the marks that are invisible or reorder the text around them. The two
 * joiners are not among them, as emoji and several scripts are spelt with those. */
bool unicode_is_invisible(uint32_t c);

/* Adds text with every control character spelled out: Esc as ^[, the invisible as <U+202E>. */
void unicode_add_harmless(struct text *text, struct span span);

/* The same as a new string, which the caller frees. */
char *unicode_harmless(struct span span);

/* The same, of what printf would write. */
char *unicode_harmless_vprintf(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

/* The printable ASCII character nearest in looks, or '?'. */
char unicode_to_ascii(uint32_t character);

#endif
