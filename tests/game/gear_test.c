/* What each piece of a week's kit does to a round, and that such a round verifies. */
#include <stdlib.h>

#include "support/levels.h"
#include "support/recorded.h"
#include "support/suite.h"

static const char house[] = "##############################\n"
                            "#@...%.>#.k................G.#\n"
                            "##############################\n";

static struct round *round_with(struct gear gear)
{
    return round_on(house, (struct setup){.difficulty = DIFFICULTY_NORMAL, .gear = gear});
}

static int32_t reach_of_a_run(struct gear gear)
{
    struct round *round = round_with(gear);

    round_command(round, (struct command){VERB_RUN, DIR_E});

    int32_t reach = world_noise(round->world, 0)->reach;
    round_end(round);
    return reach;
}

START_TEST(gear_adds_to_the_usual_kit)
{
    struct round *round =
        round_with((struct gear){.pebbles = 3, .wounds = 1, .spare_battery = true});

    ck_assert_int_eq(round_thief(round)->pebbles, 5);
    ck_assert_int_eq(round_thief(round)->health, 2);
    ck_assert_int_eq(round_thief(round)->battery_ms, 40000);
    round_end(round);

    round = round_with((struct gear){.wounds = GEAR_MOST_WOUNDS});
    ck_assert_int_eq(round_thief(round)->health, 1);
    round_end(round);
}
END_TEST

START_TEST(soft_shoes_halve_a_step)
{
    ck_assert_int_eq(reach_of_a_run((struct gear){0}), 8);
    ck_assert_int_eq(reach_of_a_run((struct gear){.soft_shoes = true}), 4);
}
END_TEST

START_TEST(the_note_places_a_watcher_beyond_earshot)
{
    for (int32_t knows = 0; knows < 2; knows++) {
        struct round *round = round_with((struct gear){.knows_rounds = knows});
        round_tick(round);
        ck_assert_int_eq(round->frame->enemies[0].presence,
                         knows ? PRESENCE_HEARD : PRESENCE_HIDDEN);
        round_end(round);
    }
}
END_TEST

START_TEST(a_win_by_lockpick_verifies_only_with_it)
{
    struct take take = take_begin(round_with((struct gear){.lockpick = true}));
    struct report report;

    take_act(&take, "move e 6\nwait 1");
    ck_assert_int_eq(take.round->frame->status, STATUS_WON);

    char *file = take_file(&take, STORED_REPLAY);
    char *bare = forged(file, "kit_lockpick=1\n", "");
    struct replay replay = replay_from(bare);
    report_init(&report, "bare");
    ck_assert(!replay_verify(&replay, &report));
    expect_verified(file);
    report_free(&report);
    replay_free(&replay);
    free(bare);
    take_end(&take);
}
END_TEST

SUITE(gear_adds_to_the_usual_kit, soft_shoes_halve_a_step, the_note_places_a_watcher_beyond_earshot,
      a_win_by_lockpick_verifies_only_with_it)
