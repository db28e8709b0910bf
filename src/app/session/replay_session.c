#include "app/session/replay_session.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { CHECKPOINT_FINENESS = 32 };

struct replayed_round {
    struct playhead playhead;
    struct sight_rules sight;           /* those that it was recorded under */
    const struct checkpoints *borrowed; /* from the session that played it, or NULL */
};

static void replay_tick(struct session *session)
{
    struct replayed_round *replayed = session->source;

    if (!playhead_step(&replayed->playhead))
        return;
    round_memory_add(&session->memory, replayed->playhead.frame);
    checkpoints_offer(&session->checkpoints, &session->memory, replayed->playhead.next, NULL);
}

static const struct checkpoint *nearest_checkpoint(const struct session *session, int32_t tick)
{
    const struct replayed_round *replayed = session->source;
    const struct checkpoint *own = checkpoints_before(&session->checkpoints, tick);
    const struct checkpoint *lent =
        replayed->borrowed ? checkpoints_before(replayed->borrowed, tick) : NULL;

    return !own || (lent && checkpoint_tick(lent) > checkpoint_tick(own)) ? lent : own;
}

static void restore(struct session *session, const struct checkpoint *checkpoint)
{
    struct replayed_round *replayed = session->source;

    round_memory_copy(&session->memory, &checkpoint->memory);
    frame_copy(replayed->playhead.frame, checkpoint->memory.frame);
    replayed->playhead.next = checkpoint->next_line;
}

static void restart(struct session *session)
{
    struct replayed_round *replayed = session->source;

    playhead_seek(&replayed->playhead, 0);
    round_memory_free(&session->memory);
    round_memory_init(&session->memory, session->level, &replayed->sight);
    round_memory_add(&session->memory, replayed->playhead.frame);
}

static void replay_skip(struct session *session, int32_t tick)
{
    const struct checkpoint *checkpoint = nearest_checkpoint(session, tick);

    if (checkpoint && checkpoint_tick(checkpoint) > session_frame(session)->tick)
        restore(session, checkpoint);
}

/* session_seek steps on from there. */
static void replay_rewind(struct session *session, int32_t tick)
{
    const struct checkpoint *checkpoint = nearest_checkpoint(session, tick);

    if (checkpoint)
        restore(session, checkpoint);
    else
        restart(session);
}

static void replay_release(void *source)
{
    struct replayed_round *replayed = source;

    playhead_free(&replayed->playhead);
    free(replayed);
}

static const struct session_ops replay_ops = {
    .tick = replay_tick,
    .free = replay_release,
    .rewind = replay_rewind,
    .skip = replay_skip,
    .can_pause = true,
};

static void begin(struct session *session, const struct sight_rules *sight,
                  const struct checkpoints *borrowed)
{
    struct replayed_round *replayed = alloc_zeroed(1, sizeof *replayed);

    playhead_init(&replayed->playhead, session->recording);
    replayed->sight = *sight;
    replayed->borrowed = borrowed;
    session->ops = &replay_ops;
    session->source = replayed;
    session->level = session->recording->level;
    session->checkpoints = checkpoints_for(session->level, CHECKPOINT_FINENESS);
    restart(session);
}

void replay_session_open(struct session *session, const struct replay *replay)
{
    const struct rules *rules = rules_of_version(replay->summary.rules_version);

    *session = (struct session){.rules = rules ? rules : rules_newest(),
                                .setup = replay->summary.setup,
                                .attempt = replay->summary.attempt,
                                .recording = &replay->recording};
    begin(session, &replay->sight, NULL);
}

void replay_session_open_on(struct session *session, const struct session *played)
{
    *session = (struct session){.rules = played->rules,
                                .setup = played->setup,
                                .attempt = played->attempt,
                                .recording = played->recording};
    begin(session, &played->memory.vision.rules, &played->checkpoints);
}
