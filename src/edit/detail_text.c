#include "edit/detail_text.h"

#include <stdlib.h>
#include <string.h>

#include "mapfile/details.h"

#define BLANKS " \t"
#define GAPS ", \t"
#define CURLY "\xe2\x80" /* how every curly quote begins */

struct detail_subject detail_subject(const char *line)
{
    struct detail_subject subject = {.rest = span_trim(span_of(line))};

    subject.has_at = span_starts(subject.rest, "at ") || span_starts(subject.rest, "at\t");
    if (subject.has_at)
        subject.rest = span_trim(span_after(subject.rest, 2));
    subject.word = line_take(&subject.rest, true, DIGITS "@");
    if (subject.word.length > 0 &&
        (char_is_digit(*subject.word.at) || span_has(subject.word, "@"))) {
        subject.word.length += line_take(&subject.rest, false, ":").length;
        subject.word.length += line_take(&subject.rest, false, DIGITS).length;
    }
    line_take(&subject.rest, false, ":=");
    line_take(&subject.rest, false, BLANKS);
    return subject;
}

bool detail_tile(struct span word, struct point *tile)
{
    struct span x = span_cut(&word, ":");

    return span_int32(x, 0, INT16_MAX, &tile->x) && span_int32(word, 0, INT16_MAX, &tile->y);
}

/* An enemy's details may be written with no '='. */
static bool opens_a_detail(struct span rest)
{
    static const char *const names[] = {"route", "post",  "facing",  "ammo",   "name",
                                        "speed", "sweep", "carries", "haunts", NULL};
    struct span name = line_take(&rest, true, "");

    return span_lookup(name, names) >= 0 || (name.length > 0 && span_starts(span_trim(rest), "="));
}

/* The words of a string in quotes, as the loader reads them. NULL if no such string comes next. */
static char *take_quoted(struct span *rest)
{
    struct report report;

    if (rest->length == 0 || (*rest->at != '"' && *rest->at != '\'' && !span_starts(*rest, CURLY)))
        return NULL;
    report_init(&report, "");

    struct details details = {&report, {*rest, 1, 0}, *rest};
    char *words = details_take_text(&details);
    report_free(&report);
    if (words)
        *rest = details.rest;
    return words;
}

/* Words up to the next detail, or one string in quotes. */
static struct span take_value(struct span *rest)
{
    const char *start = rest->at;
    char *words = take_quoted(rest);

    if (words) {
        free(words);
        return (struct span){start, (size_t)(rest->at - start)};
    }

    struct span ahead = *rest;
    do {
        struct span word = span_cut(&ahead, GAPS);
        *rest = span_after(*rest, (size_t)(word.at + word.length - rest->at));
        line_take(&ahead, false, GAPS);
    } while (ahead.length > 0 && !opens_a_detail(ahead));
    return (struct span){start, (size_t)(rest->at - start)};
}

bool detail_next(struct span *rest, struct detail_text *detail)
{
    line_take(rest, false, GAPS ":=");
    detail->name = line_take(rest, true, "");
    detail->value = (struct span){rest->at, 0};
    if (detail->name.length == 0)
        return false;
    if (!span_is(detail->name, "post")) {
        line_take(rest, false, BLANKS "=:");
        detail->value = take_value(rest);
    }
    detail->whole = (struct span){detail->name.at, (size_t)(rest->at - detail->name.at)};
    return true;
}

bool detail_find(const char *line, const char *name, struct detail_text *detail)
{
    for (struct span rest = detail_subject(line).rest; detail_next(&rest, detail);)
        if (span_is(detail->name, name))
            return true;
    return false;
}

char *detail_unquote(struct span value)
{
    char *words = take_quoted(&value);

    return words ? words : string_printf("%.*s", (int)value.length, value.at);
}

void detail_add_quoted(struct text *out, const char *words)
{
    text_add_char(out, '"');
    for (; *words; words++) {
        if (*words == '"' || *words == '\\')
            text_add_char(out, '\\');
        text_add_char(out, *words);
    }
    text_add_char(out, '"');
}

char *detail_splice(const char *line, struct span part, const char *with)
{
    return string_printf("%.*s%s%s", (int)(part.at - line), line, with, part.at + part.length);
}

/* A detail takes the gap after it with it, or the one before if it is the last. */
static char *without(const char *line, struct span detail)
{
    detail.length += strspn(detail.at + detail.length, GAPS);
    while (!detail.at[detail.length] && detail.at > line && strchr(GAPS, detail.at[-1]))
        detail = (struct span){detail.at - 1, detail.length + 1};
    return detail_splice(line, detail, "");
}

char *detail_set(const char *line, const char *name, const char *value)
{
    struct detail_text detail;

    if (!detail_find(line, name, &detail)) {
        struct span kept = span_trim_end(span_of(line));
        return value ? string_printf("%.*s %s%s%s", (int)kept.length, kept.at, name,
                                     *value ? "=" : "", value)
                     : string_printf("%s", line);
    }
    if (value && detail.whole.length == detail.name.length && *value) {
        char *equals = string_printf("=%s", value);
        char *changed = detail_splice(line, detail.value, equals);
        free(equals);
        return changed;
    }
    if (value)
        return detail_splice(line, detail.value, value);
    return without(line, detail.whole);
}
