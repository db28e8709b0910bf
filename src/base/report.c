#include "base/report.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/columns.h"
#include "base/unicode.h"

enum { QUOTE_WIDTH = 72, QUOTE_LEAD = 60 };

void report_init(struct report *report, const char *file)
{
    *report = (struct report){.file = unicode_harmless(span_of(file))};
}

static void fault_free(struct fault *fault)
{
    free(fault->message);
    free(fault->suggestion);
}

void report_forget(struct report *report)
{
    for (int32_t i = 0; i < report->kept; i++)
        fault_free(&report->faults[i]);
    *report = (struct report){.file = report->file, .source = report->source};
}

void report_free(struct report *report)
{
    report_forget(report);
    free(report->file);
    text_free(&report->source);
    *report = (struct report){0};
}

bool report_read(struct report *report, struct span bytes)
{
    text_truncate(&report->source, 0);
    const char *fault = unicode_decode(bytes, &report->source);

    if (fault) {
        struct span read = text_span(&report->source);
        report_error(report, report_place(report, read.at + read.length), "%s", fault);
        report_suggest(report, "save it as plain text, in UTF-8");
        text_truncate(&report->source, 0);
    }
    return !fault;
}

struct place report_place(const struct report *report, const char *at)
{
    const char *line = text_string(&report->source);
    struct place place = {1, 1};

    if (report->errors >= REPORT_MOST_FAULTS)
        return WHOLE_FILE;
    for (const char *end = NULL; (end = memchr(line, '\n', (size_t)(at - line))); line = end + 1)
        place.line++;
    place.column += (int32_t)unicode_length((struct span){line, (size_t)(at - line)});
    return place;
}

static struct fault *free_slot(struct report *report, bool for_error)
{
    if (report->kept < REPORT_MOST_FAULTS)
        return &report->faults[report->kept++];
    for (int32_t i = report->kept - 1; for_error && i >= 0; i--) {
        if (!report->faults[i].is_error) {
            fault_free(&report->faults[i]);
            return &report->faults[i];
        }
    }
    return NULL;
}

PRINTF_LIKE(4, 0)
static void add(struct report *report, bool is_error, struct place place, const char *format,
                va_list arguments)
{
    report->errors += is_error;
    report->warnings += !is_error;
    report->latest = free_slot(report, is_error);
    if (report->latest)
        *report->latest =
            (struct fault){is_error, place, unicode_harmless_vprintf(format, arguments), NULL};
}

void report_error(struct report *report, struct place place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(report, true, place, format, arguments);
    va_end(arguments);
}

void report_warning(struct report *report, struct place place, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(report, false, place, format, arguments);
    va_end(arguments);
}

void report_suggest(struct report *report, const char *format, ...)
{
    va_list arguments;

    if (!report->latest)
        return;
    free(report->latest->suggestion);
    va_start(arguments, format);
    report->latest->suggestion = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);
}

void report_suggest_word(struct report *report, struct span given, const char *const *words)
{
    const char *nearest = span_nearest(given, words);
    struct text list = {0};

    if (nearest) {
        report_suggest(report, "did you mean '%s'?", nearest);
        return;
    }
    for (size_t i = 0; words[i]; i++)
        text_printf(&list, "%s%s", i ? ", " : "", words[i]);
    report_suggest(report, "use one of: %s", text_string(&list));
    text_free(&list);
}

/* Takes up to `count` characters. */
static struct span take_characters(struct span *rest, int32_t count)
{
    const char *start = rest->at;

    while (count-- > 0 && rest->length)
        unicode_take(rest);
    return (struct span){start, (size_t)(rest->at - start)};
}

/* Writes the line, or the part of a long one around the column, with a caret beneath. */
static void quote(const struct report *report, struct place place, struct text *out)
{
    struct span rest = text_span(&report->source);
    struct span line = {0};
    int32_t skipped = place.column > QUOTE_WIDTH ? place.column - QUOTE_LEAD : 0;
    struct text lead = {0};

    for (int32_t number = 0; number < place.line; number++)
        line = span_cut(&rest, "\n");
    if (line.length == 0)
        return;
    take_characters(&line, skipped);
    text_add(&lead, skipped ? "    ..." : "    ");
    unicode_add_harmless(&lead, take_characters(&line, place.column - 1 - skipped));
    text_add_span(out, text_span(&lead));
    unicode_add_harmless(out, take_characters(&line, QUOTE_WIDTH + 1 - (place.column - skipped)));
    text_printf(out, "%s\n%*s^\n", line.length ? "..." : "", columns_of(text_span(&lead)), "");
    text_free(&lead);
}

static void write_fault(const struct report *report, const struct fault *fault, struct text *out)
{
    text_add(out, report->file);
    if (fault->place.line)
        text_printf(out, ":%d:%d", (int)fault->place.line, (int)fault->place.column);
    text_printf(out, ": %s: %s\n", fault->is_error ? "error" : "warning", fault->message);
    quote(report, fault->place, out);
    if (fault->suggestion)
        text_printf(out, "    %s\n", fault->suggestion);
}

static bool comes_before(struct place a, struct place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

void report_write(const struct report *report, struct text *out)
{
    const struct fault *sorted[REPORT_MOST_FAULTS] = {0};
    int32_t unshown = report->errors + report->warnings - report->kept;

    for (int32_t i = 0; i < report->kept; i++) {
        int32_t slot = i;
        for (; slot > 0 && comes_before(report->faults[i].place, sorted[slot - 1]->place); slot--)
            sorted[slot] = sorted[slot - 1];
        sorted[slot] = &report->faults[i];
    }
    for (int32_t i = 0; i < report->kept; i++)
        write_fault(report, sorted[i], out);
    if (unshown > 0)
        text_printf(out, "%s: %d more not shown\n", report->file, (int)unshown);
}
