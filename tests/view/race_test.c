/* The gap to a rival, and where its shadow is. */
#include "view/race.h"

#include <stdlib.h>

#include "app/play/rival.h"
#include "support/levels.h"
#include "support/recorded.h"
#include "support/suite.h"

static const char map[] = "##########\n"
                          "#@.....$.#\n"
                          "#>.......#\n"
                          "#........#\n"
                          "##########\n";

#define RIVAL_RUN "move e 6\nwait 2\nmove w 6\nmove s\n"

struct contest {
    struct round *round;
    struct race race;
};

static struct contest contest_begin(void)
{
    struct take take = take_of(map, RIVAL_RUN "wait 1");
    char *file = take_file(&take, STORED_REPLAY);
    struct replay replay = replay_from(file);
    struct contest contest = {.round = round_on(map, NORMAL_SETUP(1))};

    contest.race = rival_race(&replay.recording, contest.round->level, "Ada");
    ck_assert(contest.race.is_won);
    replay_free(&replay);
    free(file);
    take_end(&take);
    return contest;
}

static int32_t gap_after(struct contest *contest, const char *script)
{
    round_act(contest->round, script);
    race_follow(&contest->race, contest->round->frame);
    return contest->race.gap;
}

static void contest_end(struct contest *contest)
{
    race_free(&contest->race);
    round_end(contest->round);
}

START_TEST(a_late_start_is_the_gap_out_and_back)
{
    struct contest contest = contest_begin();
    struct text words = {0};

    ck_assert_int_eq(gap_after(&contest, "wait 3\nmove e 2"), 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(gap_after(&contest, "move e 4\nwait 2\nmove w 4"), 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(gap_after(&contest, "move w 2\nmove s\nwait 1"), 3 * TICKS_PER_SECOND);
    race_write_gap(&contest.race, false, &words);
    ck_assert_str_eq(words.data, "3.0 s behind Ada");
    text_free(&words);
    contest_end(&contest);
}
END_TEST

START_TEST(a_lead_holds_off_the_path_until_the_rival_must_have_gained)
{
    struct contest contest = contest_begin();
    int32_t lead = gap_after(&contest, "run e 5");

    ck_assert_int_lt(lead, 0);
    ck_assert_int_eq(gap_after(&contest, "move s 2"), lead);
    ck_assert_int_gt(gap_after(&contest, "wait 10"), 8 * TICKS_PER_SECOND);
    contest_end(&contest);
}
END_TEST

START_TEST(the_shadow_leaves_with_its_round)
{
    struct contest contest = contest_begin();

    ck_assert(point_equal(race_shadow(&contest.race, 2 * TICKS_PER_SECOND), (struct point){7, 1}));
    ck_assert(!point_exists(race_shadow(&contest.race, 60 * TICKS_PER_SECOND)));
    contest_end(&contest);
}
END_TEST

SUITE(a_late_start_is_the_gap_out_and_back,
      a_lead_holds_off_the_path_until_the_rival_must_have_gained, the_shadow_leaves_with_its_round)
