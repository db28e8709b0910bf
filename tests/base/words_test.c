/* Spans, growing strings, characters, the names of keys, and the canvas. */
#include <stdlib.h>
#include <string.h>

#include "base/cell.h"
#include "base/key.h"
#include "base/unicode.h"
#include "support/suite.h"

#define BYTES(literal) ((struct span){literal, sizeof(literal) - 1})

START_TEST(spans_are_cut_trimmed_and_compared)
{
    static const char *const words[] = {"east", "west", NULL};
    struct span rest = span_of(" \tMove  e:3 ");

    ck_assert(span_is(span_word(&rest), "move"));
    ck_assert(span_has(rest, ";:") && !span_has(rest, ";="));
    ck_assert(span_is(span_trim(span_cut(&rest, "=:")), "e"));
    ck_assert(span_is(span_cut(&rest, ":"), "3") && rest.length == 0);
    ck_assert_uint_eq(span_word(&rest).length, 0);
    ck_assert(!span_starts((struct span){"west", 2}, "wes"));
    ck_assert_int_eq(span_lookup(span_of("WEST"), words), 1);
    ck_assert_int_eq(span_lookup(span_of("wes"), words), -1);
    rest = BYTES("a\0b:c");
    ck_assert_uint_eq(span_cut(&rest, ":").length, 3);
}
END_TEST

START_TEST(a_slip_is_one_edit_or_two_in_a_long_word)
{
    static const char *const words[] = {"goal", "headstart", "light", NULL};

    ck_assert_str_eq(span_nearest(span_of("gaol"), words), "goal");
    ck_assert_str_eq(span_nearest(span_of("Hedstrat"), words), "headstart");
    ck_assert_ptr_null(span_nearest(span_of("gate"), words));
    ck_assert_ptr_null(span_nearest(span_of("a word far too long to be any slip"), words));
}
END_TEST

START_TEST(numbers_are_whole_and_in_range)
{
    static const char *const bad[] = {"",   "-",  "+1",  "1x",
                                      " 1", "11", "-11", "99999999999999999999"};
    int32_t number = 0;
    uint64_t bits = 0;

    ck_assert(span_int32(span_of("-10"), -10, 10, &number));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!span_int32(span_of(bad[i]), -10, 10, &number), "'%s' passed", bad[i]);
    ck_assert_int_eq(number, -10);
    ck_assert(span_hex(span_of("ffffffffffffff0a"), &bits) && bits == UINT64_MAX - 0xf5);
    ck_assert(!span_hex(span_of("10000000000000000"), &bits) && !span_hex(span_of("g"), &bits));
}
END_TEST

START_TEST(text_grows_shrinks_and_is_handed_over)
{
    struct text text = {0};

    ck_assert_str_eq(text_string(&text), "");
    text_add(&text, "a");
    text_printf(&text, "%500d", 7);
    text_add_char(&text, '!');
    ck_assert_uint_eq(text.length, 502);
    ck_assert_str_eq(text.data + 499, " 7!");
    text_truncate(&text, 1);

    char *string = text_release(&text);
    ck_assert(strcmp(string, "a") == 0 && text.data == NULL);
    free(string);
    string = string_printf("%s-%d", "x", 2);
    ck_assert_str_eq(string, "x-2");
    free(string);
}
END_TEST

static void assert_decodes(struct span bytes, const char *wanted, bool is_text)
{
    struct text text = {0};

    ck_assert((unicode_decode(bytes, &text) == NULL) == is_text);
    ck_assert_str_eq(text_string(&text), wanted);
    text_free(&text);
}

START_TEST(every_encoding_that_editors_save_becomes_utf_8)
{
    assert_decodes(BYTES("\xef\xbb\xbfx\r\ny\rz\xc2\xa0\n"), "x\ny\nz \n", true);
    assert_decodes(BYTES("\xe9 \x93"), "\xc3\xa9 \xe2\x80\x9c", true);
    assert_decodes(BYTES("\xff\xfex\0\x3d\xd8\x7b\xdc"), "x\xf0\x9f\x91\xbb", true);
    assert_decodes(BYTES("\xfe\xff\0x\0\xe9"), "x\xc3\xa9", true);
    assert_decodes(BYTES("\xff\xfex\0\x3d\xd8y\0"), "x", false);
    assert_decodes(BYTES("\xff\xfex\0y"), "x", false);
    assert_decodes(BYTES("x\0y"), "x", false);
}
END_TEST

START_TEST(malformed_utf_8_is_read_a_byte_at_a_time)
{
    ck_assert_uint_eq(unicode_length(BYTES("\xf0\x9f\x91\xbb")), 1);
    ck_assert_uint_eq(unicode_length(BYTES("\xf0\x9f\x91")), 3);
    ck_assert_uint_eq(unicode_length(BYTES("\xe0\x80\xaf")), 3); /* overlong */
    ck_assert_uint_eq(unicode_length(BYTES("\xed\xa0\x80")), 3); /* a surrogate */
    ck_assert_uint_eq(unicode_length(BYTES("\xc3x")), 2);
}
END_TEST

START_TEST(no_control_character_survives)
{
    static const uint32_t characters[] = {'a', 0xe9, 0x2014, 0x2019, 0x201c, 0x4e2d, 27};
    struct text raw = {0};

    text_add(&raw, "\033[2J\t\x7f\xc2\x9b\xc3\xa9");
    unicode_add(&raw, 0x202e);

    char *shown = unicode_harmless(text_span(&raw));
    ck_assert_str_eq(shown, "^[[2J ^?<U+009B>\xc3\xa9<U+202E>");
    for (size_t i = 0; i < COUNT_OF(characters); i++)
        ck_assert_int_eq(unicode_to_ascii(characters[i]), "ae-'\"??"[i]);
    free(shown);
    text_free(&raw);
}
END_TEST

START_TEST(every_key_is_found_by_its_name)
{
    for (keycode key = ' '; key < KEYCODE_COUNT; key++) {
        struct key_name name = key_name(key);
        ASSERT_QUIETLY(key_named(span_of(name.text)) == key_fold(key), "%s", name.text);
    }

    struct key_name cap = key_cap(KEYCODE_ENTER);
    ck_assert_str_eq(cap.text, "Enter");
    ck_assert_int_eq(key_named(span_of("hyper")), KEYCODE_NONE);
}
END_TEST

START_TEST(a_canvas_clips_and_resets)
{
    struct canvas canvas = {0};
    struct cell mark = {'x', INK_GOOD, PAPER_PANEL};

    canvas_reset(&canvas, 2, 2);
    canvas_put(&canvas, 2, 0, mark);
    canvas_put(&canvas, 1, 1, mark);
    ck_assert(canvas.cells[2].glyph == ' ' && canvas.cells[3].glyph == 'x');
    canvas_reset(&canvas, 3, 3);
    ck_assert(canvas.cells[3].glyph == ' ' && canvas.cells[8].paper == PAPER_NIGHT);
    canvas_free(&canvas);
}
END_TEST

SUITE(spans_are_cut_trimmed_and_compared, a_slip_is_one_edit_or_two_in_a_long_word,
      numbers_are_whole_and_in_range, text_grows_shrinks_and_is_handed_over,
      every_encoding_that_editors_save_becomes_utf_8, malformed_utf_8_is_read_a_byte_at_a_time,
      no_control_character_survives, every_key_is_found_by_its_name, a_canvas_clips_and_resets)
