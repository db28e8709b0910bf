#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/hash.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

static bool read_all(int fd, size_t most, struct text *out)
{
    char chunk[8192];

    for (size_t total = 0; total <= most;) {
        ssize_t got = read(fd, chunk, sizeof chunk);
        if (got == 0)
            return true;
        if (got < 0 && errno != EINTR)
            return false;
        if (got > 0) {
            text_add_span(out, (struct span){chunk, (size_t)got});
            total += (size_t)got;
        }
    }
    errno = EFBIG;
    return false;
}

static bool read_named(const char *path, int flags, size_t most, struct text *out)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | flags);
    if (fd < 0)
        return false;

    bool done = read_all(fd, most, out);
    int cause = errno;
    close(fd);
    errno = cause;
    return done;
}

bool file_read(const char *path, size_t most, struct text *out)
{
    return strcmp(path, "-") == 0 ? read_all(STDIN_FILENO, most, out)
                                  : read_named(path, 0, most, out);
}

bool file_read_start(const char *path, size_t most, struct text *out)
{
    size_t end = out->length + most;
    bool done = read_named(path, O_NONBLOCK, most, out) || errno == EFBIG;

    text_truncate(out, end);
    return done;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first;
    struct stat second;

    return stat(path, &first) == 0 && stat(other, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

struct file_facts file_facts(const char *path)
{
    struct stat facts;

    if (stat(path, &facts) != 0)
        return (struct file_facts){0};
    return (struct file_facts){S_ISREG(facts.st_mode), S_ISDIR(facts.st_mode), facts.st_size,
                               facts.st_mtime};
}

uint64_t file_stamp(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return 0;

    uint64_t hash = hash_number(hash_number(HASH_START, (int64_t)status.st_ino), status.st_size);
    return hash_number(hash_number(hash, status.st_ctim.tv_sec), status.st_ctim.tv_nsec);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    int length = (int)(path_name(path) - path);

    return length ? string_printf("%.*s", length > 1 ? length - 1 : 1, path) : alloc_string(".");
}
