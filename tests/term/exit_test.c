/* However the real game ends, the terminal is left as it was found; and unless the game was killed
 * outright, the round can be continued. */
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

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

/* Whoever writes to it waits until it has been read. */
static int open_full_pipe(const char *path)
{
    static const char filler[512];

    ck_assert_int_eq(mkfifo(path, 0600), 0);

    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    ck_assert_int_ge(fd, 0);
    while (write(fd, filler, sizeof filler) > 0)
        continue;
    return fd;
}

/* Reads all that waits, and keeps what is not filler. */
static void drain_pipe(int fd, struct text *words)
{
    for (char byte = 0; read(fd, &byte, 1) == 1;)
        if (byte)
            text_add_char(words, byte);
}

static bool takes_signal_keys(const struct pty *pty)
{
    struct termios modes;

    return tcgetattr(pty->slave, &modes) == 0 && modes.c_lflag & ISIG;
}

/* The full pipe holds the game between giving the terminal back and saying its last words. */
START_TEST(being_told_to_end_again_does_not_cut_off_the_last_words)
{
    static const int signals[] = {SIGINT, SIGHUP, SIGTERM};

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sandbox box = pty_player_sandbox();
        int fd = open_full_pipe(sandbox_at(&box, "errors").path);
        struct pty *pty = pty_player_play(&box, (struct pty_options){.command = "2>$HOME/errors"});
        struct text words = {0};

        pty_player_move(pty, "d", 1);
        pty_type(pty, "\003");
        PTY_UNTIL(pty, takes_signal_keys(pty));
        kill(pty->pid, signals[i]);
        drain_pipe(fd, &words);
        ck_assert_int_eq(pty_finish(pty), 0);
        drain_pipe(fd, &words);
        ASSERT_SAYS(words, "round is saved");
        text_free(&words);
        close(fd);
        sandbox_close(&box);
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
          being_told_to_end_again_does_not_cut_off_the_last_words,
          closing_the_terminal_saves_on_any_screen_of_a_round,
          the_end_of_input_saves_with_no_signal, a_fatal_signal_restores_the_terminal,
          leaving_before_a_round_restores_the_terminal)
