#include <string.h>

#include "support/suite.h"
#include "support/test_screen.h"
#include "view/debrief.h"
#include "view/overview.h"

/* Plays a script to a loss, and checks what the debrief would say. */
static void expect_verdict(const char *map, const char *script, const char *reason_part,
                           const char *advice_part)
{
    struct test_screen *screen = test_screen_new(map, 1);
    const struct round_memory *memory = &screen->session.memory;
    struct text reason = {0};
    struct text advice = {0};

    test_screen_act(screen, script);
    test_screen_act(screen, "wait 120");
    ck_assert_int_eq(memory->frame->status, STATUS_LOST);
    capture_cause_explain(&memory->cause[memory->frame->culprit], memory->level, memory->frame,
                          &reason, &advice);
    ASSERT_SHOWN(text_string(&reason), reason_part);
    ASSERT_SHOWN(text_string(&advice), advice_part);
    text_free(&reason);
    text_free(&advice);
    test_screen_free(screen);
}

#define HALL(row) \
    "##################\n#................#\n" row "#...............>#\n##################\n"
#define WATCHING "[enemies]\nS1: post facing=w\n"

static const char hall[] = HALL("#.@...........S..#\n") WATCHING;

START_TEST(stillness_in_the_open_only_buys_time)
{
    expect_verdict(
        hall, "",
        "The Seeker S1 caught you. It saw you for 17.4 s from 12 m: lit, still, camo 90%.",
        "only buy time");
}
END_TEST

START_TEST(moving_is_blamed)
{
    expect_verdict(hall, "move n\nwait 1\nmove s\nwait 1\nmove n\nwait 1\nmove s\nwait 1\nmove n",
                   "lit, moving", "Freeze");
}
END_TEST

START_TEST(the_wrong_paint_is_blamed)
{
    expect_verdict("light: lit\nheadstart: 5\n" HALL("#.@~..........S..#\n") WATCHING,
                   "move e\nmove w", "still, camo 20%", "Paint before");
}
END_TEST

START_TEST(a_lamp_is_blamed)
{
    expect_verdict(HALL("#*@...........S..#\n") WATCHING, "", "from 12 m: lit", "Keep to the dark");
}
END_TEST

START_TEST(the_flashlight_is_blamed)
{
    expect_verdict("light: dark\n" HALL("#.@...........S..#\n") WATCHING, "light on",
                   "flashlight on, still, camo 0%", "Switch the flashlight off");
}
END_TEST

START_TEST(a_bump_is_blamed)
{
    expect_verdict(HALL("#.@S.............#\n") "[enemies]\nS1: post facing=e\n", "move e",
                   "You touched", "never on it");
}
END_TEST

START_TEST(the_noise_that_drew_a_guard_is_named)
{
    expect_verdict("light: dark\n" HALL("#.@....G.........#\n") "[enemies]\nG1: post facing=e\n",
                   "run e", "The Guard G1 brought you down. It heard you running", "Walk when");
    expect_verdict("light: dark\n#########\n#@__G__>#\n#########\n[enemies]\nG1: post facing=e\n",
                   "move e", "It heard your footsteps", "Mind the floor");
}
END_TEST

START_TEST(the_ghost_names_stillness_and_the_light)
{
    static const char crypt[] = HALL("#.@...........W..#\n");

    expect_verdict(crypt, "", "You had kept still too long", "Keep moving");
    expect_verdict(crypt, "face w\nlight on\nwait 20", "The Ghost W1", "Your b");
}
END_TEST

static const char *debrief_of(struct test_screen *screen)
{
    const struct round_memory *memory = &screen->session.memory;
    struct debrief debrief = {
        memory, score_round(rules_newest(), memory->level, DIFFICULTY_NORMAL, memory->frame),
        "normal, seed 1", "A new best.", &(struct key_hints){.count = 0}};

    canvas_reset(&screen->canvas, screen->canvas.width, screen->canvas.height);
    debrief_draw(&screen->canvas, &debrief);
    return test_screen_text(screen);
}

START_TEST(a_win_shows_the_route_and_the_parts_of_the_score)
{
    static const char *const parts[] = {
        "A CLEAN GETAWAY", "#ooooo@#", "Loot, 1 taken", "0:02 against par 0:30", "never spotted",
        "Difficulty",      "Score",    "A new best.",   "normal, seed 1"};
    struct test_screen *screen = test_screen_new("par: 30\n########\n#@.$..>#\n########\n", 1);

    test_screen_act(screen, "move e 2\nwait 1.5\nmove e 3");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        ASSERT_SHOWN(debrief_of(screen), parts[i]);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_loss_shows_the_tension_climbing_and_fits_the_least_screen)
{
    struct test_screen *screen = test_screen_new(hall, 1);

    test_screen_act(screen, "move e 2\nwait 60");
    ASSERT_SHOWN(debrief_of(screen), "CAUGHT");
    ASSERT_SHOWN(test_screen_text(screen), "!@S");
    ASSERT_SHOWN(test_screen_text(screen), ":|||");
    canvas_reset(&screen->canvas, LEAST_COLUMNS, LEAST_ROWS);
    ASSERT_SHOWN(debrief_of(screen), "Freeze when a cone falls on you.");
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

SUITE(stillness_in_the_open_only_buys_time, moving_is_blamed, the_wrong_paint_is_blamed,
      a_lamp_is_blamed, the_flashlight_is_blamed, a_bump_is_blamed,
      the_noise_that_drew_a_guard_is_named, the_ghost_names_stillness_and_the_light,
      a_win_shows_the_route_and_the_parts_of_the_score,
      a_loss_shows_the_tension_climbing_and_fits_the_least_screen, a_long_route_shrinks_to_fit,
      the_overview_shows_only_what_is_known)
