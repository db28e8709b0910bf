/* The rules of hide and seek between players. The first thief seeks. */
#include "sense/noise.h"
#include "support/hall.h"
#include "support/levels.h"
#include "support/suite.h"
#include "support/tables.h"

static const char lawn[] = "goal: survive 70\nheadstart: 1\nlight: lit\n[map]\n"
                           "##############################\n"
                           "#............................#\n"
                           "#.......@....................#\n"
                           "#............................#\n"
                           "#.H..........................#\n"
                           "##############################\n";

/* After the head start, with a hider east of the seeker and in their cone, and one far behind. */
static struct round *round_with_hider_at(int32_t x)
{
    struct round *round = party_round(lawn, (struct party){MODE_HIDE, 3, 0}, 1);

    round->world->thieves[1].at = (struct point){x, 2};
    round->world->thieves[2].at = (struct point){1, 1};
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_N), VERDICT_POINTLESS);
    round_wait(round, TICKS_PER_SECOND + 1);
    return round;
}

START_TEST(a_hider_shows_as_nothing_then_as_a_hunch_then_plainly)
{
    struct round *round = round_with_hider_at(16);
    const struct frame_thief *hider = &round->frame->thieves[1];
    int32_t ticks[PRESENCE_COUNT] = {0};
    struct point marker = NOWHERE;

    while (ticks[PRESENCE_SEEN] == 0 && !round_is_over(round)) {
        fixed meter = world_regard(round->world, 0, 1).meter;
        ck_assert_int_eq(hider->presence, (meter >= HUNDREDTHS(15)) + (meter >= FIXED_ONE));
        if (hider->presence == PRESENCE_HEARD && ticks[PRESENCE_HEARD] == 0)
            marker = hider->hunch;
        ck_assert(hider->presence != PRESENCE_HEARD || point_equal(hider->hunch, marker));
        ticks[hider->presence]++;
        round_tick(round);
    }
    ck_assert(ticks[PRESENCE_HIDDEN] > 0 && ticks[PRESENCE_HEARD] > 0 && ticks[PRESENCE_SEEN] > 0);
    ck_assert(point_within(marker, hider->body.at, 5) && !point_equal(marker, hider->body.at));
    round_end(round);
}
END_TEST

START_TEST(a_tag_warns_then_finds_and_the_found_seek)
{
    struct round *round = round_with_hider_at(11);

    ck_assert_int_eq(round_try(round, VERB_USE, DIR_E), VERDICT_DONE);
    ck_assert_int_eq(party_frame(round, 0)->thieves[0].tags, 4);
    round_wait(round, 15);
    ck_assert(party_frame(round, 1)->enemies[0].striking);
    ck_assert_int_eq(frame_status(round->frame), THIEF_FREE);
    round_wait(round, 1);
    ck_assert_int_eq(round->frame->thieves[1].status, THIEF_SEEKING);
    ck_assert_int_eq(round->frame->thieves[0].tags, 5);
    ck_assert_int_eq(round->frame->enemies[1].presence, PRESENCE_SEEN);
    round->world->thieves[2].at = (struct point){6, 2};
    party_act(round, "2: use\nwait 1\n");
    ck_assert_int_eq(round->frame->status, STATUS_LOST);
    ck_assert_int_eq(round->frame->culprit, 1);
    round_end(round);
}
END_TEST

START_TEST(a_hider_can_outrun_a_tag_and_wins_when_all_are_spent)
{
    struct round *round = round_with_hider_at(11);

    party_act(round, "use\n2: move e\nwait 1\n");
    ck_assert_int_eq(round->frame->thieves[1].status, THIEF_FREE);
    party_act(round, "use\nwait 1\nuse\nwait 1\nuse\nwait 1\n");
    ck_assert(!round_is_over(round));
    party_act(round, "use\nwait 1\n");
    ck_assert_int_eq(round->frame->status, STATUS_WON);
    ck_assert_int_eq(round->frame->thieves[1].points, 100);
    round_end(round);
}
END_TEST

START_TEST(a_hider_sneezes_each_half_minute)
{
    struct round *round = round_with_hider_at(28);
    int32_t ticks[3];
    int32_t count = 0;

    round_try(round, VERB_FACE, DIR_N);
    while (!round_is_over(round)) {
        round_tick(round);
        const struct event *noise = round_event(round, EVENT_NOISE);
        if (!noise)
            continue;
        ASSERT_POINT(noise->at, 1, 1); /* the other is out of earshot */
        ck_assert(noise->detail == NOISE_SNEEZE && count < 3);
        ticks[count++] = round->frame->tick;
    }
    ck_assert_int_ge(count, 2);
    ck_assert_int_eq(ticks[1] - ticks[0], 30 * TICKS_PER_SECOND);
    round_end(round);
}
END_TEST

START_TEST(a_seeker_opens_a_hiding_place_by_walking_at_it)
{
    struct round *round = round_with_hider_at(28);

    round->world->thieves[2].at = (struct point){1, 4};
    party_act(round, "3: move e\nmove s 2\nmove w 5\nwait 2\n");
    ck_assert_int_eq(world_regard(round->world, 0, 2).meter, 0);
    ck_assert_int_eq(round_try(round, VERB_MOVE, DIR_W), VERDICT_BUMPED);
    round_tick(round);
    ck_assert_int_eq(round->frame->thieves[2].presence, PRESENCE_SEEN);
    round_end(round);
}
END_TEST

START_TEST(hiders_pass_through_a_seeker_who_is_counting)
{
    struct round *round = party_round(lawn, (struct party){MODE_HIDE, 3, 0}, 1);

    party_act(round, "2: move n 2\n");
    ASSERT_POINT(round->world->thieves[1].at, 8, 1);
    round_end(round);
}
END_TEST

SUITE(hiders_pass_through_a_seeker_who_is_counting,
      a_hider_shows_as_nothing_then_as_a_hunch_then_plainly,
      a_tag_warns_then_finds_and_the_found_seek,
      a_hider_can_outrun_a_tag_and_wins_when_all_are_spent, a_hider_sneezes_each_half_minute,
      a_seeker_opens_a_hiding_place_by_walking_at_it)
