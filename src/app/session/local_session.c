#include "app/session/local_session.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/thief.h"

enum { CHECKPOINT_FINENESS = 1 };

struct local_round {
    struct round *round;
    struct recording recording;
    struct frame *between_ticks;
    struct slot slot;
    struct night_journal *journal; /* or NULL */
    struct what_if what_if;
    bool has_what_if;
};

static void preview(struct session *session)
{
    struct local_round *local = session->source;
    const struct round *round = local->round;

    frame_capture(local->between_ticks, round->context, round->world, round->thief);
    round_memory_preview(&session->memory, local->between_ticks);
}

/* Gives the commands that are due, then ticks. `next` is the place in the round's log. */
static void follow_log(const struct round *round, struct world *world, int32_t *next)
{
    const struct command_log *log = &round->commands;

    for (; *next < log->count && log->entries[*next].tick <= world->tick; ++*next)
        world_command(round->context, world, round->thief, log->entries[*next].command);
    world_tick(round->context, world);
}

/* The world as it was at the checkpoint, or for NULL at tick 0. Release it with free(). */
static struct world *world_from(const struct round *round, const struct checkpoint *checkpoint)
{
    return checkpoint ? world_clone(checkpoint->world)
                      : world_new(round->context, round->world->setup);
}

static void forget_all(struct session *session)
{
    round_memory_free(&session->memory);
    round_memory_init(&session->memory, session->level, &session->rules->sight);
}

/* Folds in the recorded frames, and plays the commands beside them for the checkpoints' worlds. */
static void recall_round(struct session *session)
{
    const struct round *round = local_session_round(session);
    struct world *world = world_from(round, NULL);
    struct playhead playhead;

    forget_all(session);
    playhead_init(&playhead, session->recording);
    round_memory_add(&session->memory, playhead.frame);
    for (int32_t next = 0; playhead_step(&playhead);) {
        follow_log(round, world, &next);
        round_memory_add(&session->memory, playhead.frame);
        checkpoints_offer(&session->checkpoints, &session->memory, playhead.next, world);
    }
    playhead_free(&playhead);
    free(world);
    preview(session);
}

static void take_frame(struct session *session)
{
    struct local_round *local = session->source;

    recording_add(&local->recording, local->round->frame);
    round_memory_add(&session->memory, local->round->frame);
    checkpoints_offer(&session->checkpoints, &session->memory, local->recording.lines.length,
                      local->round->world);
}

static void local_tick(struct session *session)
{
    round_tick(local_session_round(session));
    take_frame(session);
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

/* Puts all but the log of commands back as it was at the checkpoint, or for NULL at tick 0. */
static void restore(struct session *session, const struct checkpoint *checkpoint)
{
    struct local_round *local = session->source;
    struct round *round = local->round;
    struct world *world = world_from(round, checkpoint);

    world_copy(round->world, world);
    free(world);
    frame_capture(round->frame, round->context, round->world, round->thief);
    recording_rewind(&local->recording, round->frame);
    if (checkpoint) {
        round_memory_copy(&session->memory, &checkpoint->memory);
    } else {
        forget_all(session);
        round_memory_add(&session->memory, round->frame);
    }
}

static void local_rewind(struct session *session, int32_t tick)
{
    struct local_round *local = session->source;
    struct round *round = local->round;

    checkpoints_drop_after(&session->checkpoints, tick);
    restore(session, checkpoints_before(&session->checkpoints, tick));
    for (int32_t next = command_log_find(&round->commands, round->world->tick);
         round->world->tick < tick && !round_is_over(round);) {
        follow_log(round, round->world, &next);
        frame_capture(round->frame, round->context, round->world, round->thief);
        take_frame(session);
    }
    command_log_rewind(&round->commands, round->world->tick);
    attempt_unscore(&session->attempt, UNSCORED_REWOUND);
    local->has_what_if = false;
}

static const struct what_if *local_what_if(struct session *session)
{
    struct local_round *local = session->source;
    const struct round *round = local->round;

    if (local->has_what_if)
        return &local->what_if;

    int32_t tick = what_if_start(round, session->memory.cause);
    struct world *world = world_from(round, checkpoints_before(&session->checkpoints, tick));
    for (int32_t next = command_log_find(&round->commands, world->tick);
         world->tick < tick && world->status == STATUS_PLAYING;)
        follow_log(round, world, &next);
    local->what_if = what_if_find(round, session->memory.cause, world);
    local->has_what_if = true;
    free(world);
    return &local->what_if;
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
    .what_if = local_what_if,
    .save = local_save,
    .can_pause = true,
};

static void journalled_tick(struct session *session)
{
    struct local_round *local = session->source;

    night_journal_add_tick(local->journal);
    local_tick(session);
}

static enum verdict journalled_command(struct session *session, struct command command)
{
    struct local_round *local = session->source;
    enum verdict verdict = local_command(session, command);

    if (verdict_took_effect(verdict))
        night_journal_add_command(local->journal, command);
    return verdict;
}

static const struct session_ops journalled_ops = {
    .tick = journalled_tick,
    .free = local_free,
    .command = journalled_command,
    .can_step = local_can_step,
    .what_if = local_what_if,
    .can_pause = true,
};

void local_session_journal(struct session *session, struct night_journal *journal)
{
    struct local_round *local = session->source;

    local->journal = journal;
    session->ops = &journalled_ops;
}

static void open_on(struct session *session, struct local_round *local, struct attempt attempt)
{
    const struct round *round = local->round;

    local->between_ticks = frame_new(round->level);
    *session = (struct session){
        .ops = &local_ops,
        .source = local,
        .level = round->level,
        .rules = round->context->rules,
        .setup = round->world->setup,
        .attempt = attempt,
        .recording = &local->recording,
        .checkpoints = checkpoints_for(round->level, CHECKPOINT_FINENESS),
    };
    recall_round(session);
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
