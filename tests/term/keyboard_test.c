/* What the real game makes of keys, and of the other bytes that a terminal sends. */
#include <string.h>

#include "support/pty_player.h"

/* By turns, each key has had all its effect before the next is read. */
static const struct pty_options by_turns = {.command = "--clock turns"};

/* Quits, and returns how many steps the round has had. */
static int32_t count_steps(const struct sandbox *box, struct pty *pty)
{
    int32_t steps = 0;

    pty_player_quit(pty);

    struct save save = pty_player_saved(sandbox_at(box, "state/footpad").path);
    for (int32_t i = 0; i < save.round->commands.count; i++)
        steps += verb_is_step(save.round->commands.entries[i].command.verb);
    save_free(&save);
    return steps;
}

START_TEST(control_s_and_a_paste_do_nothing)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, by_turns);

    pty_player_move(pty, "\023d", 1);
    pty_player_move(pty, "\033[200~ddd\nq\r\003\033[201~D", 1);
    ck_assert_int_eq(count_steps(&box, pty), 2);
    sandbox_close(&box);
}
END_TEST

START_TEST(control_l_redraws)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, by_turns);

    pty_player_move(pty, "d", 1);
    emulator_feed(pty->emulator, span_of("\033[2J\033[5;5HMessage from root"), &pty->replies);
    pty_player_press(pty, "\014", CUE_PLAYING);
    ck_assert(!pty_shows(pty, "Message from root"));
    ck_assert_int_eq(pty_player_progress(pty), 1);
    pty_player_quit(pty);
    sandbox_close(&box);
}
END_TEST

/* The last byte of the left arrow, taken alone, would be a step to the right. */
START_TEST(a_split_sequence_is_one_key_and_never_a_stray_move)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, by_turns);

    pty_player_move(pty, "ddd", 3);
    pty_type(pty, "\033[");
    pty_idle(pty, 150);
    pty_player_move(pty, "D", -1);
    pty_type(pty, "\033O");
    pty_idle(pty, 20);
    pty_player_move(pty, "D", -1);

    /* An Esc that waits too long for the rest is taken for the key. */
    pty_player_press(pty, "\033", CUE_PAUSED);
    pty_player_press(pty, "[Dp", CUE_PLAYING);
    ck_assert_int_eq(count_steps(&box, pty), 5);
    sandbox_close(&box);
}
END_TEST

START_TEST(letting_go_of_a_held_key_overshoots_by_one_tile_at_most)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, (struct pty_options){0});

    for (int64_t give_up_us = pty_patience(); pty_player_progress(pty) < 3;) {
        pty_type(pty, "ddd"); /* a link bunches repeats */
        pty_pump(pty, give_up_us, "three steps");
    }

    /* The answer to the last key shows that the game has read every repeat. */
    pty_player_press(pty, "dddddde", "No door");

    int32_t let_go_at = pty_player_progress(pty);
    pty_idle(pty, 600);
    ck_assert_int_le(count_steps(&box, pty), let_go_at + 1);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_latched_run_goes_on_by_itself)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, (struct pty_options){.command = "--speed 200"});

    pty_player_press(pty, "r", "WHICH WAY?");
    pty_type(pty, "d");
    PTY_UNTIL(pty, pty_player_progress(pty) >= 4);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(the_link_is_probed_in_play_and_silent_in_a_pause)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, (struct pty_options){0});

    PTY_UNTIL(pty, strstr(text_string(&pty->output), "\033[5n"));
    pty_player_press(pty, "p", CUE_PAUSED);
    pty_await_gone(pty, CUE_PLAYING);
    pty_idle(pty, 100);

    size_t written = pty->output.length;
    pty_idle(pty, 600);
    ck_assert_uint_eq(pty->output.length, written);
    pty_player_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(control_z_gives_the_terminal_back_and_fg_returns_paused)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty =
        pty_run("sh -mc './footpad %s/hall.map; echo Your shell; read line; fg'", box.path);

    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    pty_player_press(pty, "\032", "Your shell");
    pty_assert_restored(pty);
    pty_resize(pty, 100, 30);
    pty_player_press(pty, "\r", CUE_PAUSED);
    pty_player_press(pty, "p", CUE_PLAYING);
    ck_assert_int_eq(pty_find(pty, "Tension").y, 24);
    pty_player_move(pty, "d", 1);
    ck_assert_int_eq(count_steps(&box, pty), 2);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(control_s_and_a_paste_do_nothing, control_l_redraws,
          a_split_sequence_is_one_key_and_never_a_stray_move,
          letting_go_of_a_held_key_overshoots_by_one_tile_at_most, a_latched_run_goes_on_by_itself,
          the_link_is_probed_in_play_and_silent_in_a_pause,
          control_z_gives_the_terminal_back_and_fg_returns_paused)
