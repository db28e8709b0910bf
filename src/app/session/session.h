/* The one interface between the screens and a round: commands go in, and frames come out.
 *
 * A screen reads `memory`, which the frames are folded into, and never a world. What stands behind
 * a session is its source: a round in this process (local_session.h) or a recording
 * (replay_session.h). A source leaves out the operations that it cannot do, so a screen asks
 * session_can_... before it offers one. */
#ifndef FOOTPAD_APP_SESSION_SESSION_H
#define FOOTPAD_APP_SESSION_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "app/session/checkpoints.h"
#include "store/saves.h"
#include "view/round_memory.h"
#include "view/what_if.h"

struct session;

enum save_result { SAVE_DONE, SAVE_NEEDLESS, SAVE_FAILED };

struct session_ops {
    void (*tick)(struct session *session);
    void (*free)(void *source);

    /* Both NULL for an onlooker. */
    enum verdict (*command)(struct session *session, struct command command);
    bool (*can_step)(const struct session *session);

    /* Any of these may be NULL. `skip` goes forward as far towards the tick as it can at once. */
    void (*rewind)(struct session *session, int32_t tick);
    void (*skip)(struct session *session, int32_t tick);
    const struct what_if *(*what_if)(struct session *session);
    enum save_result (*save)(struct session *session, struct home *home, enum urgency urgency);

    bool can_pause; /* the round waits while nobody calls session_tick */
};

/* A source's open function fills it in. {0} is a closed session. */
struct session {
    const struct session_ops *ops;
    void *source;
    const struct level *level;
    const struct rules *rules;
    struct setup setup;
    struct attempt attempt;
    const struct recording *recording; /* every frame that the source has */
    struct round_memory memory;
    struct checkpoints checkpoints; /* of the memory; its source takes them */
};

/* Leaves any save where it is. Safe on {0}. */
void session_close(struct session *session);

static inline bool session_is_open(const struct session *session)
{
    return session->ops != NULL;
}

/* The latest frame. After a command, it shows that command's effect. */
static inline const struct frame *session_frame(const struct session *session)
{
    return session->memory.frame;
}

static inline bool session_is_over(const struct session *session)
{
    return session_frame(session)->status != STATUS_PLAYING;
}

/* What the thief started with. */
int32_t session_full_health(const struct session *session);

/* Acts at once, between ticks. An onlooker's command is VERDICT_POINTLESS. */
enum verdict session_command(struct session *session, struct command command);

/* Whether the thief's last step is finished. */
bool session_can_step(const struct session *session);

/* Takes the next frame, if there is one. */
void session_tick(struct session *session);

static inline bool session_can_pause(const struct session *session)
{
    return session->ops->can_pause;
}

bool session_can_rewind(const struct session *session);

/* Goes to a tick, or as near as the round's ends allow. Going back needs session_can_rewind, and a
 * round that is being played then no longer counts. */
void session_seek(struct session *session, int32_t tick);

/* For a lost round: the one change that would have saved it. NULL if the source cannot tell. */
const struct what_if *session_what_if(struct session *session);

/* SAVE_NEEDLESS for a round that is over or not begun, and for a source that cannot save. */
enum save_result session_save(struct session *session, struct home *home, enum urgency urgency);

#endif
