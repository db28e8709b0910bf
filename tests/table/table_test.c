/* A table and its seats over real sockets, in one process and on the test's own clock. */
#include <stdlib.h>
#include <string.h>

#include "format/replay.h"
#include "net/greeting.h"
#include "support/suite.h"
#include "support/tables.h"

static const char hall[] = "###########################\n"
                           "#@.......................>#\n"
                           "#.........................#\n"
                           "###########################\n";

static const char lawn[] = "goal: survive 2\nheadstart: 1\n[map]\n"
                           "############\n#@.........#\n#....##....#\n#..........#\n############\n";

static const struct frame *frame_of(const struct test_seat *seat)
{
    return session_frame(&seat->remote.session);
}

static void start_round(struct test_table *table, struct test_seat *const *seats)
{
    for (int32_t i = 0; seats[i]; i++)
        test_seat_say(table, seats[i], "ready", "");
    test_table_run(table, seats, 1);
    ck_assert(seats[0]->roster.is_playing);
}

static void finish_round(struct test_table *table, struct test_seat *const *seats)
{
    for (int32_t tick = 0; tick < 2000 && seats[0]->roster.is_playing; tick++)
        test_table_run(table, seats, 1);
    ck_assert(!seats[0]->roster.is_playing);
}

static void walk_east(struct test_table *table, struct test_seat *const *seats, int32_t tiles)
{
    for (int32_t i = 0; i < tiles; i++) {
        test_seat_say(table, seats[0], "do", "move e");
        test_table_run(table, seats, 5);
    }
}

static void assert_replay_verifies(const struct test_seat *seat)
{
    struct replay replay;
    struct report report;

    report_init(&report, "replay");
    ck_assert_int_eq(replay_parse(text_span(&seat->replay), &replay, &report), STORED_SOUND);
    ck_assert_int_eq(replay.summary.viewer, seat->roster.own);
    ck_assert(replay_verify(&replay, &report));
    replay.commands.entries[0].thief = (replay.commands.entries[0].thief + 1) % seat->roster.count;
    ck_assert(!replay_verify(&replay, &report));
    replay_free(&replay);
    report_free(&report);
}

START_TEST(bots_follow_wait_and_go_and_the_replay_verifies)
{
    struct test_table *table = test_table_new(hall, MODE_CREW, 1);
    struct test_seat *ada = test_seat_sit(table, "ada");

    start_round(table, SEATS(ada));
    walk_east(table, SEATS(ada), 10);
    test_table_run(table, SEATS(ada), 60);
    ck_assert_int_le(point_steps(frame_of(ada)->thieves[2].body.at, frame_of(ada)->player.at), 4);
    test_seat_say(table, ada, "do", "call_wait");
    walk_east(table, SEATS(ada), 10);
    ck_assert_int_ge(point_steps(frame_of(ada)->thieves[2].body.at, frame_of(ada)->player.at), 6);
    test_seat_say(table, ada, "do", "call_go");
    test_table_run(table, SEATS(ada), 200);
    ck_assert_int_eq(frame_count_thieves(frame_of(ada), THIEF_OUT), 3);
    walk_east(table, SEATS(ada), 4);
    finish_round(table, SEATS(ada));
    ck_assert_int_eq(frame_of(ada)->status, STATUS_WON);
    ck_assert_int_gt(ada->roster.seats[0].points, 0);
    assert_replay_verifies(ada);
    test_seat_free(ada);
    test_table_free(table);
}
END_TEST

static bool has_knocked(const struct test_table *table)
{
    const struct command_log *commands = &table->table.match.shared->round->commands;

    for (int32_t i = 0; i < commands->count; i++)
        if (commands->entries[i].command.verb == VERB_KNOCK)
            return true;
    return false;
}

START_TEST(a_bot_lures_when_called_and_rescues_unasked)
{
    struct test_table *table = test_table_new(hall, MODE_CREW, 1);
    struct test_seat *ada = test_seat_sit(table, "ada");

    start_round(table, SEATS(ada));
    test_seat_say(table, ada, "do", "call_wait");
    walk_east(table, SEATS(ada), 12);
    ck_assert(!has_knocked(table));
    test_seat_say(table, ada, "do", "call_help");
    test_table_run(table, SEATS(ada), 100);
    ck_assert(has_knocked(table));
    table->table.match.shared->round->world->thieves[0].status = THIEF_CAUGHT;
    test_table_run(table, SEATS(ada), 160);
    ck_assert_int_eq(frame_status(frame_of(ada)), THIEF_FREE);
    test_seat_free(ada);
    test_table_free(table);
}
END_TEST

START_TEST(roles_go_round_and_a_match_ends)
{
    struct test_table *table = test_table_new(lawn, MODE_HIDE, 1);
    struct test_seat *ada = test_seat_sit(table, "ada");
    struct test_seat *bob = test_seat_sit(table, "bob");

    for (int32_t round = 0; round < 4; round++) {
        ck_assert(!roster_match_is_over(&ada->roster));
        start_round(table, SEATS(ada, bob));
        ck_assert_int_eq(frame_of(bob)->party.seeker, round % 2);
        finish_round(table, SEATS(ada, bob));
        assert_replay_verifies(bob);
    }
    ck_assert(roster_match_is_over(&ada->roster));
    start_round(table, SEATS(ada, bob));
    ck_assert_int_eq(ada->roster.round, 1);
    ck_assert_int_eq(ada->roster.seats[3].points, 0);
    test_seat_free(ada);
    test_seat_free(bob);
    test_table_free(table);
}
END_TEST

START_TEST(a_newcomer_who_could_only_seek_waits_for_the_next_round)
{
    struct test_table *table = test_table_new(lawn, MODE_HIDE, 1);
    struct test_seat *ada = test_seat_sit(table, "ada");

    start_round(table, SEATS(ada));
    for (int32_t id = 1; id < MOST_THIEVES; id++)
        table->table.match.shared->round->world->thieves[id].status = THIEF_SEEKING;

    struct test_seat *bob = test_seat_sit(table, "bob");
    test_table_run(table, SEATS(ada, bob), 1);
    ck_assert_int_eq(bob->roster.seats[bob->roster.own].sitter, SITTER_WAITING);
    finish_round(table, SEATS(ada, bob));
    ck_assert(!session_is_open(&bob->remote.session));
    start_round(table, SEATS(ada, bob));
    ck_assert(session_is_open(&bob->remote.session));
    test_seat_free(ada);
    test_seat_free(bob);
    test_table_free(table);
}
END_TEST

START_TEST(a_seat_is_held_for_a_minute_and_no_longer)
{
    struct test_table *table = test_table_new(hall, MODE_CREW, 1);
    struct test_seat *ada = test_seat_sit(table, "ada");
    struct test_seat *bob = test_seat_sit(table, "bob");

    start_round(table, SEATS(ada, bob));
    walk_east(table, SEATS(bob, ada), 3);
    test_seat_free(bob);
    test_table_run(table, SEATS(ada), MATCH_HELD_TICKS - 10);
    ck_assert_int_eq(ada->roster.seats[1].sitter, SITTER_AWAY);

    struct test_seat *cyd = test_seat_sit(table, "cyd");
    ck_assert_int_eq(cyd->roster.own, 2);
    bob = test_seat_sit(table, "bob");
    test_table_run(table, SEATS(ada, bob), 2);
    ck_assert_int_eq(bob->roster.own, 1);
    ck_assert_int_eq(frame_of(bob)->tick, frame_of(ada)->tick);
    ck_assert_int_eq(frame_of(bob)->player.at.x, 4);

    /* The third has neither spoken nor read since sitting down. */
    int32_t tick = frame_of(ada)->tick;
    test_table_run(table, SEATS(ada, bob), MATCH_HELD_TICKS + 2 * TABLE_SILENT_TICKS);
    ck_assert_int_eq(frame_of(ada)->tick, tick + MATCH_HELD_TICKS + 2 * TABLE_SILENT_TICKS);
    ck_assert_int_eq(ada->roster.seats[2].sitter, SITTER_BOT);
    ck_assert(!test_seat_listen(cyd));
    test_seat_say(table, ada, "leave", "");
    ck_assert(!table_is_deserted(&table->table));
    test_seat_say(table, bob, "leave", "");
    ck_assert(table_is_deserted(&table->table));
    test_seat_free(ada);
    test_seat_free(bob);
    test_seat_free(cyd);
    test_table_free(table);
}
END_TEST

static void assert_sent_away(struct test_seat *seat, const char *words)
{
    ck_assert(!test_seat_listen(seat));
    ASSERT_SAYS(seat->remote.parting, words);
    test_seat_free(seat);
}

START_TEST(a_flood_nonsense_another_version_and_a_fifth_are_sent_away)
{
    struct test_table *table = test_table_new(hall, MODE_CREW, 1);
    struct test_seat *seats[] = {test_seat_sit(table, ""), test_seat_sit(table, ""),
                                 test_seat_sit(table, ""), test_seat_sit(table, ""), NULL};
    struct test_seat *stranger = test_seat_connect(table);

    test_seat_say(table, stranger, "hello", "footpad 0.1/1.1.1 table");
    assert_sent_away(stranger, "different versions");
    assert_sent_away(test_seat_sit(table, ""), "Every seat");
    start_round(table, seats);
    for (int32_t i = 0; i < 1000 && test_seat_listen(seats[3]); i++)
        test_seat_say(table, seats[3], "do", "knock");
    assert_sent_away(seats[3], "far more");
    test_seat_say(table, seats[2], "do", "fly");
    assert_sent_away(seats[2], "make sense");
    test_table_run(table, SEATS(seats[0], seats[1]), 3);
    ck_assert_int_eq(frame_of(seats[0])->tick, 3);
    ck_assert_int_eq(roster_count_people(&seats[0]->roster), 2);
    test_seat_free(seats[0]);
    test_seat_free(seats[1]);
    test_table_free(table);
}
END_TEST

static struct test_seat *sit_as(struct test_table *table, const char *key_and_name)
{
    struct test_seat *seat = test_seat_connect(table);

    greeting_send(&seat->remote.channel, TABLE_PURPOSE);
    test_seat_say(table, seat, "sit", key_and_name);
    test_seat_listen(seat);
    return seat;
}

START_TEST(no_two_people_at_a_table_have_one_name)
{
    static const char *const given[] = {"\n", "\nPlayer 3", "\n", "\nPlayer"};
    static const char *const shown[] = {"Player", "Player 3", "Player 4", "Player 5"};
    struct test_table *table = test_table_new(hall, MODE_CREW, 1);
    struct test_seat *seats[4];

    for (int32_t id = 0; id < 4; id++)
        seats[id] = sit_as(table, given[id]);
    for (int32_t id = 0; id < 4; id++)
        ck_assert_str_eq(seats[3]->roster.seats[id].name, shown[id]);
    test_seat_free(seats[0]);
    seats[0] = sit_as(table, given[0]);
    ck_assert_str_eq(seats[0]->roster.seats[seats[0]->roster.own].name, "Player");
    for (int32_t id = 0; id < 4; id++)
        test_seat_free(seats[id]);
    test_table_free(table);
}
END_TEST

/* Runs a tick, and compares what the seat has been told with what it knew. */
static void expect_news(struct test_table *table, struct test_seat *seat, const char *words)
{
    struct roster before = seat->roster;
    struct text news = {0};

    test_table_run(table, SEATS(seat), 1);
    roster_describe_change(&before, &seat->roster, &news);
    ck_assert_str_eq(text_string(&news), words);
    text_free(&news);
}

START_TEST(comings_and_goings_are_news_to_the_others)
{
    struct test_table *table = test_table_new(hall, MODE_CREW, 1);
    struct test_seat *ada = test_seat_sit(table, "Ada");

    start_round(table, SEATS(ada));

    struct test_seat *bob = test_seat_sit(table, "Bob");
    expect_news(table, ada, "Bob has joined.");
    expect_news(table, ada, "");
    test_seat_free(bob);
    table_serve(&table->table);
    expect_news(table, ada, "Bob has lost the link.");
    bob = test_seat_sit(table, "Bob");
    expect_news(table, ada, "Bob is back.");
    test_seat_say(table, bob, "leave", "");
    expect_news(table, ada, "Bob has left.");
    test_seat_free(bob);
    test_seat_free(ada);
    test_table_free(table);
}
END_TEST

SUITE(bots_follow_wait_and_go_and_the_replay_verifies, a_bot_lures_when_called_and_rescues_unasked,
      roles_go_round_and_a_match_ends, a_newcomer_who_could_only_seek_waits_for_the_next_round,
      a_seat_is_held_for_a_minute_and_no_longer,
      a_flood_nonsense_another_version_and_a_fifth_are_sent_away,
      no_two_people_at_a_table_have_one_name, comings_and_goings_are_news_to_the_others)
