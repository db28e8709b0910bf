#include "import/sokoban.h"

#include <string.h>

#include "import/line.h"
#include "map/grid.h"

#define SOKOBAN_CHARACTERS "#@+$*.-_pPbB \n"

enum { MOST_BYTES = (GRID_MOST_SIDE + 1) * GRID_MOST_SIDE, MOST_NESTING = 4 };

static size_t count_of(struct span rows, const char *characters)
{
    size_t count = 0;

    for (size_t i = 0; i < rows.length; i++)
        count += strchr(characters, rows.at[i]) != NULL;
    return count;
}

bool sokoban_is_level(struct span rows)
{
    if (!line_uses_only(rows, SOKOBAN_CHARACTERS))
        return false;

    size_t boxes = count_of(rows, "$*bB");
    return span_has(rows, "#") && boxes > 0 && count_of(rows, "@+pP") == 1 &&
           boxes == count_of(rows, ".*+PB");
}

/* Repeats the end of the text until it stands there this many times. */
static bool repeat_from(struct text *out, size_t start, int32_t times)
{
    size_t length = out->length - start;

    if (out->length + length * (size_t)times > MOST_BYTES)
        return false;
    for (size_t i = 0; i < length * (size_t)(times - 1); i++)
        text_add_char(out, text_string(out)[start + i]);
    return true;
}

/* A count repeats the next character, or a group in round brackets. */
static bool expand(struct span runs, struct text *out)
{
    struct group {
        size_t start;
        int32_t times;
    } open[MOST_NESTING];
    int32_t depth = 0;

    while (runs.length > 0) {
        struct span digits = {runs.at, line_run(runs, DIGITS)};
        struct group group = {out->length, 1};
        if (digits.length == runs.length ||
            (digits.length > 0 && !span_int32(digits, 1, GRID_MOST_SIDE, &group.times)))
            return false;

        char c = runs.at[digits.length];
        runs = span_after(runs,
                          digits.length + 1 + span_starts(span_after(runs, digits.length), "|\n"));
        if ((c == '(' && depth == MOST_NESTING) || (c == ')' && depth == 0))
            return false;
        if (c == '(')
            open[depth++] = group;
        else if (c == ')')
            group = open[--depth];
        else
            text_add_char(out, (char)(c == '|' ? '\n' : c));
        if (!repeat_from(out, group.start, group.times))
            return false;
    }
    return depth == 0;
}

bool sokoban_expand(struct text *rows)
{
    struct span runs = text_span(rows);
    struct text full = {0};
    bool is_level = line_uses_only(runs, SOKOBAN_CHARACTERS DIGITS "|()") &&
                    span_has(runs, DIGITS "|") && expand(runs, &full) &&
                    sokoban_is_level(text_span(&full));

    if (is_level) {
        text_truncate(rows, 0);
        text_add_span(rows, text_span(&full));
    }
    text_free(&full);
    return is_level;
}
