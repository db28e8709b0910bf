#include "net/broadcast.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/greeting.h"
#include "net/socket.h"

enum { FRAMES_PER_CALL = 200, ADMISSIONS_PER_CALL = 4 };

void broadcast_init(struct broadcast *broadcast, int listener)
{
    *broadcast = (struct broadcast){.listener = listener};
}

static void forget_frames(struct broadcast *broadcast)
{
    playhead_free(&broadcast->playhead);
    feed_free(&broadcast->feed);
    for (int32_t i = 0; i < broadcast->count; i++) {
        broadcast->watchers[i].place = (struct feed_place){0};
        broadcast->watchers[i].glanced_at = 0;
    }
}

void broadcast_begin(struct broadcast *broadcast, const struct recording *recording,
                     const struct summary *summary)
{
    forget_frames(broadcast);
    broadcast->recording = recording;
    broadcast->summary = *summary;
}

void broadcast_end(struct broadcast *broadcast)
{
    forget_frames(broadcast);
    broadcast->recording = NULL;
}

static void dismiss_all(struct broadcast *broadcast, const char *why)
{
    while (broadcast->count > 0)
        greeting_part(&broadcast->watchers[--broadcast->count].channel, why);
}

void broadcast_close(struct broadcast *broadcast, const char *why)
{
    dismiss_all(broadcast, why);
    broadcast_end(broadcast);
    if (broadcast->listener >= 0)
        close(broadcast->listener);
    broadcast->listener = -1;
}

static void admit(struct broadcast *broadcast)
{
    int fd = -1;

    for (int32_t i = 0; i < ADMISSIONS_PER_CALL && (fd = socket_accept(broadcast->listener)) >= 0;
         i++) {
        struct channel channel = channel_open(fd, (struct channel_limits){0, FEED_LONGEST_BODY});

        shutdown(fd, SHUT_RD);
        greeting_send(&channel, "watch");
        if (broadcast->count < MOST_WATCHERS)
            broadcast->watchers[broadcast->count++] = (struct watcher){.channel = channel};
        else
            greeting_part(&channel, "There is no room for another watcher.");
    }
}

static bool has_left(const struct channel *channel)
{
    struct pollfd end = {.fd = channel->fd, .events = POLLOUT};

    return channel->is_broken || (poll(&end, 1, 0) > 0 && end.revents & (POLLHUP | POLLERR));
}

static void drop_leavers(struct broadcast *broadcast)
{
    for (int32_t i = broadcast->count - 1; i >= 0; i--) {
        if (has_left(&broadcast->watchers[i].channel)) {
            channel_close(&broadcast->watchers[i].channel);
            broadcast->watchers[i] = broadcast->watchers[--broadcast->count];
        }
    }
}

static void add_frame(struct broadcast *broadcast)
{
    const struct frame *frame = broadcast->playhead.frame;

    if (frame->tick < broadcast->recording->last->tick)
        feed_add_past(&broadcast->feed, frame);
    else
        feed_add(&broadcast->feed, frame);
}

/* True if there may be more. */
static bool take_frames(struct broadcast *broadcast)
{
    struct playhead *playhead = &broadcast->playhead;

    if (!playhead->frame) {
        playhead_init(playhead, broadcast->recording);
        feed_init(&broadcast->feed, broadcast->recording->level, &broadcast->summary);
        add_frame(broadcast);
    }
    for (int32_t i = 0; i < FRAMES_PER_CALL; i++) {
        if (!playhead_step(playhead))
            return false;
        add_frame(broadcast);
    }
    return true;
}

static void update(const struct broadcast *broadcast, struct watcher *watcher)
{
    if (broadcast->recording) {
        feed_send(&broadcast->feed, &watcher->place, &watcher->channel);
        watcher->knows_away = false;
    } else if (channel_flush(&watcher->channel) && !watcher->knows_away) {
        channel_send(&watcher->channel, "away", span_of(""));
        watcher->knows_away = true;
    }
}

bool broadcast_serve(struct broadcast *broadcast)
{
    const struct frame *latest = broadcast->playhead.frame;

    if (latest && latest->tick > broadcast->recording->last->tick)
        forget_frames(broadcast);
    drop_leavers(broadcast);
    admit(broadcast);
    if (broadcast->refusal)
        dismiss_all(broadcast, broadcast->refusal);

    bool has_more = broadcast->count > 0 && broadcast->recording && take_frames(broadcast);
    for (int32_t i = 0; i < broadcast->count; i++)
        update(broadcast, &broadcast->watchers[i]);
    return has_more;
}

void broadcast_glance(struct broadcast *broadcast, const struct frame *frame)
{
    struct feed *feed = &broadcast->feed;

    if (feed->ticks != frame->tick + 1 || frame->status != STATUS_PLAYING)
        return;
    for (struct watcher *watcher = broadcast->watchers;
         watcher < broadcast->watchers + broadcast->count; watcher++) {
        if (watcher->glanced_at != feed->shown.lines.length &&
            feed_send(feed, &watcher->place, &watcher->channel)) {
            feed_queue_glance(feed, &watcher->place, &watcher->channel, frame);
            channel_flush(&watcher->channel);
            watcher->glanced_at = watcher->place.sent;
        }
    }
}
