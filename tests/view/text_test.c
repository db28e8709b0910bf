/* The pen, and the panels and menus that are written with it. */
#include <string.h>

#include "base/alloc.h"
#include "support/suite.h"
#include "support/test_screen.h"
#include "view/legend.h"
#include "view/line_edit.h"
#include "view/menu.h"
#include "view/panel.h"

static struct test_screen *blank(int32_t width, int32_t height)
{
    struct test_screen *screen = test_screen_new("@>\n", 1);

    canvas_reset(&screen->canvas, width, height);
    return screen;
}

START_TEST(prose_wraps_and_stays_in_its_box)
{
    struct test_screen *screen = blank(10, 5);
    struct pen pen = pen_in(&screen->canvas, (struct box){1, 1, 7, 3}, PAPER_NIGHT);

    pen_prose(&pen, INK_TEXT, "a thief unmistakably in the night");
    ck_assert_str_eq(test_screen_text(screen), "          \n"
                                               " a thief  \n"
                                               " unmista  \n"
                                               " kably    \n"
                                               "          \n");
    test_screen_free(screen);
}
END_TEST

START_TEST(only_printable_ascii_lands)
{
    struct test_screen *screen = blank(40, 1);
    struct pen pen = pen_in(&screen->canvas, canvas_box(&screen->canvas), PAPER_NIGHT);

    pen_print(&pen, INK_TEXT, "%s", "Caf\xc3\xa9 %s \x1b[2J\x07\xc2\x9b\xff");
    ASSERT_SHOWN(test_screen_text(screen), "Cafe %s ");
    for (int32_t x = 0; x < 40; x++)
        ck_assert(screen->canvas.cells[x].glyph >= ' ' && screen->canvas.cells[x].glyph <= '~');
    test_screen_free(screen);
}
END_TEST

START_TEST(key_hints_that_do_not_fit_are_left_out_whole)
{
    struct test_screen *screen = blank(20, 1);
    struct pen pen = pen_in(&screen->canvas, canvas_box(&screen->canvas), PAPER_NIGHT);
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "c", "paint");
    key_hints_add(&keys, "f", "light");
    key_hints_add(&keys, "r", "run");
    pen_keys(&pen, &keys);
    ck_assert_str_eq(test_screen_text(screen), "c paint  f light    \n");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_tall_panel_scrolls)
{
    struct test_screen *screen = blank(30, 7);
    struct panel panel = {.title = "Tall",
                          .width = 20,
                          .write = panel_write_prose,
                          .subject = "one\ntwo\nthree\nfour\nfive",
                          .keys = &(struct key_hints){.count = 0}};

    ck_assert_int_eq(panel_draw(&screen->canvas, &panel), 2);
    ASSERT_SHOWN(test_screen_text(screen), "down for more");
    ck_assert_ptr_null(strstr(test_screen_text(screen), "four"));
    panel.scroll = 2;
    panel_draw(&screen->canvas, &panel);
    ASSERT_SHOWN(test_screen_text(screen), "five");
    ck_assert_ptr_null(strstr(test_screen_text(screen), "more"));
    test_screen_free(screen);
}
END_TEST

START_TEST(a_panel_leaves_the_players_row_clear)
{
    struct test_screen *screen = blank(80, 24);
    struct panel panel = {.title = "Hint",
                          .width = 40,
                          .write = panel_write_prose,
                          .subject = "one\ntwo\nthree",
                          .keys = &(struct key_hints){.count = 0}};

    for (panel.avoided_row = 1; panel.avoided_row <= 20; panel.avoided_row++) {
        canvas_reset(&screen->canvas, 80, 24);
        panel_draw(&screen->canvas, &panel);
        ASSERT_SHOWN(test_screen_text(screen), "three");
        ck_assert_int_eq(screen->canvas.cells[panel.avoided_row * 80 + 40].paper, PAPER_NIGHT);
    }
    test_screen_free(screen);
}
END_TEST

START_TEST(the_help_fits_an_ordinary_screen)
{
    struct test_screen *screen = blank(80, 24);
    struct panel panel = {.title = "Help",
                          .width = 74,
                          .write = legend_write_glyphs,
                          .subject = &(enum colors){COLORS_256},
                          .keys = &(struct key_hints){.count = 0}};

    ck_assert_int_eq(panel_draw(&screen->canvas, &panel), 0);
    ASSERT_SHOWN(test_screen_text(screen), "(G heard, not seen");
    ASSERT_SHOWN(test_screen_text(screen), "~  water: loud, washes");
    panel.write = legend_write_hunters;
    ck_assert_int_eq(panel_draw(&screen->canvas, &panel), 0);
    ASSERT_SHOWN(test_screen_text(screen), "The Ghost");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_menu_skips_headings_wraps_and_turns_pages)
{
    struct test_screen *screen = blank(60, 20);
    struct menu menu = {.title = "List", .if_empty = "Nothing yet."};

    menu_draw(&screen->canvas, &menu);
    ASSERT_SHOWN(test_screen_text(screen), "Nothing yet.");
    ck_assert_int_eq(menu_value(&menu), -1);
    menu_add_heading(&menu, "All");
    for (int32_t i = 0; i < 20; i++)
        menu_add(&menu, i, i == 19 ? "last" : "row", "detail", i == 19 ? "The end." : "");
    menu_move(&menu, 0);
    ck_assert_int_eq(menu_value(&menu), 0);
    menu_move(&menu, -1);
    ck_assert_int_eq(menu_value(&menu), 19);
    menu_draw(&screen->canvas, &menu);
    ASSERT_SHOWN(test_screen_text(screen), "> last");
    ASSERT_SHOWN(test_screen_text(screen), "The end.");
    ASSERT_SHOWN(test_screen_text(screen), "page 2 of 2");
    menu_move(&menu, 1);
    ck_assert_int_eq(menu_value(&menu), 0);
    menu_clear(&menu);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_narrow_panel_wraps_its_keys_and_loses_none)
{
    struct test_screen *screen = blank(24, 12);
    struct key_hints keys = {.count = 0};
    struct panel panel = {
        .title = "Keys", .width = 60, .write = panel_write_prose, .subject = "Hm.", .keys = &keys};

    key_hints_add(&keys, "p", "resume");
    key_hints_add(&keys, "m", "overview");
    key_hints_add(&keys, "q", "quit");
    panel_draw(&screen->canvas, &panel);
    ASSERT_SHOWN(test_screen_text(screen), "| p resume  m overview |\n| q quit ");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_narrow_menu_keeps_its_labels_and_gives_the_whole_detail_below)
{
    struct test_screen *screen = blank(40, 20);
    struct menu menu = {.title = "List"};

    menu_add(&menu, 0, "The Vicarage", "2310  1:05  normal  2031-01-31 12:00", "");
    menu_draw(&screen->canvas, &menu);
    ASSERT_SHOWN(test_screen_text(screen), "> The Vicarage     2310  1:05  normal  \n");
    ASSERT_SHOWN(test_screen_text(screen), "2031-01-31");
    ck_assert(point_equal(screen->canvas.cursor, (struct point){1, 2}));
    menu_clear(&menu);
    menu_add(&menu, 0, "Continue", "A name with no gaps that is too long for its row", "");
    menu_draw(&screen->canvas, &menu);
    ASSERT_SHOWN(test_screen_text(screen), "> Continue  A name with no gaps th...  \n");
    menu_clear(&menu);
    test_screen_free(screen);
}
END_TEST

START_TEST(a_line_is_edited_by_characters_in_any_script)
{
    static const keycode keys[] = {0x416,
                                   'o',
                                   0xEB,
                                   0x732B,
                                   'x',
                                   KEYCODE_LEFT,
                                   KEYCODE_BACKSPACE,
                                   KEYCODE_HOME,
                                   KEYCODE_DELETE,
                                   'Z',
                                   KEYCODE_TAB,
                                   KEYCODE_END};
    struct test_screen *screen = blank(10, 1);
    struct pen pen = pen_in(&screen->canvas, canvas_box(&screen->canvas), PAPER_NIGHT);
    struct text text = {0};
    struct line_edit edit = {.text = &text, .most_characters = 4};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        line_edit_press(&edit, keys[i]);
    ck_assert_str_eq(text_string(&text), "Zo\xe7\x8c\xab");
    line_edit_write(&pen, &edit);
    ck_assert_int_eq(screen->canvas.cursor.x, text_columns(text_string(&text)));
    text_free(&text);
    test_screen_free(screen);
}
END_TEST

SUITE(a_narrow_panel_wraps_its_keys_and_loses_none,
      a_narrow_menu_keeps_its_labels_and_gives_the_whole_detail_below,
      a_line_is_edited_by_characters_in_any_script, prose_wraps_and_stays_in_its_box,
      only_printable_ascii_lands, key_hints_that_do_not_fit_are_left_out_whole,
      a_tall_panel_scrolls, a_panel_leaves_the_players_row_clear, the_help_fits_an_ordinary_screen,
      a_menu_skips_headings_wraps_and_turns_pages)
