#include "base/columns.h"

#include "base/alloc.h"
#include "base/grapheme.h"

int32_t columns_of(struct span span)
{
    int32_t columns = 0;

    while (span.length)
        columns += grapheme_columns(grapheme_take(&span));
    return columns;
}

static struct span between(struct span start, struct span end)
{
    return (struct span){start.at, start.length - end.length};
}

struct span columns_take(struct span *rest, int32_t columns)
{
    struct span start = *rest;

    for (struct span after = *rest; after.length; *rest = after) {
        columns -= grapheme_columns(grapheme_take(&after));
        if (columns < 0)
            break;
    }
    return between(start, *rest);
}

static bool is_among(grapheme glyph, const uint16_t *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (glyph == list[i])
            return true;
    return false;
}

/* No line ends with an opening bracket, or begins with a closing one or a stop. */
static bool may_break(grapheme before, grapheme after)
{
    static const uint16_t opening[] = {'(', 0x201c, 0x300a, 0x300c, 0x300e, 0x3010, 0xff08};
    static const uint16_t closing[] = {')',    ',',    '.',    '!',    '?',    0x201d,
                                       0x3001, 0x3002, 0x300b, 0x300d, 0x300f, 0x3011,
                                       0x30fc, 0xff01, 0xff09, 0xff0c, 0xff1a, 0xff1f};

    return (grapheme_columns(before) == 2 || grapheme_columns(after) == 2) &&
           !is_among(before, opening, COUNT_OF(opening)) &&
           !is_among(after, closing, COUNT_OF(closing));
}

struct span columns_take_word(struct span *rest)
{
    struct span start = *rest;
    grapheme previous = 0;

    while (rest->length && rest->at[0] != ' ' && rest->at[0] != '\n') {
        struct span after = *rest;
        grapheme glyph = grapheme_take(&after);

        if (previous && may_break(previous, glyph))
            break;
        previous = glyph;
        *rest = after;
    }
    return between(start, *rest);
}

void columns_add_padded(struct text *text, const char *string, int32_t columns)
{
    text_add(text, string);
    for (int32_t used = columns_of(span_of(string)); used < columns; used++)
        text_add_char(text, ' ');
}

struct span columns_without_last(struct span span)
{
    struct span last = span;

    for (struct span rest = span; rest.length; grapheme_take(&rest))
        last = rest;
    return between(span, last);
}
