#include "app/career/career.h"

#include "app/career/evening.h"
#include "app/career/night_round.h"
#include "app/career/parlour.h"
#include "app/menus/house_picker.h"
#include "os/clock.h"
#include "store/weeks.h"

static void begin_week(struct ui *ui, struct held_week *held, uint32_t seed)
{
    held->week = week_new(seed, ui->settings.difficulty, held->exists ? &held->week : NULL);
    held->exists = true;
    ui->failed |= !weeks_keep(ui->home, &held->week);
    parlour_welcome(ui, &held->week);
}

static void open_week(struct ui *ui, struct held_week *held)
{
    const struct overrides *asked = &ui->options->overrides;

    if (!held->exists)
        begin_week(ui, held, asked->has_seed ? asked->seed : clock_fresh_seed());
    else if (asked->has_seed &&
             (week_is_over(&held->week) ||
              (held->week.seed != asked->seed && parlour_agrees_to_give_up(ui, &held->week))))
        begin_week(ui, held, asked->seed);
}

/* False if the player has left in the middle of it. */
static bool rob(struct ui *ui, struct week *week, const struct level *level)
{
    enum night_end end = night_round_play(ui, week, level);

    if (end == NIGHT_OVER && !week_is_over(week))
        parlour_morning(ui, week);
    return end != NIGHT_LEFT;
}

static struct level *build(struct ui *ui, const struct week *week, int32_t house)
{
    return house_picker_build(ui, week_offer(week, week->night, house).order);
}

static bool resume_night(struct ui *ui, struct week *week)
{
    struct level *level = build(ui, week, week->house);
    bool goes_on = level && rob(ui, week, level);

    level_free(level);
    return goes_on;
}

/* The houses stay built for as long as the night is still to be played. */
static bool spend_night(struct ui *ui, struct held_week *held)
{
    struct week *week = &held->week;
    struct level *levels[WEEK_MOST_OFFERS] = {NULL};
    int32_t night = week->night;
    int32_t choice = 0;
    bool goes_on = true;

    for (int32_t i = 0; i < week_offer_count(night) && goes_on; i++) {
        levels[i] = build(ui, week, i);
        goes_on = levels[i] != NULL;
    }
    while (goes_on && week->night == night && choice >= 0) {
        choice = evening_choose(ui, week, levels, choice);
        week->house = int_max(choice, NO_HOUSE);
        goes_on = choice >= 0 ? rob(ui, week, levels[choice]) : choice == EVENING_GIVE_UP;
    }
    if (choice == EVENING_GIVE_UP)
        begin_week(ui, held, clock_fresh_seed());
    for (int32_t i = 0; i < WEEK_MOST_OFFERS; i++)
        level_free(levels[i]);
    return goes_on;
}

static bool go_on(struct ui *ui, struct held_week *held)
{
    ui_show_messages(ui);
    if (held->week.house != NO_HOUSE)
        return resume_night(ui, &held->week);
    if (!week_is_over(&held->week))
        return spend_night(ui, held);
    if (!parlour_ledger(ui, &held->week))
        return false;
    begin_week(ui, held, clock_fresh_seed());
    return true;
}

void career_run(struct ui *ui)
{
    struct held_week held;

    if (weeks_take_up(ui->home, &held)) {
        open_week(ui, &held);
        while (!ui_interrupted(ui) && go_on(ui, &held)) {
        }
        if (!week_is_over(&held.week) && !ui->failed &&
            (ui->leaving || ui->options->opening == OPENING_CAREER))
            text_printf(ui->farewell, "Your week is saved, on %s night.\n",
                        night_names[held.week.night]);
        weeks_release(ui->home, &held);
    } else {
        ui->failed |= ui->options->opening == OPENING_CAREER;
    }
    ui_show_messages(ui);
}

void career_describe(struct ui *ui, struct text *out)
{
    struct week week;

    if (weeks_peek(ui->home, &week) && !week_is_over(&week))
        text_add(out, night_names[week.night]);
}
