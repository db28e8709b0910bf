#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { NUMBER_LIMIT = 65 };

static volatile sig_atomic_t arrived[NUMBER_LIMIT];
static volatile sig_atomic_t wake_fd = -1;

static void note(int number)
{
    int cause = errno;

    arrived[number] = 1;
    /* This fails only if the pipe is full, and then the sleeper is awake already. */
    ssize_t ignored = write(wake_fd, "", 1);
    (void)ignored;
    errno = cause;
}

bool signals_listen(struct signals *signals, const int *numbers)
{
    struct sigaction action = {.sa_handler = note};
    int ends[2];

    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    signals->fd = ends[0];
    signals->numbers = numbers;
    wake_fd = ends[1];
    sigemptyset(&action.sa_mask);
    for (int i = 0; numbers[i]; i++) {
        arrived[numbers[i]] = 0;
        sigaction(numbers[i], &action, &signals->before[i]);
    }
    return true;
}

void signals_release(struct signals *signals)
{
    for (int i = 0; signals->numbers[i]; i++)
        sigaction(signals->numbers[i], &signals->before[i], NULL);
    close(signals->fd);
    close(wake_fd);
    wake_fd = -1;
}

void signals_settle(const struct signals *signals)
{
    char bytes[64];

    for (bool more = true; more;)
        more = read(signals->fd, bytes, sizeof bytes) == (ssize_t)sizeof bytes;
}

bool signals_take(int number)
{
    if (!arrived[number])
        return false;
    arrived[number] = 0;
    return true;
}

void signals_suspend(bool whole_job)
{
    struct sigaction stop = {.sa_handler = SIG_DFL};
    struct sigaction before;

    sigemptyset(&stop.sa_mask);
    sigaction(SIGTSTP, &stop, &before);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &before, NULL);
}
