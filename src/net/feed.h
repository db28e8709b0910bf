/* Rounds as messages, one round after another:
 *
 *     round     the head of a replay, without the seed; a blank line; the map's format; its text
 *     frames    lines of format/frame_delta.h, one for each tick from 0
 *     glance    one such line, for the world between two ticks; the next frame is not set against
 * it
 *
 * The writer censors each frame, and the reader trusts nothing. */
#ifndef FOOTPAD_NET_FEED_H
#define FOOTPAD_NET_FEED_H

#include <stdbool.h>

#include "format/recording.h"
#include "format/summary.h"
#include "mapfile/map_draft.h"
#include "net/channel.h"

/* Decoding can make a map's text three times as long as its file. */
enum { FEED_LONGEST_BODY = 3 * MAP_MOST_BYTES + SUMMARY_PEEK_BYTES };

/* One round, as one thief has it. Any number of channels can follow it, each at its own pace. */
struct feed {
    struct summary summary;
    struct recording shown; /* the censored frames */
    struct frame *scratch;
    int32_t ticks; /* how many have been added */
};

/* How far one channel has got. Start from {0}, and again for each round. */
struct feed_place {
    bool has_head;
    size_t sent;
};

/* The level must outlive the feed. Freeing is safe on {0}. */
void feed_init(struct feed *feed, const struct level *level, const struct summary *summary);
void feed_free(struct feed *feed);

/* Add each tick's frame once, in order, from tick 0. The second is quicker, and is for a
 * frame that the next will follow at once. */
void feed_add(struct feed *feed, const struct frame *frame);
void feed_add_past(struct feed *feed, const struct frame *frame);

/* Sends what the channel has yet to get, for as long as the socket takes it. So a slow reader falls
 * behind, and costs no memory. True if it has had everything. */
bool feed_send(const struct feed *feed, struct feed_place *place, struct channel *channel);

/* Does nothing unless the channel has had every frame. */
void feed_queue_glance(struct feed *feed, struct feed_place *place, struct channel *channel,
                       const struct frame *frame);

enum feed_news {
    FEED_NOTHING, /* all of the message has been taken */
    FEED_FIRST_FRAME,
    FEED_FRAME,
    FEED_GLANCE,
    FEED_FOREIGN, /* the message is of some other kind */
    FEED_FAULT,   /* read no further */
};

/* Start from {0}, and do not move it. */
struct feed_reader {
    struct level *level; /* each `round` frees the one before, and its recording */
    const struct rules *rules;
    struct summary summary;
    struct recording recording;
    struct frame *frame; /* the latest frame or glance */
};

/* Takes one piece of news off the message. Call it again after each frame or glance. */
enum feed_news feed_read(struct feed_reader *reader, struct message *message);
void feed_reader_free(struct feed_reader *reader);

#endif
