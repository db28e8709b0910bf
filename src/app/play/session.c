#include "app/play/session.h"

#include <stdlib.h>

void round_memory_follow(struct round_memory *memory, struct playhead *playhead, int32_t tick)
{
    while (playhead->frame->tick < tick && playhead_step(playhead))
        round_memory_add(memory, playhead->frame);
}

static void retell(struct session *session)
{
    struct playhead playhead;

    round_memory_free(&session->memory);
    round_memory_init(&session->memory, session->round->level, &rules_newest()->sight);
    playhead_init(&playhead, &session->recording);
    round_memory_add(&session->memory, playhead.frame);
    round_memory_follow(&session->memory, &playhead, INT32_MAX);
    playhead_free(&playhead);
    free(session->between_ticks);
    session->between_ticks = frame_new(session->round->level);
    frame_capture(session->between_ticks, session->round->context, session->round->world,
                  session->round->thief);
    round_memory_preview(&session->memory, session->between_ticks);
}

void session_start(struct session *session, const struct level *level, struct attempt attempt,
                   struct setup setup)
{
    session->attempt = attempt;
    session->round = round_new(level, rules_newest(), setup);
    if (setup.omniscient)
        attempt_unscore(&session->attempt, UNSCORED_OMNISCIENT);
    recording_start(&session->recording, session->round);
    retell(session);
}

void session_resume(struct session *session, struct save *save, struct slot slot)
{
    *session = (struct session){.attempt = save->summary.attempt,
                                .round = save->round,
                                .recording = save->recording,
                                .slot = slot};
    save->round = NULL;
    save->recording = (struct recording){0};
    retell(session);
}

void session_end(struct session *session)
{
    slot_release(&session->slot);
    free(session->between_ticks);
    round_memory_free(&session->memory);
    recording_free(&session->recording);
    round_free(session->round);
    *session = (struct session){0};
}

enum verdict session_command(struct session *session, struct command command)
{
    enum verdict verdict = round_command(session->round, command);

    if (verdict_took_effect(verdict)) {
        frame_capture(session->between_ticks, session->round->context, session->round->world,
                      session->round->thief);
        round_memory_preview(&session->memory, session->between_ticks);
    }
    return verdict;
}

void session_tick(struct session *session)
{
    if (round_is_over(session->round))
        return;
    round_tick(session->round);
    recording_add(&session->recording, session->round->frame);
    round_memory_add(&session->memory, session->round->frame);
}

void session_rewind(struct session *session, int32_t ticks)
{
    struct round *old = session->round;
    int32_t tick = int_max(old->world->tick - ticks, 0);

    session->round = round_new(old->level, rules_newest(), old->world->setup);
    for (int32_t next = 0; session->round->world->tick < tick && !round_is_over(session->round);)
        round_follow(session->round, &old->commands, &next);
    round_free(old);
    recording_rewind(&session->recording, session->round->world->tick);
    attempt_unscore(&session->attempt, UNSCORED_REWOUND);
    retell(session);
}
