#include "balance.h"

#include <stdio.h>

struct batch balance_batch(const struct balance *balance, const struct subject *subject,
                           enum bot bot)
{
    struct batch batch = balance->batch;

    batch.name = subject->name;
    batch.task.level = subject->level;
    batch.task.bot = bot;
    return batch;
}

const struct tally *balance_careful(const struct balance *balance, struct subject *subject)
{
    if (subject->careful.rounds == 0)
        subject->careful = batch_play(balance_batch(balance, subject, BOT_CAREFUL));
    return &subject->careful;
}

void balance_expect(struct balance *balance, bool met, const char *miss)
{
    balance->targets++;
    balance->row_targets++;
    balance->missed += !met;
    if (!met)
        text_printf(&balance->row_misses, "%s%s", balance->row_misses.length ? "; " : "", miss);
}

void balance_end_row(struct balance *balance)
{
    if (balance->row_misses.length > 0)
        printf(" MISSED: %s |\n", text_string(&balance->row_misses));
    else
        printf(" %s |\n", balance->row_targets > 0 ? "met" : "-");
    fflush(stdout);
    text_free(&balance->row_misses);
    balance->row_targets = 0;
}

void print_share(int32_t part, int32_t whole)
{
    if (whole > 0)
        printf(" %d%% |", 100 * part / whole);
    else
        printf(" - |");
}
