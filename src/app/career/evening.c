#include "app/career/evening.h"

#include <stdio.h>

#include "app/career/parlour.h"
#include "app/career/week_card.h"
#include "career/pell.h"
#include "store/weeks.h"
#include "view/house_card.h"
#include "view/look.h"
#include "view/naming.h"
#include "view/page.h"

enum { FIRST_WARE = WEEK_MOST_OFFERS, LABEL_WIDTH = 9, FACTS_WIDTH = 116, MOST_LIST_ROWS = 22 };

struct evening {
    const struct week *week;
    struct level *const *levels;
    int32_t asked_for; /* the row of the ware that was last asked for, or -1 */
    enum sale sale;    /* and what came of it */
};

static const char *const twist_advice[TWIST_COUNT] = {
    [TWIST_PARTY] = "A dinner party: more lamps, and slow guests with full purses.",
    [TWIST_POWER_CUT] = "A power cut: no lamps, and brisk rounds.",
    [TWIST_HAUNTING] = "A haunting: keep moving, and save your battery.",
    [TWIST_PARANOID] = "A paranoid owner: every lamp lit, and the key on a belt.",
};

static void write_hunters(struct pen *pen, const struct level *level)
{
    struct pen beside = page_write_label(pen, INK_FAINT, "Against", LABEL_WIDTH);

    for (enum enemy_kind kind = ENEMY_SEEKER; kind < ENEMY_KIND_COUNT; kind++) {
        int32_t count = level_count_enemies(level, kind);
        if (count > 0)
            pen_print(&beside, ink_of_enemy(kind), "%d %s%s  ", count, enemy_title(kind),
                      count > 1 ? "s" : "");
    }
    page_end_label(pen, &beside);
}

static void write_fact(struct pen *pen, const char *label, enum ink ink, const char *words)
{
    struct pen beside = page_write_label(pen, INK_FAINT, label, LABEL_WIDTH);

    pen_prose(&beside, ink, "%s", words);
    page_end_label(pen, &beside);
}

static void write_house(struct pen *pen, const struct evening *evening, int32_t house)
{
    struct offer offer = week_offer(evening->week, evening->week->night, house);
    struct house_summary summary = house_summarise(&offer.order);
    struct pen beside = page_write_label(pen, INK_FAINT, "Prize", LABEL_WIDTH);

    pen_prose(&beside, INK_LOOT, "%s, worth %d", summary.prize, summary.prize_value);
    if (offer.prize_factor > 1)
        pen_prose(&beside, INK_GOOD, ", and a buyer will pay %s",
                  offer.prize_factor == 2 ? "double" : "treble");
    page_end_label(pen, &beside);
    write_hunters(pen, evening->levels[house]);
    write_fact(pen, "Twist", INK_WARY, twist_advice[offer.order.twist]);
}

static void write_facts(struct pen *pen, const struct evening *evening, int32_t value)
{
    if (value < FIRST_WARE) {
        write_house(pen, evening, value);
        return;
    }

    enum ware ware = (enum ware)(value - FIRST_WARE);
    struct week trial = *evening->week;
    write_fact(pen, "Does", INK_TEXT, wares[ware].effect);
    write_fact(pen, "Lasts", INK_TEXT, wares[ware].lasts);
    if (fence_sell(&trial, ware) == SALE_TOO_DEAR)
        write_fact(pen, "Costs", INK_WARY, "More than is in your purse.");
}

/* Those of the longest, so that the list keeps its size as the cursor moves. */
static int32_t count_fact_rows(const struct menu *menu, struct box box)
{
    int32_t most = 0;

    for (int32_t i = 0; i < menu->count; i++) {
        struct pen pen = pen_in(NULL, box, PAPER_NIGHT);
        if (!menu->rows[i].is_heading)
            write_facts(&pen, menu->subject, menu->rows[i].value);
        most = int_max(most, pen.y);
    }
    return most;
}

static void draw_preview(struct canvas *canvas, struct box box, const struct menu *menu)
{
    const struct evening *evening = menu->subject;
    int32_t value = menu_value(menu);
    enum ware ware = (enum ware)(value - FIRST_WARE);

    if (value < FIRST_WARE)
        house_card_draw(canvas, box, "", evening->levels[value]);
    else
        week_card_draw_pell(canvas, box,
                            value == evening->asked_for ? pell_on_sale(ware, evening->sale)
                                                        : pell_on_ware(ware));
}

static void draw(struct canvas *canvas, const struct menu *menu)
{
    const struct evening *evening = menu->subject;
    struct box box = week_card_draw_page(canvas, evening->week, menu->title, &menu->keys);
    struct box facts = page_column(box_inset(box, 3, 0), FACTS_WIDTH);

    facts.height = count_fact_rows(menu, facts);
    box.height = int_min(box.height - facts.height - 1, MOST_LIST_ROWS);
    facts.y = box.y + box.height + 1;

    struct pen pen = pen_in(canvas, facts, PAPER_NIGHT);
    write_facts(&pen, evening, menu_value(menu));
    menu_draw_body(canvas, box, menu);
}

static void add_ware(struct menu *menu, const struct week *week, enum ware ware)
{
    struct week trial = *week;
    enum sale sale = fence_sell(&trial, ware);
    char price[16];

    snprintf(price, sizeof price, sale == SALE_TOO_DEAR ? "(%d)" : "%d", wares[ware].price);
    menu_add(menu, FIRST_WARE + (int32_t)ware, wares[ware].name,
             sale != SALE_NEEDLESS                           ? price
             : ware == WARE_BANDAGE                          ? "unhurt"
             : ware == WARE_LOCKPICK && !week->gear.lockpick ? "gone"
                                                             : "got",
             "");
}

static void list_rows(struct menu *menu, const struct evening *evening)
{
    const struct week *week = evening->week;

    menu_clear(menu);
    menu_add_heading(menu, week->night == WEEK_NIGHTS - 1 ? "Rob a great house, for up to"
                                                          : "Rob one, for up to");
    for (int32_t i = 0; i < week_offer_count(week->night); i++) {
        char pay[16];
        snprintf(pay, sizeof pay, "%d", week_most_pay(week, i, evening->levels[i]));
        menu_add(menu, i, evening->levels[i]->name, pay, "");
    }
    menu_add_heading(menu, "Buy from Mrs Pell first");
    for (enum ware ware = 0; ware < WARE_COUNT; ware++)
        add_ware(menu, week, ware);
}

static void buy(struct ui *ui, struct week *week, struct evening *evening, int32_t value)
{
    evening->asked_for = value;
    evening->sale = fence_sell(week, (enum ware)(value - FIRST_WARE));
    if (evening->sale == SALE_MADE)
        ui->failed |= !weeks_keep(ui->home, week);
    ui_show_messages(ui);
}

int32_t evening_choose(struct ui *ui, struct week *week, struct level *const *levels, int32_t house)
{
    struct evening evening = {.week = week, .levels = levels, .asked_for = -1};
    struct menu menu = {.title = "A week's work",
                        .cursor = 1 + house,
                        .detail_ink = INK_LOOT,
                        .draw_preview = draw_preview,
                        .subject = &evening};

    key_hints_add(&menu.keys, "Up Down", "choose");
    ui_hint(ui, &menu.keys, ACTION_CONFIRM, "rob or buy");
    key_hints_add(&menu.keys, "0", "give up");
    key_hints_add(&menu.keys, "Esc", "leave");
    for (;;) {
        list_rows(&menu, &evening);

        keycode key = ui_menu(ui, &menu, draw);
        enum action action = ui_action(ui, key);
        int32_t value = menu_value(&menu);
        menu_clear(&menu);
        if (ui_interrupted(ui) || action_goes_back(action))
            return EVENING_LEAVE;
        if (key == '0' && parlour_agrees_to_give_up(ui, week))
            return EVENING_GIVE_UP;
        if (action == ACTION_CONFIRM && value < FIRST_WARE)
            return value;
        if (action == ACTION_CONFIRM)
            buy(ui, week, &evening, value);
    }
}
