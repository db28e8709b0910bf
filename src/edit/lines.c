#include "edit/lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/encoding.h"
#include "base/unicode.h"

enum { BYTE_ORDER_MARK = 0xfeff };

/* Whether there are bytes beyond ASCII, and none of them is UTF-8. */
static bool is_windows_1252(struct span bytes)
{
    bool has_stray = false;

    while (bytes.length > 0) {
        size_t before = bytes.length;
        has_stray |= unicode_take(&bytes) >= 0x80;
        if (before - bytes.length > 1)
            return false;
    }
    return has_stray;
}

static const char *take_ending(struct span *rest)
{
    static const char *const endings[] = {"\r\n", "\n", "\r"};

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (span_starts(*rest, endings[i])) {
            *rest = span_after(*rest, strlen(endings[i]));
            return endings[i];
        }
    }
    return "";
}

static char *copy_of(struct span span)
{
    return string_printf("%.*s", (int)span.length, span.at);
}

/* `raw` and `decoded` are the same lines, before and after unicode_decode. */
static bool split(struct file_lines *lines, struct span raw, struct span decoded)
{
    while (raw.length > 0 && lines->count < LINES_MOST) {
        struct span own = {raw.at, strcspn(raw.at, "\r\n")};
        raw = span_after(raw, own.length);
        lines->at = alloc_grow(lines->at, (size_t)lines->count, sizeof *lines->at);
        lines->at[lines->count++] =
            (struct file_line){copy_of(span_cut(&decoded, "\n")), copy_of(own), take_ending(&raw)};
    }
    return raw.length == 0;
}

static bool is_utf_16(const struct file_lines *lines)
{
    return lines->marked && strcmp(lines->marked, "UTF-8") != 0;
}

static void take_encoding(struct file_lines *lines, struct span bytes, struct text *raw)
{
    lines->marked = encoding_take_mark(&bytes);
    lines->is_windows_1252 = !lines->marked && is_windows_1252(bytes);
    if (is_utf_16(lines))
        encoding_convert(lines->marked, "UTF-8", bytes, raw);
    else
        text_add_span(raw, bytes);
}

const char *lines_read(struct file_lines *lines, struct span bytes)
{
    struct text decoded = {0};
    struct text raw = {0};
    const char *problem = unicode_decode(bytes, &decoded);

    *lines = (struct file_lines){0};
    if (!problem)
        take_encoding(lines, bytes, &raw);
    if (!problem && !split(lines, text_span(&raw), text_span(&decoded))) {
        problem = "the file is longer than the editor's limit of 100000 lines";
        lines_free(lines);
    }
    text_free(&raw);
    text_free(&decoded);
    return problem;
}

void lines_write(const struct file_lines *lines, struct text *bytes)
{
    struct text raw = {0};

    if (lines->marked)
        unicode_add(&raw, BYTE_ORDER_MARK);
    for (int32_t i = 0; i < lines->count; i++) {
        text_add(&raw, lines->at[i].raw);
        text_add(&raw, lines->at[i].ending);
    }
    if (is_utf_16(lines))
        encoding_convert("UTF-8", lines->marked, text_span(&raw), bytes);
    else
        text_add_span(bytes, text_span(&raw));
    text_free(&raw);
}

void lines_decode(const struct file_lines *lines, struct text *out)
{
    for (int32_t i = 0; i < lines->count; i++) {
        text_add(out, lines->at[i].text);
        text_add_char(out, '\n');
    }
}

struct file_lines lines_copy(const struct file_lines *lines)
{
    struct file_lines copy = *lines;

    copy.at = alloc_zeroed((size_t)lines->count + 1, sizeof *copy.at);
    for (int32_t i = 0; i < lines->count; i++)
        copy.at[i] = (struct file_line){alloc_string(lines->at[i].text),
                                        alloc_string(lines->at[i].raw), lines->at[i].ending};
    return copy;
}

void lines_free(struct file_lines *lines)
{
    for (int32_t i = 0; i < lines->count; i++) {
        free(lines->at[i].text);
        free(lines->at[i].raw);
    }
    free(lines->at);
    *lines = (struct file_lines){0};
}

/* A character that Windows-1252 lacks goes in as UTF-8, which the game reads among the rest. */
static void add_character(struct text *raw, const struct file_lines *lines, uint32_t character)
{
    for (int byte = 0x80; lines->is_windows_1252 && character >= 0x80 && byte <= 0xff; byte++) {
        char stray = (char)byte;
        if (unicode_take(&(struct span){&stray, 1}) == character) {
            text_add_char(raw, stray);
            return;
        }
    }
    unicode_add(raw, character);
}

static struct span skip_characters(struct span span, size_t count)
{
    while (count-- > 0)
        unicode_take(&span);
    return span;
}

static bool continues_a_character(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

/* How many bytes of whole characters the two share at the start, and then at the end. */
static void measure_shared(struct span a, struct span b, size_t *head, size_t *tail)
{
    size_t most = a.length < b.length ? a.length : b.length;

    *head = *tail = 0;
    while (*head < most && a.at[*head] == b.at[*head])
        ++*head;
    while (*head > 0 && *head < a.length && continues_a_character(a.at[*head]))
        --*head;
    while (*head + *tail < most && a.at[a.length - 1 - *tail] == b.at[b.length - 1 - *tail])
        ++*tail;
    while (*tail > 0 && continues_a_character(a.at[a.length - *tail]))
        --*tail;
}

void lines_replace(struct file_lines *lines, int32_t index, const char *text)
{
    struct file_line *line = &lines->at[index];
    struct span old = span_of(line->text);
    struct span raw = span_of(line->raw);
    struct text made = {0};
    size_t head = 0;
    size_t tail = 0;

    measure_shared(old, span_of(text), &head, &tail);
    struct span from = skip_characters(raw, unicode_length((struct span){old.at, head}));
    struct span to = skip_characters(raw, unicode_length((struct span){old.at, old.length - tail}));
    text_add_span(&made, (struct span){raw.at, raw.length - from.length});
    for (struct span rest = {text + head, strlen(text) - head - tail}; rest.length > 0;)
        add_character(&made, lines, unicode_take(&rest));
    text_add_span(&made, to);

    struct file_line fresh = {alloc_string(text), text_release(&made), line->ending};
    free(line->text);
    free(line->raw);
    *line = fresh;
}

static const char *ending_near(const struct file_lines *lines, int32_t index)
{
    for (int32_t i = index > 0 ? index - 1 : 0; i >= 0 && i < lines->count; i--)
        if (*lines->at[i].ending)
            return lines->at[i].ending;
    return "\n";
}

void lines_insert(struct file_lines *lines, int32_t index, const char *text)
{
    const char *ending = ending_near(lines, index);

    if (index > 0 && !*lines->at[index - 1].ending)
        lines->at[index - 1].ending = ending;
    lines->at = alloc_resize(lines->at, (size_t)lines->count + 1, sizeof *lines->at);
    memmove(&lines->at[index + 1], &lines->at[index],
            (size_t)(lines->count++ - index) * sizeof *lines->at);
    lines->at[index] = (struct file_line){alloc_string(""), alloc_string(""), ending};
    lines_replace(lines, index, text);
}

void lines_remove(struct file_lines *lines, int32_t index)
{
    free(lines->at[index].text);
    free(lines->at[index].raw);
    memmove(&lines->at[index], &lines->at[index + 1],
            (size_t)(--lines->count - index) * sizeof *lines->at);
}
