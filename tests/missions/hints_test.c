/* The tricks that the first release's hints and briefings teach do work. */
#include "support/bots.h"
#include "support/levels.h"
#include "support/suite.h"

START_TEST(the_cellar_guard_comes_for_a_pebble_thrown_from_anywhere_near_the_gap)
{
    for (int32_t x = 30; x <= 33; x++) {
        struct round *round = round_on_first_release("counting-house");

        round->world->thieves[FIRST_THIEF].at = (struct point){x, 11};
        round_act(round, "face w\nthrow\n");
        ck_assert_int_eq(round->frame->enemies[2].state, STATE_INVESTIGATE);
        round_end(round);
    }
}
END_TEST

START_TEST(the_museum_can_be_robbed_unseen_by_putting_lamps_out)
{
    struct round *round = round_on_first_release("museum");
    struct bot_run run = bot_play(&(struct bot_task){.level = round->level,
                                                     .rules = round->context->rules,
                                                     .setup = round->world->setup,
                                                     .bot = BOT_SEARCH});

    ck_assert(run.won && !run.spotted);
    ck_assert_int_gt(count_verb(&run.commands, VERB_USE), 0);
    command_log_free(&run.commands);
    round_end(round);
}
END_TEST

SUITE(the_cellar_guard_comes_for_a_pebble_thrown_from_anywhere_near_the_gap,
      the_museum_can_be_robbed_unseen_by_putting_lamps_out)
