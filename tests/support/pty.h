/* A program on a pseudo-terminal, with an emulator for its screen. Open a sandbox first, so that it
 * finds a private home. A wait that goes on for a minute fails the test and prints the screen.
 *
 *     struct sandbox box = sandbox_open();
 *     struct pty *pty = pty_run("./footpad play 01");
 *     pty_await(pty, "Enter");
 *     pty_type(pty, "q\r");
 *     ck_assert_int_eq(pty_finish(pty), 0);
 *     sandbox_close(&box);
 */
#ifndef FOOTPAD_TESTS_SUPPORT_PTY_H
#define FOOTPAD_TESTS_SUPPORT_PTY_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

#include "base/geometry.h"
#include "support/emulator.h"
#include "support/suite.h"

/* As SUITE, for tests that need the emulator. */
#define PTY_SUITE(...) SUITE_NEEDING(emulator_require(), __VA_ARGS__)

struct pty_options {
    const char *command;    /* a line of sh, which is exec'd, so the pid is the program's */
    int (*function)(void);  /* or else this is called, and gives the exit status */
    int32_t width, height;  /* 80x24 if 0 */
    const char *term;       /* xterm-256color if NULL */
    const char *locale;     /* C if NULL */
    bool ignores_interrupt; /* the program starts with SIGINT ignored */
};

struct pty {
    pid_t pid;
    int master, slave;
    int status; /* as a shell gives it; -1 while the program runs */
    struct termios found_modes;
    struct emulator *emulator;
    struct text output; /* every byte so far */
    bool withholding;   /* while set, the terminal's answers wait in `replies` */
    struct text replies;
};

struct pty *pty_start(struct pty_options options);
struct pty *pty_run(const char *format, ...) PRINTF_LIKE(1, 2);

/* Kills the program if it still runs. */
void pty_free(struct pty *pty);

void pty_type(struct pty *pty, const char *bytes);
void pty_resize(struct pty *pty, int32_t width, int32_t height);

/* Closes the terminal's end, as closing its window does. */
void pty_hang_up(struct pty *pty);

/* Shows what the program writes, and answers it, for this long. It is for showing that something
 * does not happen; to see that something does, wait for it. */
void pty_idle(struct pty *pty, int32_t milliseconds);

/* Shows and answers one piece of output. False if none comes in that time. */
bool pty_take(struct pty *pty, int milliseconds);

struct point pty_size(const struct pty *pty);
const char *pty_screen(struct pty *pty);
bool pty_shows(struct pty *pty, const char *text);

/* Where the text first is on the screen, or -1, -1. */
struct point pty_find(struct pty *pty, const char *text);

void pty_await(struct pty *pty, const char *text);
void pty_await_gone(struct pty *pty, const char *text);

/* Waits for any condition. */
#define PTY_UNTIL(pty, condition)                            \
    for (int64_t give_up_us = pty_patience(); !(condition);) \
    pty_pump((pty), give_up_us, #condition)

/* The same, but no pty is read meanwhile. */
#define UNREAD_UNTIL(condition)                              \
    for (int64_t give_up_us = pty_patience(); !(condition);) \
    pty_sleep(give_up_us, #condition)

int64_t pty_patience(void);
void pty_sleep(int64_t give_up_us, const char *awaited);
void pty_pump(struct pty *pty, int64_t give_up_us, const char *awaited);

/* Waits for the program to end, and returns its status. */
int pty_wait(struct pty *pty);

/* Fails unless the tty's modes and the terminal's are as the program found them, and no input is
 * left for a shell to read. */
void pty_assert_restored(struct pty *pty);

/* The two above, and pty_free. */
int pty_finish(struct pty *pty);

#endif
