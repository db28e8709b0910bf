#include "app/hosted/lobby_board.h"

#include <stdlib.h>
#include <string.h>

#include "app/table/table_picker.h"
#include "base/alloc.h"
#include "os/clock.h"
#include "view/page.h"

enum { MOST_MESSAGE_ROWS = 5, AGE_COLUMNS = 4 };

void lobby_board_free(struct lobby_board *board)
{
    free(board->message);
    board->message = NULL;
    names_free(&board->names);
    attendance_free(&board->others);
}

void lobby_board_read(struct lobby_board *board, const struct home *home)
{
    int32_t kept = 0;

    lobby_board_free(board);
    board->message = bulletin_message(home->host);
    board->names = names_read(home->host);
    board->others = presence_list(home->host, &board->names);
    board->tables = table_picker_cards(home);
    bulletin_read(home->host, &board->bulletin);
    for (int32_t i = 0; i < board->others.count; i++)
        if (strcmp(board->others.at[i].who.id.text, home->id) != 0)
            board->others.at[kept++] = board->others.at[i];
    board->others.count = kept;
}

static int32_t count_others(const struct lobby_board *board)
{
    return int_max(board->others.count, 1);
}

static void write_other(struct pen *pen, const struct lobby_board *board, int32_t row, int32_t rows)
{
    const struct attendee *attendee = &board->others.at[row];
    struct text doing = {0};

    if (board->others.count == 0) {
        pen_write(pen, INK_FAINT, "Only you, for the moment.");
    } else if (row == rows - 1 && board->others.count > rows) {
        pen_print(pen, INK_FAINT, "%s and %d more", attendee->who.name, board->others.count - rows);
    } else {
        doing_describe(&attendee->doing, &doing);
        pen_write(pen, INK_BRIGHT, attendee->who.name);
        pen_print(pen, attendee->doing.activity == ACTIVITY_PLAYING ? INK_GOOD : INK_FAINT,
                  " is %s", text_string(&doing));
    }
    text_free(&doing);
}

static int32_t count_tables(const struct lobby_board *board)
{
    return board->tables.count;
}

static void write_table(struct pen *pen, const struct lobby_board *board, int32_t row, int32_t rows)
{
    struct text detail = {0};

    (void)rows;
    table_card_describe(&board->tables.at[row], &detail);
    pen_write(pen, INK_ACCENT, board->tables.at[row].name);
    pen_print(pen, INK_TEXT, ": %s", text_string(&detail));
    text_free(&detail);
}

/* The notice in that place among the maps, or among the results; or NULL. */
static const struct notice *notice_at(const struct lobby_board *board, bool of_maps, int32_t place)
{
    for (int32_t i = 0; i < board->bulletin.count; i++)
        if ((board->bulletin.notices[i].deed == DEED_MAP) == of_maps && place-- == 0)
            return &board->bulletin.notices[i];
    return NULL;
}

static int32_t count_notices(const struct lobby_board *board, bool of_maps)
{
    int32_t count = 0;

    while (notice_at(board, of_maps, count))
        count++;
    return count;
}

static int32_t count_results(const struct lobby_board *board)
{
    return count_notices(board, false);
}

static int32_t count_maps(const struct lobby_board *board)
{
    return count_notices(board, true);
}

static void write_age(struct pen *pen, int64_t when)
{
    int32_t minutes = (int32_t)((clock_calendar() - when) / 60);

    pen_align_right(pen, AGE_COLUMNS + 1);
    if (minutes < 1)
        pen_write(pen, INK_FAINT, "  now");
    else if (minutes < 60)
        pen_print(pen, INK_FAINT, " %3dm", minutes);
    else if (minutes < 48 * 60)
        pen_print(pen, INK_FAINT, " %3dh", minutes / 60);
    else
        pen_print(pen, INK_FAINT, " %3dd", int_min(minutes / (24 * 60), 999));
}

static const char *name_in(const struct lobby_board *board, const struct notice *notice)
{
    const char *name = names_of(&board->names, notice->who.text);

    return name ? name : "Someone";
}

static void write_result(struct pen *pen, const struct lobby_board *board, int32_t row,
                         int32_t rows)
{
    const struct notice *notice = notice_at(board, false, row);

    (void)rows;
    pen_write(pen, INK_BRIGHT, name_in(board, notice));
    if (notice->deed == DEED_CAUGHT) {
        pen_print(pen, INK_FAINT, " was caught in %s", notice->label);
    } else {
        pen_write(pen, INK_TEXT, notice->deed == DEED_RECORD ? " leads with " : " scored ");
        pen_print(pen, INK_LOOT, "%d", notice->amount);
        pen_print(pen, INK_TEXT, " in %s", notice->label);
    }
    write_age(pen, notice->when);
}

static void write_map(struct pen *pen, const struct lobby_board *board, int32_t row, int32_t rows)
{
    const struct notice *notice = notice_at(board, true, row);

    (void)rows;
    pen_write(pen, INK_ACCENT, notice->label);
    if (notice->amount > 1)
        pen_print(pen, INK_TEXT, ", version %d,", notice->amount);
    pen_print(pen, INK_TEXT, " by %s", name_in(board, notice));
    write_age(pen, notice->when);
}

static const struct part {
    const char *heading;
    int32_t (*count)(const struct lobby_board *board);
    void (*write)(struct pen *pen, const struct lobby_board *board, int32_t row, int32_t rows);
} parts[] = {
    {"Here now", count_others, write_other},
    {"Open tables", count_tables, write_table},
    {"Latest", count_results, write_result},
    {"New maps", count_maps, write_map},
};

/* Each part gains a row in turn. Its first costs two, for the heading. Returns the rows left. */
static int32_t share_rows(const struct lobby_board *board, int32_t room, int32_t *rows)
{
    for (int32_t turn = 0; turn < BULLETIN_LENGTH; turn++) {
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            int32_t cost = 1 + (rows[i] == 0);
            if (rows[i] < parts[i].count(board) && cost <= room) {
                rows[i]++;
                room -= cost;
            }
        }
    }
    return room;
}

static int32_t draw_message(struct canvas *canvas, struct box box, const char *message)
{
    box.height = int_min(box.height, MOST_MESSAGE_ROWS);

    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);
    pen_prose(&pen, INK_ACCENT, "%s", message);
    return int_min(pen.y + (pen.x > 0), box.height);
}

void lobby_board_draw(const struct lobby_board *board, struct canvas *canvas, struct box box)
{
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);
    int32_t rows[COUNT_OF(parts)] = {0};

    pen.y = draw_message(canvas, box, board->message);

    int32_t spare = share_rows(board, box.height - pen.y, rows);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (rows[i] == 0)
            continue;
        pen.y += pen.y > 0 && spare-- > 0;
        page_write_heading(&pen, parts[i].heading);
        for (int32_t row = 0; row < rows[i]; row++, pen_newline(&pen))
            parts[i].write(&pen, board, row, rows[i]);
    }
}
