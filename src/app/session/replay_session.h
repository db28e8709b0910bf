/* A session that reads a recording, from its first frame. It takes no commands and never runs a
 * tick of the rules. What it is opened on must outlive it. */
#ifndef FOOTPAD_APP_SESSION_REPLAY_SESSION_H
#define FOOTPAD_APP_SESSION_REPLAY_SESSION_H

#include "app/session/session.h"
#include "format/replay.h"

void replay_session_open(struct session *session, const struct replay *replay);

/* On the frames that another session has had. That one must not be rewound meanwhile. */
void replay_session_open_on(struct session *session, const struct session *played);

#endif
