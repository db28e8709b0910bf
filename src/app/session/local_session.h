/* A session whose round runs in this process. It is recorded as it is played, and can be saved and
 * rewound. The functions after the first two take only a session that one of those opened. */
#ifndef FOOTPAD_APP_SESSION_LOCAL_SESSION_H
#define FOOTPAD_APP_SESSION_LOCAL_SESSION_H

#include "app/session/session.h"
#include "store/night_journal.h"
#include "store/results.h"

/* The level and the rules must outlive the session. */
void local_session_start(struct session *session, const struct level *level,
                         const struct rules *rules, struct attempt attempt, struct setup setup);

/* Takes the round and the recording out of a save, which keeps its level. */
void local_session_resume(struct session *session, struct save *save, struct slot slot);

/* From now on it adds each command and tick to the journal, which must outlive it, and can be
 * neither rewound nor saved in any other way. */
void local_session_journal(struct session *session, struct night_journal *journal);

/* Stores the round's result and replay, and deletes its save. A win that could not be stored keeps
 * its save, so that it is not all lost. */
struct outcome local_session_keep_result(struct session *session, struct home *home);

void local_session_delete_save(struct session *session);

/* For those who store or test a round. A rewind replaces it. */
struct round *local_session_round(const struct session *session);

#endif
