#include "mapfile/details.h"

#include "base/unicode.h"

enum { LEFT_SINGLE = 0x2018, LEFT_DOUBLE = 0x201c, LAST_DOUBLE = 0x201f };

int32_t details_take_name(struct details *details, const char *const *names)
{
    struct span word = line_take(&details->rest, true, "");
    struct place place = map_place(details->line, word);
    int32_t found = span_lookup(word, names);

    if (found >= 0)
        return found;
    word = word.length ? word : details->rest;
    report_error(details->report, place, "unknown detail '%.*s'", SPAN_ARGS(word));
    report_suggest_word(details->report, word, names);
    if (span_starts(word, ";"))
        report_suggest(details->report, "';' starts a comment only at the start of a line");
    else if (word.length > 0 && !span_nearest(word, names) &&
             !span_starts(span_trim(details->rest), "=") &&
             span_has(
                 (struct span){details->line.text.at, (size_t)(word.at - details->line.text.at)},
                 "="))
        report_suggest(details->report, "a value of several words goes in quotes");
    return -1;
}

void details_skip_equals(struct details *details)
{
    line_take(&details->rest, false, " \t=:");
}

void details_skip_gap(struct details *details)
{
    line_take(&details->rest, false, ", \t");
}

struct span details_take_word(struct details *details)
{
    return span_cut(&details->rest, ", \t");
}

bool details_number(struct details *details, struct span word, const char *what, int32_t least,
                    int32_t most, int32_t *number)
{
    if (span_int32(word, least, most, number))
        return true;
    report_error(details->report, map_place(details->line, word),
                 "%s is a number from %d to %d, not '%.*s'", what, least, most, SPAN_ARGS(word));
    return false;
}

/* The straight quote that a character is a form of, or 0. */
static char quote_of(uint32_t character)
{
    if (character == '"' || (character >= LEFT_DOUBLE && character <= LAST_DOUBLE))
        return '"';
    return character == '\'' || (character >= LEFT_SINGLE && character < LEFT_DOUBLE) ? '\'' : 0;
}

/* Copies up to the closing quote. A single one within a word is an apostrophe, and straight quotes
 * may have curly ones between them. False if the line ends first. */
static bool take_quoted(struct span *rest, uint32_t opening, struct text *out)
{
    bool has_straight_close = span_has(*rest, "\"");

    while (rest->length > 0) {
        uint32_t character = unicode_take(rest);
        bool ends_word = rest->length == 0 || span_has((struct span){rest->at, 1}, ", \t");
        if (character == '\\' && (span_starts(*rest, "\"") || span_starts(*rest, "\\")))
            character = unicode_take(rest);
        else if (quote_of(character) == quote_of(opening) &&
                 (character == '"' || (ends_word && !(opening == '"' && has_straight_close))))
            return true;
        unicode_add(out, character);
    }
    return false;
}

char *details_take_text(struct details *details)
{
    struct place place = map_place(details->line, details->rest);
    struct span inside = details->rest;
    uint32_t opening = inside.length > 0 ? unicode_take(&inside) : 0;
    struct text text = {0};
    char *result = NULL;
    bool closed = true;

    if (quote_of(opening)) {
        /* A spreadsheet doubles each quote within a line that it has quoted. */
        bool doubled = details->line.indent > 0 && span_starts(inside, "\"");
        inside = span_after(inside, doubled);
        closed = take_quoted(&inside, opening, &text);
        details->rest = span_after(inside, doubled && span_starts(inside, "\""));
    } else {
        text_add_span(&text, details_take_word(details));
    }
    if (!closed) {
        report_error(details->report, place, "this quote is never closed");
        report_suggest(details->report, "the text must end on the line where it begins");
    } else if (text.length > LINE_LONGEST_TEXT) {
        report_error(details->report, place, "this text is longer than the limit of %d bytes",
                     LINE_LONGEST_TEXT);
    } else if (span_trim(text_span(&text)).length == 0) {
        report_error(details->report, place, "this detail has no value");
    } else {
        result = unicode_harmless(span_trim(text_span(&text)));
    }
    text_free(&text);
    return result;
}
