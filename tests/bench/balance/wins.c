/* How the bots fare with every tool. */
#include <stdio.h>

#include "balance.h"

enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND, LAST_SHORT = 4, LAST_ORDINARY = 12 };

static void print_time(const struct tally *tally)
{
    int32_t seconds = (int32_t)(tally->winning_ticks / int_max(tally->wins, 1) / TICKS_PER_SECOND);

    if (tally->wins > 0)
        printf(" %d:%02d |", seconds / 60, seconds % 60);
    else
        printf(" - |");
}

static bool takes_between(const struct tally *tally, int64_t least_minutes, int64_t most_minutes)
{
    return tally->wins > 0 &&
           tally->winning_ticks >= least_minutes * TICKS_PER_MINUTE * tally->wins &&
           tally->winning_ticks <= most_minutes * TICKS_PER_MINUTE * tally->wins;
}

static void judge_heist(struct balance *balance, const struct subject *subject)
{
    const struct level *level = subject->level;
    const struct tally *careful = &subject->careful;

    if (subject->number > LAST_ORDINARY)
        balance_expect(balance, takes_between(careful, 4, 8), "time not 4 to 8 min");
    else
        balance_expect(balance, takes_between(careful, 2, 4), "time not 2 to 4 min");
    if (level_count_enemies(level, ENEMY_GHOST) == level->enemy_count)
        return;
    balance_expect(balance, 4 * careful->alerts >= careful->rounds, "alert under 25%");
    balance_expect(balance,
                   careful->alerts > 0 && 10 * careful->alert_wins >= 3 * careful->alerts &&
                       10 * careful->alert_wins <= 7 * careful->alerts,
                   "alert wins not 30% to 70%");
    balance_expect(balance, (int64_t)careful->near_misses * TICKS_PER_MINUTE >= careful->ticks,
                   "near misses under 1");
}

static void judge(struct balance *balance, const struct subject *subject,
                  const struct tally *reckless)
{
    const struct tally *careful = &subject->careful;
    bool is_short = subject_is_among_first(subject, LAST_SHORT);

    if (!subject_is_among_first(subject, 2))
        balance_expect(balance, 5 * reckless->wins <= reckless->rounds, "reckless over 20%");
    if (is_short)
        balance_expect(balance, 5 * careful->wins >= 3 * careful->rounds, "careful under 60%");
    else
        balance_expect(balance, 4 * careful->wins >= careful->rounds, "careful under 25%");
    if (!is_short && subject->level->goal != GOAL_SURVIVE)
        judge_heist(balance, subject);
}

void report_wins(struct balance *balance)
{
    printf("| Map | reckless | careful | Unseen | Gave up | Time | Takings | Alert | Won of those "
           "| Near misses a minute | Targets |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|---|\n");
    for (int32_t i = 0; i < balance->subject_count; i++) {
        struct subject *subject = &balance->subjects[i];
        struct tally reckless = batch_play(balance_batch(balance, subject, BOT_RECKLESS));
        const struct tally *careful = balance_careful(balance, subject);
        printf("| %s |", subject->name);
        print_share(reckless.wins, reckless.rounds);
        print_share(careful->wins, careful->rounds);
        print_share(careful->unseen_wins, careful->rounds);
        print_share(careful->gave_up, careful->rounds);
        print_time(careful);
        printf(" %d |", careful->value / int_max(careful->wins, 1));
        print_share(careful->alerts, careful->rounds);
        print_share(careful->alert_wins, careful->alerts);
        printf(" %.1f |", (double)careful->near_misses * TICKS_PER_MINUTE /
                              (double)(careful->ticks > 0 ? careful->ticks : 1));
        judge(balance, subject, &reckless);
        balance_end_row(balance);
    }
}

/* Prints the first seed on which the search earns it. */
static void try_medal(struct balance *balance, const struct subject *subject, enum medal medal)
{
    struct batch batch = balance_batch(balance, subject, BOT_SEARCH);
    bool earned = false;

    if (!(score_medals_offered(batch.task.rules, subject->level) & medal_bit(medal))) {
        printf(" - |");
        return;
    }
    batch.task.medals = medal_bit(medal);
    batch.seeds = 1;
    for (int32_t i = 0; i < balance->search_seeds && !earned; i++, batch.task.setup.seed++)
        earned = batch_play(batch).wins > 0;
    if (earned)
        printf(" seed %lu |", (unsigned long)batch.task.setup.seed - 1);
    else
        printf(" no |");
    balance_expect(balance, earned, medal_names[medal]);
}

static void try_difficulty(struct balance *balance, const struct subject *subject,
                           enum difficulty difficulty)
{
    struct batch batch = balance_batch(balance, subject, BOT_SEARCH);

    batch.seeds = balance->search_seeds;
    batch.task.setup.difficulty = difficulty;

    struct tally tally = batch_play(batch);
    printf(" %d/%d |", tally.wins, tally.rounds);
    if (difficulty == DIFFICULTY_NORMAL)
        print_time(&tally);
    balance_expect(balance, tally.wins == tally.rounds, difficulty_names[difficulty]);
}

void report_search(struct balance *balance)
{
    printf("| Map | search, easy | normal | Time | hard |");
    for (enum medal medal = 0; medal < MEDAL_COUNT; medal++)
        printf(" %s |", medal_names[medal]);
    printf(" Targets |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|---|\n");
    for (int32_t i = 0; i < balance->subject_count; i++) {
        printf("| %s |", balance->subjects[i].name);
        for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            try_difficulty(balance, &balance->subjects[i], difficulty);
        for (enum medal medal = 0; medal < MEDAL_COUNT; medal++)
            try_medal(balance, &balance->subjects[i], medal);
        balance_end_row(balance);
    }
}
