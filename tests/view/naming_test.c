#include "view/naming.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "support/suite.h"
#include "support/test_screen.h"
#include "view/news.h"

static void expect_words(const char *sections, const char *pattern, const char *words)
{
    char *map = string_printf("########\n#@!.!>S#\n########\n%s\n", sections);
    struct test_screen *screen = test_screen_new(map, 1);
    struct text out = {0};

    naming_fill(pattern, (struct subject){screen->level, {2, 1}, 0, 0}, false, &out);
    ck_assert_str_eq(text_string(&out), words);
    text_free(&out);
    test_screen_free(screen);
    free(map);
}

START_TEST(a_room_keeps_its_capital_only_if_it_is_a_proper_name)
{
    expect_words("[rooms]\n1:1 Landing stage", "Try $p", "Try the landing stage");
    expect_words("[rooms]\n1:1 Long Gallery", "Try $p", "Try the Long Gallery");
    expect_words("[rooms]\n1:1 Egyptian room", "Try $p", "Try the Egyptian room");
    expect_words("[rooms]\n1:1 Joy's kitchen", "Try $p", "Try Joy's kitchen");
    expect_words("[rooms]\n1:1 Your cell", "Try $p", "Try the cell");
    expect_words("[rooms]\n1:1 The mews", "Now. $p", "Now. The mews");
}
END_TEST

START_TEST(one_of_several_prizes_is_not_the_prize)
{
    expect_words("", "Who has had $t?", "Who has had a prize?");
}
END_TEST

START_TEST(a_name_that_begins_the_news_has_a_capital)
{
    struct test_screen *screen =
        test_screen_new("######\n#@>.S#\n######\n[enemies]\nS1: post name=\"an admirer\"\n", 1);
    struct text out = {0};

    news_add_name(screen->level, 0, &out);
    ck_assert_str_eq(text_string(&out), "An admirer");
    text_free(&out);
    test_screen_free(screen);
}
END_TEST

SUITE(a_room_keeps_its_capital_only_if_it_is_a_proper_name, one_of_several_prizes_is_not_the_prize,
      a_name_that_begins_the_news_has_a_capital)
