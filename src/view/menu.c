#include "view/menu.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fixed.h"
#include "view/page.h"

enum {
    LIST_WIDTH = 76,
    MOST_NOTE_ROWS = 4,
    SIDE_LIST_WIDTH = 34, /* of a list with a preview beside it */
    LEAST_PREVIEW_WIDTH = 30,
    MOST_PREVIEW_WIDTH = 84,
    LEAST_PREVIEW_ROWS = 8,
    MOST_PREVIEW_ROWS = 22,
    GUTTER = 2,
};

void menu_add(struct menu *menu, int32_t value, const char *label, const char *detail,
              const char *note)
{
    menu->rows = alloc_grow(menu->rows, (size_t)menu->count, sizeof *menu->rows);
    menu->rows[menu->count++] = (struct menu_row){
        alloc_string(label), alloc_string(detail), alloc_string(note), value, false, false};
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

/* The columns that details may have: labels keep two fifths of a row, if they need it. */
static int32_t detail_room(const struct menu *menu, int32_t width)
{
    int32_t longest = 0;

    for (int32_t i = 0; i < menu->count; i++)
        longest = int_max(longest, text_columns(menu->rows[i].label));
    return width - int_min(longest, width * 2 / 5) - text_columns(">    ");
}

/* The caller frees it. */
static char *fit_detail(const char *detail, int32_t room)
{
    char *fitted = alloc_string(detail);

    for (size_t i = strlen(fitted); i > 1 && text_columns(fitted) > room; i--)
        if (fitted[i - 1] == ' ' && fitted[i] == ' ' && fitted[i - 2] != ' ')
            fitted[i - 1] = '\0';
    return fitted;
}

static void draw_row(struct pen *pen, const struct menu *menu, int32_t index, int32_t room)
{
    const struct menu_row *row = &menu->rows[index];
    bool chosen = index == menu->cursor;
    enum ink detail_ink = menu->detail_ink == INK_TEXT ? INK_FAINT : menu->detail_ink;
    char *detail = fit_detail(row->detail, room);

    pen->paper = chosen ? PAPER_CHOSEN : PAPER_NIGHT;
    if (chosen)
        canvas_set_cursor(pen->canvas, pen->box.x, pen->box.y + pen->y);
    pen_print(pen, chosen ? INK_BRIGHT : INK_TEXT, "%c %s", chosen ? '>' : ' ', row->label);
    pen_repeat(pen, INK_TEXT, ' ', pen->box.width - pen->x);
    if (*detail) {
        pen_align_right(pen, int_min(text_columns(detail), room) + 3);
        pen_write(pen, INK_TEXT, "  ");
        pen_write_within(pen, chosen ? INK_ACCENT : detail_ink, detail, room);
    }
    pen->paper = PAPER_NIGHT;
    pen_newline(pen);
    free(detail);
}

/* A long list turns by the page, which costs a slow link less than scrolling. */
static void draw_list(struct canvas *canvas, struct box box, const struct menu *menu)
{
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);
    int32_t page = int_max(box.height - (menu->count > box.height), 1);
    int32_t first = menu->cursor / page * page;
    int32_t room = detail_room(menu, box.width);

    canvas_set_cursor(canvas, box.x, box.y);
    if (menu->count == 0 && menu->if_empty)
        pen_prose(&pen, INK_FAINT, "%s", menu->if_empty);
    for (int32_t i = first; i < int_min(first + page, menu->count); i++) {
        if (menu->rows[i].is_heading)
            page_write_heading(&pen, menu->rows[i].label);
        else
            draw_row(&pen, menu, i, room);
    }
    if (menu->count > page) {
        char *place =
            string_printf("page %d of %d ", first / page + 1, (menu->count + page - 1) / page);
        pen.y = page;
        pen_align_right(&pen, text_columns(place));
        pen_write(&pen, INK_FAINT, place);
        free(place);
    }
}

/* A detail that was cut in the list is given whole here. */
static void write_note(struct pen *pen, const struct menu_row *row, int32_t room)
{
    if (text_columns(row->detail) > room)
        pen_prose(pen, INK_TEXT, "%s\n", row->detail + strspn(row->detail, " "));
    pen_prose(pen, INK_FAINT, "%s", row->note);
}

/* Those of the longest note, so that the list keeps its size as the cursor moves. */
static int32_t count_note_rows(const struct menu *menu, struct box box, int32_t room)
{
    int32_t most = 0;

    for (int32_t i = 0; i < menu->count && most < MOST_NOTE_ROWS; i++) {
        struct pen pen = pen_in(NULL, box, PAPER_NIGHT);
        write_note(&pen, &menu->rows[i], room);
        most = int_max(most, pen.y + (pen.x > 0));
    }
    return int_min(most, MOST_NOTE_ROWS);
}

struct layout {
    struct box list, note, preview; /* the preview has no height if there is none */
};

static struct layout lay_out(struct box box, const struct menu *menu)
{
    bool is_beside =
        menu->draw_preview && box.width >= SIDE_LIST_WIDTH + GUTTER + LEAST_PREVIEW_WIDTH + 2;
    int32_t width = menu->width > 0 ? menu->width : LIST_WIDTH;
    struct box column = page_column(
        box_inset(box, 1, 0), is_beside ? SIDE_LIST_WIDTH + GUTTER + MOST_PREVIEW_WIDTH : width);
    struct layout layout = {.list = column, .note = box_inset(column, 2, 0)};

    layout.list.width = is_beside ? SIDE_LIST_WIDTH : column.width;
    layout.note.height = count_note_rows(menu, layout.note, detail_room(menu, layout.list.width));

    int32_t wanted = int_max(menu->count, is_beside ? MOST_PREVIEW_ROWS : MOST_NOTE_ROWS);
    int32_t room = box.height - layout.note.height;
    int32_t gap = layout.note.height > 0 && room != menu->count;
    layout.list.height = int_min(wanted, room - gap);
    layout.note.y = box.y + layout.list.height + gap;

    int32_t below = layout.note.y + layout.note.height + 1;
    if (is_beside)
        layout.preview = (struct box){column.x + SIDE_LIST_WIDTH + GUTTER, box.y,
                                      column.width - SIDE_LIST_WIDTH - GUTTER, layout.list.height};
    else if (menu->draw_preview && box.y + box.height - below >= LEAST_PREVIEW_ROWS)
        layout.preview = (struct box){column.x, below, column.width,
                                      int_min(box.y + box.height - below, MOST_PREVIEW_ROWS)};
    return layout;
}

void menu_draw_body(struct canvas *canvas, struct box box, const struct menu *menu)
{
    struct layout layout = lay_out(box, menu);
    struct pen pen = pen_in(canvas, layout.note, PAPER_NIGHT);

    if (layout.preview.height > 0)
        menu->draw_preview(canvas, layout.preview, menu);
    draw_list(canvas, layout.list, menu);
    if (menu->cursor < menu->count)
        write_note(&pen, &menu->rows[menu->cursor], detail_room(menu, layout.list.width));
    if (pen.y + (pen.x > 0) > layout.note.height) {
        pen.y = layout.note.height - 1;
        pen_align_right(&pen, text_columns("..."));
        pen_write(&pen, INK_FAINT, "...");
    }
}

void menu_draw(struct canvas *canvas, const struct menu *menu)
{
    bool is_plain = menu->cursor < menu->count && menu->rows[menu->cursor].has_plain_keys;
    struct box body =
        page_draw(canvas, menu->title, menu->aside, is_plain ? &menu->plain_keys : &menu->keys);

    menu_draw_body(canvas, (struct box){body.x, body.y + 1, body.width, body.height - 1}, menu);
}
