#include <string.h>

#include "support/suite.h"
#include "support/test_screen.h"

static const char sentry[] = "name: The Sentry\npar: 1:10\n"
                             "#################\n"
                             "#@...........S.$#\n"
                             "#>..............#\n"
                             "#################\n"
                             "[enemies]\nS1: post facing=w\n";

START_TEST(the_bar_has_a_segment_for_each_whole_tenth)
{
    static const struct {
        fixed meter;
        const char *bar;
    } cases[] = {
        {0, "Tension .......... "},
        {HUNDREDTHS(10) - 1, "Tension .......... "},
        {HUNDREDTHS(10), "Tension |......... "},
        {HUNDREDTHS(39), "Tension |||....... "},
        {FIXED_ONE - 1, "Tension |||||||||. "},
        {FIXED_ONE, "Tension |||||||||| "},
        {HUNDREDTHS(120), "Tension |||||||||| "},
    };
    struct test_screen *screen = test_screen_new(sentry, 1);

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        screen->session.memory.frame->enemies[0].meter = cases[i].meter;
        ASSERT_SHOWN(test_screen_draw(screen), cases[i].bar);
    }
    test_screen_free(screen);
}
END_TEST

START_TEST(a_pebble_that_draws_no_guard_says_so)
{
    struct test_screen *screen = test_screen_new(
        "################\n#.@...........G#\n################\n[enemies]\nG1: post facing=e\n", 1);

    test_screen_act(screen, "face w\nthrow\n");
    ASSERT_SHOWN(test_screen_draw(screen), "No Guard came for the pebble.");
    test_screen_act(screen, "wait 3\nface e\nthrow\n");
    ck_assert_ptr_null(strstr(test_screen_draw(screen), "No Guard came"));
    test_screen_free(screen);
}
END_TEST

START_TEST(a_ghost_on_the_players_tile_and_a_burning_flashlight_show)
{
    struct test_screen *screen = test_screen_new("#####\n#@#W#\n#####\n", 1);
    struct frame *frame = screen->session.memory.frame;

    frame->enemies[0].at = frame->player.at;
    frame->player.flashlight = true;
    ASSERT_SHOWN(test_screen_draw(screen), "@W");
    ASSERT_SHOWN(test_screen_draw(screen), "Camo 95% light on");
    test_screen_free(screen);
}
END_TEST

START_TEST(everything_fits_the_least_screen)
{
    static const char *const parts[] = {
        "Loot 0/1",      "o2",          "+++", "0:00", "Tension ..........", "Camo 95% stone",
        "Battery =====", "Breath ====="};
    struct test_screen *screen = test_screen_new(sentry, 1);

    canvas_reset(&screen->canvas, 40, 20);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        ASSERT_SHOWN(test_screen_draw(screen), parts[i]);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_row_says_why_tension_rises)
{
    struct test_screen *screen = test_screen_new(sentry, 1);

    test_screen_act(screen, "wait 0.1");
    ASSERT_SHOWN(test_screen_draw(screen), "seen: lit, still, camo 95%");
    test_screen_act(screen, "move e");
    ASSERT_SHOWN(test_screen_draw(screen), "seen: lit, moving x3, camo 94%");
    test_screen_act(screen, "light on");
    ASSERT_SHOWN(test_screen_draw(screen), "seen: beam, moving x3, camo 0%");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_ghost_is_explained_and_speaks)
{
    struct test_screen *screen = test_screen_new("##################################\n"
                                                 "#>@.............................W#\n"
                                                 "##################################\n",
                                                 1);
    const struct frame_enemy *ghost = &screen->session.memory.frame->enemies[0];

    while (ghost->state != STATE_HIGH_AGGRESSION || ghost->meter < HUNDREDTHS(10))
        session_tick(&screen->session);
    ASSERT_SHOWN(test_screen_draw(screen), "dread: you lingered. Move on!");
    ASSERT_SHOWN(test_screen_text(screen), round_memory_speech(&screen->session.memory));
    while (!ghost->striking)
        session_tick(&screen->session);
    screen->notice = "A notice that is so long that it would leave no room for anything else.";
    ASSERT_SHOWN(test_screen_draw(screen), "It reaches! Light it!");
    while (ghost->striking)
        session_tick(&screen->session);
    ASSERT_SHOWN(test_screen_draw(screen), "A Ghost touched you.");
    test_screen_free(screen);
}
END_TEST

START_TEST(doings_show_their_progress_and_their_end)
{
    struct test_screen *screen = test_screen_new("#######\n#@k$.>#\n#######\n", 1);

    test_screen_act(screen, "move e");
    ASSERT_SHOWN(test_screen_draw(screen), "You have a key.");
    test_screen_act(screen, "paint &\nwait 0.75");
    ASSERT_SHOWN(test_screen_draw(screen), "Painting =====");
    test_screen_act(screen, "move e\nwait 0.5");
    ASSERT_SHOWN(test_screen_draw(screen), "Taking ====");
    test_screen_act(screen, "wait 1.5");
    ASSERT_SHOWN(test_screen_draw(screen), "Loot taken.");
    ASSERT_SHOWN(test_screen_text(screen), "Reach EX  Purse");
    test_screen_free(screen);
}
END_TEST

START_TEST(hide_and_seek_counts_down)
{
    struct test_screen *screen =
        test_screen_new("goal: survive 70\nheadstart: 5\n###\n#@#\n###\n", 1);

    ASSERT_SHOWN(test_screen_draw(screen), "Head start 0:05");
    test_screen_act(screen, "wait 6");
    ASSERT_SHOWN(test_screen_draw(screen), "Survive 1:09");
    ASSERT_SHOWN(test_screen_text(screen), "here they come");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_hud_keeps_near_the_house_in_a_large_window)
{
    struct test_screen *screen = test_screen_new(sentry, 1);

    canvas_reset(&screen->canvas, 160, 48);

    const char *text = test_screen_draw(screen);
    ck_assert_int_eq(strstr(text, "The Sentry") - text, 12 * 161 + 41);
    ck_assert_int_eq(strstr(text, "Tension") - text, 33 * 161 + 41);
    hud_draw_banner(&screen->canvas, &screen->level->grid, "Mind the step.", 15);
    text = test_screen_text(screen);
    ck_assert_int_eq(strstr(text, "Mind") - text, 32 * 161 + 41);
    test_screen_free(screen);
}
END_TEST

START_TEST(the_hud_says_what_use_would_do_and_what_the_paint_matches)
{
    struct test_screen *screen = test_screen_new("########\n#*@.:+>#\n#....###\n########\n", 1);

    ASSERT_SHOWN(test_screen_draw(screen), "e douse lamp");
    test_screen_act(screen, "move e 2");
    ASSERT_SHOWN(test_screen_draw(screen), "e open door");
    ASSERT_SHOWN(test_screen_text(screen), "% not carpet");
    test_screen_act(screen, "wait 3");
    ASSERT_SHOWN(test_screen_draw(screen), "on carpet, painted for stone");
    canvas_reset(&screen->canvas, 40, 20);
    ASSERT_SHOWN(test_screen_draw(screen), "% not carpet");
    test_screen_act(screen, "paint");
    ASSERT_SHOWN(test_screen_draw(screen), "% carpet");
    test_screen_act(screen, "use");
    ASSERT_SHOWN(test_screen_draw(screen), "e shut door");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_longest_paint_and_alarm_fit_in_80_columns)
{
    struct test_screen *screen = test_screen_new(
        "########\n#@.:$>G#\n#....###\n########\n[enemies]\nG1: post facing=e\n", 1);

    test_screen_act(screen, "move e 2");
    ASSERT_SHOWN(test_screen_draw(screen), "% not carpet House calm Battery =====  Breath");
    screen->session.memory.frame->alarm = ALARM_UNEASY;
    ASSERT_SHOWN(test_screen_draw(screen), "% not carpet House uneasy Battery ===== Breath =====");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_last_line_of_a_lost_round_names_the_culprit)
{
    struct test_screen *screen = test_screen_new(sentry, 1);

    test_screen_act(screen, "light on\nwait 30");
    ASSERT_SHOWN(test_screen_draw(screen), "The Seeker caught you.");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_rooms_name_is_whole_or_plainly_cut)
{
    struct test_screen *screen =
        test_screen_new("#######\n#@k$!>#\n#######\n[things]\n2:1 key=gold\n3:1 value=1000\n"
                        "[rooms]\n1:1 Abbot's best parlour\n",
                        1);

    test_screen_act(screen, "move e 2\nwait 2");
    canvas_reset(&screen->canvas, 52, 20);
    ASSERT_SHOWN(test_screen_draw(screen), "Abbot's best parlour ");
    canvas_reset(&screen->canvas, 40, 20);
    ASSERT_SHOWN(test_screen_draw(screen), "...  Prize");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_banner_keeps_clear_of_the_player)
{
    struct test_screen *screen = test_screen_new(sentry, 1);

    test_screen_draw(screen);
    hud_draw_banner(&screen->canvas, &screen->level->grid, "Mind the step.", 18);
    ck_assert_int_eq((strstr(test_screen_text(screen), "Mind") - screen->text.data) / 81, 1);
    test_screen_draw(screen);
    hud_draw_banner(&screen->canvas, &screen->level->grid, "Mind the step.", 3);
    ck_assert_int_eq((strstr(test_screen_text(screen), "Mind") - screen->text.data) / 81, 20);
    test_screen_free(screen);
}
END_TEST

SUITE(the_longest_paint_and_alarm_fit_in_80_columns,
      the_last_line_of_a_lost_round_names_the_culprit, a_rooms_name_is_whole_or_plainly_cut,
      the_hud_keeps_near_the_house_in_a_large_window,
      the_hud_says_what_use_would_do_and_what_the_paint_matches,
      a_pebble_that_draws_no_guard_says_so,
      a_ghost_on_the_players_tile_and_a_burning_flashlight_show,
      the_bar_has_a_segment_for_each_whole_tenth, everything_fits_the_least_screen,
      a_row_says_why_tension_rises, the_ghost_is_explained_and_speaks,
      doings_show_their_progress_and_their_end, hide_and_seek_counts_down,
      a_banner_keeps_clear_of_the_player)
