#include "view/pen.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/columns.h"
#include "base/fixed.h"

enum { KEY_GAP = 2 };

void box_fill(struct canvas *canvas, struct box box, enum paper paper)
{
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            canvas_put(canvas, x, y, (struct cell){' ', INK_TEXT, (uint16_t)paper});
}

struct pen pen_on_bar(struct canvas *canvas, int32_t row, enum paper paper)
{
    struct box bar = box_row(canvas_box(canvas), row);

    box_fill(canvas, bar, paper);
    return pen_in(canvas, box_inset(bar, 1, 0), paper);
}

void pen_repeat(struct pen *pen, enum ink ink, grapheme glyph, int32_t count)
{
    bool on_a_line = pen->canvas && pen->y >= 0 && pen->y < pen->box.height;

    for (int32_t i = 0; i < count; i++, pen->x++)
        if (on_a_line && pen->x >= 0 && pen->x < pen->box.width)
            canvas_put(pen->canvas, pen->box.x + pen->x, pen->box.y + pen->y,
                       (struct cell){glyph, (uint8_t)ink, (uint16_t)pen->paper});
}

static void write_grapheme(struct pen *pen, enum ink ink, grapheme glyph)
{
    pen_repeat(pen, ink, glyph, 1);
    pen_repeat(pen, ink, GRAPHEME_TAIL, grapheme_columns(glyph) - 1);
}

void pen_write(struct pen *pen, enum ink ink, const char *text)
{
    for (struct span rest = span_of(text); rest.length > 0;)
        write_grapheme(pen, ink, grapheme_take(&rest));
}

void pen_print(struct pen *pen, enum ink ink, const char *format, ...)
{
    char line[1024];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    pen_write(pen, ink, line);
}

/* A word longer than the line is broken. */
static void write_word(struct pen *pen, enum ink ink, struct span word)
{
    if (pen->x > 0 && pen->x + columns_of(word) > pen->box.width)
        pen_newline(pen);
    while (word.length > 0) {
        grapheme glyph = grapheme_take(&word);
        if (pen->x + grapheme_columns(glyph) > pen->box.width)
            pen_newline(pen);
        write_grapheme(pen, ink, glyph);
    }
}

void pen_prose(struct pen *pen, enum ink ink, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    for (struct span rest = text_span(&text); rest.length > 0;) {
        write_word(pen, ink, columns_take_word(&rest));
        if (span_starts(rest, "\n"))
            pen_newline(pen);
        else if (span_starts(rest, " "))
            pen_repeat(pen, ink, ' ', 1);
        else
            continue;
        rest = span_after(rest, 1);
    }
    text_free(&text);
}

void pen_write_within(struct pen *pen, enum ink ink, const char *text, int32_t columns)
{
    static const char dots[] = "...";
    struct pen head = *pen;

    if (text_columns(text) <= columns) {
        pen_write(pen, ink, text);
    } else if (columns > text_columns(dots)) {
        head.box.width = pen->x + columns - text_columns(dots);
        pen_write(&head, ink, text);
        pen->x = head.box.width;
        pen_write(pen, ink, dots);
    }
}

void pen_newline(struct pen *pen)
{
    pen->x = 0;
    pen->y++;
}

void pen_align_right(struct pen *pen, int32_t columns)
{
    pen->x = int_max(pen->box.width - columns, 0);
}

void pen_align_centre(struct pen *pen, int32_t columns)
{
    pen->x = int_max((pen->box.width - columns) / 2, 0);
}

void key_hints_add(struct key_hints *hints, const char *key, const char *label)
{
    if (hints->count == (int32_t)COUNT_OF(hints->items))
        return;
    snprintf(hints->items[hints->count].key, sizeof hints->items[0].key, "%s", key);
    hints->items[hints->count++].label = label;
}

void pen_keys(struct pen *pen, const struct key_hints *hints)
{
    for (int32_t i = 0; i < hints->count; i++) {
        if (pen->x + text_columns(hints->items[i].key) + 1 + text_columns(hints->items[i].label) >
            pen->box.width)
            return;
        pen_write(pen, INK_ACCENT, hints->items[i].key);
        pen_write(pen, INK_FAINT, " ");
        pen_write(pen, INK_FAINT, hints->items[i].label);
        pen->x += KEY_GAP;
    }
}

int32_t text_columns(const char *text)
{
    return columns_of(span_of(text));
}

struct clock_face clock_face(int32_t seconds)
{
    struct clock_face face;

    snprintf(face.text, sizeof face.text, "%d:%02d", seconds / 60, seconds % 60);
    return face;
}
