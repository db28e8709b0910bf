/* This uses flock. A program loses a POSIX lock by closing any descriptor of its file, as it would
 * in asking whether the lock is held. */
#include "os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* On a file system that has no locks, nobody holds one. */
static bool is_refused(int fd, int operation)
{
    while (flock(fd, operation) != 0)
        if (errno != EINTR)
            return errno == EWOULDBLOCK;
    return false;
}

static bool is_still_at(int fd, const char *path)
{
    struct stat held;
    struct stat named;

    return fstat(fd, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

int lock_take(const char *path, bool wait)
{
    for (;;) {
        int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (fd < 0)
            return LOCK_UNAVAILABLE;

        bool refused = is_refused(fd, wait ? LOCK_EX : LOCK_EX | LOCK_NB);
        /* The holder before may have removed the file since it was opened. */
        if (!refused && is_still_at(fd, path))
            return fd;
        close(fd);
        if (refused)
            return LOCK_BUSY;
    }
}

void lock_release(const char *path, int lock)
{
    if (lock < 0)
        return;
    unlink(path);
    /* Closing alone would leave it with any child that has been forked since. */
    flock(lock, LOCK_UN);
    close(lock);
}

bool lock_is_held(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

    if (fd < 0)
        return false;

    bool held = is_refused(fd, LOCK_SH | LOCK_NB);
    close(fd);
    return held;
}
