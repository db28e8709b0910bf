#include "os/atomic_write.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/file.h"

struct draft {
    char *target, *path, *folder;
    int fd;
};

/* Past a limit on the size of files, the write fails where it would end the program. */
static bool write_all(int fd, struct span bytes)
{
    struct sigaction ignore = {.sa_handler = SIG_IGN};
    struct sigaction before;

    sigaction(SIGXFSZ, &ignore, &before);
    while (bytes.length) {
        ssize_t written = write(fd, bytes.at, bytes.length);
        if (written < 0 && errno != EINTR)
            break;
        bytes = span_after(bytes, written < 0 ? 0 : (size_t)written);
    }
    sigaction(SIGXFSZ, &before, NULL);
    return bytes.length == 0;
}

static bool begin(struct draft *draft, const char *path)
{
    char *resolved = realpath(path, NULL);
    struct stat old;
    bool replaces = resolved && stat(resolved, &old) == 0;

    draft->target = resolved ? resolved : alloc_string(path);
    draft->folder = path_folder(draft->target);
    draft->path = string_printf("%s/.%ld-%.100s" DRAFT_SUFFIX, draft->folder, (long)getpid(),
                                path_name(draft->target));
    draft->fd = -1;
    if (replaces && access(draft->target, W_OK) != 0)
        return false;
    unlink(draft->path);
    draft->fd = open(draft->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (draft->fd >= 0 && replaces)
        fchmod(draft->fd, old.st_mode & 0777);
    return draft->fd >= 0;
}

static bool commit(const struct draft *draft, struct span bytes)
{
    if (!write_all(draft->fd, bytes) || fsync(draft->fd) != 0 ||
        rename(draft->path, draft->target) != 0)
        return false;

    /* Not every file system can sync a folder, and the file is whole either way. */
    int folder = open(draft->folder, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

/* Returns `done`, with errno as it was. */
static bool end(struct draft *draft, bool done)
{
    int cause = errno;

    if (draft->fd >= 0)
        close(draft->fd);
    if (!done)
        unlink(draft->path);
    free(draft->target);
    free(draft->path);
    free(draft->folder);
    errno = cause;
    return done;
}

static bool write_in_place(const char *path, struct span bytes)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);

    if (fd < 0)
        return false;

    bool done = write_all(fd, bytes);
    int cause = errno;
    close(fd);
    errno = cause;
    return done;
}

bool atomic_write(const char *path, struct span bytes)
{
    struct draft draft;

    if (file_exists(path) && !file_facts(path).is_plain)
        return write_in_place(path, bytes);

    bool done = begin(&draft, path) && commit(&draft, bytes);
    return end(&draft, done);
}

static bool make_and_commit(const struct draft *draft, struct byte_source source)
{
    struct text bytes = {0};
    bool done = source.make(source.subject, &bytes) && commit(draft, text_span(&bytes));
    int cause = errno;

    text_free(&bytes);
    errno = cause;
    return done;
}

/* The child takes no signals, so neither a hang-up nor the parent's handlers come between. */
static pid_t commit_in_child(struct draft *draft, struct byte_source source)
{
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);

    pid_t child = fork();
    if (child == 0)
        _exit(end(draft, make_and_commit(draft, source)) ? 0 : errno);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return child;
}

bool atomic_write_in_background(const char *path, struct byte_source source, int64_t *writer)
{
    struct draft draft;
    bool begun = begin(&draft, path);
    pid_t child = begun ? commit_in_child(&draft, source) : -1;

    *writer = child > 0 ? child : 0;
    return end(&draft, child > 0 || (begun && make_and_commit(&draft, source)));
}

bool atomic_write_collect(int64_t *writer, bool wait)
{
    int status = 0;
    pid_t reaped = 0;

    if (*writer == 0)
        return true;
    do
        reaped = waitpid((pid_t)*writer, &status, wait ? 0 : WNOHANG);
    while (reaped < 0 && errno == EINTR);
    if (reaped != 0)
        *writer = 0;
    if (reaped <= 0 || (WIFEXITED(status) && WEXITSTATUS(status) == 0))
        return true;
    errno = WIFEXITED(status) ? WEXITSTATUS(status) : EINTR;
    return false;
}
