#include "app/session/local_session.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/thief.h"

struct local_round {
    struct round *round;
    struct recording recording;
    struct frame *between_ticks;
    struct slot slot;
};

static void preview(struct session *session)
{
    struct local_round *local = session->source;
    const struct round *round = local->round;

    frame_capture(local->between_ticks, round->context, round->world, round->thief);
    round_memory_preview(&session->memory, local->between_ticks);
}

static void rebuild_memory(struct session *session)
{
    struct playhead playhead;

    round_memory_free(&session->memory);
    round_memory_init(&session->memory, session->level, &session->rules->sight);
    playhead_init(&playhead, session->recording);
    do
        round_memory_add(&session->memory, playhead.frame);
    while (playhead_step(&playhead));
    playhead_free(&playhead);
    preview(session);
}

static void local_tick(struct session *session)
{
    struct local_round *local = session->source;

    round_tick(local->round);
    recording_add(&local->recording, local->round->frame);
    round_memory_add(&session->memory, local->round->frame);
}

static void local_free(void *source)
{
    struct local_round *local = source;

    slot_release(&local->slot);
    free(local->between_ticks);
    recording_free(&local->recording);
    round_free(local->round);
    free(local);
}

static enum verdict local_command(struct session *session, struct command command)
{
    enum verdict verdict = round_command(local_session_round(session), command);

    if (verdict_took_effect(verdict))
        preview(session);
    return verdict;
}

static bool local_can_step(const struct session *session)
{
    return thief_can_step(round_thief(local_session_round(session)));
}

/* Plays the commands again in a new round, as far as the tick. */
static void local_rewind(struct session *session, int32_t tick)
{
    struct local_round *local = session->source;
    struct round *round = round_new(session->level, session->rules, session->setup);

    for (int32_t next = 0; round->world->tick < tick && !round_is_over(round);)
        round_follow(round, &local->round->commands, &next);
    round_free(local->round);
    local->round = round;
    recording_rewind(&local->recording, round->world->tick);
    attempt_unscore(&session->attempt, UNSCORED_REWOUND);
    rebuild_memory(session);
}

static enum save_result local_save(struct session *session, struct home *home, enum urgency urgency)
{
    struct local_round *local = session->source;

    if (local->round->world->tick == 0 && local->round->commands.count == 0)
        return SAVE_NEEDLESS;
    return slot_save(home, &local->slot, &session->attempt, local->round, &local->recording,
                     urgency)
               ? SAVE_DONE
               : SAVE_FAILED;
}

static const struct session_ops local_ops = {
    .tick = local_tick,
    .free = local_free,
    .command = local_command,
    .can_step = local_can_step,
    .rewind = local_rewind,
    .save = local_save,
    .can_pause = true,
};

/* The commands of a round that began under other rules no longer give its world. */
static const struct session_ops ops_without_rewind = {
    .tick = local_tick,
    .free = local_free,
    .command = local_command,
    .can_step = local_can_step,
    .save = local_save,
    .can_pause = true,
};

static void open_on(struct session *session, struct local_round *local, struct attempt attempt)
{
    const struct round *round = local->round;

    local->between_ticks = frame_new(round->level);
    *session = (struct session){
        .ops = attempt.unscored == UNSCORED_OTHER_RULES ? &ops_without_rewind : &local_ops,
        .source = local,
        .level = round->level,
        .rules = round->context->rules,
        .setup = round->world->setup,
        .attempt = attempt,
        .recording = &local->recording,
    };
    rebuild_memory(session);
}

void local_session_start(struct session *session, const struct level *level,
                         const struct rules *rules, struct attempt attempt, struct setup setup)
{
    struct local_round *local = alloc_zeroed(1, sizeof *local);

    local->round = round_new(level, rules, setup);
    recording_start(&local->recording, local->round);
    if (setup.omniscient)
        attempt_unscore(&attempt, UNSCORED_OMNISCIENT);
    open_on(session, local, attempt);
}

void local_session_resume(struct session *session, struct save *save, struct slot slot)
{
    struct local_round *local = alloc_zeroed(1, sizeof *local);

    *local = (struct local_round){.round = save->round, .recording = save->recording, .slot = slot};
    save->round = NULL;
    save->recording = (struct recording){0};
    open_on(session, local, save->summary.attempt);
}

struct outcome local_session_keep_result(struct session *session, struct home *home)
{
    struct local_round *local = session->source;
    struct outcome outcome = results_keep(home, &session->attempt, local->round, &local->recording);

    if (outcome.kept || session_frame(session)->status != STATUS_WON)
        slot_discard(&local->slot);
    else
        slot_release(&local->slot);
    return outcome;
}

void local_session_delete_save(struct session *session)
{
    struct local_round *local = session->source;

    slot_discard(&local->slot);
}

struct round *local_session_round(const struct session *session)
{
    const struct local_round *local = session->source;

    return local->round;
}
