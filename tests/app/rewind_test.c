/* Going back from a checkpoint gives what playing from the start gives. */
#include <string.h>

#include "app/session/replay_session.h"
#include "format/snapshot.h"
#include "support/suite.h"
#include "support/test_screen.h"

/* The watchers are behind glass, so the round never ends. */
static const char gallery[] = "goal: survive 3600\nheadstart: 0\n"
                              "##################\n"
                              "#@..*..+..$.~~..o#\n"
                              "#......#....~~...#\n"
                              "#========###=====#\n"
                              "#.S..............#\n"
                              "##################\n";

static void wander(struct session *session, int32_t until)
{
    while (session_frame(session)->tick < until && !session_is_over(session)) {
        struct random random =
            random_seeded((uint32_t)session_frame(session)->tick / 20, STREAM_BOTS);
        enum verb verb = random_chance(&random, 20) ? VERB_USE : VERB_MOVE;
        session_command(session,
                        (struct command){verb, (enum dir)random_below(&random, DIR_COUNT)});
        session_tick(session);
    }
}

static struct test_screen *played_until(int32_t tick)
{
    struct test_screen *screen = test_screen_new(gallery, 1);

    wander(&screen->session, tick);
    ck_assert_int_eq(session_frame(&screen->session)->tick, tick);
    return screen;
}

static void expect_same_memory(const struct round_memory *a, const struct round_memory *b)
{
    size_t tiles = grid_area(&a->level->grid);

    ck_assert_int_eq(a->frame->tick, b->frame->tick);
    ck_assert(point_equal(a->frame->player.at, b->frame->player.at));
    ck_assert_int_eq(a->samples, b->samples);
    ck_assert_mem_eq(a->tension, b->tension, (size_t)a->samples);
    ck_assert_mem_eq(a->footprints, b->footprints, tiles);
    ck_assert_mem_eq(a->vision.tiles, b->vision.tiles, tiles);
    ck_assert_mem_eq(a->vision.light.tiles, b->vision.light.tiles, tiles);
    ck_assert_str_eq(a->voices.now.text, b->voices.now.text);
    ck_assert_int_eq(a->log.total, b->log.total);
}

static void expect_as_if_played_until(struct session *session, int32_t tick)
{
    struct test_screen *straight = played_until(tick);
    const struct round *round = local_session_round(session);

    ck_assert(world_hash(round->world) == world_hash(straight->round->world));
    ck_assert_int_eq(round->commands.count, straight->round->commands.count);
    ck_assert(strcmp(session->recording->lines.data, straight->session.recording->lines.data) == 0);
    expect_same_memory(&session->memory, &straight->session.memory);
    test_screen_free(straight);
}

START_TEST(a_rewound_round_goes_on_as_one_played_straight_through)
{
    static const int32_t ticks[] = {3799, 3600, 1234, 100, 37, 0};
    struct test_screen *screen = played_until(4000);

    ck_assert_int_le(screen->session.checkpoints.count, 16);
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        session_seek(&screen->session, ticks[i]);
        expect_as_if_played_until(&screen->session, ticks[i]);
        wander(&screen->session, ticks[i] + 150);
        expect_as_if_played_until(&screen->session, ticks[i] + 150);
    }
    test_screen_free(screen);
}
END_TEST

START_TEST(so_does_one_that_was_saved_and_resumed)
{
    struct test_screen *screen = played_until(1500);
    struct summary summary = summary_of(screen->round, &screen->session.attempt);
    struct text file = {0};
    struct session resumed;
    struct report report;
    struct save save;

    save_write(&summary, screen->round, screen->session.recording, &file);
    report_init(&report, "save");
    ck_assert_int_eq(save_parse(text_span(&file), &save, &report), STORED_SOUND);
    local_session_resume(&resumed, &save, (struct slot){0});
    ck_assert_ptr_nonnull(checkpoints_before(&resumed.checkpoints, 1310));
    session_seek(&resumed, 1310);
    expect_as_if_played_until(&resumed, 1310);
    session_close(&resumed);
    save_free(&save);
    report_free(&report);
    text_free(&file);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_replay_seeks_either_way_to_what_the_player_had)
{
    static const int32_t ticks[] = {2900, 2750, 50, 1700, 3000, 1699};
    struct test_screen *screen = played_until(3000);
    struct session replay;

    replay_session_open_on(&replay, &screen->session);
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        struct test_screen *straight = played_until(ticks[i]);
        session_seek(&replay, ticks[i]);
        expect_same_memory(&replay.memory, &straight->session.memory);
        test_screen_free(straight);
    }
    session_close(&replay);
    test_screen_free(screen);
}
END_TEST

START_TEST(however_long_the_round_a_checkpoint_is_near_ten_seconds_back)
{
    struct test_screen *screen = test_screen_new(gallery, 1);

    for (int32_t tick = 1000; tick <= 40000; tick += 130) {
        wander(&screen->session, tick);
        ck_assert_int_ge(
            checkpoint_tick(checkpoints_before(&screen->session.checkpoints, tick - 200)),
            tick - 400);
    }
    ck_assert_int_le(screen->session.checkpoints.count, 32);
    test_screen_free(screen);
}
END_TEST

SUITE(a_rewound_round_goes_on_as_one_played_straight_through,
      so_does_one_that_was_saved_and_resumed, a_replay_seeks_either_way_to_what_the_player_had,
      however_long_the_round_a_checkpoint_is_near_ten_seconds_back)
