#include "base/unicode.h"

#include <string.h>

#include "base/encoding.h"

/* The five bytes that Windows-1252 leaves out are control characters, as in Latin-1. */
static uint32_t from_windows_1252(uint8_t byte)
{
    struct text unit = {0};
    struct span bytes = {(const char *)&byte, 1};
    uint32_t character = byte;

    if (byte < 0xa0 && encoding_convert("CP1252", "UTF-16BE", bytes, &unit) == CONVERTED)
        character = (uint32_t)(uint8_t)unit.data[0] << 8 | (uint8_t)unit.data[1];
    text_free(&unit);
    return character;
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

size_t unicode_encode(uint32_t character, char bytes[static UNICODE_MOST_BYTES])
{
    static const uint8_t leads[UNICODE_MOST_BYTES] = {0, 0xc0, 0xe0, 0xf0};
    int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);

    bytes[0] = (char)(leads[more] | character >> 6 * more);
    for (int i = 1; i <= more; i++)
        bytes[i] = (char)(0x80 | (character >> 6 * (more - i) & 0x3f));
    return (size_t)more + 1;
}

void unicode_add(struct text *text, uint32_t character)
{
    if (character < 0x80) {
        text_add_char(text, (char)character);
        return;
    }

    char bytes[UNICODE_MOST_BYTES];
    text_add_span(text, (struct span){bytes, unicode_encode(character, bytes)});
}

size_t unicode_length(struct span span)
{
    size_t length = 0;

    for (; span.length; length++)
        unicode_take(&span);
    return length;
}

bool unicode_is_fixed_space(uint32_t character)
{
    return character == 0xa0 || character == 0x2007 || character == 0x202f;
}

/* Takes the leading bytes that need no change. */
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

/* Adds UTF-8, with stray bytes, line ends and non-breaking spaces made regular. */
static const char *add_regular(struct span bytes, struct text *out)
{
    uint32_t previous = 0;

    while (bytes.length) {
        uint32_t character = unicode_take(&bytes);
        if (character == 0)
            return "this is not a text file: it holds a NUL byte";
        if (character == '\r')
            text_add_char(out, '\n');
        else if (unicode_is_fixed_space(character))
            text_add_char(out, ' ');
        else if (character != '\n' || previous != '\r')
            unicode_add(out, character);
        previous = character;
        if (character != '\r' && character < 0x80)
            text_add_span(out, take_plain(&bytes));
    }
    return NULL;
}

const char *unicode_decode(struct span bytes, struct text *out)
{
    const char *encoding = encoding_take_mark(&bytes);

    if (!encoding || strcmp(encoding, "UTF-8") == 0)
        return add_regular(bytes, out);

    struct text converted = {0};
    bool whole = encoding_convert(encoding, "UTF-8", bytes, &converted) == CONVERTED;
    const char *fault = add_regular(text_span(&converted), out);
    text_free(&converted);
    return fault || whole ? fault : "the UTF-16 text breaks off in the middle of a character";
}

bool unicode_is_invisible(uint32_t c)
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
        else if (unicode_is_invisible(character))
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
