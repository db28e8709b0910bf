#include "app/session/session.h"

#include "game/thief.h"

void session_close(struct session *session)
{
    if (!session_is_open(session))
        return;
    round_memory_free(&session->memory);
    checkpoints_free(&session->checkpoints);
    session->ops->free(session->source);
    *session = (struct session){0};
}

int32_t session_full_health(const struct session *session)
{
    return thief_full_health(session->level, session->rules, session->setup.difficulty);
}

enum verdict session_command(struct session *session, struct command command)
{
    return session->ops->command ? session->ops->command(session, command) : VERDICT_POINTLESS;
}

bool session_can_step(const struct session *session)
{
    return session->ops->can_step && session->ops->can_step(session);
}

void session_tick(struct session *session)
{
    if (!session_is_over(session))
        session->ops->tick(session);
}

bool session_can_rewind(const struct session *session)
{
    return session->ops->rewind != NULL;
}

void session_seek(struct session *session, int32_t tick)
{
    if (tick < session_frame(session)->tick && session_can_rewind(session))
        session->ops->rewind(session, int_max(tick, 0));
    else if (session->ops->skip)
        session->ops->skip(session, tick);
    for (int32_t left =
             int_min(tick, session->recording->last->tick) - session_frame(session)->tick;
         left > 0; left--)
        session_tick(session);
}

const struct what_if *session_what_if(struct session *session)
{
    return session->ops->what_if && session_frame(session)->status == STATUS_LOST
               ? session->ops->what_if(session)
               : NULL;
}

enum save_result session_save(struct session *session, struct home *home, enum urgency urgency)
{
    if (!session->ops->save || session_is_over(session))
        return SAVE_NEEDLESS;
    return session->ops->save(session, home, urgency);
}
