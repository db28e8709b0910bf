#include "app/menus/house_picker.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/hosted/labour.h"
#include "app/play/play.h"
#include "base/alloc.h"
#include "forge/generate.h"
#include "mapfile/map.h"
#include "os/clock.h"
#include "store/dailies.h"

enum { BAR_WIDTH = 36, TIERS_WIDTH = 48 };

static void write_progress(struct pen *pen, const void *subject)
{
    int32_t done = *(const int32_t *)subject * BAR_WIDTH / 100;

    pen_prose(pen, INK_TEXT,
              "Building the house, and robbing it once to be sure that it can be done.\n\n");
    pen_repeat(pen, INK_GOOD, '=', done);
    pen_repeat(pen, INK_FAINT, '.', BAR_WIDTH - done);
}

static void show_progress(void *ui, int32_t percent)
{
    struct panel panel = {.title = "One moment",
                          .width = BAR_WIDTH,
                          .write = write_progress,
                          .subject = &percent,
                          .keys = &(struct key_hints){.count = 0}};

    panel_draw(ui_begin(ui), &panel);
    ui_show(ui);
}

struct level *house_picker_build(struct ui *ui, struct house_order order)
{
    struct report report;

    order.rules = order.rules ? order.rules : ui->rules;
    order.progress = (struct forge_progress){show_progress, ui};
    show_progress(ui, 0);

    char *map = labour_generate(ui, &order);
    if (!map)
        return NULL;
    report_init(&report, "house");
    struct level *level = map_parse(span_of(map), MAP_TO_PLAY, &report);
    report_free(&report);
    free(map);
    return level;
}

void house_picker_daily(struct ui *ui)
{
    int32_t today = dailies_today();
    struct daily daily = daily_for_day(today);
    struct level *level = house_picker_build(ui, daily.order);
    struct date date = daily_date(today);
    char label[LABEL_SIZE];

    snprintf(label, sizeof label, "Daily %s", date.text);

    struct attempt attempt = attempt_new(ORIGIN_DAILY, date.text, label);
    attempt.fixed_seed = true;
    if (level)
        play_seeded(ui, level, attempt, daily.round_seed);
}

void house_picker_random(struct ui *ui)
{
    static const struct {
        const char *label, *note;
        struct house_order order;
    } jobs[] = {
        {"A stroll", "A few rooms, and two pairs of eyes.", {.tier = 1}},
        {"An errand", "More rooms, more lamps, more watchers.", {.tier = 2}},
        {"A job", "Bigger than the screen, and well guarded.", {.tier = 3}},
        {"A big job", "Sentries, and perhaps something worse.", {.tier = 4}},
        {"A masterpiece", "Everything, and all at once.", {.tier = 5}},
        {"A great house", "Four screens of it. Bring sandwiches.", {.tier = 4, .is_great = true}},
        {"Hide and seek",
         "A garden by daylight, and nothing to steal.",
         {.tier = 2, .kind = HOUSE_GROUNDS}},
    };
    int32_t count = ui->rules->reads_heist_maps ? (int32_t)COUNT_OF(jobs) : TIER_COUNT;
    struct menu menu = {
        .title = "A random house", .width = TIERS_WIDTH, .cursor = HOUSE_USUAL_TIER - 1};

    for (int32_t i = 0; i < count; i++) {
        char detail[16];
        snprintf(detail, sizeof detail, "tier %d", jobs[i].order.tier);
        menu_add(&menu, i + 1, jobs[i].label, detail, jobs[i].note);
    }
    for (int32_t job = 0; (job = ui_choose(ui, &menu, "build one")) > 0;) {
        struct house_order order = jobs[job - 1].order;
        order.seed = clock_fresh_seed();
        order.twist = house_chance_twist(order.seed, order.tier);

        struct level *level = house_picker_build(ui, order);
        char name[32];
        snprintf(name, sizeof name, "%d-%" PRIu32, order.tier, order.seed);
        if (level)
            play_level(ui, level, attempt_new(ORIGIN_HOUSE, name, level->name));
    }
    menu_clear(&menu);
}
