#include "rounds.h"

#include <pthread.h>
#include <stdio.h>

#include "game/round.h"

struct pool {
    struct batch batch;
    pthread_mutex_t lock; /* over the rest */
    int32_t begun;
    struct tally tally;
};

/* What a second look at a round shows. */
struct review {
    bool alert, lost;
    int32_t near_misses, value;
    int32_t uses[TOOL_COUNT];
    const char *culprit;
    struct point end;
};

static bool is_chased(const struct level *level, const struct frame *frame)
{
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (enemy_kind_watches(level->enemies[id].kind) &&
            state_is_hunting(frame->enemies[id].state))
            return true;
    return false;
}

/* A near miss is tension past 0.5 and back under 0.2, with no chase between. */
enum scare { SCARE_NONE, SCARE_TENSE, SCARE_CHASED };

static enum scare follow_scare(enum scare scare, const struct round *round, struct review *review)
{
    fixed tension = frame_tension(round->frame);

    if (is_chased(round->level, round->frame))
        return SCARE_CHASED;
    if (tension < HUNDREDTHS(20)) {
        review->near_misses += scare == SCARE_TENSE;
        return SCARE_NONE;
    }
    return scare == SCARE_NONE && tension > HUNDREDTHS(50) ? SCARE_TENSE : scare;
}

static struct review review_of(const struct bot_task *task, const struct command_log *commands)
{
    struct round *round = round_new(task->level, task->rules, task->setup);
    struct review review = {0};
    enum scare scare = SCARE_NONE;

    for (int32_t next = 0; !round_is_over(round) && round->frame->tick < commands->ticks;) {
        bool was_hidden = round->frame->player.hidden;
        round_follow(round, commands, &next);
        scare = follow_scare(scare, round, &review);
        review.alert |= round->frame->alarm == ALARM_ALERT;
        review.uses[TOOL_HIDE] += round->frame->player.hidden && !was_hidden;
    }
    for (int32_t i = 0; i < commands->count; i++)
        if (tool_of_verb(commands->entries[i].command.verb) != TOOL_COUNT)
            review.uses[tool_of_verb(commands->entries[i].command.verb)]++;
    review.lost = round->frame->status == STATUS_LOST;
    review.culprit = review.lost ? task->level->enemies[round->frame->culprit].name : "";
    review.end = round->frame->player.at;
    review.value = score_haul(task->rules, task->level, round->frame);
    round_free(round);
    return review;
}

static void count(struct tally *tally, const struct bot_run *run, const struct review *review)
{
    tally->rounds++;
    tally->wins += run->won;
    tally->unseen_wins += run->won && !run->spotted;
    tally->gave_up += !run->won && !review->lost;
    tally->alerts += review->alert;
    tally->alert_wins += review->alert && run->won;
    tally->near_misses += review->near_misses;
    tally->value += run->won ? review->value : 0;
    tally->ticks += run->ticks;
    tally->winning_ticks += run->won ? run->ticks : 0;
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        tally->uses[tool] += review->uses[tool];
}

static void describe(const char *name, const struct bot_task *task, const struct bot_run *run,
                     const struct review *review)
{
    const char *ending = review->lost ? "lost to " : "gave up";

    fprintf(stderr, "%s %s %s seed %lu: %s%s at %d:%d after %d s, %s%s, work %lld\n", name,
            bot_names[task->bot], difficulty_names[task->setup.difficulty],
            (unsigned long)task->setup.seed, run->won ? "won" : ending, review->culprit,
            review->end.x, review->end.y, run->ticks / TICKS_PER_SECOND,
            run->spotted ? "spotted" : "unseen", review->alert ? ", alert" : "",
            (long long)run->work);
}

static void *work(void *shared)
{
    struct pool *pool = shared;

    pthread_mutex_lock(&pool->lock);
    while (pool->begun < pool->batch.seeds) {
        struct bot_task task = pool->batch.task;
        task.setup.seed += (uint32_t)pool->begun++;
        task.bot_seed = task.setup.seed;
        pthread_mutex_unlock(&pool->lock);

        struct bot_run run = bot_play(&task);
        struct review review = review_of(&task, &run.commands);
        command_log_free(&run.commands);

        pthread_mutex_lock(&pool->lock);
        count(&pool->tally, &run, &review);
        if (pool->batch.verbose)
            describe(pool->batch.name, &task, &run, &review);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void run_on_threads(void *(*job)(void *), void *shared, int32_t count)
{
    pthread_t threads[BATCH_MOST_THREADS];
    int32_t started = 0;

    while (started < count - 1 && pthread_create(&threads[started], NULL, job, shared) == 0)
        started++;
    job(shared);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

struct tally batch_play(struct batch batch)
{
    struct pool pool = {.batch = batch, .lock = PTHREAD_MUTEX_INITIALIZER};

    run_on_threads(work, &pool, batch.threads);
    return pool.tally;
}
