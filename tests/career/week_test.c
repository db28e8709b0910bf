/* A week's offers, pay, kit and end, and its file. */
#include <stdlib.h>

#include "career/fence.h"
#include "career/week_file.h"
#include "support/levels.h"
#include "support/recorded.h"
#include "support/suite.h"

static const char house[] = "goal: prize\n#######\n#@$!.>#\n#######\n"
                            "[things]\n2:1 value=30\n3:1 value=100\n";

/* Robs that house with the week's kit, and then ends the night as it is told to. */
static void spend_night(struct week *week, int32_t offer, enum status status, bool spotted,
                        int32_t wounds)
{
    struct round *round = round_on(house, week_setup(week));

    week->house = offer;
    round_act(round, "throw\nmove e\nwait 2\nmove e\nwait 2\nmove e 2\nwait 1");
    ck_assert_int_eq(round->frame->status, STATUS_WON);
    round->frame->status = status;
    round->frame->spotted = spotted;
    round->frame->player.health -= wounds;
    week_end_night(week, round->level, round->frame);
    round_end(round);
}

START_TEST(each_night_offers_unlike_houses_and_the_last_are_great)
{
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct week week = week_new(seed, DIFFICULTY_NORMAL, NULL);
        for (int32_t night = 0; night < WEEK_NIGHTS; night++) {
            uint32_t kinds = 0;
            uint32_t twists = 1U << TWIST_NONE;
            ck_assert_int_ge(week_offer_count(night), 2);
            for (int32_t i = 0; i < week_offer_count(night); i++) {
                struct house_order order = week_offer(&week, night, i).order;
                ck_assert(!(kinds >> order.kind & 1) && !(twists >> order.twist & 1));
                ck_assert(order.is_great == (night == WEEK_NIGHTS - 1));
                ck_assert_ptr_nonnull(house_summarise(&order).prize);
                kinds |= 1U << order.kind;
                twists |= 1U << order.twist;
            }
        }
    }
}
END_TEST

START_TEST(a_buyer_doubles_the_prize_and_being_spotted_costs)
{
    struct week week = week_new(1, DIFFICULTY_NORMAL, NULL);

    spend_night(&week, 1, STATUS_WON, false, 0);
    spend_night(&week, 0, STATUS_WON, true, 0);
    ck_assert_int_eq(week.nights[0].pay, 230);
    ck_assert_int_eq(week.nights[1].pay, 91);
    ck_assert_int_eq(week.purse, 60 + 230 + 91);
}
END_TEST

START_TEST(wounds_and_kit_carry_over_until_a_capture)
{
    struct week week = week_new(1, DIFFICULTY_NORMAL, NULL);

    ck_assert_int_eq(fence_sell(&week, WARE_SHOES), SALE_TOO_DEAR);
    ck_assert(!week.gear.soft_shoes);
    week.purse = 2000;
    for (enum ware ware = 0; ware < WARE_COUNT; ware++)
        ck_assert_int_eq(fence_sell(&week, ware), ware == WARE_BANDAGE ? SALE_NEEDLESS : SALE_MADE);
    ck_assert_int_eq(fence_sell(&week, WARE_SHOES), SALE_NEEDLESS);

    spend_night(&week, 0, STATUS_WON, false, 2);
    ck_assert(week.gear.soft_shoes && week.gear.spare_battery);
    ck_assert(!week.gear.lockpick && !week.gear.knows_rounds);
    ck_assert_int_eq(week.gear.pebbles, 2);
    ck_assert_int_eq(fence_sell(&week, WARE_LOCKPICK), SALE_NEEDLESS);
    ck_assert_int_eq(fence_sell(&week, WARE_BANDAGE), SALE_MADE);
    spend_night(&week, 0, STATUS_WON, false, 0);
    ck_assert_int_eq(week.gear.wounds, 1);

    int32_t purse = week.purse;
    spend_night(&week, 0, STATUS_LOST, true, 2);
    ck_assert(!week.gear.soft_shoes && week.gear.pebbles == 0 && week.gear.wounds == 1);
    ck_assert_int_eq(week.purse, purse);
}
END_TEST

START_TEST(the_third_capture_ends_it_and_only_sunday_finishes_it)
{
    struct week jailed = week_new(1, DIFFICULTY_NORMAL, NULL);
    struct week week = jailed;

    for (int32_t night = 0; night < WEEK_CAPTURES; night++) {
        ck_assert(!week_is_over(&jailed));
        spend_night(&jailed, 0, STATUS_LOST, true, 0);
    }
    ck_assert(week_is_over(&jailed) && !week_is_finished(&jailed));
    ck_assert_int_eq(week_new(2, DIFFICULTY_NORMAL, &jailed).best, 0);

    for (int32_t night = 0; night < WEEK_NIGHTS; night++)
        spend_night(&week, 0, night < 2 ? STATUS_LOST : STATUS_WON, false, 0);
    ck_assert(week_is_over(&week) && week_is_finished(&week));
    ck_assert_int_eq(week_new(2, DIFFICULTY_NORMAL, &week).best, 60 + 5 * 130);
}
END_TEST

static enum stored_state parse(const char *file, struct week *week)
{
    struct report report;

    report_init(&report, "week");

    enum stored_state state = week_parse(span_of(file), week, &report);
    report_free(&report);
    return state;
}

START_TEST(a_stored_week_opens_whole_and_a_newer_one_is_left_alone)
{
    char *file = test_data("format2/week");
    char *newer = forged(file, "rules=2", "rules=999");
    char *richer = edited(file, "purse=410", "purse=910");
    struct text again = {0};
    struct week week;

    ck_assert_int_eq(parse(newer, &week), STORED_NEWER);
    ck_assert_int_eq(parse(richer, &week), STORED_DAMAGED);
    ck_assert_int_eq(parse(file, &week), STORED_SOUND);
    ck_assert(week.night == 2 && week.house == 1 && week.purse == 410 && week.gear.lockpick);
    week_write(&week, &again);
    ck_assert_str_eq(again.data, file);
    text_free(&again);
    free(richer);
    free(newer);
    free(file);
}
END_TEST

SUITE(each_night_offers_unlike_houses_and_the_last_are_great,
      a_buyer_doubles_the_prize_and_being_spotted_costs, wounds_and_kit_carry_over_until_a_capture,
      the_third_capture_ends_it_and_only_sunday_finishes_it,
      a_stored_week_opens_whole_and_a_newer_one_is_left_alone)
