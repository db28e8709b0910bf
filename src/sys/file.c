#include "sys/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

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

bool file_read(const char *path, size_t most, struct text *out)
{
    if (strcmp(path, "-") == 0)
        return read_all(STDIN_FILENO, most, out);

    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return false;

    bool done = read_all(fd, most, out);
    int cause = errno;
    close(fd);
    errno = cause;
    return done;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}
