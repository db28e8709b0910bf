#include "view/speech.h"

#include <string.h>

#include "support/suite.h"
#include "support/test_screen.h"

static const char manor[] = "#################\n"
                            "#@..GG.?..!.$.k>#\n"
                            "#.n.H..#.g......#\n"
                            "#......^........#\n"
                            "#################\n"
                            "[things]\n"
                            "10:1 name=\"the Ashby pearls\"\n"
                            "12:1 name=\"a quite preposterously long silver epergne\"\n"
                            "2:2 text=\"Hello.\"\n"
                            "[rooms]\n"
                            "10:1 Vault\n"
                            "1:1 The porch\n"
                            "[enemies]\n"
                            "G1: name=\"Old Tom\" post carries=key:brass\n"
                            "G2: post carries=purse:30\n";

/* Lets that many ticks pass, with the events in the last. Returns what is then being said. */
static const char *said_after(struct test_screen *screen, int32_t ticks, const struct event *events,
                              int32_t count)
{
    struct frame *frame = screen->round->frame;

    while (ticks-- > 0) {
        frame->tick++;
        frame->event_count = ticks == 0 ? count : 0;
        for (int32_t i = 0; i < frame->event_count; i++)
            frame->events[i] = events[i];
        round_memory_add(&screen->session.memory, frame);
    }

    const char *line = round_memory_speech(&screen->session.memory);
    return line ? line : "";
}

static const char *cued_after(struct test_screen *screen, int32_t ticks, int32_t who, enum cue cue)
{
    return said_after(screen, ticks, &(struct event){EVENT_SPEECH, who, {4, 1}, (int32_t)cue, 0},
                      1);
}

static int32_t heard_after(struct test_screen *screen, int32_t ticks, int32_t who, enum cue cue)
{
    cued_after(screen, ticks, who, cue);
    return speech_topic(&screen->session.memory.speech.event);
}

START_TEST(every_topic_has_several_lines_that_fit)
{
    struct test_screen *screen = test_screen_new(manor, 1);

    for (int32_t topic = CUE_NONE + 1; topic < TOPIC_COUNT; topic++) {
        int32_t speakers = topic == CUE_GOSSIP || topic == TOPIC_EVIDENCE + EVIDENCE_SIGHTING;
        for (enum enemy_kind kind = ENEMY_SEEKER; kind < ENEMY_KIND_COUNT; kind++) {
            const char *const *lines = speech_lines(kind, topic);
            int32_t count = 0;
            for (; lines && lines[count]; count++) {
                struct text words = {0};
                naming_fill(lines[count], (struct subject){screen->level, {1, 0}, 0, 0}, true,
                            &words);
                ck_assert_msg(text_columns(words.data) <= SPEECH_MOST_COLUMNS, "%s", words.data);
                text_free(&words);
            }
            ck_assert(!lines || count >= 3);
            speakers += lines != NULL;
        }
        ck_assert_msg(speakers > 0, "nobody speaks on topic %d", topic);
    }
    test_screen_free(screen);
}
END_TEST

START_TEST(one_line_is_spoken_at_a_time_by_priority)
{
    struct test_screen *screen = test_screen_new("########\n#@..GG>#\n########\n", 1);

    ck_assert_int_eq(heard_after(screen, 1, 0, CUE_NOISE), CUE_NOISE);
    ck_assert_int_eq(heard_after(screen, 1, 1, CUE_SHRUG), CUE_NOISE);
    ck_assert_int_eq(heard_after(screen, 1, 1, CUE_GLIMPSE), CUE_NOISE);
    ck_assert_int_eq(heard_after(screen, 1, 1, CUE_SPOTTED), CUE_SPOTTED);
    ck_assert_int_eq(heard_after(screen, 1, 1, CUE_LOST), CUE_LOST);
    ck_assert_int_eq(heard_after(screen, 40, 0, CUE_SHRUG), CUE_SHRUG);
    test_screen_free(screen);
}
END_TEST

START_TEST(no_line_comes_twice_until_all_have_been_used)
{
    struct test_screen *screen = test_screen_new(manor, 1);
    struct text heard = {0};

    for (const char *const *line = speech_lines(ENEMY_GUARD, CUE_NOISE); *line; line++) {
        const char *said = cued_after(screen, 77, 0, CUE_NOISE);
        ck_assert_msg(!strstr(text_string(&heard), said), "'%s' again", said);
        text_printf(&heard, "%s\n", said);
    }
    text_free(&heard);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_find_is_named_and_the_alarm_and_the_orders_wait_their_turn)
{
    const struct event news[] = {{EVENT_EVIDENCE, 2, {10, 1}, EVIDENCE_PRIZE, 0},
                                 {EVENT_ALARM, 2, {9, 2}, ALARM_ALERT, ALARM_CALM},
                                 {EVENT_SPEECH, 1, {5, 1}, CUE_WATCH_EXIT, 0}};
    struct test_screen *screen = test_screen_new(manor, 1);

    ck_assert_int_eq(screen->round->frame->enemies[2].presence, PRESENCE_HIDDEN);
    ASSERT_SHOWN(said_after(screen, 1, news, 3), "he Ashby pearls");
    ck_assert_int_eq(heard_after(screen, 50, 0, CUE_SHRUG), TOPIC_ALERT);
    ck_assert_int_eq(heard_after(screen, 1, 0, CUE_SPOTTED), CUE_SPOTTED);
    ck_assert_int_eq(heard_after(screen, 50, 0, CUE_SHRUG), CUE_WATCH_EXIT);
    ck_assert_int_eq(heard_after(screen, 50, 0, CUE_SHRUG), TOPIC_ALERT);
    ASSERT_SHOWN(
        said_after(screen, 99, &(struct event){EVENT_EVIDENCE, 0, {12, 1}, EVIDENCE_LOOT, 0}, 1),
        "he silver");
    test_screen_free(screen);
}
END_TEST

/* All that G2 says in a long night. */
static struct text overhear(struct test_screen *screen)
{
    struct text heard = {0};

    for (int32_t i = 0; i < 24; i++) {
        const char *opening = cued_after(screen, 100, 1, CUE_GOSSIP);
        ck_assert_str_ne(opening, "");
        text_printf(&heard, "%s ", opening);
        text_printf(&heard, "%s\n", said_after(screen, 80, NULL, 0));
    }
    return heard;
}

START_TEST(gossip_tells_what_is_true_of_the_house)
{
    static const char *const truths[] = {"the Ashby pearls",
                                         "he vault",
                                         "Old Tom",
                                         "the brass key",
                                         "wall",
                                         "purse",
                                         "hole",
                                         "note"};
    struct test_screen *screen = test_screen_new(manor, 1);
    struct text heard = overhear(screen);

    for (size_t i = 0; i < COUNT_OF(truths); i++)
        ASSERT_SHOWN(heard.data, truths[i]);
    text_free(&heard);
    test_screen_free(screen);
}
END_TEST

START_TEST(gossip_leaves_out_what_is_no_longer_so_and_is_not_heard_from_afar)
{
    struct test_screen *screen = test_screen_new(manor, 1);
    struct frame *frame = screen->round->frame;

    ck_assert_str_eq(cued_after(screen, 1, 2, CUE_GOSSIP), "");
    frame->enemies[0].robbed = true;
    frame_fixtures(frame)[grid_fixture(&screen->level->grid, (struct point){10, 1})] =
        FIXTURE_CHANGED;

    struct text heard = overhear(screen);
    ck_assert(!strstr(heard.data, "pearls") && !strstr(heard.data, "brass"));
    text_free(&heard);
    test_screen_free(screen);
}
END_TEST

SUITE(every_topic_has_several_lines_that_fit, one_line_is_spoken_at_a_time_by_priority,
      no_line_comes_twice_until_all_have_been_used,
      a_find_is_named_and_the_alarm_and_the_orders_wait_their_turn,
      gossip_tells_what_is_true_of_the_house,
      gossip_leaves_out_what_is_no_longer_so_and_is_not_heard_from_afar)
