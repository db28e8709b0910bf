/* The real game with text and keys that are not ASCII. */
#include <stdlib.h>
#include <string.h>

#include "support/pty_player.h"

#define ACUTE "\314\201"
#define TEN "一二三四五六七八九十"
#define GRID "[map]\n#######\n#@...>#\n#######\n"

static struct sandbox sandbox_with_text(void)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "hall.map",
                  "name: Zoë 真珠 Re" ACUTE "mi\n"
                  "brief: Тихо! " TEN TEN TEN TEN TEN TEN "。Τέλος\n" GRID
                  "[hints]\nat 2:1 Осторожно, 猫!\n");
    return box;
}

/* The screen as UTF-8. The caller frees it. */
static char *screen_of(const struct pty *pty)
{
    struct text screen = {0};

    for (int32_t y = 0; y < pty_size(pty).y; y++) {
        char *row = emulator_row(pty->emulator, y, 0, pty_size(pty).x);
        text_printf(&screen, "%s\n", row);
        free(row);
    }
    return text_release(&screen);
}

static int32_t times_shown(const struct pty *pty, const char *text)
{
    char *screen = screen_of(pty);
    int32_t count = 0;

    for (const char *at = screen; (at = strstr(at, text)); at++)
        count++;
    free(screen);
    return count;
}

START_TEST(text_shows_as_written_and_wraps_with_nothing_lost)
{
    static const char *const locales[] = {"C.UTF-8", "xx_NOWHERE.UTF-8"};

    for (int32_t i = 0; i < 2; i++) {
        struct sandbox box = sandbox_with_text();
        struct pty *pty =
            pty_player_open(&box, (struct pty_options){.width = 60 + i, .locale = locales[i]});

        PTY_UNTIL(pty, times_shown(pty, "Τέλος") && times_shown(pty, "Zoë 真珠 Re" ACUTE "mi"));
        for (struct span rest = span_of(TEN); rest.length; rest = span_after(rest, 3)) {
            char numeral[4] = {rest.at[0], rest.at[1], rest.at[2]};
            PTY_UNTIL(pty, times_shown(pty, numeral) == 6);
        }
        ck_assert_int_eq(times_shown(pty, "Тихо! 一二"), 1);
        pty_player_begin(pty);
        PTY_UNTIL(pty, times_shown(pty, "五") == 0);
        pty_type(pty, "d");
        PTY_UNTIL(pty, times_shown(pty, "Осторожно, 猫!"));
        pty_player_leave(pty);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(the_c_locale_gets_the_nearest_ascii)
{
    struct sandbox box = sandbox_with_text();
    struct pty *pty = pty_player_open(&box, (struct pty_options){0});

    pty_await(pty, "Zoe ?? Remi");
    for (size_t i = 0; i < pty->output.length; i++)
        ASSERT_QUIETLY((unsigned char)pty->output.data[i] < 128, "byte %zu is not ASCII", i);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(check_warns_of_nothing)
{
    struct sandbox box = sandbox_with_text();
    struct text output = {0};

    ck_assert_int_eq(sandbox_run(&box, &output, "LC_ALL=C ./footpad check $BOX/hall.map"), 0);
    ck_assert_msg(!strstr(text_string(&output), "warning:"), "%s", text_string(&output));
    text_free(&output);
    sandbox_close(&box);
}
END_TEST

START_TEST(cyrillic_and_greek_letters_act_as_the_keys_that_they_sit_on)
{
    static const char *const locales[] = {"C.UTF-8", "C"};

    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        struct sandbox box = pty_player_sandbox();
        struct pty *pty = pty_player_play(&box, (struct pty_options){.locale = locales[i]});

        pty_player_move(pty, "в", 1);
        pty_player_move(pty, "В", 1);
        pty_player_move(pty, "δ", 1);
        pty_player_move(pty, "ф", -1);
        pty_player_move(pty, "Α", -1);
        pty_player_press(pty, "й", "save and quit");
        pty_player_leave(pty);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(any_character_can_be_bound_and_wins_over_its_place)
{
    struct sandbox box = pty_player_sandbox();

    sandbox_expect(&box, "mkdir -p $BOX/config/footpad", 0, "");
    sandbox_write(&box, "config/footpad/config", "key.east = é Ф 右\n");

    struct pty *pty = pty_player_play(&box, (struct pty_options){.locale = "C.UTF-8"});
    pty_player_move(pty, "É", 1);
    pty_player_move(pty, "ф", 1);
    pty_player_move(pty, "右", 1);
    pty_player_move(pty, "a", -1);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(the_wheel_is_muted_and_its_reports_move_nobody)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, (struct pty_options){0});

    ck_assert(emulator_modes(pty->emulator).wheel_muted);
    pty_type(pty, "\033[<64;6;6M\033[<65;6;6M");
    pty_player_move(pty, "d", 1);
    ck_assert_int_eq(pty_player_progress(pty), 1);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(text_shows_as_written_and_wraps_with_nothing_lost, the_c_locale_gets_the_nearest_ascii,
          check_warns_of_nothing, cyrillic_and_greek_letters_act_as_the_keys_that_they_sit_on,
          any_character_can_be_bound_and_wins_over_its_place,
          the_wheel_is_muted_and_its_reports_move_nobody)
