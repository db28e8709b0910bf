#include "base/unicode.h"

#include <string.h>

static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t extras[32] = {
        0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
        0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178,
    };
    return byte >= 0x80 && byte < 0xa0 ? extras[byte - 0x80] : byte;
}

static bool is_surrogate(uint32_t unit)
{
    return unit >= 0xd800 && unit <= 0xdfff;
}

/* The length of the valid sequence of two to four bytes that opens the span, or 0. */
static size_t read_sequence(struct span span, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)span.at;
    size_t length = 2 + (size_t)(bytes[0] >= 0xe0) + (size_t)(bytes[0] >= 0xf0);
    uint32_t value = bytes[0] & (0x7fU >> length);

    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > span.length)
        return 0;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < least[length] || value > 0x10ffff || is_surrogate(value))
        return 0;
    *character = value;
    return length;
}

uint32_t unicode_take(struct span *rest)
{
    uint32_t character = (uint8_t)rest->at[0];
    size_t length = character < 0x80 ? 1 : read_sequence(*rest, &character);

    if (length == 0) {
        character = from_windows_1252((uint8_t)character);
        length = 1;
    }
    rest->at += length;
    rest->length -= length;
    return character;
}

void unicode_add(struct text *text, uint32_t character)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    text_add_char(text, (char)(leads[more] | character >> 6 * more));
    while (more--)
        text_add_char(text, (char)(0x80 | (character >> 6 * more & 0x3f)));
}

size_t unicode_length(struct span span)
{
    size_t length = 0;

    for (; span.length; length++)
        unicode_take(&span);
    return length;
}

enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG };

#define BROKEN UINT32_MAX

static enum encoding take_byte_order_mark(struct span *bytes)
{
    if (span_starts(*bytes, "\xff\xfe") || span_starts(*bytes, "\xfe\xff")) {
        enum encoding encoding = span_starts(*bytes, "\xff") ? UTF_16_LITTLE : UTF_16_BIG;
        *bytes = span_after(*bytes, 2);
        return encoding;
    }
    if (span_starts(*bytes, "\xef\xbb\xbf"))
        *bytes = span_after(*bytes, 3);
    return UTF_8;
}

static uint32_t take_unit(struct span *rest, enum encoding encoding)
{
    const uint8_t *bytes = (const uint8_t *)rest->at;
    size_t high = encoding == UTF_16_LITTLE;

    if (rest->length < 2)
        return BROKEN;
    *rest = span_after(*rest, 2);
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

static uint32_t take_utf_16(struct span *rest, enum encoding encoding)
{
    uint32_t first = take_unit(rest, encoding);

    if (!is_surrogate(first))
        return first;
    uint32_t second = take_unit(rest, encoding);
    if (first >= 0xdc00 || second < 0xdc00 || second > 0xdfff)
        return BROKEN;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

/* Takes the bytes that every encoding but UTF-16 reads as they stand. */
static struct span take_plain(struct span *rest)
{
    struct span plain = {rest->at, 0};

    for (; plain.length < rest->length; plain.length++) {
        uint8_t byte = (uint8_t)rest->at[plain.length];
        if (byte == 0 || byte == '\r' || byte >= 0x80)
            break;
    }
    *rest = span_after(*rest, plain.length);
    return plain;
}

const char *unicode_decode(struct span bytes, struct text *out)
{
    enum encoding encoding = take_byte_order_mark(&bytes);
    uint32_t previous = 0;

    while (bytes.length) {
        uint32_t character =
            encoding == UTF_8 ? unicode_take(&bytes) : take_utf_16(&bytes, encoding);
        if (character == 0)
            return "this is not a text file: it holds a NUL byte";
        if (character == BROKEN)
            return "the UTF-16 text breaks off in the middle of a character";
        if (character == '\r')
            text_add_char(out, '\n');
        else if (character == 0xa0 || character == 0x2007 || character == 0x202f)
            text_add_char(out, ' ');
        else if (character != '\n' || previous != '\r')
            unicode_add(out, character);
        previous = character;
        if (encoding == UTF_8 && character != '\r' && character < 0x80)
            text_add_span(out, take_plain(&bytes));
    }
    return NULL;
}

/* The C1 controls, and the marks that are invisible or reorder the text around them. The two
 * joiners are not among them, as emoji and several scripts are spelt with those. */
static bool is_invisible(uint32_t c)
{
    return (c >= 0x80 && c < 0xa0) || c == 0x61c || c == 0x200b || c == 0x200e || c == 0x200f ||
           (c >= 0x2028 && c <= 0x202e) || (c >= 0x2060 && c <= 0x2069) || c == 0xfeff;
}

void unicode_add_harmless(struct text *text, struct span span)
{
    while (span.length) {
        uint32_t character = unicode_take(&span);
        if (character == '\t')
            text_add_char(text, ' ');
        else if (character < ' ' || character == 0x7f)
            text_printf(text, "^%c", (char)(character ^ 0x40));
        else if (is_invisible(character))
            text_printf(text, "<U+%04X>", (unsigned)character);
        else
            unicode_add(text, character);
    }
}

char *unicode_harmless(struct span span)
{
    struct text text = {0};

    unicode_add_harmless(&text, span);
    return text_release(&text);
}

char *unicode_harmless_vprintf(const char *format, va_list arguments)
{
    struct text raw = {0};

    text_vprintf(&raw, format, arguments);

    char *harmless = unicode_harmless(text_span(&raw));
    text_free(&raw);
    return harmless;
}

char unicode_to_ascii(uint32_t character)
{
    static const char latin_letters[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPs"
                                        "aaaaaaaceeeeiiiidnooooo/ouuuuypy";

    if (character >= ' ' && character < 0x7f)
        return (char)character;
    if (character >= 0xc0 && character <= 0xff)
        return latin_letters[character - 0xc0];
    if (character >= 0x2010 && character <= 0x2015)
        return '-';
    if (character >= 0x2018 && character <= 0x201b)
        return '\'';
    if (character >= 0x201c && character <= 0x201f)
        return '"';
    return '?';
}
