/* A player's rounds, sent to whoever connects to a socket. Nothing is ever read from a watcher, no
 * call blocks or does more than a little work, and with no watchers there is no work at all.
 *
 * A watcher gets a greeting for "watch", then net/feed.h's messages, and `away` whenever the player
 * is between rounds. */
#ifndef FOOTPAD_NET_BROADCAST_H
#define FOOTPAD_NET_BROADCAST_H

#include <stdbool.h>
#include <stdint.h>

#include "net/feed.h"

enum { MOST_WATCHERS = 32 };

struct watcher {
    struct channel channel;
    struct feed_place place;
    size_t glanced_at; /* place.sent when it was last sent a glance */
    bool knows_away;
};

struct broadcast {
    int listener; /* or -1 */
    struct watcher watchers[MOST_WATCHERS];
    int32_t count;
    const char *refusal; /* while it is set, every watcher is sent away with these words */

    const struct recording *recording; /* NULL between rounds */
    struct summary summary;
    struct playhead playhead; /* these two are {0} until somebody watches the round */
    struct feed feed;
};

/* Takes the listener over. */
void broadcast_init(struct broadcast *broadcast, int listener);

/* Sends every watcher away with these words. */
void broadcast_close(struct broadcast *broadcast, const char *why);

/* The recording may grow or be rewound. It must last until the next call of either. */
void broadcast_begin(struct broadcast *broadcast, const struct recording *recording,
                     const struct summary *summary);
void broadcast_end(struct broadcast *broadcast);

/* Lets watchers in and out, and sends them what is new. Call it after each tick or rewind, and a
 * few times a second otherwise. True if it stopped short of the latest frame, to be called again
 * soon. */
bool broadcast_serve(struct broadcast *broadcast);

/* For a round that has stopped between two ticks: shows it as it stands, once to each watcher. */
void broadcast_glance(struct broadcast *broadcast, const struct frame *frame);

#endif
