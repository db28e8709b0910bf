/* The pen, and the panels and menus that are written with it. */
#include <string.h>

#include "support/picture.h"
#include "support/suite.h"
#include "view/legend.h"
#include "view/menu.h"
#include "view/panel.h"

static struct picture *blank(int32_t width, int32_t height)
{
    struct picture *picture = picture_new("@>\n", 1);

    canvas_reset(&picture->canvas, width, height);
    return picture;
}

START_TEST(prose_wraps_and_stays_in_its_box)
{
    struct picture *picture = blank(10, 5);
    struct pen pen = pen_in(&picture->canvas, (struct box){1, 1, 7, 3}, PAPER_NIGHT);

    pen_prose(&pen, INK_TEXT, "a thief unmistakably in the night");
    ck_assert_str_eq(picture_text(picture), "          \n"
                                            " a thief  \n"
                                            " unmista  \n"
                                            " kably    \n"
                                            "          \n");
    picture_free(picture);
}
END_TEST

START_TEST(only_printable_ascii_lands)
{
    struct picture *picture = blank(40, 1);
    struct pen pen = pen_in(&picture->canvas, canvas_box(&picture->canvas), PAPER_NIGHT);

    pen_print(&pen, INK_TEXT, "%s", "Caf\xc3\xa9 %s \x1b[2J\x07\xc2\x9b\xff");
    ASSERT_SHOWN(picture_text(picture), "Cafe %s ");
    for (int32_t x = 0; x < 40; x++)
        ck_assert(picture->canvas.cells[x].glyph >= ' ' && picture->canvas.cells[x].glyph <= '~');
    picture_free(picture);
}
END_TEST

START_TEST(key_hints_that_do_not_fit_are_left_out_whole)
{
    struct picture *picture = blank(20, 1);
    struct pen pen = pen_in(&picture->canvas, canvas_box(&picture->canvas), PAPER_NIGHT);
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "c", "paint");
    key_hints_add(&keys, "f", "light");
    key_hints_add(&keys, "r", "run");
    pen_keys(&pen, &keys);
    ck_assert_str_eq(picture_text(picture), "c paint  f light    \n");
    picture_free(picture);
}
END_TEST

START_TEST(a_tall_panel_scrolls)
{
    struct picture *picture = blank(30, 8);
    struct panel panel = {.title = "Tall",
                          .width = 20,
                          .write = panel_write_prose,
                          .subject = "one\ntwo\nthree\nfour\nfive",
                          .keys = &(struct key_hints){.count = 0}};

    ck_assert_int_eq(panel_draw(&picture->canvas, &panel), 2);
    ASSERT_SHOWN(picture_text(picture), "down for more");
    ck_assert_ptr_null(strstr(picture_text(picture), "four"));
    panel.scroll = 2;
    panel_draw(&picture->canvas, &panel);
    ASSERT_SHOWN(picture_text(picture), "five");
    ck_assert_ptr_null(strstr(picture_text(picture), "more"));
    picture_free(picture);
}
END_TEST

START_TEST(a_panel_leaves_the_players_row_clear)
{
    struct picture *picture = blank(80, 24);
    struct panel panel = {.title = "Hint",
                          .width = 40,
                          .write = panel_write_prose,
                          .subject = "one\ntwo\nthree",
                          .keys = &(struct key_hints){.count = 0}};

    for (panel.avoided_row = 1; panel.avoided_row <= 20; panel.avoided_row++) {
        canvas_reset(&picture->canvas, 80, 24);
        panel_draw(&picture->canvas, &panel);
        ASSERT_SHOWN(picture_text(picture), "three");
        ck_assert_int_eq(picture->canvas.cells[panel.avoided_row * 80 + 40].paper, PAPER_NIGHT);
    }
    picture_free(picture);
}
END_TEST

START_TEST(the_help_fits_an_ordinary_screen)
{
    struct picture *picture = blank(80, 24);
    struct panel panel = {.title = "Help",
                          .width = 74,
                          .write = legend_write_glyphs,
                          .keys = &(struct key_hints){.count = 0}};

    ck_assert_int_eq(panel_draw(&picture->canvas, &panel), 0);
    ASSERT_SHOWN(picture_text(picture), "(G heard through a wall");
    ASSERT_SHOWN(picture_text(picture), "~  water: loud, washes");
    panel.write = legend_write_hunters;
    ck_assert_int_eq(panel_draw(&picture->canvas, &panel), 0);
    ASSERT_SHOWN(picture_text(picture), "The Ghost");
    picture_free(picture);
}
END_TEST

START_TEST(a_menu_skips_headings_wraps_and_turns_pages)
{
    struct picture *picture = blank(60, 20);
    struct menu menu = {.title = "List", .if_empty = "Nothing yet."};

    menu_draw(&picture->canvas, &menu);
    ASSERT_SHOWN(picture_text(picture), "Nothing yet.");
    ck_assert_int_eq(menu_value(&menu), -1);
    menu_add_heading(&menu, "All");
    for (int32_t i = 0; i < 20; i++)
        menu_add(&menu, i, i == 19 ? "last" : "row", "detail", i == 19 ? "The end." : "");
    menu_move(&menu, 0);
    ck_assert_int_eq(menu_value(&menu), 0);
    menu_move(&menu, -1);
    ck_assert_int_eq(menu_value(&menu), 19);
    menu_draw(&picture->canvas, &menu);
    ASSERT_SHOWN(picture_text(picture), "> last");
    ASSERT_SHOWN(picture_text(picture), "The end.");
    ASSERT_SHOWN(picture_text(picture), "page 2 of 2");
    menu_move(&menu, 1);
    ck_assert_int_eq(menu_value(&menu), 0);
    menu_clear(&menu);
    picture_free(picture);
}
END_TEST

SUITE(prose_wraps_and_stays_in_its_box, only_printable_ascii_lands,
      key_hints_that_do_not_fit_are_left_out_whole, a_tall_panel_scrolls,
      a_panel_leaves_the_players_row_clear, the_help_fits_an_ordinary_screen,
      a_menu_skips_headings_wraps_and_turns_pages)
