#include "view/panel.h"

#include "base/fixed.h"

/* The frame, a blank line above and below the text, and the keys. */
enum { MARGIN = 3, EXTRA_ROWS = 5 };

static void draw_frame(struct canvas *canvas, struct box box, const char *title)
{
    struct pen pen = pen_in(canvas, box, PAPER_PANEL);

    for (; pen.y < box.height; pen_newline(&pen)) {
        bool is_edge = pen.y == 0 || pen.y == box.height - 1;
        pen_repeat(&pen, INK_FAINT, is_edge ? '+' : '|', 1);
        pen_repeat(&pen, INK_FAINT, is_edge ? '-' : ' ', box.width - 2);
        pen_repeat(&pen, INK_FAINT, is_edge ? '+' : '|', 1);
    }
    pen = pen_in(canvas, box_inset(box_row(box, 0), MARGIN - 1, 0), PAPER_PANEL);
    pen_print(&pen, INK_ACCENT, " %s ", title);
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

int32_t panel_draw(struct canvas *canvas, const struct panel *panel)
{
    int32_t width = int_min(panel->width + 2 * MARGIN, canvas->width);
    struct pen pen = pen_in(NULL, (struct box){0, 0, width - 2 * MARGIN, 0}, PAPER_PANEL);

    panel->write(&pen, panel->subject);

    int32_t lines = pen.y + (pen.x > 0);
    int32_t height = int_min(lines + EXTRA_ROWS, canvas->height);
    int32_t hidden = lines + EXTRA_ROWS - height;
    struct box box = {(canvas->width - width) / 2, top_row(canvas, height, panel->avoided_row),
                      width, height};

    draw_frame(canvas, box, panel->title);
    pen = pen_in(canvas, (struct box){box.x + MARGIN, box.y + 2, pen.box.width, lines - hidden},
                 PAPER_PANEL);
    pen.y = -int_min(panel->scroll, hidden);
    panel->write(&pen, panel->subject);
    pen = pen_in(canvas, box_inset(box_row(box, -2), MARGIN, 0), PAPER_PANEL);
    pen_keys(&pen, panel->keys);
    if (panel->scroll < hidden) {
        pen = pen_in(canvas, box_inset(box_row(box, -1), MARGIN, 0), PAPER_PANEL);
        pen_align_right(&pen, text_columns(" down for more "));
        pen_write(&pen, INK_ACCENT, " down for more ");
    }
    return hidden;
}

void panel_write_prose(struct pen *pen, const void *subject)
{
    pen_prose(pen, INK_TEXT, "%s", (const char *)subject);
}
