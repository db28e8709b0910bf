/* Rounds that run in another process, and come over a channel as net/feed.h's messages. `session`
 * opens with the first frame of each round, and closes when the next round begins. */
#ifndef FOOTPAD_APP_SESSION_REMOTE_SESSION_H
#define FOOTPAD_APP_SESSION_REMOTE_SESSION_H

#include <stdbool.h>

#include "app/session/session.h"
#include "net/feed.h"

/* Do not move it. */
struct remote {
    struct session session; /* its source is the remote */
    struct channel channel;
    struct feed_reader reader;
    const struct session_ops *ops; /* an onlooker's; one who has commands to send replaces them */
    const char *purpose;
    const char *last_words; /* for when the other end goes without saying why */
    bool is_greeted;
    struct text parting; /* once it has ended, a harmless sentence that says why */
};

enum remote_news {
    REMOTE_NOTHING, /* wait until channel.fd is readable */
    REMOTE_ROUND,   /* the session has opened on a new round */
    REMOTE_FRAME,
    REMOTE_MESSAGE, /* one of another kind, for the caller */
    REMOTE_ENDED,   /* the session stays as it was, and every later call says the same */
};

/* Takes the descriptor over, and expects a greeting for that purpose. It sends nothing. */
void remote_open(struct remote *remote, int fd, const char *purpose);
void remote_close(struct remote *remote);

/* Takes messages until one of them is news. */
enum remote_news remote_take(struct remote *remote, struct message *message);

/* The `tick` and `free` of a remote's session, for those who replace its ops. Frames are folded in
 * as they come and the remote owns them, so neither does anything. */
void remote_session_tick(struct session *session);
void remote_session_free(void *source);

#endif
