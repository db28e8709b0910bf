/* The real game on a terminal that has stopped reading, with every buffer on the way full. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/folder.h"
#include "os/process.h"
#include "support/pty_player.h"

enum { SETTLE_MS = 200, PROMISED_US = 2000000 };

/* The terminal never answers, so only its buffers can tell of a stall. */
static struct pty *play_a_step(const struct sandbox *box)
{
    struct pty *pty = pty_player_open(box, (struct pty_options){0});

    pty->withholding = true;
    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    return pty;
}

/* Nothing may read the pty after this, until the test means to thaw it. */
static void fill_buffers(const struct pty *pty)
{
    static const char nothing[256] = {0};
    struct pollfd room = {open(ptsname(pty->master), O_WRONLY | O_NOCTTY | O_NONBLOCK), POLLOUT, 0};

    ck_assert_int_ge(room.fd, 0);
    do {
        while (write(room.fd, nothing, sizeof nothing) > 0 || write(room.fd, nothing, 1) > 0) {
        }
    } while (poll(&room, 1, SETTLE_MS) > 0);
    close(room.fd);
}

static bool has_saved(const struct sandbox *box)
{
    struct paths saves = folder_list(sandbox_at(box, "state/footpad/saves").path, ".save");
    bool saved = saves.count > 0;

    paths_free(&saves);
    return saved;
}

START_TEST(it_pauses_and_plays_on_after_the_thaw)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = play_a_step(&box);

    fill_buffers(pty);
    UNREAD_UNTIL(has_saved(&box));
    pty_await(pty, CUE_STALLED);
    pty_player_press(pty, "5", CUE_PLAYING);
    pty_player_move(pty, "d", 1);
    ck_assert_int_eq(pty_player_progress(pty), 2);
    text_truncate(&pty->replies, 0);
    pty_player_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(told_to_end_it_saves_and_is_gone_within_two_seconds)
{
    static const int signals[] = {SIGTERM, SIGHUP};

    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sandbox box = pty_player_sandbox();
        struct pty *pty = play_a_step(&box);

        fill_buffers(pty);
        if (signals[i] == SIGHUP)
            UNREAD_UNTIL(has_saved(&box));

        int64_t told_us = clock_now_us();
        kill(pty->pid, signals[i]);
        UNREAD_UNTIL(process_has_ended(pty->pid));
        ck_assert_int_lt(clock_now_us() - told_us, PROMISED_US);

        struct save save = pty_player_saved(sandbox_at(&box, "state/footpad").path);
        ck_assert_int_eq(save.round->commands.count, 1);
        save_free(&save);
        ck_assert_int_eq(pty_finish(pty), 0);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(a_crash_does_not_wait_for_the_terminal)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = play_a_step(&box);

    fill_buffers(pty);
    kill(pty->pid, SIGQUIT);
    UNREAD_UNTIL(process_has_ended(pty->pid));
    ck_assert_int_eq(pty_wait(pty), 128 + SIGQUIT);
    pty_free(pty);
    sandbox_close(&box);
}
END_TEST

static int32_t questions_in(const struct pty *pty)
{
    int32_t count = 0;

    for (const char *at = text_string(&pty->output); (at = strstr(at, "\033[5n")); at++)
        count++;
    return count;
}

START_TEST(the_terminal_is_questioned_only_while_there_is_danger)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *pty = pty_player_play(&box, (struct pty_options){0});

    pty_idle(pty, 4000);
    ck_assert_int_le(questions_in(pty), 6); /* it would be 16 or more, had they not stopped */
    pty_player_leave(pty);

    sandbox_write(&box, "hall.map", "######\n#@..>#\n######\n#S...#\n######\n");
    pty = pty_player_play(&box, (struct pty_options){0});
    PTY_UNTIL(pty, questions_in(pty) > 12);
    pty_player_leave(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(it_pauses_and_plays_on_after_the_thaw,
          told_to_end_it_saves_and_is_gone_within_two_seconds,
          a_crash_does_not_wait_for_the_terminal,
          the_terminal_is_questioned_only_while_there_is_danger)
