/* What the screen of one of a crew shows of the others. */
#include "support/levels.h"
#include "support/suite.h"
#include "support/tables.h"
#include "support/test_screen.h"
#include "view/overview.h"

/* The friend starts below the viewer. The sentry watches one tile of the long passage. */
static const char corner[] = "light: lit\n[map]\n"
                             "################\n"
                             "#@##############\n"
                             "#.##############\n"
                             "#.##############\n"
                             "#.##############\n"
                             "#.............>#\n"
                             "###########.####\n"
                             "###########.####\n"
                             "###########.####\n"
                             "###########S####\n"
                             "################\n"
                             "[enemies]\nS1: post facing=n\n";

static const char hall[] = "light: lit\n[map]\n"
                           "##############################\n"
                           "#@...........................#\n"
                           "#............................#\n"
                           "#...................W........#\n"
                           "#............................#\n"
                           "#...........................>#\n"
                           "##############################\n";

static void look_as_first_thief(struct test_screen *screen, struct round *crew)
{
    round_memory_add(&screen->session.memory, party_frame(crew, FIRST_THIEF));
}

START_TEST(the_overview_has_each_friends_digit)
{
    struct test_screen *screen = test_screen_new(corner, 1);
    struct round *crew = party_round(corner, CREW_OF(2), 1);

    party_act(crew, "2: move s 3\n2: move e 4");
    look_as_first_thief(screen, crew);
    canvas_reset(&screen->canvas, 16, 11);
    overview_draw(&screen->canvas, canvas_box(&screen->canvas), &screen->session.memory,
                  (struct point){0, 0});
    ASSERT_SHOWN(test_screen_text(screen), "#....2...");
    round_end(crew);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_cone_that_a_friend_can_see_is_drawn)
{
    const struct point watched = {11, 5};
    struct test_screen *screen = test_screen_new(corner, 1);
    struct round *crew = party_round(corner, CREW_OF(2), 1);

    look_as_first_thief(screen, crew);
    test_screen_draw(screen);
    ck_assert(!paper_is_watched(test_screen_cells(screen, watched)->paper));
    party_act(crew, "2: move s 3");
    look_as_first_thief(screen, crew);
    test_screen_draw(screen);
    ck_assert_int_eq(screen->session.memory.frame->enemies[0].presence, PRESENCE_HIDDEN);
    ck_assert(paper_is_watched(test_screen_cells(screen, watched)->paper));
    round_end(crew);
    test_screen_free(screen);
}
END_TEST

START_TEST(speech_keeps_clear_of_a_friend)
{
    struct test_screen *screen = test_screen_new(hall, 1);
    struct round *crew = party_round(hall, CREW_OF(2), 1);
    struct frame *frame = crew->frame;

    party_frame(crew, FIRST_THIEF);
    frame->events[0] = (struct event){EVENT_SPEECH, 0, frame->enemies[0].at, CUE_RAGE, 0};
    frame->event_count = 1;
    round_memory_add(&screen->session.memory, frame);
    test_screen_draw(screen);

    struct scene scene = test_screen_scene(screen);
    struct box alone = scene_speech_box(&scene);
    ck_assert_int_gt(alone.width, 0);

    struct point under = {screen->camera.origin.x + alone.x / TILE_COLUMNS + 1,
                          screen->camera.origin.y + alone.y - 1};
    frame->thieves[1].body.at = under;
    round_memory_preview(&screen->session.memory, frame);
    ck_assert_int_eq(camera_cell(&screen->camera, under).y, alone.y);

    struct box beside = scene_speech_box(&scene);
    ck_assert(beside.width > 0 && (beside.y != alone.y || beside.x > alone.x + TILE_COLUMNS));
    round_end(crew);
    test_screen_free(screen);
}
END_TEST

SUITE(the_overview_has_each_friends_digit, a_cone_that_a_friend_can_see_is_drawn,
      speech_keeps_clear_of_a_friend)
