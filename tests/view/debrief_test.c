#include <string.h>

#include "support/suite.h"
#include "support/test_screen.h"
#include "view/debrief.h"
#include "view/overview.h"
#include "view/timeline.h"

/* Plays a script to a loss, and checks what the debrief would say. */
static void expect_verdict(const char *map, const char *script, const char *reason_part,
                           const char *advice_part)
{
    struct test_screen *screen = test_screen_new(map, 1);
    const struct round_memory *memory = &screen->session.memory;
    struct text reason = {0};
    struct text advice = {0};
    struct text proof = {0};

    test_screen_act(screen, script);
    test_screen_act(screen, "wait 120");
    ck_assert_int_eq(memory->frame->status, STATUS_LOST);
    capture_cause_explain(memory->cause, memory->level, memory->frame, &reason);
    what_if_explain(session_what_if(&screen->session), &advice, &proof);
    if (advice.length == 0)
        text_add(&advice, capture_cause_advice(memory->cause, memory->level, memory->frame));
    ASSERT_SHOWN(text_string(&reason), reason_part);
    ASSERT_SHOWN(text_string(&advice), advice_part);
    text_free(&reason);
    text_free(&advice);
    text_free(&proof);
    test_screen_free(screen);
}

/* The advice, followed by hand, must win. */
static void expect_win(const char *map, const char *script)
{
    struct test_screen *screen = test_screen_new(map, 1);

    test_screen_act(screen, script);
    ck_assert_int_eq(screen->round->frame->status, STATUS_WON);
    ck_assert(!screen->round->frame->spotted);
    test_screen_free(screen);
}

#define HALL(row) \
    "##################\n#................#\n" row "#...............>#\n##################\n"
#define WATCHING "[enemies]\nS1: post facing=w\n"

static const char hall[] = HALL("#.@...........S..#\n") WATCHING;

/* A Seeker looks down on a passage that must be crossed. */
#define CROSSING(row)                                                     \
    "############################\n"                                      \
    "#############S##############\n"                                      \
    "########...........#########\n"                                      \
    "########...........#########\n"                                      \
    "########...........#########\n"                                      \
    "########...........#########\n"                                      \
    "########...........#########\n" row "############################\n" \
    "[enemies]\nS1: post facing=s\n"

START_TEST(where_no_one_change_helps_none_is_claimed)
{
    expect_verdict(hall, "",
                   "The Seeker caught you. You were seen for 17.4 s from 12 m: lit, still, camo "
                   "90%. The hunt lasted 2.",
                   "Try another way in");
}
END_TEST

START_TEST(worn_paint_is_blamed_only_where_paint_would_have_helped)
{
    static const char dry[] = CROSSING("#@~....................>####\n");

    expect_verdict(dry, "move e 20", "lit, moving, camo 2", "Fresh paint would have saved you");
    expect_win(dry, "move e 3\npaint\nmove e 19");
    expect_verdict(CROSSING("#@~~~~~~~~~~~~~~~~~~~~~>####\n"), "move e 20", "moving in water",
                   "west as the cone fell on you");
}
END_TEST

START_TEST(a_lamp_is_blamed)
{
    expect_verdict(HALL("#*@...........S..#\n") WATCHING, "", "from 12 m: lit",
                   "Putting out that lamp");
    expect_win(HALL("#*@>..........S..#\n") WATCHING, "use\nwait 60\nmove e");
}
END_TEST

START_TEST(the_flashlight_is_blamed)
{
    expect_verdict("light: dark\n" HALL("#.@...........S..#\n") WATCHING, "light on",
                   "flashlight on, still, camo 0%", "Keeping the flashlight off");
}
END_TEST

START_TEST(a_way_out_of_the_cone_is_found)
{
    expect_verdict(CROSSING("####>..@................####\n"), "", "lit, still",
                   "1 step west as the cone fell on you");
}
END_TEST

START_TEST(a_catch_at_the_mouth_of_a_crawlway_is_explained)
{
    expect_verdict(HALL("#.^@..........S..#\n") WATCHING, "light on\nwait 3.5\nmove w",
                   "mouth of a crawlway", "");
}
END_TEST

START_TEST(a_bump_is_named)
{
    expect_verdict(HALL("#.@S.............#\n") "[enemies]\nS1: post facing=e\n", "move e",
                   "The two of you collided", "");
}
END_TEST

START_TEST(the_noise_that_drew_a_guard_is_named)
{
    static const char dark[] =
        "light: dark\n" HALL("#.@....G.........#\n") "[enemies]\nG1: post facing=e\n";

    expect_verdict(dark, "run e", "The Guard brought you down, having heard you running at 0:00",
                   "Walking instead of running");
    expect_verdict(dark, "wait 3\nknock", "heard your knock at 0:03", "Making no noise");
}
END_TEST

START_TEST(the_find_that_brought_a_hunter_is_named)
{
    expect_verdict("#########################\n#@!....................S#\n#>#######################"
                   "\n#########################\n"
                   "[things]\n2:1 name=\"the pearls\"\n[enemies]\nS1: name=Maud post facing=w\n",
                   "move e\nwait 2\nmove w", "Maud caught you, having found the pearls gone at 0:0",
                   "");
}
END_TEST

START_TEST(hiding_in_view_is_named)
{
    expect_verdict(HALL("#H@...........G..#\n") "[enemies]\nG1: post facing=w\n",
                   "light on\nwait 2\nlight off\nmove w",
                   "Hiding failed, as you were seen going in.", "");
}
END_TEST

START_TEST(what_brought_the_hunter_is_blamed_and_not_the_touch_that_ended_it)
{
    struct test_screen *screen = test_screen_new(HALL("#.@$..........S..#\n"), 1);
    const struct level *level = screen->level;
    struct frame *frame = screen->round->frame;
    struct capture_cause cause = {0};
    struct text reason = {0};

    frame->tick = 9 * TICKS_PER_SECOND;
    frame->culprit = 0;
    frame->enemies[0].meter = FIXED_ONE;
    frame->events[0] = (struct event){EVENT_EVIDENCE, 0, {5, 2}, EVIDENCE_FOOTPRINTS, 0};
    frame->events[1] = (struct event){EVENT_EVIDENCE, 0, {3, 2}, EVIDENCE_LOOT, 0};
    frame->events[2] = (struct event){EVENT_BUMP, 0, {2, 2}, 0, 0};
    frame->event_count = 3;
    capture_cause_gather(&cause, level, &screen->session.memory.log, frame, 0);
    capture_cause_explain(&cause, level, frame, &reason);
    ASSERT_SHOWN(reason.data, "followed your wet footprints and found the silver gone");
    ASSERT_SHOWN(capture_cause_advice(&cause, level, frame), "scene of the theft");
    text_free(&reason);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_long_hunt_is_timed_from_when_it_began)
{
    struct test_screen *screen = test_screen_new(
        "kit: health=9\n" HALL("#.@...........G..#\n") "[enemies]\nG1: post facing=w\n", 1);
    const struct round_memory *memory = &screen->session.memory;
    struct text reason = {0};
    struct text expected = {0};

    while (!memory->frame->spotted)
        session_tick(&screen->session);

    int32_t spotted = memory->frame->tick;
    test_screen_act(screen, "wait 120");
    ck_assert_int_gt(memory->frame->tick - spotted, 10 * TICKS_PER_SECOND);
    text_printf(&expected, "The hunt lasted %d.",
                (memory->frame->tick - spotted) / TICKS_PER_SECOND);
    capture_cause_explain(memory->cause, memory->level, memory->frame, &reason);
    ASSERT_SHOWN(reason.data, expected.data);
    text_free(&expected);
    text_free(&reason);
    test_screen_free(screen);
}
END_TEST

START_TEST(the_ghost_names_stillness_and_the_light)
{
    static const char crypt[] = HALL("#.@...........W..#\n");

    expect_verdict(crypt, "", "You had kept to one spot too long", "The beam in its face");
    expect_verdict("kit: battery=0\n" HALL("#.@...........W..#\n"), "", "The Ghost took",
                   "Your battery was flat");
}
END_TEST

static const char *debrief_of(struct test_screen *screen, int32_t medals_before)
{
    const struct round_memory *memory = &screen->session.memory;
    struct debrief debrief = {
        .memory = memory,
        .rules = rules_newest(),
        .score = score_round(rules_newest(), memory->level, DIFFICULTY_NORMAL, memory->frame),
        .medals_before = medals_before,
        .is_scored = true,
        .what_if = session_what_if(&screen->session),
        .setup = "normal, seed 1",
        .standing = "A new best.",
        .keys = &(struct key_hints){.count = 0},
    };

    canvas_reset(&screen->canvas, screen->canvas.width, screen->canvas.height);
    debrief_draw(&screen->canvas, &debrief);
    return test_screen_text(screen);
}

START_TEST(a_win_shows_the_route_and_the_parts_of_the_score)
{
    static const char *const parts[] = {
        "A CLEAN GETAWAY", "oooo@",           "Loot, 1 taken", "0:02 against par 0:30",
        "never spotted",   "Difficulty",      "Score",         "A new best.",
        "normal, seed 1",  "[*] Clean sweep", "new!",          "The house found nothing."};
    struct test_screen *screen = test_screen_new("par: 30\n########\n#@.$..>#\n########\n", 1);

    test_screen_act(screen, "move e 2\nwait 1.5\nmove e 3");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        ASSERT_SHOWN(debrief_of(screen, 0), parts[i]);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_win_shows_what_the_house_found_and_what_cost_each_medal)
{
    static const char *const always[] = {"[*] Unseen",           "[ ] Traceless",
                                         "prize gone at 0:0",    "1 left behind",
                                         "0:01 over par",        "Maud found the pearls gone",
                                         "The house grew uneasy"};
    struct test_screen *screen =
        test_screen_new("par: "
                        "1\n#########################\n#@!....................S#\n#>$##############"
                        "########\n#########################\n"
                        "[things]\n2:1 name=\"the pearls\"\n2:2 name=\"the jug\"\n[rooms]\n1:1 "
                        "Hall\n[enemies]\nS1: name=Maud post facing=w\n",
                        1);

    test_screen_act(screen, "move e\nwait 2\nmove w\nmove s");
    for (size_t i = 0; i < COUNT_OF(always); i++)
        ASSERT_SHOWN(debrief_of(screen, 0), always[i]);
    ASSERT_SHOWN(debrief_of(screen, 0), "Next: Traceless. Maud found");
    ASSERT_SHOWN(debrief_of(screen, medal_bit(MEDAL_TRACELESS)),
                 "Next: Clean sweep. You left the jug");
    canvas_reset(&screen->canvas, 40, 20);
    for (size_t i = 0; i < COUNT_OF(always); i++)
        ASSERT_SHOWN(debrief_of(screen, 0), always[i]);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_loss_shows_the_tension_climbing_and_fits_the_least_screen)
{
    struct test_screen *screen = test_screen_new(HALL("#*@...........S..#\n") WATCHING, 1);

    test_screen_act(screen, "wait 60");
    ASSERT_SHOWN(debrief_of(screen, 0), "CAUGHT");
    ASSERT_SHOWN(test_screen_text(screen), "@S");
    ASSERT_SHOWN(test_screen_text(screen), ":|||");
    canvas_reset(&screen->canvas, 40, 20);
    ASSERT_SHOWN(debrief_of(screen, 0), "Putting out that lamp");
    ASSERT_SHOWN(test_screen_text(screen), "@S");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_long_route_shrinks_to_fit)
{
    struct text map = {0};

    text_add(&map, "@");
    for (int32_t x = 0; x < 98; x++)
        text_add_char(&map, '.');
    text_add(&map, ">\n");

    struct test_screen *screen = test_screen_new(map.data, 1);
    test_screen_act(screen, "move e 99");
    overview_draw_route(&screen->canvas, (struct box){0, 0, 10, 3}, &screen->session.memory);
    ASSERT_SHOWN(test_screen_text(screen), "\nooooooooo@ ");
    test_screen_free(screen);
    text_free(&map);
}
END_TEST

/* Four rooms, the start in one corner. */
static struct test_screen *quartered_house(int32_t width, int32_t height)
{
    struct text map = {0};

    for (int32_t y = 0; y < height; y++, text_add_char(&map, '\n')) {
        for (int32_t x = 0; x < width; x++) {
            bool is_wall = x % (width - 1) == 0 || y % (height - 1) == 0 || x == 21 || y == 11;
            text_add(&map, is_wall ? "#" : y == 1 && x == 1 ? "@" : y == 1 && x == 2 ? ">" : ".");
        }
    }

    struct test_screen *screen = test_screen_new(map.data, 1);
    text_free(&map);
    return screen;
}

static void expect_every_wall(int32_t width, int32_t height)
{
    struct test_screen *screen = quartered_house(width, height);
    int32_t across = 0;
    int32_t down = 0;

    test_screen_act(screen, "move e");
    debrief_of(screen, 0);
    for (int32_t x = 0; x < 42; x++)
        across += screen->canvas.cells[4 * 80 + x].glyph == '#';
    for (int32_t y = 1; y < 23; y++)
        down += screen->canvas.cells[y * 80 + 8].glyph == '#';
    ck_assert_int_eq(across, 3);
    ck_assert_int_eq(down, 3);
    test_screen_free(screen);
}

START_TEST(every_wall_of_a_house_shows_at_80_by_24)
{
    expect_every_wall(40, 20);
    expect_every_wall(48, 24);
    expect_every_wall(62, 30);
}
END_TEST

START_TEST(a_ghosts_touches_are_in_the_log_and_on_the_timeline)
{
    struct test_screen *screen = test_screen_new(HALL("#.@...........W..#\n"), 1);
    struct timeline timeline = {.last_tick = 60 * TICKS_PER_SECOND};
    struct pen pen = pen_on_bar(&screen->canvas, 0, PAPER_PANEL);

    while (!round_is_over(screen->round)) {
        session_tick(&screen->session);
        timeline_add(&timeline, screen->session.memory.frame);
    }
    timeline_write(&pen, &timeline, 0, 60);
    ASSERT_SHOWN(test_screen_text(screen), "*");
    ASSERT_SHOWN(debrief_of(screen, 0), "The Ghost touched you");
    ck_assert_int_eq(screen->session.memory.log.total, 3);
    test_screen_free(screen);
}
END_TEST

START_TEST(the_overview_shows_only_what_is_known)
{
    struct test_screen *screen =
        test_screen_new("###########\n#@..+..G.$#\n#>..#.....#\n###########\n"
                        "[enemies]\nG1: post facing=e\n",
                        1);

    overview_draw(&screen->canvas, canvas_box(&screen->canvas), &screen->session.memory,
                  (struct point){1, 1});
    ASSERT_SHOWN(test_screen_text(screen), "#@..+....$#");
    test_screen_free(screen);
}
END_TEST

SUITE(hiding_in_view_is_named, what_brought_the_hunter_is_blamed_and_not_the_touch_that_ended_it,
      every_wall_of_a_house_shows_at_80_by_24, a_ghosts_touches_are_in_the_log_and_on_the_timeline,
      where_no_one_change_helps_none_is_claimed,
      worn_paint_is_blamed_only_where_paint_would_have_helped, a_lamp_is_blamed,
      the_flashlight_is_blamed, a_way_out_of_the_cone_is_found,
      a_catch_at_the_mouth_of_a_crawlway_is_explained, a_bump_is_named,
      the_noise_that_drew_a_guard_is_named, the_find_that_brought_a_hunter_is_named,
      a_long_hunt_is_timed_from_when_it_began, the_ghost_names_stillness_and_the_light,
      a_win_shows_the_route_and_the_parts_of_the_score,
      a_win_shows_what_the_house_found_and_what_cost_each_medal,
      a_loss_shows_the_tension_climbing_and_fits_the_least_screen, a_long_route_shrinks_to_fit,
      the_overview_shows_only_what_is_known)
