#include "format/stored.h"

#include <inttypes.h>
#include <string.h>

#include "base/geometry.h"
#include "base/hash.h"
#include "base/unicode.h"

static const struct {
    const char *name;
    int32_t newest;
} kinds[] = {
    [STORED_REPLAY] = {"replay", 2}, [STORED_SAVE] = {"save", 2},
    [STORED_SCORE] = {"score", 2},   [STORED_PROGRESS] = {"progress", 2},
    [STORED_CONFIG] = {"config", 1}, [STORED_WEEK] = {"week", 2},
    [STORED_JOURNAL] = {"night", 2}, [STORED_DAILY] = {"daily", 2},
};

int32_t stored_newest(enum stored_kind kind)
{
    return kinds[kind].newest;
}

size_t stored_begin(enum stored_kind kind, int32_t format, struct text *out)
{
    size_t start = out->length;

    text_printf(out, "footpad %s %d\n", kinds[kind].name, int_min(format, kinds[kind].newest));
    return start;
}

void stored_end(size_t start, struct text *out)
{
    text_printf(out, "checksum %016" PRIx64 "\n",
                hash_bytes(HASH_START, out->data + start, out->length - start));
}

int32_t stored_format(struct span text, enum stored_kind kind)
{
    struct span line = span_cut(&text, "\n");
    int32_t format = 0;

    if (span_is(span_word(&line), "footpad") && span_is(span_word(&line), kinds[kind].name))
        span_int32(span_word(&line), 1, INT32_MAX, &format);
    return format;
}

enum stored_state stored_take_title(struct span *rest, enum stored_kind kind, struct report *report)
{
    int32_t format = stored_format(*rest, kind);

    if (format == 0) {
        report_error(report, WHOLE_FILE, "this is not a footpad %s file", kinds[kind].name);
        return STORED_DAMAGED;
    }
    if (format > kinds[kind].newest) {
        report_error(report, WHOLE_FILE, "it was written by a newer footpad, in format %d", format);
        return STORED_NEWER;
    }
    span_cut(rest, "\n");
    return STORED_SOUND;
}

/* Takes all before the first line that starts with the prefix, or else everything. */
static struct span take_until(struct span *rest, const char *prefix)
{
    const char *start = rest->at;

    while (rest->length && !span_starts(*rest, prefix)) {
        const char *end = memchr(rest->at, '\n', rest->length);
        *rest = span_after(*rest, end ? (size_t)(end - rest->at) + 1 : rest->length);
    }
    return (struct span){start, (size_t)(rest->at - start)};
}

enum stored_state stored_take(struct span *rest, enum stored_kind kind, struct stored_body *body,
                              struct report *report)
{
    const char *start = rest->at;
    int32_t format = stored_format(*rest, kind);
    enum stored_state state = stored_take_title(rest, kind, report);
    uint64_t checksum = 0;

    if (state != STORED_SOUND)
        return state;
    *body = (struct stored_body){take_until(rest, "checksum "), format};

    uint64_t actual = hash_bytes(HASH_START, start, (size_t)(rest->at - start));
    struct span digits = span_trim(span_after(span_cut(rest, "\n"), strlen("checksum ")));
    if (digits.length < 16)
        report_error(report, WHOLE_FILE, "the file is cut short");
    else if (!span_hex(digits, &checksum) || checksum != actual)
        report_error(report, WHOLE_FILE, "the file was edited or damaged: its checksum is wrong");
    else
        return STORED_SOUND;
    return STORED_DAMAGED;
}

enum stored_state stored_take_all(struct span rest, enum stored_kind kind, struct stored_body *body,
                                  struct report *report)
{
    enum stored_state state = stored_take(&rest, kind, body, report);

    while (span_starts(rest, "\n"))
        rest = span_after(rest, 1);
    if (state != STORED_SOUND || rest.length == 0)
        return state;
    report_error(report, report_place(report, rest.at), "something follows the checksum");
    return STORED_DAMAGED;
}

struct span stored_section(struct span body, const char *heading)
{
    if (heading) {
        take_until(&body, heading);
        span_cut(&body, "\n");
    }
    return take_until(&body, "[");
}

void stored_set_text(char *to, size_t size, struct span text)
{
    struct text harmless = {0};
    struct text plain = {0};

    unicode_add_harmless(&harmless, text);
    unicode_decode(text_span(&harmless), &plain);

    struct span kept = span_trim(text_span(&plain));
    if (kept.length >= size) {
        kept.length = size - 1;
        while (kept.length && ((uint8_t)kept.at[kept.length] & 0xc0) == 0x80)
            kept.length--;
        kept = span_trim_end(kept);
    }
    memset(to, 0, size);
    memcpy(to, kept.at, kept.length);
    text_free(&harmless);
    text_free(&plain);
}
