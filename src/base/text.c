#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

void text_reserve(struct text *text, size_t more)
{
    size_t needed = text->length + more + 1;

    if (text->data && needed <= text->capacity)
        return;
    text->capacity = needed + needed / 2 + 64;
    text->data = alloc_resize(text->data, text->capacity, 1);
}

void text_free(struct text *text)
{
    free(text->data);
    *text = (struct text){0};
}

void text_truncate(struct text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

void text_add_span(struct text *text, struct span span)
{
    text_reserve(text, span.length);
    if (span.length)
        memcpy(text->data + text->length, span.at, span.length);
    text->length += span.length;
    text->data[text->length] = '\0';
}

void text_add(struct text *text, const char *string)
{
    text_add_span(text, span_of(string));
}

void text_add_char(struct text *text, char c)
{
    text_reserve(text, 1);
    text->data[text->length++] = c;
    text->data[text->length] = '\0';
}

void text_vprintf(struct text *text, const char *format, va_list arguments)
{
    va_list again;

    text_reserve(text, 0);
    va_copy(again, arguments);
    size_t room = text->capacity - text->length;
    int length = vsnprintf(text->data + text->length, room, format, arguments);
    if (length > 0 && (size_t)length >= room) {
        text_reserve(text, (size_t)length);
        vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
    }
    va_end(again);
    text->length += length > 0 ? (size_t)length : 0;
    text->data[text->length] = '\0';
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(text, format, arguments);
    va_end(arguments);
}

struct numeral numeral(int64_t number)
{
    struct numeral numeral = {"-"};
    uint64_t size = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    char *end = &numeral.text[1 + (number < 0)];

    for (uint64_t rest = size; rest >= 10; rest /= 10)
        end++;
    do
        *--end = (char)('0' + size % 10);
    while ((size /= 10) > 0);
    return numeral;
}

const char *text_string(const struct text *text)
{
    return text->data ? text->data : "";
}

struct span text_span(const struct text *text)
{
    return (struct span){text_string(text), text->length};
}

char *text_release(struct text *text)
{
    char *string = text->data ? text->data : alloc_string("");

    *text = (struct text){0};
    return string;
}

char *string_printf(const char *format, ...)
{
    struct text text = {0};
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return text_release(&text);
}
