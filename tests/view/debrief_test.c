#include <string.h>

#include "support/picture.h"
#include "support/suite.h"
#include "view/debrief.h"
#include "view/overview.h"

/* Plays a script to a loss, and checks what the debrief would say. */
static void expect_verdict(const char *map, const char *script, const char *reason_part,
                           const char *advice_part)
{
    struct picture *picture = picture_new(map, 1);
    const struct story *story = &picture->bout.story;
    struct text reason = {0};
    struct text advice = {0};

    picture_act(picture, script);
    picture_act(picture, "wait 120");
    ck_assert_int_eq(story->frame->status, STATUS_LOST);
    evidence_explain(&story->evidence[story->frame->culprit], story->level, story->frame, &reason,
                     &advice);
    ASSERT_SHOWN(text_string(&reason), reason_part);
    ASSERT_SHOWN(text_string(&advice), advice_part);
    text_free(&reason);
    text_free(&advice);
    picture_free(picture);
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

static const char *debrief_of(struct picture *picture)
{
    const struct story *story = &picture->bout.story;
    struct debrief debrief = {
        story, score_round(&standard_rules, story->level, DIFFICULTY_NORMAL, story->frame),
        "normal, seed 1", "A new best.", &(struct key_hints){.count = 0}};

    canvas_reset(&picture->canvas, picture->canvas.width, picture->canvas.height);
    debrief_draw(&picture->canvas, &debrief);
    return picture_text(picture);
}

START_TEST(a_win_shows_the_route_and_the_parts_of_the_score)
{
    static const char *const parts[] = {
        "A CLEAN GETAWAY", "#ooooo@#", "Loot, 1 taken", "0:02 against par 0:30", "never spotted",
        "Difficulty",      "Score",    "A new best.",   "normal, seed 1"};
    struct picture *picture = picture_new("par: 30\n########\n#@.$..>#\n########\n", 1);

    picture_act(picture, "move e 2\nwait 1.5\nmove e 3");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        ASSERT_SHOWN(debrief_of(picture), parts[i]);
    picture_free(picture);
}
END_TEST

START_TEST(a_loss_shows_the_tension_climbing_and_fits_the_least_screen)
{
    struct picture *picture = picture_new(hall, 1);

    picture_act(picture, "move e 2\nwait 60");
    ASSERT_SHOWN(debrief_of(picture), "CAUGHT");
    ASSERT_SHOWN(picture_text(picture), "!@S");
    ASSERT_SHOWN(picture_text(picture), ":|||");
    canvas_reset(&picture->canvas, LEAST_COLUMNS, LEAST_ROWS);
    ASSERT_SHOWN(debrief_of(picture), "Freeze when a cone falls on you.");
    picture_free(picture);
}
END_TEST

START_TEST(a_long_route_shrinks_to_fit)
{
    struct text map = {0};

    text_add(&map, "@");
    for (int32_t x = 0; x < 98; x++)
        text_add_char(&map, '.');
    text_add(&map, ">\n");

    struct picture *picture = picture_new(map.data, 1);
    picture_act(picture, "move e 99");
    overview_draw_route(&picture->canvas, (struct box){0, 0, 10, 3}, &picture->bout.story);
    ASSERT_SHOWN(picture_text(picture), "\nooooooooo@ ");
    picture_free(picture);
    text_free(&map);
}
END_TEST

START_TEST(the_overview_shows_only_what_is_known)
{
    struct picture *picture = picture_new("###########\n#@..+..G.$#\n#>..#.....#\n###########\n"
                                          "[enemies]\nG1: post facing=e\n",
                                          1);

    overview_draw(&picture->canvas, canvas_box(&picture->canvas), &picture->bout.story,
                  (struct point){1, 1});
    ASSERT_SHOWN(picture_text(picture), "#@..+    $ ");
    picture_free(picture);
}
END_TEST

SUITE(stillness_in_the_open_only_buys_time, moving_is_blamed, the_wrong_paint_is_blamed,
      a_lamp_is_blamed, the_flashlight_is_blamed, a_bump_is_blamed,
      the_noise_that_drew_a_guard_is_named, the_ghost_names_stillness_and_the_light,
      a_win_shows_the_route_and_the_parts_of_the_score,
      a_loss_shows_the_tension_climbing_and_fits_the_least_screen, a_long_route_shrinks_to_fit,
      the_overview_shows_only_what_is_known)
