#include "app/career/parlour.h"

#include <inttypes.h>
#include <stdlib.h>

#include "app/career/week_card.h"
#include "career/pell.h"
#include "view/page.h"

enum { SCENE_WIDTH = 68, LEDGER_WIDE_COLUMNS = 60, QUESTION_WIDTH = 48 };

struct parlour {
    const char *title, *words, *verb;
    void (*write)(struct pen *pen, const struct week *week); /* beneath her */
    bool may_leave;
};

static void draw(struct canvas *canvas, const struct week *week, const struct parlour *parlour,
                 const struct key_hints *keys)
{
    struct box page = week_card_draw_page(canvas, week, parlour->title, keys);
    struct box box = page_column(box_inset(page, 1, 0), SCENE_WIDTH);
    struct pen pen = pen_in(NULL, box, PAPER_NIGHT);

    parlour->write(&pen, week);

    struct box above = {box.x, box.y, box.width, box.height - pen.y};
    int32_t rows = week_card_draw_pell(canvas, above, parlour->words);
    pen = pen_in(canvas, box, PAPER_NIGHT);
    pen.y = int_clamp(above.height, 0, rows + 1);
    parlour->write(&pen, week);
    canvas_set_cursor(canvas, box.x, box.y);
}

/* True for Enter. */
static bool show(struct ui *ui, const struct week *week, struct parlour parlour)
{
    struct key_hints keys = {.count = 0};
    enum action action = ACTION_NONE;

    ui_hint(ui, &keys, ACTION_CONFIRM, parlour.verb);
    if (parlour.may_leave)
        key_hints_add(&keys, "Esc", "leave");
    while (!ui_interrupted(ui) && action != ACTION_CONFIRM && !action_goes_back(action)) {
        draw(ui_begin(ui), week, &parlour, &keys);
        action = ui_action(ui, ui_ask(ui));
    }
    return action == ACTION_CONFIRM;
}

static void write_terms(struct pen *pen, const struct week *week)
{
    pen_prose(pen, INK_TEXT,
              "One try at each house. Wounds and kit carry over. You can leave at any moment.\n");
    pen_prose(pen, INK_FAINT, "Seed %" PRIu32 ", on %s.", week->seed,
              difficulty_names[week->difficulty]);
    if (week->best > 0)
        pen_prose(pen, INK_FAINT, " Your best week ended with %d.", week->best);
    pen_newline(pen);
}

void parlour_welcome(struct ui *ui, const struct week *week)
{
    show(ui, week, (struct parlour){"A week's work", pell_welcome, "begin", write_terms, false});
}

static void write_night(struct pen *pen, const struct week *week, int32_t index)
{
    const struct night *night = &week->nights[index];
    struct offer offer = week_offer(week, index, night->house);
    struct house_summary house = house_summarise(&offer.order);
    bool is_wide = pen->box.width >= LEDGER_WIDE_COLUMNS;

    pen_print(pen, INK_FAINT, "%.3s  ", night_names[index]);
    pen_write(pen, INK_TEXT, house.name);
    if (is_wide) {
        pen_align_right(pen, text_columns("10:00  spotted  caught"));
        pen_print(pen, INK_FAINT, "%5s  ", clock_face(night->ticks / TICKS_PER_SECOND).text);
        if (night->is_won)
            pen_write(pen, night->was_spotted ? INK_WARY : INK_GOOD,
                      night->was_spotted ? "spotted" : "unseen");
    }
    pen_align_right(pen, text_columns(" caught"));
    if (night->is_won)
        pen_print(pen, INK_LOOT, "%7d", night->pay);
    else
        pen_write(pen, INK_DANGER, " caught");
    pen_newline(pen);
}

static void write_receipt(struct pen *pen, const struct week *week)
{
    const struct night *night = &week->nights[week->night - 1];

    write_night(pen, week, week->night - 1);
    if (!night->is_won)
        pen_prose(pen, INK_WARY, "The night's haul is gone, and so is your kit.%s\n",
                  week_captures(week) == WEEK_CAPTURES - 1 ? " One more capture ends the week."
                                                           : "");
    else if (night->was_spotted)
        pen_prose(pen, INK_WARY, "You were spotted, so she pays %d%%.\n", WEEK_SPOTTED_PERCENT);
    if (week->gear.wounds > 0)
        pen_prose(pen, INK_DANGER, "You are hurt, and will stay so without a bandage.\n");
}

void parlour_morning(struct ui *ui, const struct week *week)
{
    show(ui, week,
         (struct parlour){"The morning after", pell_on_night(week), "go on", write_receipt, false});
}

static void write_ledger(struct pen *pen, const struct week *week)
{
    for (int32_t night = 0; night < week->night; night++)
        write_night(pen, week, night);
    pen_prose(pen, INK_ACCENT, "You are %s.", pell_rank(week));
    if (week_is_finished(week) && week->purse > week->best)
        pen_prose(pen, INK_GOOD, " Your best week yet.");
    else if (week->best > 0)
        pen_prose(pen, INK_TEXT, " Your best is %d.", week->best);
    pen_prose(pen, INK_FAINT, " Seed %" PRIu32 ".\n", week->seed);
}

bool parlour_ledger(struct ui *ui, const struct week *week)
{
    return show(ui, week,
                (struct parlour){week_is_finished(week) ? "A week well spent" : "The week is over",
                                 pell_on_week(week), "a new week", write_ledger, true});
}

bool parlour_agrees_to_give_up(struct ui *ui, const struct week *week)
{
    struct key_hints keys = {.count = 0};
    char *text = string_printf("You have reached %s night, with %d in your purse. A new week "
                               "would take this one's place.",
                               night_names[week->night], week->purse);

    key_hints_add(&keys, "y", "begin a new week");
    key_hints_add(&keys, "Esc", "keep this one");

    keycode key = ui_panel(ui, NO_BACKDROP,
                           (struct panel){.title = "Give up this week?",
                                          .width = QUESTION_WIDTH,
                                          .write = panel_write_prose,
                                          .subject = text,
                                          .keys = &keys});
    free(text);
    return key_shortcut(key) == 'y';
}
