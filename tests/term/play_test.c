/* The real game on each kind and size of terminal. */
#include <stdlib.h>
#include <string.h>

#include "support/levels.h"
#include "support/live_win.h"
#include "support/pty_player.h"

#define PANTRY_MAP       \
    "name: The Pantry\n" \
    "############\n"     \
    "#@+$>#.....#\n"     \
    "###..'..S..#\n"     \
    "############\n"     \
    "[enemies]\nS1: post facing=e\n"

START_TEST(a_map_is_played_to_a_win)
{
    struct sandbox box = sandbox_open();
    struct level *level = level_from(PANTRY_MAP);
    struct heist heist = heist_plan(level);
    struct text output = {0};

    sandbox_write(&box, "pantry.map", PANTRY_MAP);

    struct pty *pty =
        pty_run("./footpad %s/pantry.map --difficulty easy --seed %u --record %s/round", box.path,
                (unsigned)heist.setup.seed, box.path);
    pty_await(pty, CUE_BRIEFING);
    heist_play(pty, &heist);
    pty_await(pty, "first win");
    pty_player_leave(pty);
    ck_assert_int_eq(sandbox_run(&box, NULL, "./footpad replay --verify $BOX/round"), 0);
    ck_assert_int_eq(sandbox_run(&box, &output, "./footpad scores"), 0);
    ASSERT_SAYS(output, "The Pantry");
    text_free(&output);
    command_log_free(&heist.commands);
    level_free(level);
    sandbox_close(&box);
}
END_TEST

static bool has_colour(struct pty *pty)
{
    struct point size = pty_size(pty);

    for (int32_t i = 0; i < size.x * size.y; i++) {
        struct shown_cell cell = emulator_cell(pty->emulator, i % size.x, i / size.x);

        if (cell.foreground != COLOR_DEFAULT || cell.background != COLOR_DEFAULT)
            return true;
    }
    return false;
}

static void assert_ascii(const struct pty *pty)
{
    for (size_t i = 0; i < pty->output.length; i++)
        ASSERT_QUIETLY((unsigned char)pty->output.data[i] < 128, "byte %zu is not ASCII", i);
}

START_TEST(each_kind_of_terminal_plays_in_each_locale)
{
    static const struct {
        const char *term, *east;
        bool colour;
    } kinds[] = {
        {"xterm-256color", "\033OC", true},
        {"xterm-direct", "\033[C", true},
        {"screen", "\033OC", true},
        {"tmux-256color", "\033[C", true},
        {"linux", "\033[C", true},
        {"vt100", "\033Ov", false},
        {"no-such-terminal", "\033[C", true},
    };
    static const char *const locales[] = {"C", "C.UTF-8"};

    for (size_t i = 0; i < COUNT_OF(kinds) * COUNT_OF(locales); i++) {
        struct sandbox box = pty_player_sandbox();
        struct pty *pty = pty_player_play(
            &box, (struct pty_options){.term = kinds[i / 2].term, .locale = locales[i % 2]});

        pty_player_move(pty, kinds[i / 2].east, 1);
        pty_await(pty, "Tension ..........");
        ck_assert_int_eq(has_colour(pty), kinds[i / 2].colour);
        assert_ascii(pty);
        pty_player_quit(pty);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(no_color_is_honoured_unless_colour_is_asked_for)
{
    for (int asked = 0; asked <= 1; asked++) {
        struct sandbox box = pty_player_sandbox();

        setenv("NO_COLOR", "1", 1);

        struct pty *pty =
            pty_player_play(&box, (struct pty_options){.command = asked ? "--colors 8" : ""});
        pty_player_move(pty, "d", 1);
        ck_assert_int_eq(has_colour(pty), asked);
        pty_player_quit(pty);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(with_no_fit_terminal_the_game_says_what_to_do)
{
    static const struct pty_options unfit[] = {
        {.term = "dumb"}, {.command = "</dev/null"}, {.command = ">/dev/null"}};
    struct sandbox box = pty_player_sandbox();

    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        struct pty *pty = pty_player_open(&box, unfit[i]);

        ck_assert_int_eq(pty_wait(pty), 1);
        ASSERT_SAYS(pty->output, "ssh -t");
        ck_assert_ptr_null(strchr(text_string(&pty->output), '\033'));
        pty_finish(pty);
    }
    sandbox_close(&box);
}
END_TEST

/* Waits until the game has begun to draw afresh. */
static void resize(struct pty *pty, struct point size)
{
    size_t before = pty->output.length;

    pty_resize(pty, size.x, size.y);
    PTY_UNTIL(pty, strstr(pty->output.data + before, "\033[2J"));
}

START_TEST(any_size_is_safe_in_play)
{
    static const struct point small[] = {{1, 1}, {300, 1}, {1, 100}, {2, 2}, {60, 19}, {39, 20}};
    static const struct point ample[] = {{300, 100}, {60, 20}, {81, 25}};
    static const int32_t gauge_rows[] = {59, 16, 22};
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, (struct pty_options){.command = "--speed 200"});

    for (size_t i = 0; i < COUNT_OF(small); i++)
        resize(pty, small[i]);
    pty_await(pty, "too small");
    resize(pty, (struct point){80, 24});
    PTY_UNTIL(pty, pty_shows(pty, CUE_PAUSED) || pty_shows(pty, CUE_STALLED));
    pty_player_press(pty, "p", CUE_PLAYING);
    for (size_t i = 0; i < COUNT_OF(ample); i++) {
        resize(pty, ample[i]);
        PTY_UNTIL(pty, pty_find(pty, "Tension").y == gauge_rows[i]);
        ck_assert_int_eq(pty_player_progress(pty), i);
        pty_player_move(pty, "d", 1);
    }
    pty_player_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_window_can_be_dragged_through_every_size)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_open(&box, (struct pty_options){.width = 1, .height = 1});

    PTY_UNTIL(pty, emulator_modes(pty->emulator).marks_pastes);
    resize(pty, (struct point){80, 24});
    pty_player_begin(pty);
    for (int32_t side = 100; side >= 1; side--) {
        pty_resize(pty, 3 * side, side);
        pty_take(pty, 2);
    }
    resize(pty, (struct point){80, 24});
    PTY_UNTIL(pty, pty_find(pty, "Tension").y == 21);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_map_is_played_to_a_win, each_kind_of_terminal_plays_in_each_locale,
          no_color_is_honoured_unless_colour_is_asked_for,
          with_no_fit_terminal_the_game_says_what_to_do, any_size_is_safe_in_play,
          a_window_can_be_dragged_through_every_size)
