#include "view/page.h"

#include "base/fixed.h"

enum { GAP = 2 };

int32_t page_write_keys(struct pen *pen, const struct key_hints *keys)
{
    int32_t first_line = pen->y;

    for (int32_t i = 0; i < keys->count; i++) {
        const char *key = keys->items[i].key;
        const char *label = keys->items[i].label;
        if (i > 0 && pen->x + text_columns(key) + 1 + text_columns(label) > pen->box.width)
            pen_newline(pen);
        pen_write(pen, INK_ACCENT, key);
        pen_print(pen, INK_FAINT, " %s", label);
        pen->x += GAP;
    }
    return keys->count > 0 ? pen->y - first_line + 1 : 0;
}

struct box page_draw_keys(struct canvas *canvas, const struct key_hints *keys)
{
    struct pen pen = pen_in(NULL, box_inset(canvas_box(canvas), 1, 0), PAPER_PANEL);
    int32_t rows = int_max(page_write_keys(&pen, keys), 1);
    struct box bar = {0, canvas->height - rows, canvas->width, rows};

    box_fill(canvas, bar, PAPER_PANEL);
    pen = pen_in(canvas, box_inset(bar, 1, 0), PAPER_PANEL);
    page_write_keys(&pen, keys);
    return (struct box){0, 0, canvas->width, bar.y};
}

struct box page_draw(struct canvas *canvas, const char *title, const char *aside,
                     const struct key_hints *keys)
{
    struct box above = page_draw_keys(canvas, keys);
    struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);

    pen_write(&pen, INK_ACCENT, title);
    if (pen.x + GAP + text_columns(aside) <= pen.box.width) {
        pen_align_right(&pen, text_columns(aside));
        pen_write(&pen, INK_TEXT, aside);
    }
    return (struct box){0, 1, above.width, above.height - 1};
}

void page_write_heading(struct pen *pen, const char *words)
{
    pen_print(pen, INK_GOOD, "%s ", words);
    pen_repeat(pen, INK_MEMORY, '-', pen->box.width - pen->x);
    pen_newline(pen);
}

struct pen page_write_label(struct pen *pen, enum ink ink, const char *label, int32_t columns)
{
    struct pen beside = *pen;

    beside.box.x += columns;
    beside.box.width -= columns;
    pen_write(pen, ink, label);
    return beside;
}

void page_end_label(struct pen *pen, const struct pen *beside)
{
    pen->y = beside->y;
    pen_newline(pen);
}

struct box page_column(struct box box, int32_t width)
{
    width = int_min(width, box.width);
    return (struct box){box.x + (box.width - width) / 2, box.y, width, box.height};
}
