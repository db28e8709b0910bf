#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/clock.h"

enum { PATIENCE_US = 60000000, GLANCE_MS = 10 };

static void set_size(const struct pty *pty, int32_t width, int32_t height)
{
    struct winsize size = {.ws_col = (unsigned short)width, .ws_row = (unsigned short)height};

    ASSERT_QUIETLY(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "cannot size the pty");
}

static _Noreturn void become_program(const struct pty *pty, struct pty_options options)
{
    /* Check catches some of these, and make or a shell may have left others ignored. */
    static const int inherited[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGPIPE, SIGTSTP};

    for (size_t i = 0; i < COUNT_OF(inherited); i++)
        signal(inherited[i], SIG_DFL);
    if (options.ignores_interrupt)
        signal(SIGINT, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(pty->slave, fd);
    close(pty->master);
    setenv("TERM", options.term ? options.term : "xterm-256color", 1);
    unsetenv("COLORTERM");
    setenv("LC_ALL", options.locale ? options.locale : "C", 1);
    if (options.function)
        _exit(options.function());
    execl("/bin/sh", "sh", "-c", string_printf("exec %s", options.command), (char *)NULL);
    _exit(127);
}

struct pty *pty_start(struct pty_options options)
{
    struct pty *pty = alloc_zeroed(1, sizeof *pty);
    int32_t width = options.width ? options.width : 80;
    int32_t height = options.height ? options.height : 24;

    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert(tcgetattr(pty->slave, &pty->found_modes) == 0);
    pty->found_modes.c_lflag |= NOFLSH; /* or Ctrl-C may throw away output that a test judges */
    ck_assert(tcsetattr(pty->slave, TCSANOW, &pty->found_modes) == 0);
    set_size(pty, width, height);
    pty->emulator = emulator_new(width, height);
    pty->status = -1;
    pty->pid = fork();
    if (pty->pid == 0)
        become_program(pty, options);
    ck_assert_int_gt(pty->pid, 0);
    return pty;
}

struct pty *pty_run(const char *format, ...)
{
    struct text command = {0};
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(&command, format, arguments);
    va_end(arguments);

    struct pty *pty = pty_start((struct pty_options){.command = text_string(&command)});
    text_free(&command);
    return pty;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0)
        close(pty->master);
    pty->master = -1;
}

void pty_free(struct pty *pty)
{
    if (pty->status < 0) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    close(pty->slave);
    emulator_free(pty->emulator);
    text_free(&pty->output);
    text_free(&pty->replies);
    free(pty);
}

void pty_type(struct pty *pty, const char *bytes)
{
    size_t length = strlen(bytes);

    ASSERT_QUIETLY(write(pty->master, bytes, length) == (ssize_t)length, "cannot type");
}

void pty_resize(struct pty *pty, int32_t width, int32_t height)
{
    emulator_resize(pty->emulator, width, height);
    set_size(pty, width, height);
}

struct point pty_size(const struct pty *pty)
{
    struct winsize size = {0};

    ioctl(pty->slave, TIOCGWINSZ, &size);
    return (struct point){size.ws_col, size.ws_row};
}

bool pty_take(struct pty *pty, int milliseconds)
{
    struct pollfd watched = {.fd = pty->master, .events = POLLIN};
    char bytes[16384];
    ssize_t got = poll(&watched, 1, milliseconds) > 0 ? read(pty->master, bytes, sizeof bytes) : 0;

    if (got > 0) {
        text_add_span(&pty->output, (struct span){bytes, (size_t)got});
        emulator_feed(pty->emulator, (struct span){bytes, (size_t)got}, &pty->replies);
    }
    if (pty->replies.length > 0 && !pty->withholding && pty->master >= 0) {
        pty_type(pty, text_string(&pty->replies));
        text_truncate(&pty->replies, 0);
    }
    return got > 0;
}

/* Reads on until the program pauses, so that half a frame is seldom what a test sees. */
static void glance(struct pty *pty)
{
    int status = 0;

    if (pty->status < 0 && waitpid(pty->pid, &status, WNOHANG) == pty->pid)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    for (int wait = GLANCE_MS; pty_take(pty, wait);)
        wait = 1;
}

void pty_idle(struct pty *pty, int32_t milliseconds)
{
    for (int64_t end = clock_now_us() + (int64_t)milliseconds * 1000; clock_now_us() < end;)
        glance(pty);
}

int64_t pty_patience(void)
{
    return clock_now_us() + PATIENCE_US;
}

void pty_sleep(int64_t give_up_us, const char *awaited)
{
    ASSERT_QUIETLY(clock_now_us() < give_up_us, "never came: %s", awaited);
    poll(NULL, 0, GLANCE_MS);
}

void pty_pump(struct pty *pty, int64_t give_up_us, const char *awaited)
{
    ASSERT_QUIETLY(pty->status < 0, "the program ended with %d before: %s\n%.3000s", pty->status,
                   awaited, pty_screen(pty));
    ASSERT_QUIETLY(clock_now_us() < give_up_us, "never came: %s\n%.3000s", awaited,
                   pty_screen(pty));
    glance(pty);
}

const char *pty_screen(struct pty *pty)
{
    return emulator_text(pty->emulator);
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

struct point pty_find(struct pty *pty, const char *text)
{
    const char *screen = pty_screen(pty);
    const char *found = strstr(screen, text);
    int32_t stride = (int32_t)strcspn(screen, "\n") + 1;

    if (!found)
        return (struct point){-1, -1};
    return (struct point){(int32_t)(found - screen) % stride, (int32_t)(found - screen) / stride};
}

void pty_await(struct pty *pty, const char *text)
{
    for (int64_t give_up_us = pty_patience(); !pty_shows(pty, text);)
        pty_pump(pty, give_up_us, text);
}

void pty_await_gone(struct pty *pty, const char *text)
{
    PTY_UNTIL(pty, !pty_shows(pty, text));
}

int pty_wait(struct pty *pty)
{
    PTY_UNTIL(pty, pty->status >= 0);
    return pty->status;
}

/* Out of line-at-a-time mode, even half a line counts as input. */
static bool has_input(const struct pty *pty, struct termios modes)
{
    struct pollfd watched = {.fd = pty->slave, .events = POLLIN};
    struct termios bytewise = modes;

    bytewise.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &bytewise);

    bool waiting = poll(&watched, 1, 0) > 0;
    tcsetattr(pty->slave, TCSANOW, &modes);
    return waiting;
}

void pty_assert_restored(struct pty *pty)
{
    struct emulator_modes terminal = emulator_modes(pty->emulator);
    struct termios modes;

    ck_assert_int_eq(tcgetattr(pty->slave, &modes), 0);
    ck_assert_uint_eq(modes.c_iflag, pty->found_modes.c_iflag);
    ck_assert_uint_eq(modes.c_oflag, pty->found_modes.c_oflag);
    ck_assert_uint_eq(modes.c_cflag, pty->found_modes.c_cflag);
    ck_assert_uint_eq(modes.c_lflag, pty->found_modes.c_lflag);
    ck_assert_mem_eq(modes.c_cc, pty->found_modes.c_cc, sizeof modes.c_cc);
    ck_assert(!terminal.alternate_screen);
    ck_assert(!terminal.cursor_hidden);
    ck_assert(!terminal.marks_pastes);
    ck_assert(!terminal.styled);
    ck_assert(!terminal.reports_mouse);
    ck_assert(!terminal.wheel_muted);
    ck_assert_msg(!has_input(pty, modes), "input is left for the shell");
}

int pty_finish(struct pty *pty)
{
    int status = pty_wait(pty);

    pty_assert_restored(pty);
    pty_free(pty);
    return status;
}
