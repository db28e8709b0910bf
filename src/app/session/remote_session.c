#include "app/session/remote_session.h"

#include "base/unicode.h"
#include "net/greeting.h"

enum { LONGEST_PARTING = 400, MOST_QUEUED = 65536 };

void remote_session_tick(struct session *session)
{
    (void)session;
}

void remote_session_free(void *source)
{
    (void)source;
}

static const struct session_ops onlooker_ops = {.tick = remote_session_tick,
                                                .free = remote_session_free};

void remote_open(struct remote *remote, int fd, const char *purpose)
{
    *remote = (struct remote){
        .channel = channel_open(fd, (struct channel_limits){FEED_LONGEST_BODY, MOST_QUEUED}),
        .ops = &onlooker_ops,
        .purpose = purpose,
        .last_words = "The other game has ended.",
    };
}

void remote_close(struct remote *remote)
{
    session_close(&remote->session);
    channel_close(&remote->channel);
    feed_reader_free(&remote->reader);
    text_free(&remote->parting);
}

static void open_session(struct remote *remote)
{
    const struct feed_reader *reader = &remote->reader;

    remote->session = (struct session){.ops = remote->ops,
                                       .source = remote,
                                       .level = reader->level,
                                       .rules = reader->rules,
                                       .setup = reader->summary.setup,
                                       .attempt = reader->summary.attempt,
                                       .recording = &reader->recording};
    round_memory_init(&remote->session.memory, reader->level, &reader->rules->sight);
}

static enum remote_news end(struct remote *remote, struct span why)
{
    why.length = why.length < LONGEST_PARTING ? why.length : LONGEST_PARTING;
    if (remote->parting.length == 0)
        unicode_add_harmless(&remote->parting, why.length ? why : span_of(remote->last_words));
    channel_close(&remote->channel);
    return REMOTE_ENDED;
}

static enum remote_news take_feed(struct remote *remote, struct message *message)
{
    enum remote_news news = REMOTE_NOTHING;

    if (message_is(*message, "round"))
        session_close(&remote->session);
    for (;;) {
        enum feed_news piece = feed_read(&remote->reader, message);
        if (piece == FEED_NOTHING || piece == FEED_FOREIGN)
            return piece == FEED_FOREIGN ? REMOTE_MESSAGE : news;
        if (piece == FEED_FAULT)
            return end(remote, span_of("The other game sent something that makes no sense."));
        if (piece == FEED_FIRST_FRAME)
            open_session(remote);
        if (piece == FEED_GLANCE)
            round_memory_preview(&remote->session.memory, remote->reader.frame);
        else
            round_memory_add(&remote->session.memory, remote->reader.frame);
        news = piece == FEED_FIRST_FRAME || news == REMOTE_ROUND ? REMOTE_ROUND : REMOTE_FRAME;
    }
}

static enum remote_news take_message(struct remote *remote, struct message *message)
{
    if (message_is(*message, "bye"))
        return end(remote, message->body);
    if (remote->is_greeted)
        return take_feed(remote, message);
    remote->is_greeted = greeting_check(*message, remote->purpose, &remote->parting);
    return remote->is_greeted ? REMOTE_NOTHING : end(remote, span_of(""));
}

enum remote_news remote_take(struct remote *remote, struct message *message)
{
    while (channel_receive(&remote->channel, message)) {
        enum remote_news news = take_message(remote, message);
        if (news != REMOTE_NOTHING)
            return news;
    }
    return remote->channel.has_ended ? end(remote, span_of("")) : REMOTE_NOTHING;
}
