#include "view/menu.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/fixed.h"

enum { LIST_WIDTH = 74, TITLE_LIST_WIDTH = 44, NOTE_ROWS = 3 };

void menu_add(struct menu *menu, int32_t value, const char *label, const char *detail,
              const char *note)
{
    menu->rows = alloc_grow(menu->rows, (size_t)menu->count, sizeof *menu->rows);
    menu->rows[menu->count++] = (struct menu_row){alloc_string(label), alloc_string(detail),
                                                  alloc_string(note), value, false};
}

void menu_add_heading(struct menu *menu, const char *label)
{
    menu_add(menu, -1, label, "", "");
    menu->rows[menu->count - 1].is_heading = true;
}

void menu_clear(struct menu *menu)
{
    for (int32_t i = 0; i < menu->count; i++) {
        free(menu->rows[i].label);
        free(menu->rows[i].detail);
        free(menu->rows[i].note);
    }
    free(menu->rows);
    menu->rows = NULL;
    menu->count = 0;
}

void menu_move(struct menu *menu, int32_t rows)
{
    int32_t step = rows == -1 ? menu->count - 1 : 1;

    if (menu->count == 0)
        return;
    menu->cursor = int_abs(rows) == 1 ? (menu->cursor + step) % menu->count
                                      : int_clamp(menu->cursor + rows, 0, menu->count - 1);
    for (int32_t i = 0; i < menu->count && menu->rows[menu->cursor].is_heading; i++)
        menu->cursor = (menu->cursor + step) % menu->count;
}

int32_t menu_value(const struct menu *menu)
{
    return menu->cursor < menu->count ? menu->rows[menu->cursor].value : -1;
}

static void draw_row(struct pen *pen, const struct menu_row *row, bool chosen)
{
    enum ink ink = chosen ? INK_ACCENT : INK_TEXT;

    pen->paper = chosen ? PAPER_CHOSEN : PAPER_NIGHT;
    if (row->is_heading) {
        pen_write(pen, INK_ACCENT, row->label);
        return;
    }
    pen_print(pen, ink, "%c %s", chosen ? '>' : ' ', row->label);
    pen_repeat(pen, ink, ' ', pen->box.width - pen->x);
    if (*row->detail) {
        pen_align_right(pen, text_columns(row->detail) + 3);
        pen_print(pen, chosen ? ink : INK_FAINT, "  %s ", row->detail);
    }
}

/* A long list turns by the page, which costs a slow link less than scrolling. */
static void draw_list(struct canvas *canvas, struct box box, const struct menu *menu)
{
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);
    int32_t page = int_max(box.height, 1);
    int32_t first = menu->cursor / page * page;

    if (menu->count == 0 && menu->if_empty)
        pen_prose(&pen, INK_FAINT, "%s", menu->if_empty);
    for (int32_t i = first; i < int_min(first + page, menu->count); i++, pen_newline(&pen))
        draw_row(&pen, &menu->rows[i], i == menu->cursor);
    pen = pen_on_bar(canvas, -1, PAPER_PANEL);
    pen_keys(&pen, &menu->keys);
    if (menu->count > page) {
        pen_align_right(&pen, text_columns("page 00 of 00"));
        pen_print(&pen, INK_FAINT, "page %d of %d", first / page + 1,
                  (menu->count + page - 1) / page);
    }
}

static struct box centred_column(const struct canvas *canvas, int32_t width, int32_t top,
                                 int32_t height)
{
    width = int_min(width, canvas->width - 2);
    return (struct box){(canvas->width - width) / 2, top, width, height};
}

static const char *note_of(const struct menu *menu)
{
    return menu->cursor < menu->count ? menu->rows[menu->cursor].note : "";
}

void menu_draw(struct canvas *canvas, const struct menu *menu)
{
    int32_t note_top = canvas->height - 1 - NOTE_ROWS;
    struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);

    pen_write(&pen, INK_BRIGHT, menu->title);
    draw_list(canvas, centred_column(canvas, LIST_WIDTH, 2, note_top - 3), menu);
    pen = pen_in(canvas, box_inset(centred_column(canvas, LIST_WIDTH, note_top, NOTE_ROWS), 2, 0),
                 PAPER_NIGHT);
    pen_prose(&pen, INK_FAINT, "%s", note_of(menu));
}

/* The name in walls, with a Guard's gaze falling across it and the thief just clear. */
static void draw_logo(struct pen *pen)
{
    static const char *const logo[] = {
        "###### ###### ###### ###### ###### ###### ####      ",
        "##     ##  ## ##  ##   ##   ##  ## ##  ## ##  ##   /",
        "####   ##  ## ##  ##   ##   ###### ###### ##  ## / /",
        "##     ##@>## ##  ##   ##   ##     ##  ## ##  ##   /",
        "##     ###### ######   ##   ##     ##  ## ####      ",
    };
    enum { WIDTH = 54, GUARD_X = 52, MIDDLE = 2, GAZE_ENDS = 27 };

    for (int32_t y = 0; y < (int32_t)COUNT_OF(logo); y++, pen_newline(pen)) {
        pen_align_centre(pen, WIDTH);
        for (int32_t x = 0; x < GUARD_X; x++) {
            char glyph = logo[y][x];
            bool watched = x > GAZE_ENDS;
            bool is_thief = glyph == '@' || glyph == '>';
            pen->paper = is_thief || glyph == '#' ? PAPER_BODY : PAPER_NIGHT;
            pen_repeat(pen, is_thief ? INK_PLAYER : watched ? INK_WARY : INK_WALL, glyph, 1);
        }
        pen->paper = PAPER_BODY;
        pen_write(pen, INK_GUARD, y == MIDDLE ? "G?" : "");
    }
    pen->paper = PAPER_NIGHT;
}

void menu_draw_title_screen(struct canvas *canvas, const struct menu *menu)
{
    enum { LOGO_ROWS = 7 };
    int32_t spare = canvas->height - LOGO_ROWS - menu->count - 2;
    int32_t gap = spare >= 4;
    struct pen pen = pen_in(canvas, canvas_box(canvas), PAPER_NIGHT);

    pen.y = int_max(spare - 2 * gap, 0) / 2;
    draw_logo(&pen);
    pen.y += gap;
    pen_align_centre(&pen, text_columns(menu->title));
    pen_write(&pen, INK_FAINT, menu->title);
    draw_list(canvas, centred_column(canvas, TITLE_LIST_WIDTH, pen.y + 2, menu->count), menu);
    pen.y += 2 + menu->count + gap;
    pen_align_centre(&pen, text_columns(note_of(menu)));
    pen_write(&pen, INK_FAINT, note_of(menu));
}
