#include "net/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "os/file.h"

enum { BACKLOG = 16 };

static int prepare(int fd)
{
    if (fd >= 0) {
        fcntl(fd, F_SETFD, FD_CLOEXEC);
        fcntl(fd, F_SETFL, O_NONBLOCK);
    }
    return fd;
}

static bool attach(int fd, const char *name, bool listens)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const struct sockaddr *general = (const struct sockaddr *)&address;

    if (snprintf(address.sun_path, sizeof address.sun_path, "%s", name) >=
        (int)sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (!listens)
        return connect(fd, general, sizeof address) == 0;
    unlink(name);
    return bind(fd, general, sizeof address) == 0 && listen(fd, BACKLOG) == 0;
}

/* An address holds only about 100 bytes, so the socket is named from within its folder. */
static int open_at(const char *path, bool listens)
{
    char *folder = path_folder(path);
    int here = open(".", O_RDONLY | O_CLOEXEC);
    int fd = prepare(socket(AF_UNIX, SOCK_STREAM, 0));
    bool attached = fd >= 0 && chdir(folder) == 0 && attach(fd, path_name(path), listens);
    int cause = errno;

    if (here >= 0) {
        attached &= fchdir(here) == 0;
        close(here);
    }
    if (!attached && fd >= 0)
        close(fd);
    free(folder);
    errno = cause;
    return attached ? fd : -1;
}

int socket_listen(const char *path)
{
    return open_at(path, true);
}

/* Linux makes a socket before it looks for a caller, so it is far cheaper to look first. */
int socket_accept(int listener)
{
    if (poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0) > 0)
        return prepare(accept(listener, NULL, NULL));
    errno = EAGAIN;
    return -1;
}

int socket_connect(const char *path)
{
    return open_at(path, false);
}

int socket_pair(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    prepare(ends[0]);
    prepare(ends[1]);
    return 0;
}
