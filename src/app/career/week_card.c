#include "app/career/week_card.h"

#include <stdio.h>

#include "base/alloc.h"
#include "view/page.h"

enum { WIDE_COLUMNS = 77, CALENDAR_ROWS = 2, PORTRAIT_WIDTH = 17, LEAST_SPEECH_WIDTH = 22 };

static void write_centred(struct pen *pen, enum ink ink, const char *text)
{
    pen_align_centre(pen, text_columns(text));
    pen_write(pen, ink, text);
    pen_newline(pen);
}

static void draw_night(struct canvas *canvas, struct box box, const struct week *week,
                       int32_t night)
{
    bool is_tonight = night == week->night && !week_is_over(week);
    bool is_wide = box.width > text_columns("Wednesday");
    struct pen pen = pen_in(canvas, box, is_tonight ? PAPER_CHOSEN : PAPER_NIGHT);
    char words[16];

    box_fill(canvas, box, pen.paper);
    snprintf(words, sizeof words, "%.*s", is_wide ? 9 : 3, night_names[night]);
    write_centred(&pen,
                  is_tonight            ? INK_BRIGHT
                  : night < week->night ? INK_TEXT
                                        : INK_FAINT,
                  words);
    snprintf(words, sizeof words, "%d", week->nights[night].pay);
    if (is_tonight)
        write_centred(&pen, INK_ACCENT, is_wide ? "tonight" : "@");
    else if (night >= week->night)
        write_centred(&pen, INK_FAINT, night == WEEK_NIGHTS - 1 ? "$$" : ".");
    else if (week->nights[night].is_won)
        write_centred(&pen, INK_LOOT, words);
    else
        write_centred(&pen, INK_DANGER, is_wide ? "caught" : "x");
}

static void draw_calendar(struct canvas *canvas, struct box box, const struct week *week)
{
    int32_t width = int_min(box.width, WIDE_COLUMNS) / WEEK_NIGHTS;

    box = page_column(box, width * WEEK_NIGHTS);
    for (int32_t night = 0; night < WEEK_NIGHTS; night++)
        draw_night(canvas, (struct box){box.x + night * width, box.y, width, CALENDAR_ROWS}, week,
                   night);
}

static void write_thief(struct pen *pen, const struct week *week)
{
    const struct gear *gear = &week->gear;
    bool is_wide = pen->box.width >= WIDE_COLUMNS;
    int32_t health = int_max(week_full_health(week) - gear->wounds, 1);
    int32_t pebbles = rules_of_version(week->rules_version)->player.pebbles + gear->pebbles;

    pen_write(pen, INK_FAINT, "Health ");
    pen_repeat(pen, health > 1 ? INK_GOOD : INK_DANGER, '+', health);
    pen_repeat(pen, INK_FAINT, '.', week_full_health(week) - health);
    pen_write(pen, INK_FAINT, "  Caught ");
    pen_repeat(pen, INK_DANGER, 'x', week_captures(week));
    pen_repeat(pen, INK_FAINT, '.', WEEK_CAPTURES - week_captures(week));
    pen_write(pen, INK_FAINT, "  Pebbles ");
    pen_print(pen, INK_TEXT, "%d", pebbles);
    if (is_wide)
        pen_print(pen, INK_GOOD, "%s%s%s%s", gear->spare_battery ? "  battery" : "",
                  gear->soft_shoes ? "  soft shoes" : "", gear->knows_rounds ? "  note" : "",
                  gear->lockpick ? "  lockpick" : "");
}

struct box week_card_draw_page(struct canvas *canvas, const struct week *week, const char *title,
                               const struct key_hints *keys)
{
    struct box box = page_draw(canvas, title, "", keys);
    struct pen pen = pen_in(canvas, box_inset(box_row(canvas_box(canvas), 0), 1, 0), PAPER_PANEL);
    char purse[16];

    snprintf(purse, sizeof purse, "%d", week->purse);
    pen_align_right(&pen, text_columns("Purse ") + text_columns(purse));
    pen_write(&pen, INK_FAINT, "Purse ");
    pen_write(&pen, INK_LOOT, purse);
    draw_calendar(canvas, box, week);
    pen = pen_on_bar(canvas, box_row(box, -1).y, PAPER_PANEL);
    write_thief(&pen, week);
    return (struct box){box.x, box.y + CALENDAR_ROWS + 1, box.width,
                        box.height - CALENDAR_ROWS - 2};
}

/* clang-format off */
static const struct {
    const char *glyphs;
    enum ink ink;
} portrait[] = {
    {"     ,(@)-*",     INK_GHOST},
    {"   .-'\"\"\"'-.",   INK_GHOST},
    {"  ( ~~   ~~ )",   INK_TEXT},
    {"  ( (o)-(o) )",   INK_TEXT},
    {"   \\   L   /",   INK_TEXT},
    {"    \\ --~ /",    INK_TEXT},
    {"  .-/'---'\\-.",  INK_CARPET},
    {" /%%%\\ $ /%%%\\", INK_CARPET},
    {"/%%%%%\\ /%%%%%\\", INK_CARPET},
    {"===============", INK_TIMBER},
};
/* clang-format on */

int32_t week_card_draw_pell(struct canvas *canvas, struct box box, const char *words)
{
    int32_t rows = (int32_t)COUNT_OF(portrait);
    bool has_room = box.width >= PORTRAIT_WIDTH + LEAST_SPEECH_WIDTH && box.height >= rows;
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);

    for (int32_t row = 0; row < rows && has_room; row++) {
        pen_write(&pen, portrait[row].ink, portrait[row].glyphs);
        pen_newline(&pen);
    }
    if (has_room)
        box = (struct box){box.x + PORTRAIT_WIDTH, box.y + 1, box.width - PORTRAIT_WIDTH,
                           box.height - 1};
    pen = pen_in(canvas, box, PAPER_NIGHT);
    page_write_heading(&pen, "Mrs Pell");
    pen_prose(&pen, INK_BRIGHT, "\"%s\"", words);
    return has_room ? int_max(rows, pen.y + 2) : pen.y + 1;
}
