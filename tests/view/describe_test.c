#include "view/describe.h"

#include "support/suite.h"
#include "support/test_screen.h"
#include "view/overview.h"

static const char house[] = "light: dark\n"
                            "###############\n"
                            "#@______G+...$#\n"
                            "#________#....#\n"
                            "#>_______#..S.#\n"
                            "###############\n"
                            "[enemies]\nG1: post facing=w\nS1: post\n";

START_TEST(the_words_give_hunters_light_and_ways_out_and_nothing_unseen)
{
    struct test_screen *screen = test_screen_new(house, 1);
    struct text words = {0};

    test_screen_act(screen, "move e 2");
    describe_surroundings(&screen->session.memory, &words);
    ck_assert_str_eq(words.data, "Guard 5 m east, calm, facing west. Dark wood. Watched: east. "
                                 "Ways out: door 6 m east. Loot 10 m east.");
    test_screen_act(screen, "move e");
    describe_surroundings(&screen->session.memory, &words);
    ASSERT_SAYS(words, "Guard 4 m east, calm, has you in view.");
    text_free(&words);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_houses_picture_fits_any_box_and_shows_no_hunter)
{
    struct test_screen *screen = test_screen_new(house, 1);

    for (struct box box = {1, 1, 0, 0}; box.width < 40; box.width++, box.height = box.width / 3) {
        canvas_reset(&screen->canvas, 80, 24);
        overview_draw_house(&screen->canvas, box, screen->level);
        ck_assert_ptr_null(strpbrk(test_screen_text(screen), "GS"));
        ck_assert(box.width < 9 || strchr(test_screen_text(screen), '$'));
        box_fill(&screen->canvas, box, PAPER_NIGHT);
        ck_assert_uint_eq(strspn(test_screen_text(screen), " \n"), 81 * 24);
    }
    test_screen_free(screen);
}
END_TEST

SUITE(the_words_give_hunters_light_and_ways_out_and_nothing_unseen,
      a_houses_picture_fits_any_box_and_shows_no_hunter)
