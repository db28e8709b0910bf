#include "base/span.h"

#include <string.h>

#include "base/fixed.h"

enum { LONGEST_SLIP = 24 };

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

struct span span_of(const char *string)
{
    return (struct span){string, strlen(string)};
}

struct span span_after(struct span span, size_t skipped)
{
    if (skipped > span.length)
        skipped = span.length;
    return skipped ? (struct span){span.at + skipped, span.length - skipped} : span;
}

struct span span_trim_end(struct span span)
{
    while (span.length && is_blank(span.at[span.length - 1]))
        span.length--;
    return span;
}

struct span span_trim(struct span span)
{
    while (span.length && is_blank(span.at[0]))
        span = span_after(span, 1);
    return span_trim_end(span);
}

static size_t length_before(struct span span, const char *bytes)
{
    for (; *bytes && span.length; bytes++) {
        const char *found = memchr(span.at, *bytes, span.length);
        if (found)
            span.length = (size_t)(found - span.at);
    }
    return span.length;
}

struct span span_cut(struct span *rest, const char *separators)
{
    struct span head = {rest->at, 0};

    /* With several, a search for each could read far past the first that is there. */
    if (separators[0] && !separators[1])
        head.length = length_before(*rest, separators);
    while (head.length < rest->length &&
           !(head.at[head.length] && strchr(separators, head.at[head.length])))
        head.length++;
    *rest = span_after(*rest, head.length + 1);
    return head;
}

struct span span_word(struct span *rest)
{
    *rest = span_trim(*rest);
    return span_cut(rest, " \t");
}

bool span_has(struct span span, const char *bytes)
{
    return length_before(span, bytes) < span.length;
}

bool span_starts(struct span span, const char *prefix)
{
    for (size_t i = 0; prefix[i]; i++)
        if (i == span.length || char_lower(span.at[i]) != char_lower(prefix[i]))
            return false;
    return true;
}

bool span_is(struct span span, const char *word)
{
    return span.length == strlen(word) && span_starts(span, word);
}

int32_t span_lookup(struct span span, const char *const *words)
{
    for (int32_t i = 0; words[i]; i++)
        if (span_is(span, words[i]))
            return i;
    return -1;
}

/* Insertions, deletions, changes and swaps of neighbours each count as one edit. */
static int32_t edits_between(struct span a, struct span b)
{
    int32_t edits[LONGEST_SLIP + 1][LONGEST_SLIP + 1] = {{0}};

    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = (int32_t)(i + j);
                continue;
            }
            char letter = char_lower(a.at[i - 1]);
            edits[i][j] = int_min(int_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                  edits[i - 1][j - 1] + (letter != b.at[j - 1]));
            if (i > 1 && j > 1 && letter == b.at[j - 2] && char_lower(a.at[i - 2]) == b.at[j - 1])
                edits[i][j] = int_min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a.length][b.length];
}

const char *span_nearest(struct span span, const char *const *words)
{
    const char *nearest = NULL;
    int32_t fewest = span.length > 4 ? 3 : 2;

    for (; *words && span.length <= LONGEST_SLIP; words++) {
        struct span word = span_of(*words);
        int32_t edits = word.length <= LONGEST_SLIP ? edits_between(span, word) : fewest;
        if (edits < fewest) {
            fewest = edits;
            nearest = *words;
        }
    }
    return nearest;
}

bool span_integer(struct span span, int64_t low, int64_t high, int64_t *number)
{
    bool negative = span_starts(span, "-");
    struct span digits = span_after(span, negative);
    int64_t value = 0;

    if (digits.length == 0 || digits.length > 18)
        return false;
    for (size_t i = 0; i < digits.length; i++) {
        if (!char_is_digit(digits.at[i]))
            return false;
        value = 10 * value + (digits.at[i] - '0');
    }
    if (negative)
        value = -value;
    if (value < low || value > high)
        return false;
    *number = value;
    return true;
}

bool span_int32(struct span span, int32_t low, int32_t high, int32_t *number)
{
    int64_t wide = 0;

    if (!span_integer(span, low, high, &wide))
        return false;
    *number = (int32_t)wide;
    return true;
}

bool span_hex(struct span span, uint64_t *number)
{
    uint64_t value = 0;

    if (span.length == 0 || span.length > 16)
        return false;
    for (size_t i = 0; i < span.length; i++) {
        char c = span.at[i];
        if (!char_is_digit(c) && (c < 'a' || c > 'f'))
            return false;
        value = value << 4 | (uint64_t)(char_is_digit(c) ? c - '0' : c - 'a' + 10);
    }
    *number = value;
    return true;
}
