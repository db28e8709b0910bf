/* The goal of a prize, and the four medals. */
#include "game/score.h"
#include "support/hall.h"
#include "support/suite.h"

#define HOUSE(sentry)                                                                           \
    HALL("@10:20 !11:20 $11:19 >12:20 G20:20", "G1: post " sentry "\n[things]\n11:19 value=35", \
         "goal: prize\npar: 0:10\nlight: lit")

#define TAKE_PRIZE "move e\nwait 1.5\n"
#define TAKE_LOOT "move n\nwait 1.5\nmove s\n"

static int32_t medals_missed(struct round *round, const char *script)
{
    round_act(round, script);
    ck_assert_int_eq(round->frame->status, STATUS_WON);

    struct score score =
        score_round(round->context->rules, round->level, DIFFICULTY_NORMAL, round->frame);
    round_end(round);
    return EVERY_MEDAL & ~score.medals;
}

START_TEST(the_prize_is_needed_and_the_loot_is_not)
{
    struct round *round = HOUSE("facing=e");

    round_act(round, "move e 2\nwait 1");
    ck_assert_int_eq(round->frame->status, STATUS_PLAYING);
    round_act(round, "move w\nwait 1.5\n" TAKE_LOOT);
    ck_assert(round->frame->player.prizes == 1 && round->frame->player.purse == 35);
    ck_assert_int_eq(score_haul(round->context->rules, round->level, round->frame), 235);
    round_end(round);
    ck_assert_int_eq(medals_missed(HOUSE("facing=e"), TAKE_PRIZE "move e"), medal_bit(MEDAL_SWEEP));
}
END_TEST

START_TEST(a_clean_quick_round_earns_all_four)
{
    ck_assert_int_eq(medals_missed(HOUSE("facing=e"), TAKE_PRIZE TAKE_LOOT "move e"), 0);
}
END_TEST

START_TEST(swift_is_for_a_win_within_par)
{
    ck_assert_int_eq(medals_missed(HOUSE("facing=e"), TAKE_PRIZE TAKE_LOOT "wait 6.2\nmove e"), 0);
    ck_assert_int_eq(medals_missed(HOUSE("facing=e"), TAKE_PRIZE TAKE_LOOT "wait 6.25\nmove e"),
                     medal_bit(MEDAL_SWIFT));
}
END_TEST

START_TEST(a_clean_sweep_takes_the_purses_too)
{
    ck_assert_int_eq(
        medals_missed(HOUSE("facing=e carries=purse:5"), TAKE_PRIZE TAKE_LOOT "move e"),
        medal_bit(MEDAL_SWEEP));
}
END_TEST

START_TEST(traceless_goes_when_the_house_grows_uneasy_and_unseen_when_a_meter_fills)
{
    struct round *round = HOUSE("facing=e");

    ck_assert_int_eq(medals_missed(HOUSE("sweep=e,w"), TAKE_PRIZE TAKE_LOOT "move e"),
                     medal_bit(MEDAL_TRACELESS));
    round->world->spotted = true;
    ck_assert_int_eq(medals_missed(round, TAKE_PRIZE TAKE_LOOT "move e"), medal_bit(MEDAL_UNSEEN));
}
END_TEST

SUITE(the_prize_is_needed_and_the_loot_is_not, a_clean_quick_round_earns_all_four,
      swift_is_for_a_win_within_par, a_clean_sweep_takes_the_purses_too,
      traceless_goes_when_the_house_grows_uneasy_and_unseen_when_a_meter_fills)
