/* tests/data/formatN/state is a state folder as that release left it. It is never written anew: if
 * a test fails, mend the reader. */
#include <stdlib.h>

#include "support/suite.h"
#include "support/test_home.h"

static struct sandbox box;
static struct home home;

static void set_up(int32_t format)
{
    box = sandbox_open();
    ck_assert_int_eq(sandbox_run(&box, NULL,
                                 "mkdir -p \"$BOX/state\" && cp -R '%s/tests/data/format%d/state' "
                                 "\"$BOX/state/footpad\" && "
                                 "chmod -R u+w \"$BOX/state\"",
                                 SOURCE_DIR, format),
                     0);
    home_init(&home);
}

static void tear_down(void)
{
    expect_message(&home, NULL);
    home_free(&home);
    sandbox_close(&box);
}

static void expect_all_verified(struct listing listing, int32_t count)
{
    ck_assert_int_eq(listing.count, count);
    for (int32_t i = 0; i < count; i++)
        expect_verified(read_whole(listing.entries[i].path));
    listing_free(&listing);
}

START_TEST(every_round_is_listed_and_verifies)
{
    set_up(1);
    expect_all_verified(results_scores(&home), 3);
    expect_all_verified(results_replays(&home), 4);
    expect_all_verified(saves_list(&home), 1);
    tear_down();
    set_up(2);
    expect_all_verified(results_scores(&home), 1);
    expect_all_verified(results_replays(&home), 1);
    expect_all_verified(saves_list(&home), 1);
    tear_down();
}
END_TEST

START_TEST(the_missions_stand_as_they_did)
{
    set_up(1);

    struct standing *standings = results_standings(&home);
    ck_assert(standings[0].wins == 1 && standings[0].best.score.total == 2500);
    ck_assert(standings[3].rounds == 1 && standings[3].wins == 0);
    free(standings);
    tear_down();
}
END_TEST

static void expect_save_to_go_on(int32_t format, enum alarm alarm, int32_t replays_after)
{
    struct monkey monkey = monkey_seeded(1);
    struct slot slot = {0};
    struct save save;

    set_up(format);

    struct listing saves = saves_list(&home);
    ck_assert(saves_take_up(&home, saves.entries[0].path, &slot, &save));

    ck_assert_int_eq(save.round->frame->alarm, alarm);

    struct take take = {save.summary.attempt, save.round, save.recording};
    take_monkey(&take, &monkey, 1000);
    ck_assert_int_gt(take.round->world->tick, save.summary.ticks);
    ck_assert(results_keep(&home, &take.attempt, take.round, &take.recording).kept);
    expect_all_verified(results_replays(&home), replays_after);
    take_end(&take);
    slot_discard(&slot);
    listing_free(&saves);
    tear_down();
}

START_TEST(the_save_goes_on_and_its_result_verifies)
{
    expect_save_to_go_on(1, ALARM_CALM, 5);
    expect_save_to_go_on(2, ALARM_ALERT, 2);
}
END_TEST

SUITE(every_round_is_listed_and_verifies, the_missions_stand_as_they_did,
      the_save_goes_on_and_its_result_verifies)
