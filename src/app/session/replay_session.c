#include "app/session/replay_session.h"

#include <stdlib.h>

#include "base/alloc.h"

struct replayed_round {
    struct playhead playhead;
    struct sight_rules sight; /* those that it was recorded under */
};

static void replay_tick(struct session *session)
{
    struct replayed_round *replayed = session->source;

    if (playhead_step(&replayed->playhead))
        round_memory_add(&session->memory, replayed->playhead.frame);
}

/* The memory is a fold, so it starts again from the first frame. */
static void replay_rewind(struct session *session, int32_t tick)
{
    struct replayed_round *replayed = session->source;

    playhead_seek(&replayed->playhead, 0);
    round_memory_free(&session->memory);
    round_memory_init(&session->memory, session->level, &replayed->sight);
    round_memory_add(&session->memory, replayed->playhead.frame);
    while (tick-- > 0)
        replay_tick(session);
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
    .can_pause = true,
};

static void begin(struct session *session, const struct sight_rules *sight)
{
    struct replayed_round *replayed = alloc_zeroed(1, sizeof *replayed);

    playhead_init(&replayed->playhead, session->recording);
    replayed->sight = *sight;
    session->ops = &replay_ops;
    session->source = replayed;
    session->level = session->recording->level;
    replay_rewind(session, 0);
}

void replay_session_open(struct session *session, const struct replay *replay)
{
    const struct rules *rules = rules_of_version(replay->summary.rules_version);

    *session = (struct session){.rules = rules ? rules : rules_newest(),
                                .setup = replay->summary.setup,
                                .attempt = replay->summary.attempt,
                                .recording = &replay->recording};
    begin(session, &replay->sight);
}

void replay_session_open_on(struct session *session, const struct session *played)
{
    *session = (struct session){.rules = played->rules,
                                .setup = played->setup,
                                .attempt = played->attempt,
                                .recording = played->recording};
    begin(session, &played->memory.vision.rules);
}
