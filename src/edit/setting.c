#include "edit/setting.h"

#include <stdlib.h>
#include <string.h>

#include "edit/detail_text.h"

enum { WRAP_BYTES = 90 };

static bool adds_up(const char *key)
{
    return strcmp(key, "brief") == 0 || strcmp(key, "ending") == 0;
}

/* The index of its first line from there on, or -1. */
static int32_t next_line(const struct document *document, const char *key, int32_t from)
{
    for (int32_t i = from; i < document->lines.count; i++)
        if (document_part(document, i) == PART_SETTING &&
            span_is(map_setting_key(span_of(document_text(document, i))), key))
            return i;
    return -1;
}

static struct span value_of(const struct document *document, int32_t index)
{
    struct span value = span_of(document_text(document, index));

    span_cut(&value, ":=");
    return span_trim(value);
}

int32_t setting_line(const struct document *document, const char *key)
{
    int32_t last = -1;

    for (int32_t i = 0; (i = next_line(document, key, i)) >= 0; i++)
        last = i;
    return last;
}

char *setting_get(const struct document *document, const char *key)
{
    struct text value = {0};

    for (int32_t i = 0; (i = next_line(document, key, i)) >= 0; i++) {
        if (!adds_up(key))
            text_free(&value);
        if (value.length > 0 && value_of(document, i).length > 0)
            text_add_char(&value, ' ');
        text_add_span(&value, value_of(document, i));
    }
    return text_release(&value);
}

/* Takes one line's worth of words: the old line's, if they go on as it did. */
static struct span take_line(struct span *rest, struct span old)
{
    size_t length = rest->length;

    if (old.length > 0 && old.length < length && memcmp(old.at, rest->at, old.length) == 0 &&
        rest->at[old.length] == ' ')
        length = old.length;
    for (size_t i = WRAP_BYTES; length > WRAP_BYTES && length != old.length && i > 0; i--)
        if (rest->at[i] == ' ')
            length = i;

    struct span line = {rest->at, length};
    *rest = span_trim(span_after(*rest, length));
    return line;
}

/* Writes over that line, or adds one after `previous` if it is -1. Returns where it wrote. */
static int32_t write_line(struct document *document, const char *key, int32_t index,
                          int32_t previous, struct span value)
{
    char *words = string_printf("%.*s", (int)value.length, value.at);
    char *line =
        index >= 0 && value_of(document, index).length > 0
            ? detail_splice(document_text(document, index), value_of(document, index), words)
            : string_printf("%s: %s", key, words);

    if (index >= 0)
        document_replace(document, index, line);
    else if (previous >= 0)
        document_insert(document, index = previous + 1, line);
    else
        index = document_add(document, PART_SETTING, line);
    free(line);
    free(words);
    return index;
}

void setting_set(struct document *document, const char *key, const char *value)
{
    struct span rest = span_of(value);
    int32_t written = -1;

    if (*value && !adds_up(key)) {
        write_line(document, key, setting_line(document, key), -1, rest);
        return;
    }
    while (rest.length > 0) {
        int32_t index = next_line(document, key, written + 1);
        bool has_more = index >= 0 && next_line(document, key, index + 1) >= 0;
        struct span old = has_more ? value_of(document, index) : span_of("");
        written = write_line(document, key, index, written, take_line(&rest, old));
    }
    for (int32_t i = 0; (i = next_line(document, key, written + 1)) >= 0;)
        document_remove(document, i);
}
