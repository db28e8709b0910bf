#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "support/suite.h"
#include "term/decoder.h"

#define E "\033"

enum { MS = 1000 };

static const struct {
    const char *bytes, *keys;
} cases[] = {
    {"aZ 5.", "a Z space 5 ."},
    {"\r\n\n\r\r\t\b\177", "enter enter enter enter tab backspace backspace"},
    {"\003\014\032\023\021\034", "^C ^L ^Z ^S ^Q"},
    {E "[A" E "[B" E "[C" E "[D", "up down right left"},
    {E "OA" E "OB" E "OC" E "OD", "up down right left"},
    {E "[1;5A" E "[1;2D" E "O2B", "up left down"},
    {E "[H" E "OH" E "[1~" E "[7~", "home home home home"},
    {E "[F" E "OF" E "[4~" E "[8~", "end end end end"},
    {E "[5~" E "[6~" E "[5;5~", "pgup pgdn pgup"},
    {E "Op" E "Oq" E "Ou" E "Oy" E "On" E "OM", "0 1 5 9 . enter"},
    {E "[E" E "OE" E "[G", "5 5 5"},
    {E "[[A" E "[[Ew", "w"},
    {E "OP" E "[15~" E "[24;2~" E "[2~" E "[3~" E "[Zw", "delete w"},
    {E "[7$w" E "[5^w", "w w"},
    {E "[0nw" E "[3n" E "[?10n" E "[0;1n", "answer w"},
    {E "[?62;4c" E "[12;40R" E "[I" E "[O" E "[?2004;1$y" E "[97;5uw", "w"},
    {E "[Masdw", "w"},
    {E "[<0;10;5M" E "[<32;11;5M" E "[<2;300;1m", "0/0@9,4 0/1@10,4 2/2@299,0"},
    {E "[<64;1;1M" E "[<65;1;1M" E "[<66;1;1M" E "[<0;1M" E "[<0;1;1;1Mw", "3/0@0,0 4/0@0,0 w"},
    {E "[99999999999999999999Aw", "w"},
    {E "]11;rgb:1d1d/aaaa/dddd\007w" E "]0;ask" E "\\w", "w w"},
    {E "P>|xterm(379)" E "\\" E "_Gi=1;OK" E "\\w", "w"},
    {E "]0;cut short" E "[Aw", "up w"},
    {E "[200~wasd\rq\003" E "[A" E "]" E E "[201~w", "w"},
    {E "[200~a" E "[0nb" E "[201~", "answer"},
    {"é€ц👻\302\240", "é € ц 👻 space"},
    {"\233\303w\340\200\257\302\233\342\200\256\342\200\254\355\240\200w", "w w"},
    {E "[200~ц" E "[201~", ""},
    {E "q" E E "[A", "esc q esc up"},
    {E "[1" E "[A" E "[1\003", "up ^C"},
};

static void add_key(struct text *keys, keycode key)
{
    text_add(keys, keys->length ? " " : "");
    if (key == DECODED_ANSWER)
        text_add(keys, "answer");
    else if (key < KEYCODE_ESCAPE && key != KEYCODE_TAB && key != KEYCODE_ENTER)
        text_printf(keys, "^%c", key + '@');
    else
        text_add(keys, key_name(key).text);
}

/* As the terminal does it: a lone Esc is given up only if its time comes before the next bytes. */
static void feed(struct decoder *decoder, struct span bytes, int64_t now_us, struct text *keys)
{
    if (decoder_escape_due(decoder, 0) <= now_us)
        add_key(keys, decoder_give_escape(decoder));
    while (bytes.length > 0) {
        keycode key = decoder_take(decoder, &bytes, now_us);
        struct mouse mouse = decoder->mouse;
        if (key == DECODED_MOUSE)
            text_printf(keys, "%s%d/%d@%d,%d", keys->length ? " " : "", (int)mouse.button,
                        (int)mouse.action, mouse.at.x, mouse.at.y);
        else if (key != KEYCODE_NONE)
            add_key(keys, key);
    }
}

static void assert_two_parts(struct span first, int64_t gap_us, const char *second,
                             const char *expected)
{
    struct decoder decoder = {0};
    struct text keys = {0};

    feed(&decoder, first, 5000 * MS, &keys);
    feed(&decoder, span_of(second), 5000 * MS + gap_us, &keys);
    ASSERT_QUIETLY(strcmp(text_string(&keys), expected) == 0, "cut at %zu: '%s', not '%s'",
                   first.length, text_string(&keys), expected);
    text_free(&keys);
}

START_TEST(bytes_give_the_same_keys_wherever_they_are_cut)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (size_t cut = 0; cut <= strlen(cases[i].bytes); cut++)
            assert_two_parts((struct span){cases[i].bytes, cut}, 100 * MS, cases[i].bytes + cut,
                             cases[i].keys);
}
END_TEST

START_TEST(a_lone_escape_waits_longer_on_a_longer_link)
{
    struct decoder decoder = {0};
    struct span bytes = span_of(E);

    ck_assert_int_eq(decoder_escape_due(&decoder, 0), INT64_MAX);
    ck_assert_int_eq(decoder_take(&decoder, &bytes, 1000 * MS), KEYCODE_NONE);
    ck_assert_int_eq(decoder_escape_due(&decoder, 0), 1120 * MS);
    ck_assert_int_eq(decoder_escape_due(&decoder, 200 * MS), 1320 * MS);
    ck_assert_int_eq(decoder_escape_due(&decoder, 3000 * MS), 1400 * MS);
    ck_assert_int_eq(decoder_give_escape(&decoder), KEYCODE_ESCAPE);
    ck_assert_int_eq(decoder_escape_due(&decoder, 0), INT64_MAX);
}
END_TEST

START_TEST(a_very_late_tail_is_never_a_stray_move)
{
    assert_two_parts(span_of(E), 900 * MS, "[Aw", "esc w");
    assert_two_parts(span_of(E), 900 * MS, "OAw", "esc w");
    assert_two_parts(span_of(E), 900 * MS, "[0n", "esc answer");
    assert_two_parts(span_of(E), 900 * MS, "[200~ddd" E "[201~w", "esc w");
    assert_two_parts(span_of(E), 900 * MS, "P", "esc P");
    assert_two_parts(span_of(E "["), 900 * MS, "A", "up");
}
END_TEST

START_TEST(nothing_cut_short_holds_the_keyboard_for_long)
{
    assert_two_parts(span_of(E "[12"), 2001 * MS, "8w", "8 w");
    assert_two_parts(span_of(E "]0;title"), 2001 * MS, "w", "w");
    assert_two_parts(span_of(E "[200~text"), 2900 * MS, "w", "");
    assert_two_parts(span_of(E "[200~text"), 3001 * MS, "w", "w");
    assert_two_parts(span_of(E "[200~text" E), 3001 * MS, "w", "w");
}
END_TEST

START_TEST(any_bytes_give_only_real_keys_and_leave_it_working)
{
    static const char likely[] = E E E "[[O]P0012;~nAM\\$\r\377";
    struct random random = random_seeded(7, 0);
    struct decoder decoder = {0};
    int64_t now_us = 0;

    for (int32_t i = 0; i < 200000; i++, now_us += MS) {
        struct span bytes = {&likely[random_below(&random, sizeof likely)], 1};
        keycode key = decoder_take(&decoder, &bytes, now_us);
        ASSERT_QUIETLY(key >= 0 && key <= DECODED_ANSWER, "key %d", key);
    }

    struct text keys = {0};
    feed(&decoder, span_of("\r"), now_us, &keys);
    text_truncate(&keys, 0);
    feed(&decoder, span_of("w"), now_us + 4000 * MS, &keys);
    ck_assert_str_eq(text_string(&keys), "w");
    text_free(&keys);
}
END_TEST

SUITE(bytes_give_the_same_keys_wherever_they_are_cut, a_lone_escape_waits_longer_on_a_longer_link,
      a_very_late_tail_is_never_a_stray_move, nothing_cut_short_holds_the_keyboard_for_long,
      any_bytes_give_only_real_keys_and_leave_it_working)
