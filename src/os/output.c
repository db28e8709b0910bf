#include "os/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "os/clock.h"

/* O_NONBLOCK is shared with the shell, so it is on only for the length of the call. */
struct span output_offer(int fd, struct span bytes)
{
    if (bytes.length == 0)
        return bytes;

    int flags = fcntl(fd, F_GETFL);
    fcntl(fd, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(fd, bytes.at, bytes.length);
    bool gone = written < 0 && errno != EAGAIN && errno != EINTR;
    fcntl(fd, F_SETFL, flags);

    if (gone)
        return span_after(bytes, bytes.length);
    return written > 0 ? span_after(bytes, (size_t)written) : bytes;
}

bool output_within(int fd, struct span bytes, int32_t milliseconds)
{
    int64_t until_us = clock_now_us() + (int64_t)milliseconds * 1000;

    for (bytes = output_offer(fd, bytes); bytes.length; bytes = output_offer(fd, bytes)) {
        int64_t left_ms = (until_us - clock_now_us()) / 1000;

        if (left_ms <= 0)
            return false;
        poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, (int)left_ms);
    }
    return true;
}
