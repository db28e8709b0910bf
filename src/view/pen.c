#include "view/pen.h"

#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/columns.h"
#include "base/fixed.h"

enum { KEY_GAP = 2 };

/* The part of the box that is on the canvas. */
static struct box box_on(const struct canvas *canvas, struct box box)
{
    struct point first = {int_max(box.x, 0), int_max(box.y, 0)};

    return (struct box){first.x, first.y, int_min(box.x + box.width, canvas->width) - first.x,
                        int_min(box.y + box.height, canvas->height) - first.y};
}

void box_fill(struct canvas *canvas, struct box box, enum paper paper)
{
    const struct cell blank = {' ', INK_TEXT, (uint16_t)paper};

    box = box_on(canvas, box);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        struct cell *row = &canvas->cells[y * canvas->width];
        for (int32_t x = box.x; x < box.x + box.width; x++)
            row[x] = blank;
    }
}

struct pen pen_on_bar(struct canvas *canvas, int32_t row, enum paper paper)
{
    struct box bar = box_row(canvas_box(canvas), row);

    box_fill(canvas, bar, paper);
    return pen_in(canvas, box_inset(bar, 1, 0), paper);
}

/* The cells of the pen's line that it may write, by their columns on the canvas. */
struct writable {
    struct cell *row;
    int32_t first, end;
};

static struct writable writable_by(const struct pen *pen)
{
    if (!pen->canvas || pen->y < 0 || pen->y >= pen->box.height)
        return (struct writable){0};

    struct box line = box_on(pen->canvas, box_row(pen->box, pen->y));
    if (line.height <= 0)
        return (struct writable){0};
    return (struct writable){&pen->canvas->cells[line.y * pen->canvas->width], line.x,
                             line.x + line.width};
}

static inline void put(const struct writable *line, int32_t x, struct cell cell)
{
    if (x < line->end && x >= line->first)
        line->row[x] = cell;
}

void pen_repeat(struct pen *pen, enum ink ink, grapheme glyph, int32_t count)
{
    struct writable line = writable_by(pen);

    for (int32_t i = 0; i < count; i++)
        put(&line, pen->box.x + pen->x++, (struct cell){glyph, ink, pen->paper});
}

static void write_span(struct pen *pen, enum ink ink, struct span rest)
{
    struct writable line = writable_by(pen);
    enum paper paper = pen->paper;
    int32_t x = pen->box.x + pen->x;

    while (rest.length > 0) {
        grapheme glyph = grapheme_take(&rest);
        put(&line, x++, (struct cell){glyph, ink, paper});
        if (grapheme_columns(glyph) == 2)
            put(&line, x++, (struct cell){GRAPHEME_TAIL, ink, paper});
    }
    pen->x = x - pen->box.x;
}

void pen_write(struct pen *pen, enum ink ink, const char *text)
{
    write_span(pen, ink, span_of(text));
}

void pen_write_number(struct pen *pen, enum ink ink, int32_t number)
{
    pen_write(pen, ink, numeral(number).text);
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
        const char *start = word.at;
        if (pen->x + grapheme_columns(grapheme_take(&word)) > pen->box.width)
            pen_newline(pen);
        write_span(pen, ink, (struct span){start, (size_t)(word.at - start)});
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

    char *own = hints->items[hints->count].key;
    size_t length = strnlen(key, sizeof hints->items[0].key - 1);
    memcpy(own, key, length);
    own[length] = '\0';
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
    struct clock_face face = {""};
    char *end = stpcpy(face.text, numeral(seconds / 60).text);

    *end++ = ':';
    *end++ = (char)('0' + seconds % 60 / 10);
    *end = (char)('0' + seconds % 10);
    return face;
}
