/* A borrowed stretch of bytes, and the pieces that every parser is made of. Nothing here reads
 * past a span's end, needs a final NUL, or depends on the locale. */
#ifndef FOOTPAD_BASE_SPAN_H
#define FOOTPAD_BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct span {
    const char *at;
    size_t length;
};

/* For printf's "%.*s". It cuts a long span short, so that a message stays readable. */
#define SPAN_ARGS(span) (int)((span).length < 40 ? (span).length : 40), (span).at

static inline bool char_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char char_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool char_is_letter(char c)
{
    return char_lower(c) >= 'a' && char_lower(c) <= 'z';
}

struct span span_of(const char *string);
struct span span_after(struct span span, size_t skipped);

/* These drop spaces and tabs. */
struct span span_trim(struct span span);
struct span span_trim_end(struct span span);

/* Returns what comes before the first of `separators`, and leaves in `rest` what follows it.
 * With no separator it returns all and leaves nothing. */
struct span span_cut(struct span *rest, const char *separators);

/* Takes the next word, which is empty when none is left. */
struct span span_word(struct span *rest);

/* Whether the span holds any of these bytes. */
bool span_has(struct span span, const char *bytes);

/* Comparisons with a word ignore the case of ASCII letters. */
bool span_is(struct span span, const char *word);
bool span_starts(struct span span, const char *prefix);

/* The index of the span in a NULL-terminated list, or -1. */
int32_t span_lookup(struct span span, const char *const *words);

/* The word in a NULL-terminated list that the span is a slip for, or NULL. */
const char *span_nearest(struct span span, const char *const *words);

/* Each of these is true if the whole span is such a number; only then does it set the result. */
bool span_integer(struct span span, int64_t low, int64_t high, int64_t *number);
bool span_int32(struct span span, int32_t low, int32_t high, int32_t *number);
bool span_hex(struct span span, uint64_t *number);

#endif
