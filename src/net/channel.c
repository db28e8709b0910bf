#include "net/channel.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LONGEST_KIND = 16, LONGEST_HEAD = 32, READ_BYTES = 16384 };

struct channel channel_open(int fd, struct channel_limits limits)
{
    return (struct channel){.fd = fd, .limits = limits};
}

void channel_close(struct channel *channel)
{
    if (channel->fd >= 0)
        close(channel->fd);
    text_free(&channel->in);
    text_free(&channel->out);
    *channel = (struct channel){.fd = -1, .has_ended = true, .is_broken = true};
}

static void drop_front(struct text *text, size_t *count)
{
    if (*count == 0)
        return;
    memmove(text->data, text->data + *count, text->length - *count);
    text_truncate(text, text->length - *count);
    *count = 0;
}

static bool is_passing(int error)
{
    return error == EAGAIN || error == EINTR;
}

bool channel_flush(struct channel *channel)
{
    struct span rest = span_after(text_span(&channel->out), channel->sent);

    if (rest.length > 0 && !channel->is_broken) {
        ssize_t sent = send(channel->fd, rest.at, rest.length, MSG_NOSIGNAL);
        if (sent > 0)
            channel->sent += (size_t)sent;
        else
            channel->is_broken = !is_passing(errno);
    }
    if (channel->sent > channel->out.length / 2)
        drop_front(&channel->out, &channel->sent);
    return channel->out.length == 0;
}

void channel_queue(struct channel *channel, const char *kind, struct span body)
{
    channel->is_broken |= channel->out.length - channel->sent > channel->limits.queue_out;
    if (channel->is_broken)
        return;
    text_printf(&channel->out, "%s %zu\n", kind, body.length);
    text_add_span(&channel->out, body);
}

void channel_send(struct channel *channel, const char *kind, struct span body)
{
    channel_queue(channel, kind, body);
    channel_flush(channel);
}

static bool is_kind(struct span word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!char_is_letter(word.at[i]))
            return false;
    return word.length > 0 && word.length <= LONGEST_KIND;
}

static bool reject(struct channel *channel)
{
    channel->has_ended = channel->is_broken = true;
    channel->taken = channel->in.length;
    return false;
}

static bool parse(struct channel *channel, struct message *message)
{
    struct span rest = span_after(text_span(&channel->in), channel->taken);
    const char *end =
        memchr(rest.at, '\n', rest.length < LONGEST_HEAD ? rest.length : LONGEST_HEAD);
    int64_t length = 0;

    if (!end)
        return rest.length >= LONGEST_HEAD && reject(channel);

    struct span head = span_cut(&rest, "\n");
    message->kind = span_cut(&head, " ");
    if (!is_kind(message->kind) ||
        !span_integer(head, 0, (int64_t)channel->limits.body_in, &length))
        return reject(channel);
    if (rest.length < (size_t)length)
        return false;
    message->body = (struct span){rest.at, (size_t)length};
    channel->taken = channel->in.length - rest.length + (size_t)length;
    return true;
}

static bool read_more(struct channel *channel)
{
    char chunk[READ_BYTES];

    if (channel->has_ended)
        return false;

    ssize_t got = channel->fd < 0 ? 0 : read(channel->fd, chunk, sizeof chunk);
    channel->has_ended = got == 0 || (got < 0 && !is_passing(errno));
    if (got > 0) {
        drop_front(&channel->in, &channel->taken);
        text_add_span(&channel->in, (struct span){chunk, (size_t)got});
    }
    return got > 0;
}

bool channel_receive(struct channel *channel, struct message *message)
{
    while (!parse(channel, message))
        if (!read_more(channel))
            return false;
    return true;
}
