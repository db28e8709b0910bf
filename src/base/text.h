/* A string that grows. Start from {0} and end with text_free. */
#ifndef FOOTPAD_BASE_TEXT_H
#define FOOTPAD_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/span.h"

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

struct text {
    char *data; /* NULL until something is added, and NUL-terminated from then on */
    size_t length;
    size_t capacity;
};

void text_free(struct text *text);

/* Keeps the first `length` bytes. */
void text_truncate(struct text *text, size_t length);

/* Makes room for this many more bytes. */
void text_reserve(struct text *text, size_t more);

void text_add(struct text *text, const char *string);
void text_add_char(struct text *text, char c);
void text_add_span(struct text *text, struct span span);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

struct numeral {
    char text[sizeof "-9223372036854775808"];
};

/* A number in decimal, for what is written on every tick: printf takes ten times as long. */
struct numeral numeral(int64_t number);

/* Both are good until the text next changes, and neither is ever NULL. */
const char *text_string(const struct text *text);
struct span text_span(const struct text *text);

/* Hands the string over to the caller, who frees it, and leaves the text empty. */
char *text_release(struct text *text);

/* A new string, which the caller frees. */
char *string_printf(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
