/* A local round and a replay of it, behind the one interface. */
#include "app/session/replay_session.h"
#include "support/suite.h"
#include "support/test_screen.h"

static const char corridor[] = "############\n#@........>#\n############\n";

static void walk_east(struct session *session, int32_t steps)
{
    while (steps-- > 0) {
        ck_assert_int_eq(session_command(session, (struct command){VERB_MOVE, DIR_E}),
                         VERDICT_DONE);
        while (!session_can_step(session) && !session_is_over(session))
            session_tick(session);
    }
}

START_TEST(a_command_shows_in_the_frame_before_the_next_tick)
{
    struct test_screen *screen = test_screen_new(corridor, 1);
    struct session *session = &screen->session;

    session_command(session, (struct command){VERB_MOVE, DIR_E});
    ck_assert_int_eq(session_frame(session)->tick, 0);
    ck_assert_int_eq(session_frame(session)->player.at.x, 2);
    ck_assert(!session_can_step(session));
    test_screen_free(screen);
}
END_TEST

START_TEST(a_rewound_round_goes_on_and_no_longer_counts)
{
    struct test_screen *screen = test_screen_new(corridor, 1);
    struct session *session = &screen->session;

    walk_east(session, 6);
    session_seek(session, 10);
    ck_assert_int_eq(session_frame(session)->player.at.x, 3);
    ck_assert_int_eq(session->attempt.unscored, UNSCORED_REWOUND);
    walk_east(session, 7);
    ck_assert_int_eq(session_frame(session)->status, STATUS_WON);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_replay_seeks_both_ways_and_takes_no_commands)
{
    struct test_screen *screen = test_screen_new(corridor, 1);
    struct session replay;

    walk_east(&screen->session, 6);
    replay_session_open_on(&replay, &screen->session);
    ck_assert_int_eq(session_command(&replay, (struct command){VERB_MOVE, DIR_E}),
                     VERDICT_POINTLESS);
    ck_assert_int_eq(session_save(&replay, NULL, SAVE_NOW), SAVE_NEEDLESS);
    session_seek(&replay, INT32_MAX);
    ck_assert_int_eq(session_frame(&replay)->tick, 30);
    ck_assert_int_eq(session_frame(&replay)->player.at.x, 7);
    session_seek(&replay, 10);
    ck_assert_int_eq(session_frame(&replay)->player.at.x, 3);
    ck_assert_int_eq(replay.attempt.unscored, UNSCORED_NO);
    session_close(&replay);
    test_screen_free(screen);
}
END_TEST

SUITE(a_command_shows_in_the_frame_before_the_next_tick,
      a_rewound_round_goes_on_and_no_longer_counts, a_replay_seeks_both_ways_and_takes_no_commands)
