/* However the real game ends, the terminal is left as it was found; and unless the game was killed
 * outright, the round can be continued. */
#include <signal.h>

#include "support/pty_player.h"

static struct pty *play_a_step(const struct sandbox *box)
{
    struct pty *pty = pty_player_play(box, (struct pty_options){0});

    pty_player_move(pty, "d", 1);
    return pty;
}

static void assert_it_continues(const struct sandbox *box)
{
    struct pty *pty = pty_player_open(box, (struct pty_options){0});

    pty_player_continue(pty);
    ck_assert_int_eq(pty_player_progress(pty), 1);
    pty_player_quit(pty);
    sandbox_close(box);
}

START_TEST(quitting_saves)
{
    struct sandbox box = pty_player_sandbox();

    pty_player_quit(play_a_step(&box));
    assert_it_continues(&box);
}
END_TEST

START_TEST(control_c_and_each_polite_signal_save)
{
    static const int signals[] = {0, SIGHUP, SIGTERM, SIGINT};

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sandbox box = pty_player_sandbox();
        struct pty *pty = play_a_step(&box);

        if (signals[i])
            kill(pty->pid, signals[i]);
        else
            pty_type(pty, "\003");
        ck_assert_int_eq(pty_wait(pty), 0);
        ck_assert(pty_shows(pty, "round is saved"));
        pty_finish(pty);
        assert_it_continues(&box);
    }
}
END_TEST

static void hang_up(struct pty *pty)
{
    pty_hang_up(pty);
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
}

START_TEST(closing_the_terminal_saves_on_any_screen_of_a_round)
{
    static const struct {
        const char *keys, *cue;
    } screens[] = {{"", CUE_PLAYING}, {"p", CUE_PAUSED}, {"m", "Overview"}, {"q", "save and quit"}};

    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        struct sandbox box = pty_player_sandbox();
        struct pty *pty = play_a_step(&box);

        pty_player_press(pty, screens[i].keys, screens[i].cue);
        hang_up(pty);
        assert_it_continues(&box);
    }
}
END_TEST

/* SIGHUP goes to the shell, which keeps it to itself. */
START_TEST(the_end_of_input_saves_with_no_signal)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_run("sh -c 'trap : HUP; ./footpad %s/hall.map; exit $?'", box.path);

    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    hang_up(pty);
    assert_it_continues(&box);
}
END_TEST

START_TEST(a_fatal_signal_restores_the_terminal)
{
    static const int signals[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGPIPE, SIGALRM};
    struct sandbox box = pty_player_sandbox();

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct pty *pty = pty_player_play(&box, (struct pty_options){.command = "--clock turns"});

        kill(pty->pid, signals[i]);
        ck_assert_int_ne(pty_finish(pty), 0);
    }
    sandbox_close(&box);
}
END_TEST

START_TEST(leaving_before_a_round_restores_the_terminal)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_run("./footpad");

    pty_await(pty, CUE_TITLE);
    pty_type(pty, "qtyped ahead");
    ck_assert_int_eq(pty_finish(pty), 0);
    pty = pty_player_open(&box, (struct pty_options){0});
    pty_await(pty, CUE_BRIEFING);
    pty_type(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(quitting_saves, control_c_and_each_polite_signal_save,
          closing_the_terminal_saves_on_any_screen_of_a_round,
          the_end_of_input_saves_with_no_signal, a_fatal_signal_restores_the_terminal,
          leaving_before_a_round_restores_the_terminal)
