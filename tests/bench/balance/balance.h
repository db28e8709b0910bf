/* The parts of the balance report. Each prints one Markdown table, whose rows end by saying which
 * of the map's targets were missed. */
#ifndef FOOTPAD_TESTS_BENCH_BALANCE_BALANCE_H
#define FOOTPAD_TESTS_BENCH_BALANCE_BALANCE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "rounds.h"

struct subject {
    const char *name;
    int32_t number; /* its place in the campaign, from its name; 0 if it has none */
    struct level *level;
    struct tally careful; /* with every tool; no rounds until a part needs them */
};

struct balance {
    struct subject *subjects;
    int32_t subject_count;
    struct batch batch; /* what every batch starts from */
    int32_t search_seeds, fresh_seeds, weeks;
    int32_t targets, missed;
    int32_t row_targets;
    struct text row_misses;
};

void report_wins(struct balance *balance);
void report_search(struct balance *balance);
void report_tools(struct balance *balance);
void report_tricks(struct balance *balance);
void report_weeks(struct balance *balance);

static inline bool subject_is_among_first(const struct subject *subject, int32_t count)
{
    return subject->number >= 1 && subject->number <= count;
}

struct batch balance_batch(const struct balance *balance, const struct subject *subject,
                           enum bot bot);
const struct tally *balance_careful(const struct balance *balance, struct subject *subject);

/* Counts a target of the row in hand. `miss` says what is wrong if it is not met. */
void balance_expect(struct balance *balance, bool met, const char *miss);
void balance_end_row(struct balance *balance);

/* A cell: a percentage, or a dash if `whole` is 0. */
void print_share(int32_t part, int32_t whole);

#endif
