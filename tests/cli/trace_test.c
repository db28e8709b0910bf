/* What `sim` prints. People script against it, so fields may be added but never renamed. */
#include <stdlib.h>
#include <string.h>

#include "format/json.h"
#include "support/levels.h"
#include "support/recorded.h"
#include "support/sandbox.h"
#include "support/suite.h"

static const char two_rooms[] = "########\n"
                                "#@..$>.#\n"
                                "########\n"
                                "#G.S.W.#\n"
                                "########\n";

START_TEST(a_line_has_the_documented_fields)
{
    struct level *level = level_from(two_rooms);
    struct frame *frame = frame_new(level);
    struct text line = {0};

    frame->tick = 41;
    frame->player = (struct frame_player){
        .at = {4, 1}, .facing = DIR_S, .blend = 20, .moving = true, .health = 3, .pebbles = 2};
    frame->enemies[0] = (struct frame_enemy){.at = {1, 3},
                                             .facing = 8,
                                             .state = STATE_IDLE,
                                             .meter = FIXED_ONE * 5 / 16,
                                             .in_view = true,
                                             .target = {6, 3},
                                             .armed = true,
                                             .ammo = 1};
    frame->enemies[1] = (struct frame_enemy){.at = {3, 3},
                                             .facing = 15,
                                             .state = STATE_PATROL,
                                             .meter = FIXED_ONE / 2000,
                                             .target = NOWHERE};
    frame->enemies[2] =
        (struct frame_enemy){.at = {5, 3}, .state = STATE_HIGH_AGGRESSION, .target = NOWHERE};
    frame->events[frame->event_count++] =
        (struct event){EVENT_NOISE, BY_PLAYER, {4, 1}, NOISE_RUN, 8};
    json_write_frame(level, rules_of_version(1), DIFFICULTY_NORMAL, frame, &line);
    ck_assert_str_eq(
        line.data,
        "{\"tick\":41,\"status\":\"playing\",\"tension\":0.3125000,"
        "\"player\":{\"x\":4,\"y\":1,\"facing\":90,\"blend\":20,\"moving\":true,"
        "\"flashlight\":false,\"health\":3,\"loot\":0,\"lit\":false,\"pebbles\":2,\"key\":false},"
        "\"enemies\":[{\"id\":\"G1\",\"kind\":\"guard\",\"x\":1,\"y\":3,\"facing\":180,"
        "\"state\":\"idle\",\"suspicion\":0.3125000,\"in_view\":true,\"target\":[6,3],"
        "\"armed\":true,\"ammo\":1,\"striking\":false},"
        "{\"id\":\"S1\",\"kind\":\"seeker\",\"x\":3,\"y\":3,\"facing\":337.5,"
        "\"state\":\"patrol\",\"suspicion\":0.0005000,\"in_view\":false,\"target\":null,"
        "\"armed\":false,\"ammo\":0,\"striking\":false},"
        "{\"id\":\"W1\",\"kind\":\"ghost\",\"x\":5,\"y\":3,\"facing\":0,"
        "\"state\":\"high_aggression\",\"suspicion\":0.0000000,\"in_view\":false,\"target\":null,"
        "\"armed\":false,\"ammo\":0,\"striking\":false}],"
        "\"events\":[{\"type\":\"noise\",\"x\":4,\"y\":1,\"by\":\"player\",\"kind\":\"run\","
        "\"reach\":8}]}\n");
    text_free(&line);
    free(frame);
    level_free(level);
}
END_TEST

static struct sandbox box;

/* What `sim` prints, which the caller frees. It must succeed however the round ends. */
static char *trace_of(const char *map, const char *script, const char *options)
{
    struct text trace = {0};

    sandbox_write(&box, "map", map);
    sandbox_write(&box, "script", script);
    ck_assert_int_eq(
        sandbox_run(&box, &trace, "./footpad sim \"$BOX/map\" %s <\"$BOX/script\"", options), 0);
    return text_release(&trace);
}

/* Asserts that the lines count the ticks from 0, and returns the last. */
static struct span last_line(const char *trace, int32_t *tick)
{
    struct span line = {0};

    *tick = -1;
    for (struct span rest = span_of(trace); rest.length;) {
        char *start = string_printf("{\"tick\":%d,", ++*tick);
        ASSERT_QUIETLY(!line.at || span_starts(span_after(line, strcspn(line.at, ",")),
                                               ",\"status\":\"playing\""),
                       "the trace goes on after the round, at tick %d", *tick);
        line = span_cut(&rest, "\n");
        ASSERT_QUIETLY(span_starts(line, start), "tick %d is missing", *tick);
        free(start);
    }
    return line;
}

/* Returns the last tick. */
static int32_t expect_ending(const char *map, const char *script, const char *words)
{
    char *trace = trace_of(map, script, "");
    char *last = trace_of(map, script, "--last");
    int32_t tick = 0;

    ck_assert_str_eq(last_line(trace, &tick).at, last);
    ck_assert_msg(strstr(last, words), "no '%s' in %s", words, last);
    free(last);
    free(trace);
    return tick;
}

START_TEST(there_is_a_line_for_each_tick_until_the_script_or_the_round_ends)
{
    box = sandbox_open();
    ck_assert_int_eq(expect_ending(CORRIDOR_MAP, "", "\"status\":\"playing\""), 0);
    ck_assert_int_eq(expect_ending(CORRIDOR_MAP, "wait 1.01\n", "\"status\":\"playing\""), 21);
    ck_assert_int_lt(expect_ending(CORRIDOR_MAP, "move e 4\nwait 60\n", "\"status\":\"won\""),
                     1200);
    ck_assert_int_lt(expect_ending("#@...S#\n", "light on\nwait 60\n", "\"status\":\"lost\""),
                     1200);
    sandbox_close(&box);
}
END_TEST

START_TEST(moving_lasts_for_1400_ms_after_a_step)
{
    box = sandbox_open();
    expect_ending(CORRIDOR_MAP, "move e &\nwait 1.35\n", "\"moving\":true");
    expect_ending(CORRIDOR_MAP, "move e &\nwait 1.45\n", "\"moving\":false");
    sandbox_close(&box);
}
END_TEST

static bool traces_agree(const char *options, const char *others)
{
    static const char hall[] = "goal: survive 99\n"
                               "################\n"
                               "#@=1....2.....3#\n"
                               "#.=4..S.5.....6#\n"
                               "################\n";
    char *first = trace_of(hall, "wait 20\n", options);
    char *second = trace_of(hall, "wait 20\n", others);
    bool agree = strcmp(first, second) == 0;

    free(first);
    free(second);
    return agree;
}

START_TEST(the_round_is_on_normal_with_seed_1_unless_told)
{
    box = sandbox_open();
    ck_assert(traces_agree("", "--seed 1 --difficulty normal"));
    ck_assert(!traces_agree("", "--seed 2"));
    ck_assert(!traces_agree("", "--difficulty hard"));
    ck_assert(!traces_agree("", "--omniscient"));
    sandbox_close(&box);
}
END_TEST

SUITE(a_line_has_the_documented_fields,
      there_is_a_line_for_each_tick_until_the_script_or_the_round_ends,
      moving_lasts_for_1400_ms_after_a_step, the_round_is_on_normal_with_seed_1_unless_told)
