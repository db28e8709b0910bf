#include "host/log.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <syslog.h>
#include <time.h>
#include <unistd.h>

#include "base/unicode.h"
#include "host/site.h"
#include "os/clock.h"

static int open_pipe(const char *folder, int mode)
{
    char *path = site_path(folder, SITE_LOG);
    int fd = open(path, mode | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW);

    free(path);
    return fd;
}

/* Opening fails when nobody is listening. */
static bool send_to_host(const char *folder, const char *message)
{
    time_t now = (time_t)clock_calendar();
    struct tm utc;
    char stamp[32] = "";
    int fd = open_pipe(folder, O_WRONLY);

    if (fd < 0)
        return false;
    if (gmtime_r(&now, &utc))
        strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", &utc);

    void (*before)(int) = signal(SIGPIPE, SIG_IGN);
    bool sent = dprintf(fd, "%s %s\n", stamp, message) > 0;
    signal(SIGPIPE, before);
    close(fd);
    return sent;
}

void log_line(const char *folder, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *message = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);

    if (!send_to_host(folder, message)) {
        openlog("footpad", LOG_PID, LOG_USER);
        syslog(LOG_INFO, "%s", message);
        closelog();
    }
    free(message);
}

int log_listen(const char *folder)
{
    return open_pipe(folder, O_RDWR); /* being a writer too, it sees no end between players */
}

void log_relay(int pipe_fd)
{
    char chunk[4096];
    ssize_t got = 0;

    while ((got = read(pipe_fd, chunk, sizeof chunk)) > 0)
        fwrite(chunk, 1, (size_t)got, stderr);
}
