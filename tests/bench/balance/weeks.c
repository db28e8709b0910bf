/* The careful bot's weeks. It always takes the easiest house, and buys what it can afford, the most
 * useful first, but leaves the lockpick for Sunday. Each other row denies it one ware, or all of
 * them. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "balance.h"
#include "career/fence.h"
#include "format/summary.h"
#include "mapfile/map.h"

enum { LEAST_PERCENT = 10, MOST_PERCENT = 50, MOST_POINTS_FOR_A_WARE = 15 };

/* After one row for each ware that is denied. */
enum { BUYS_ALL = WARE_COUNT, BUYS_NOTHING, ROW_COUNT };

struct week_tally {
    int32_t finished, purse;
    int32_t played[WEEK_NIGHTS], won[WEEK_NIGHTS];
};

struct week_pool {
    const struct balance *balance;
    pthread_mutex_t lock; /* over the rest */
    int32_t begun;
    struct week_tally rows[ROW_COUNT];
};

static void shop(struct week *week, int32_t row)
{
    static const enum ware wanted[WARE_COUNT] = {WARE_BANDAGE, WARE_LOCKPICK, WARE_SHOES,
                                                 WARE_NOTE,    WARE_BATTERY,  WARE_PEBBLES};

    for (int32_t i = 0; i < WARE_COUNT && row != BUYS_NOTHING; i++) {
        bool is_early = wanted[i] == WARE_LOCKPICK && week->night < WEEK_NIGHTS - 1;
        while ((int32_t)wanted[i] != row && !is_early && fence_sell(week, wanted[i]) == SALE_MADE) {
        }
    }
    week->house = 0;
}

static struct level *build(const struct week *week, int32_t night)
{
    struct offer offer = week_offer(week, night, 0);
    char *map = generate_house(&offer.order);
    struct report report;

    report_init(&report, "house");

    struct level *level = map_parse(span_of(map), MAP_TO_PLAY, &report);
    report_free(&report);
    free(map);
    return level;
}

/* One that the bot gives up counts as a capture. */
static struct round *rob(const struct balance *balance, const struct week *week,
                         const struct level *level)
{
    struct bot_task task = balance->batch.task;

    task.level = level;
    task.bot = BOT_CAREFUL;
    task.setup = week_setup(week);
    task.bot_seed = task.setup.seed;

    struct bot_run run = bot_play(&task);
    struct round *round = round_new(level, task.rules, task.setup);
    for (int32_t next = 0; !round_is_over(round) && round->frame->tick < run.ticks;)
        round_follow(round, &run.commands, &next);
    command_log_free(&run.commands);
    if (balance->batch.verbose)
        fprintf(stderr, "week %lu, %s, %s: %s after %d s, work %lld\n", (unsigned long)week->seed,
                night_names[week->night], level->name, status_names[round->frame->status],
                run.ticks / TICKS_PER_SECOND, (long long)run.work);
    return round;
}

/* Rows that bring the same kit to a house share one round. */
static void play_night(const struct balance *balance, struct week *weeks, int32_t night)
{
    struct level *level = NULL;
    struct round *rounds[ROW_COUNT] = {NULL};

    for (int32_t row = 0; row < ROW_COUNT; row++) {
        if (week_is_over(&weeks[row]))
            continue;
        level = level ? level : build(&weeks[row], night);
        shop(&weeks[row], row);

        int32_t same = 0;
        while (same < row &&
               !(rounds[same] && fields_equal(gear_fields, STORED_NEWEST,
                                              &rounds[same]->world->setup.gear, &weeks[row].gear)))
            same++;
        if (same == row)
            rounds[row] = rob(balance, &weeks[row], level);
        week_end_night(&weeks[row], level, rounds[same]->frame);
    }
    for (int32_t row = 0; row < ROW_COUNT; row++)
        round_free(rounds[row]);
    level_free(level);
}

static void count(struct week_tally *tally, const struct week *week)
{
    tally->finished += week_is_finished(week);
    tally->purse += week_is_finished(week) ? week->purse : 0;
    for (int32_t night = 0; night < week->night; night++) {
        tally->played[night]++;
        tally->won[night] += week->nights[night].is_won;
    }
}

static void *work(void *shared)
{
    struct week_pool *pool = shared;
    const struct setup *first = &pool->balance->batch.task.setup;

    pthread_mutex_lock(&pool->lock);
    while (pool->begun < pool->balance->weeks) {
        uint32_t seed = first->seed + (uint32_t)pool->begun++;
        struct week weeks[ROW_COUNT];
        pthread_mutex_unlock(&pool->lock);

        for (int32_t row = 0; row < ROW_COUNT; row++)
            weeks[row] = week_new(seed, first->difficulty, NULL);
        for (int32_t night = 0; night < WEEK_NIGHTS; night++)
            play_night(pool->balance, weeks, night);

        pthread_mutex_lock(&pool->lock);
        for (int32_t row = 0; row < ROW_COUNT; row++)
            count(&pool->rows[row], &weeks[row]);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void print_row(struct balance *balance, const struct week_pool *pool, int32_t row)
{
    const struct week_tally *tally = &pool->rows[row];
    int32_t hundreds = 100 * tally->finished;

    if (row < WARE_COUNT)
        printf("| All but: %s |", wares[row].name);
    else
        printf("| %s |", row == BUYS_ALL ? "All that it can" : "Nothing");
    print_share(tally->finished, balance->weeks);
    printf(" %d |", tally->purse / int_max(tally->finished, 1));
    for (int32_t night = 0; night < WEEK_NIGHTS; night++)
        print_share(tally->won[night], tally->played[night]);
    if (row != BUYS_NOTHING)
        balance_expect(balance,
                       hundreds >= LEAST_PERCENT * balance->weeks &&
                           hundreds <= MOST_PERCENT * balance->weeks,
                       "finishes outside 10% to 50%");
    if (row < WARE_COUNT)
        balance_expect(balance,
                       int_abs(100 * pool->rows[BUYS_ALL].finished - hundreds) <=
                           MOST_POINTS_FOR_A_WARE * balance->weeks,
                       "this ware is worth over 15 points");
    balance_end_row(balance);
}

void report_weeks(struct balance *balance)
{
    struct week_pool pool = {.balance = balance, .lock = PTHREAD_MUTEX_INITIALIZER};

    if (balance->weeks == 0)
        return;
    run_on_threads(work, &pool, balance->batch.threads);
    printf("The careful bot over %d weeks, and its wins on each night.\n\n", balance->weeks);
    printf("| Buys | Finishes | Purse | Mon | Tue | Wed | Thu | Fri | Sat | Sun | Targets |\n");
    printf("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|---|\n");
    print_row(balance, &pool, BUYS_ALL);
    for (int32_t row = 0; row < WARE_COUNT; row++)
        print_row(balance, &pool, row);
    print_row(balance, &pool, BUYS_NOTHING);
}
