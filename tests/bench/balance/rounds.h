/* Plays one bot on one map over a run of seeds, on several threads, and counts what happened. */
#ifndef FOOTPAD_TESTS_BENCH_BALANCE_ROUNDS_H
#define FOOTPAD_TESTS_BENCH_BALANCE_ROUNDS_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/bot.h"

enum { BATCH_MOST_THREADS = 64 };

struct batch {
    const char *name;
    struct bot_task task; /* its seed is the first */
    int32_t seeds, threads;
    bool verbose; /* each round is described on standard error */
};

struct tally {
    int32_t rounds, wins, unseen_wins;
    int32_t gave_up; /* rounds that the bot neither won nor lost */
    int32_t alerts, alert_wins;
    int32_t near_misses;
    int32_t value; /* of what was taken in the wins */
    int32_t uses[TOOL_COUNT];
    int64_t ticks, winning_ticks;
};

struct tally batch_play(struct batch batch);

/* Runs the job on that many threads, this one among them, and waits for all. */
void run_on_threads(void *(*job)(void *), void *shared, int32_t count);

#endif
