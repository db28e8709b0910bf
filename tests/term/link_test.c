#include <string.h>

#include "base/random.h"
#include "support/suite.h"
#include "term/link.h"

enum { MS = 1000, SECOND = 1000 * MS, FRAME_US = 50 * MS };

/* A game at one end of a wire and a terminal at the other, a millisecond at a time. */
struct wire {
    int64_t round_trip_us, jitter_us, byte_us;
    int32_t frame_bytes, jump_bytes; /* each frame, and every tenth second */
    bool mute;
    int64_t frozen_from_us, frozen_until_us;

    struct link link;
    struct random random;
    int64_t now_us, busy_until_us;
    int64_t arrivals[LINK_MOST_QUESTIONS];
    int32_t in_flight, questions, stalls;
    int64_t stalled_us;
};

static void send_bytes(struct wire *wire, int32_t bytes)
{
    if (wire->busy_until_us < wire->now_us)
        wire->busy_until_us = wire->now_us;
    wire->busy_until_us += bytes * wire->byte_us;
}

static void ask(struct wire *wire)
{
    int64_t jitter_us = random_below(&wire->random, (int32_t)(2 * wire->jitter_us + 1));

    send_bytes(wire, 4);
    link_asked(&wire->link, wire->now_us);
    wire->questions++;
    if (!wire->mute)
        wire->arrivals[wire->in_flight++] =
            wire->busy_until_us + wire->round_trip_us - wire->jitter_us + jitter_us;
}

static void deliver(struct wire *wire)
{
    if (wire->now_us >= wire->frozen_from_us && wire->now_us < wire->frozen_until_us)
        return;
    while (wire->in_flight > 0 && wire->arrivals[0] <= wire->now_us) {
        wire->in_flight--;
        memmove(wire->arrivals, wire->arrivals + 1, wire->in_flight * sizeof wire->arrivals[0]);
        link_answered(&wire->link, wire->now_us);
    }
}

static void run_until(struct wire *wire, int64_t end_us)
{
    for (; wire->now_us < end_us; wire->now_us += MS) {
        bool framing = wire->now_us % FRAME_US == 0 && wire->link.state != LINK_STALLED;
        int32_t bytes = wire->now_us % (10 * SECOND) == 0 ? wire->jump_bytes : wire->frame_bytes;

        if (framing) {
            send_bytes(wire, bytes);
            link_sent(&wire->link, bytes, wire->now_us);
        }
        deliver(wire);
        if (wire->now_us >= link_next_us(&wire->link) && link_stalls(&wire->link, wire->now_us)) {
            wire->stalls++;
            wire->stalled_us = wire->now_us;
        }
        if (link_should_ask(&wire->link, wire->now_us))
            ask(wire);
    }
}

static struct wire wire_of(int32_t round_trip_ms, int32_t jitter_ms, uint32_t seed)
{
    return (struct wire){.round_trip_us = round_trip_ms * MS,
                         .jitter_us = jitter_ms * MS,
                         .frame_bytes = 120,
                         .jump_bytes = 8000,
                         .link = {.watched = true, .at_risk = true},
                         .random = random_seeded(seed, 0),
                         .now_us = 10 * SECOND};
}

START_TEST(lag_and_jitter_are_no_stall)
{
    static const int32_t links[][2] = {{0, 0}, {200, 50}, {200, 150}, {600, 150}, {1500, 100}};

    for (uint32_t i = 0; i < COUNT_OF(links); i++) {
        struct wire wire = wire_of(links[i][0], links[i][1], i);

        run_until(&wire, 610 * SECOND);
        ck_assert_int_eq(wire.stalls, 0);
        ck_assert_int_ge(wire.questions, 600 * 4);
        ck_assert_int_le(wire.questions, 600 * 6);
    }
}
END_TEST

START_TEST(a_slow_line_is_no_stall)
{
    static const int32_t lines[][3] = {{1042, 35, 1900}, {260, 100, 8000}, {140, 120, 8000}};

    for (uint32_t i = 0; i < COUNT_OF(lines); i++) {
        struct wire wire = wire_of(200, 40, i);

        wire.byte_us = lines[i][0];
        wire.frame_bytes = lines[i][1];
        wire.jump_bytes = lines[i][2];
        run_until(&wire, 310 * SECOND);
        ck_assert_msg(wire.stalls == 0, "%d stalls on line %u", wire.stalls, i);
    }
}
END_TEST

START_TEST(a_line_that_falls_ever_further_behind_stalls)
{
    struct wire wire = wire_of(50, 0, 0);

    wire.byte_us = 1042;
    wire.frame_bytes = 70;
    wire.jump_bytes = 1000;
    run_until(&wire, 30 * SECOND);
    ck_assert_int_ge(wire.stalls, 1);
}
END_TEST

START_TEST(a_freeze_is_seen_within_three_quarters_of_a_second)
{
    for (uint32_t i = 0; i < 200; i++) {
        struct wire wire = wire_of(i % 2 ? 200 : 1, i % 2 ? 50 : 0, i);

        wire.frozen_from_us = 11 * SECOND + (int64_t)i * 53 * MS;
        wire.frozen_until_us = wire.frozen_from_us + 10 * SECOND;
        run_until(&wire, wire.frozen_until_us + 3 * SECOND);
        ck_assert_int_eq(wire.stalls, 1);
        ck_assert_int_le(wire.stalled_us - wire.frozen_from_us, 750 * MS);
        ck_assert(link_admits_key(&wire.link, wire.now_us));
    }
}
END_TEST

static struct wire stalled_wire(void)
{
    struct wire wire = wire_of(200, 0, 0);

    wire.frozen_from_us = 12 * SECOND;
    wire.frozen_until_us = 22 * SECOND;
    run_until(&wire, 13 * SECOND);
    ck_assert_int_eq(wire.stalls, 1);
    wire.link.watched = false;
    return wire;
}

START_TEST(keys_are_late_until_a_question_asked_after_the_thaw_is_answered)
{
    struct wire wire = stalled_wire();
    int32_t questions = wire.questions;

    ck_assert(!link_admits_key(&wire.link, wire.now_us));
    run_until(&wire, 22 * SECOND);
    ck_assert_int_eq(wire.questions, questions);
    ck_assert_int_eq(link_next_us(&wire.link), INT64_MAX);
    ck_assert(!link_admits_key(&wire.link, wire.now_us));
    run_until(&wire, 22 * SECOND + 150 * MS);
    ck_assert(!link_admits_key(&wire.link, wire.now_us));
    run_until(&wire, 22 * SECOND + 250 * MS);
    ck_assert(link_admits_key(&wire.link, wire.now_us));
    ck_assert_int_eq(wire.questions, questions + 1);
}
END_TEST

START_TEST(a_lost_answer_does_not_lock_the_player_out)
{
    struct wire wire = stalled_wire();

    for (int64_t now_us = 30 * SECOND; now_us <= 32 * SECOND; now_us += 500 * MS)
        ck_assert(!link_admits_key(&wire.link, now_us));
    ck_assert(link_admits_key(&wire.link, 32 * SECOND + 500 * MS));
    ck_assert(link_admits_key(&wire.link, 60 * SECOND));
}
END_TEST

START_TEST(a_link_that_gets_longer_for_good_stalls_once)
{
    struct wire wire = wire_of(20, 0, 0);

    run_until(&wire, 15 * SECOND);
    wire.round_trip_us = 900 * MS;
    run_until(&wire, 60 * SECOND);
    ck_assert_int_eq(wire.stalls, 1);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_left_alone)
{
    struct wire wire = wire_of(0, 0, 0);

    wire.mute = true;
    run_until(&wire, 70 * SECOND);
    ck_assert_int_eq(wire.questions, 2);
    ck_assert_int_eq(wire.stalls, 0);
    ck_assert(link_admits_key(&wire.link, wire.now_us));
    ck_assert_int_lt(link_linger_us(&wire.link), wire.now_us);
    ck_assert_int_eq(link_next_us(&wire.link), INT64_MAX);
}
END_TEST

START_TEST(nothing_is_asked_unless_the_link_is_watched)
{
    struct wire wire = wire_of(200, 0, 0);

    wire.link.watched = false;
    run_until(&wire, 20 * SECOND);
    ck_assert_int_eq(wire.questions, 0);
    ck_assert_int_eq(link_next_us(&wire.link), INT64_MAX);
}
END_TEST

START_TEST(out_of_danger_questions_follow_only_a_key)
{
    struct wire wire = wire_of(200, 0, 0);

    wire.link.at_risk = false;
    run_until(&wire, 70 * SECOND);
    ck_assert_int_le(wire.questions, 2);

    int32_t before = wire.questions;
    ck_assert(link_admits_key(&wire.link, wire.now_us));
    run_until(&wire, 130 * SECOND);
    ck_assert_int_eq(wire.questions - before, 5);

    wire.frozen_from_us = wire.now_us;
    wire.frozen_until_us = INT64_MAX;
    run_until(&wire, 140 * SECOND);
    wire.link.at_risk = true;
    run_until(&wire, 140 * SECOND + 700 * MS);
    ck_assert_int_eq(wire.stalls, 1);
}
END_TEST

SUITE(out_of_danger_questions_follow_only_a_key, lag_and_jitter_are_no_stall,
      a_slow_line_is_no_stall, a_line_that_falls_ever_further_behind_stalls,
      a_freeze_is_seen_within_three_quarters_of_a_second,
      keys_are_late_until_a_question_asked_after_the_thaw_is_answered,
      a_lost_answer_does_not_lock_the_player_out, a_link_that_gets_longer_for_good_stalls_once,
      a_terminal_that_never_answers_is_left_alone, nothing_is_asked_unless_the_link_is_watched)
