#include "view/panel.h"

#include "base/fixed.h"
#include "view/page.h"

enum {
    WIDE_MARGIN = 3,
    NARROW_MARGIN = 2,
    NARROW_SCREEN = 60,
    FRAME_ROWS = 4, /* the frame, and a blank line above and below the text */
};

static void draw_frame(struct canvas *canvas, struct box box, int32_t margin, const char *title)
{
    struct pen pen = pen_in(canvas, box, PAPER_PANEL);

    for (; pen.y < box.height; pen_newline(&pen)) {
        bool is_foot = pen.y == box.height - 1;
        pen_repeat(&pen, INK_MEMORY, is_foot ? '+' : '|', 1);
        pen_repeat(&pen, INK_MEMORY, is_foot ? '-' : ' ', box.width - 2);
        pen_repeat(&pen, INK_MEMORY, is_foot ? '+' : '|', 1);
    }
    pen = pen_in(canvas, box_row(box, 0), PAPER_BODY);
    pen_repeat(&pen, INK_ACCENT, ' ', box.width);
    pen = pen_in(canvas, box_inset(box_row(box, 0), margin, 0), PAPER_BODY);
    pen_write(&pen, INK_ACCENT, title);
}

static void draw_more_mark(struct canvas *canvas, struct box row)
{
    static const char mark[] = " down for more ";
    struct pen pen = pen_in(canvas, row, PAPER_PANEL);

    pen_align_right(&pen, text_columns(mark));
    pen_write(&pen, INK_ACCENT, mark);
}

static int32_t top_row(const struct canvas *canvas, int32_t height, int32_t avoided)
{
    int32_t middle = (canvas->height - height) / 2;

    if (avoided <= 0 || avoided < middle - 1 || avoided > middle + height)
        return middle;
    if (avoided < canvas->height / 2)
        return int_max(int_min(avoided + 2, canvas->height - height), 0);
    return int_max(avoided - 1 - height, 0);
}

static int32_t count_lines(const struct panel *panel, int32_t width)
{
    struct pen pen = pen_in(NULL, (struct box){0, 0, width, 0}, PAPER_PANEL);

    panel->write(&pen, panel->subject);
    return pen.y + (pen.x > 0);
}

int32_t panel_draw(struct canvas *canvas, const struct panel *panel)
{
    int32_t margin = canvas->width < NARROW_SCREEN ? NARROW_MARGIN : WIDE_MARGIN;
    struct box box = page_column(canvas_box(canvas), panel->width + 2 * margin);
    struct pen pen = pen_in(NULL, box_inset(box, margin, 0), PAPER_PANEL);
    int32_t key_lines = page_write_keys(&pen, panel->keys);
    int32_t lines = count_lines(panel, pen.box.width);
    int32_t shown =
        int_min(int_max(lines, panel->least_lines), canvas->height - FRAME_ROWS - key_lines);
    int32_t hidden = int_max(lines - shown, 0);

    box.height = shown + FRAME_ROWS + key_lines;
    box.y = top_row(canvas, box.height, panel->avoided_row);
    if (box.y == 0) /* or the ends of a bar of text would show on either side */
        box_fill(canvas, box_row(canvas_box(canvas), 0), PAPER_PANEL);
    draw_frame(canvas, box, margin, panel->title);

    struct box text = {box.x + margin, box.y + 2, pen.box.width, shown};
    canvas_set_cursor(canvas, text.x, text.y);
    pen = pen_in(canvas, text, PAPER_PANEL);
    pen.y = -int_min(panel->scroll, hidden);
    panel->write(&pen, panel->subject);
    pen = pen_in(canvas, (struct box){text.x, text.y + shown + 1, text.width, key_lines},
                 PAPER_PANEL);
    page_write_keys(&pen, panel->keys);
    if (panel->scroll < hidden)
        draw_more_mark(canvas, box_inset(box_row(box, -1), margin, 0));
    return hidden;
}

void panel_write_prose(struct pen *pen, const void *subject)
{
    pen_prose(pen, INK_TEXT, "%s", (const char *)subject);
}
