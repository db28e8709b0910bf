/* Messages in both directions over a socket. Each is a line with its kind and its length, and then
 * that many bytes:
 *
 *     frames 12
 *     41 @ a5:3 v
 *
 * Nothing here blocks, and neither queue outgrows its limit. */
#ifndef FOOTPAD_NET_CHANNEL_H
#define FOOTPAD_NET_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

struct message {
    struct span kind; /* from 1 to 16 letters */
    struct span body;
};

/* In bytes. */
struct channel_limits {
    size_t body_in;   /* a longer message breaks the channel */
    size_t queue_out; /* and so does sending while more than this is waiting */
};

struct channel {
    int fd; /* or -1 */
    struct channel_limits limits;
    struct text in, out;
    size_t taken, sent; /* how much of each is done with */
    bool has_ended;     /* the peer has no more to say; what it said can still be taken */
    bool is_broken;     /* nothing more can be sent: the peer is gone, too slow, or garbled */
};

/* Takes the descriptor over. With -1, it serves only for parsing what is put in `in`. */
struct channel channel_open(int fd, struct channel_limits limits);
void channel_close(struct channel *channel);

/* Holds a message back to go with the next, so that the peer wakes once for both. */
void channel_queue(struct channel *channel, const char *kind, struct span body);

/* Queues a message, and writes what the socket has room for. */
void channel_send(struct channel *channel, const char *kind, struct span body);

/* Writes what the socket has room for. True if nothing is left waiting. */
bool channel_flush(struct channel *channel);

/* The next whole message, reading more if need be. It is good until the next call. */
bool channel_receive(struct channel *channel, struct message *message);

static inline bool message_is(struct message message, const char *kind)
{
    return span_is(message.kind, kind);
}

#endif
