#include <locale.h>

#include "base/columns.h"
#include "base/grapheme.h"
#include "support/suite.h"

#define ACUTE "\314\201"

static void use_utf_8(void)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
}

static void assert_is(struct span span, const char *wanted)
{
    ck_assert_msg(span_is(span, wanted), "'%.*s', not '%s'", SPAN_ARGS(span), wanted);
}

START_TEST(wide_characters_take_two_columns_and_marks_none)
{
    use_utf_8();
    ck_assert_int_eq(columns_of(span_of("Zoë 真珠 e" ACUTE)), 10);
    ck_assert_int_eq(columns_of(span_of("น้ำ")), 2);
    ck_assert_int_eq(columns_of(span_of(ACUTE "a\033")), 3);
}
END_TEST

START_TEST(no_cut_falls_inside_a_grapheme)
{
    struct span rest = span_of("e" ACUTE "真珠");
    struct text padded = {0};

    use_utf_8();
    assert_is(columns_take(&rest, 2), "e" ACUTE);
    assert_is(columns_take(&rest, 3), "真");
    assert_is(rest, "珠");
    assert_is(columns_without_last(span_of("真e" ACUTE)), "真");
    assert_is(columns_without_last(span_of("")), "");
    columns_add_padded(&padded, "真", 4);
    assert_is(text_span(&padded), "真  ");
    text_free(&padded);
}
END_TEST

START_TEST(a_line_breaks_between_wide_characters_but_not_before_a_stop)
{
    static const char *const words[] = {"Tom", "「猫」", "だ。", "ok"};
    struct span rest = span_of("Tom「猫」だ。ok then");

    use_utf_8();
    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_is(columns_take_word(&rest), words[i]);
    assert_is(rest, " then");
}
END_TEST

START_TEST(nothing_that_drives_a_terminal_is_a_grapheme)
{
    struct span rest = span_of("\033\302\233\342\200\256\342\200\254\177");

    use_utf_8();
    while (rest.length)
        ck_assert_uint_eq(grapheme_take(&rest), '?');
}
END_TEST

SUITE(wide_characters_take_two_columns_and_marks_none, no_cut_falls_inside_a_grapheme,
      a_line_breaks_between_wide_characters_but_not_before_a_stop,
      nothing_that_drives_a_terminal_is_a_grapheme)
