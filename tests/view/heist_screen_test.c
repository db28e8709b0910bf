/* What the screen shows of prizes, keys, passages and a house that notices. */
#include "support/suite.h"
#include "support/test_screen.h"

#define AT(x, y) ((struct point){(x), (y)})

static const char *after(struct test_screen *screen, const char *script)
{
    test_screen_act(screen, script);
    return test_screen_draw(screen);
}

static void expect(struct test_screen *screen, struct point tile, const char *glyphs)
{
    ck_assert_msg(test_screen_shows(screen, tile, glyphs), "no '%s' at %d:%d in\n%s", glyphs,
                  tile.x, tile.y, test_screen_text(screen));
}

START_TEST(keys_whose_names_begin_alike_differ_in_letter_and_colour)
{
    struct test_screen *screen =
        test_screen_new("########\n#@kk%%>#\n########\n[things]\n2:1 key=brass\n3:1 "
                        "key=bronze\n4:1 lock=bronze\n5:1 lock=brass\n",
                        1);

    ASSERT_SHOWN(test_screen_draw(screen), "kbkr%r%b");
    ck_assert_int_eq(test_screen_cells(screen, AT(2, 1))->ink,
                     test_screen_cells(screen, AT(5, 1))->ink);
    ck_assert_int_ne(test_screen_cells(screen, AT(2, 1))->ink,
                     test_screen_cells(screen, AT(3, 1))->ink);
    ASSERT_SHOWN(after(screen, "move e 2"), "Key br");
    ASSERT_SHOWN(test_screen_text(screen), "You have the bronze key.");
    ASSERT_SHOWN(test_screen_text(screen), "e unlock");
    test_screen_free(screen);
}
END_TEST

START_TEST(optional_loot_and_a_secret_door_show_only_once_found)
{
    struct test_screen *screen =
        test_screen_new("light: dark\n##########\n#@...$.?!#\n#>.......#\n##########\n", 1);

    test_screen_draw(screen);
    expect(screen, AT(8, 1), "$$");
    expect(screen, AT(5, 1), ". ");
    expect(screen, AT(7, 1), "##");
    ck_assert_int_eq(test_screen_cells(screen, AT(7, 1))->ink, INK_WALL);
    screen->x_ray = true;
    test_screen_draw(screen);
    expect(screen, AT(5, 1), "$ ");
    expect(screen, AT(7, 1), "?#");
    screen->x_ray = false;
    after(screen, "face e\nlight on\nwait 0.2\nlight off");
    expect(screen, AT(5, 1), "$ ");
    expect(screen, AT(7, 1), "[?");
    test_screen_free(screen);
}
END_TEST

START_TEST(an_unknown_plan_must_be_explored)
{
    struct test_screen *screen =
        test_screen_new("plan: unknown\n#########\n#@..+..>#\n#########\n", 1);

    test_screen_draw(screen);
    expect(screen, AT(4, 1), "[]");
    expect(screen, AT(6, 1), "  ");
    after(screen, "move e 3");
    expect(screen, AT(7, 1), "EX");
    test_screen_free(screen);
}
END_TEST

START_TEST(being_seen_to_hide_is_told_only_while_inside)
{
    struct test_screen *screen = test_screen_new("light: lit\n[map]\n"
                                                 "######################\n"
                                                 "#@H.................S#\n"
                                                 "#...................>#\n"
                                                 "######################\n"
                                                 "[enemies]\nS1: post facing=w\n",
                                                 1);

    ASSERT_SHOWN(after(screen, "move s\nmove e\nmove n"), "They saw you go in!");
    ck_assert_ptr_null(strstr(after(screen, "move e"), "They saw you go in!"));
    test_screen_free(screen);
}
END_TEST

START_TEST(a_note_a_hiding_place_and_a_keyhole_show)
{
    struct test_screen *screen = test_screen_new(
        "#########\n#H@n.+.>#\n#########\n[things]\n3:1 text=\"Tom dozes.\"\n[rooms]\n2:1 Pantry\n",
        1);

    ASSERT_SHOWN(test_screen_draw(screen), "Pantry");
    expect(screen, AT(3, 1), "n ");
    ASSERT_SHOWN(after(screen, "move w"), "@H");
    ASSERT_SHOWN(test_screen_text(screen), "hidden");
    ASSERT_SHOWN(after(screen, "move e 3\nwait 5"), "at the keyhole");
    expect(screen, AT(5, 1), "[o");
    test_screen_free(screen);
}
END_TEST

START_TEST(footprints_show_until_they_dry_and_a_forgery_stays)
{
    struct test_screen *screen = test_screen_new("##########\n#@~...!.>#\n##########\n", 1);

    after(screen, "move e 5");
    expect(screen, AT(4, 1), ".;");
    ASSERT_SHOWN(after(screen, "wait 2"), "e forge copy");
    ASSERT_SHOWN(after(screen, "use\nwait 1"), "Forging ===");
    after(screen, "wait 20\nmove e\nwait 0.4");
    expect(screen, AT(4, 1), ". ");
    expect(screen, AT(6, 1), "f ");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_find_and_the_alarm_are_told_and_the_designer_sees_the_search)
{
    struct test_screen *screen = test_screen_new("##############################\n"
                                                 "#>...+@!..+.........1......G2#\n"
                                                 "#....#....#..................#\n"
                                                 "##############################\n"
                                                 "[things]\n7:1 name=\"the pearls\"\n"
                                                 "[enemies]\nG1: name=\"Old Tom\" route=2,8:2\n",
                                                 1);
    const struct frame *frame = screen->session.memory.frame;

    ASSERT_SHOWN(test_screen_draw(screen), "House calm");
    ASSERT_SHOWN(after(screen, "move e\nwait 1.6"), "You have the pearls.");
    test_screen_act(screen, "move w 3\nuse");
    while (frame->alarm == ALARM_CALM && frame->tick < 2000)
        test_screen_act(screen, "wait 0.05");
    ASSERT_SHOWN(test_screen_draw(screen), "Old Tom misses the pearls.  The house grows uneasy.");
    ASSERT_SHOWN(test_screen_text(screen), "House uneasy");
    canvas_reset(&screen->canvas, 40, 20);
    ASSERT_SHOWN(test_screen_draw(screen), "Old Tom misses the pearls.");
    canvas_reset(&screen->canvas, 80, 24);
    tile_set_put(&screen->session.memory.frame->search, AT(15, 2), true);
    test_screen_draw(screen);
    ck_assert(!test_screen_shows(screen, AT(15, 2), ".*"));
    screen->x_ray = true;
    test_screen_draw(screen);
    ck_assert_int_eq(test_screen_cells(screen, AT(15, 2))->paper, PAPER_CHOSEN);
    test_screen_free(screen);
}
END_TEST

START_TEST(finds_that_come_together_are_each_told_and_marked)
{
    struct test_screen *screen =
        test_screen_new("############\n#@..$$...G>#\n############\n[things]\n"
                        "4:1 name=\"a chalice\"\n5:1 name=\"an urn\"\n"
                        "[enemies]\nG1: name=Wick post facing=e\n",
                        1);
    struct frame *frame = screen->round->frame;

    frame->event_count = 2;
    for (int32_t i = 0; i < 2; i++)
        frame->events[i] = (struct event){EVENT_EVIDENCE, 0, AT(4 + i, 1), EVIDENCE_LOOT, 0};
    round_memory_add(&screen->session.memory, frame);
    ASSERT_SHOWN(test_screen_draw(screen), "?!?!");
    ASSERT_SHOWN(after(screen, "wait 1.5"), "Wick misses the chalice.");
    ASSERT_SHOWN(after(screen, "wait 1"), "Wick misses the urn.");
    test_screen_free(screen);
}
END_TEST

START_TEST(six_thieves_differ_in_character_and_ink)
{
    const struct frame_player player = {0};

    for (int32_t a = 0; a < THIEF_INKS; a++) {
        ck_assert_int_ne(look_of_thief(a, &player).left, look_of_shadow().left);
        for (int32_t b = 0; b < a; b++) {
            ck_assert_int_ne(look_of_thief(a, &player).right, look_of_thief(b, &player).right);
            ck_assert_int_ne(look_of_thief(a, &player).ink, look_of_thief(b, &player).ink);
        }
    }
}
END_TEST

SUITE(keys_whose_names_begin_alike_differ_in_letter_and_colour,
      optional_loot_and_a_secret_door_show_only_once_found, an_unknown_plan_must_be_explored,
      being_seen_to_hide_is_told_only_while_inside, a_note_a_hiding_place_and_a_keyhole_show,
      footprints_show_until_they_dry_and_a_forgery_stays,
      a_find_and_the_alarm_are_told_and_the_designer_sees_the_search,
      finds_that_come_together_are_each_told_and_marked, six_thieves_differ_in_character_and_ink)
