/* A round as the app holds it: played, recorded, remembered by the screen, and saved. */
#ifndef FOOTPAD_APP_PLAY_SESSION_H
#define FOOTPAD_APP_PLAY_SESSION_H

#include <stdbool.h>
#include <stdint.h>

#include "store/saves.h"
#include "view/round_memory.h"

/* Start from {0}. It must not be moved. */
struct session {
    struct attempt attempt;
    struct round *round;
    struct recording recording;
    struct round_memory memory;
    struct frame *between_ticks; /* the world between ticks */
    struct slot slot;
};

/* The level must outlive the bout. */
void session_start(struct session *session, const struct level *level, struct attempt attempt,
                   struct setup setup);

/* Takes the round and the recording out of a save, which keeps its level. */
void session_resume(struct session *session, struct save *save, struct slot slot);

/* Leaves any save where it is, and the bout as {0}. */
void session_end(struct session *session);

enum verdict session_command(struct session *session, struct command command);
void session_tick(struct session *session);

/* A round begun under other rules cannot be played again from its tape. */
static inline bool session_can_rewind(const struct session *session)
{
    return session->attempt.unscored != UNSCORED_OTHER_RULES;
}

/* Goes back by this many ticks. The round no longer counts. */
void session_rewind(struct session *session, int32_t ticks);

/* Tells a story the frames from the playhead's next one up to `tick`. */
void round_memory_follow(struct round_memory *memory, struct playhead *playhead, int32_t tick);

#endif
