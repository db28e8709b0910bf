/* Writes text into a box on a canvas. Nothing spills out of the box, and whatever the text holds,
 * no control character lands in it. */
#ifndef FOOTPAD_VIEW_PEN_H
#define FOOTPAD_VIEW_PEN_H

#include <stdint.h>

#include "base/cell.h"
#include "base/text.h"

struct box {
    int32_t x, y, width, height;
};

struct pen {
    struct canvas *canvas; /* NULL to measure without drawing */
    struct box box;
    enum paper paper;
    int32_t x, y; /* within the box; a negative `y` scrolls the first lines out of sight */
};

/* A row of "f light  c paint". Those that do not fit are left out, the last first. */
struct key_hints {
    struct {
        char key[24];
        const char *label;
    } items[12];
    int32_t count;
};

static inline struct box canvas_box(const struct canvas *canvas)
{
    return (struct box){0, 0, canvas->width, canvas->height};
}

static inline struct box box_row(struct box box, int32_t row)
{
    return (struct box){box.x, box.y + (row < 0 ? box.height + row : row), box.width, 1};
}

static inline struct box box_inset(struct box box, int32_t columns, int32_t rows)
{
    return (struct box){box.x + columns, box.y + rows, box.width - 2 * columns,
                        box.height - 2 * rows};
}

void box_fill(struct canvas *canvas, struct box box, enum paper paper);

static inline struct pen pen_in(struct canvas *canvas, struct box box, enum paper paper)
{
    return (struct pen){canvas, box, paper, 0, 0};
}

/* Fills a row of the canvas, and gives a pen for it with a margin. */
struct pen pen_on_bar(struct canvas *canvas, int32_t row, enum paper paper);

void pen_repeat(struct pen *pen, enum ink ink, grapheme glyph, int32_t count);

/* These stay on the line, and are cut off at the box's edge. */
void pen_write(struct pen *pen, enum ink ink, const char *text);
void pen_write_number(struct pen *pen, enum ink ink, int32_t number);
void pen_print(struct pen *pen, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* Takes at most this many columns, and ends in "..." if it had to be cut. */
void pen_write_within(struct pen *pen, enum ink ink, const char *text, int32_t columns);

/* Wraps between words, and starts a new line at each '\n'. */
void pen_prose(struct pen *pen, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

void pen_newline(struct pen *pen);

/* Moves so that this many columns end at the right edge, or sit in the middle. */
void pen_align_right(struct pen *pen, int32_t columns);
void pen_align_centre(struct pen *pen, int32_t columns);

void key_hints_add(struct key_hints *hints, const char *key, const char *label);
void pen_keys(struct pen *pen, const struct key_hints *hints);

int32_t text_columns(const char *text);

struct clock_face {
    char text[16];
};

/* Whole seconds, which are not negative, as "1:05". */
struct clock_face clock_face(int32_t seconds);

#endif
