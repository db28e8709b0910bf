/* What the careful bot loses when it is denied each tool. */
#include <stdio.h>
#include <stdlib.h>

#include "balance.h"
#include "base/alloc.h"

enum { WANTED_GAP = 15, PROMISING_GAP = 10, WANTED_MAPS = 2, FRESH_SEED_OFFSET = 100000 };

static const struct denial {
    const char *name;
    uint32_t tools;
} denials[] = {
    {"paint", 1U << TOOL_PAINT},
    {"light", 1U << TOOL_LIGHT},
    {"throw,knock", 1U << TOOL_THROW | 1U << TOOL_KNOCK},
    {"use", 1U << TOOL_USE},
    {"hide", 1U << TOOL_HIDE},
};

enum { DENIAL_COUNT = COUNT_OF(denials) };

/* In points. */
struct gap {
    int32_t wins, unseen;
};

struct finding {
    int32_t gaps[DENIAL_COUNT]; /* the wider of each one's two */
    struct tally fresh;         /* with every tool, on the fresh seeds */
};

static struct gap gap_between(const struct tally *with, struct tally without)
{
    return (struct gap){100 * (with->wins - without.wins) / with->rounds,
                        100 * (with->unseen_wins - without.unseen_wins) / with->rounds};
}

static int32_t uses_of(const struct tally *tally, uint32_t tools)
{
    int32_t uses = 0;

    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        uses += tools >> tool & 1 ? tally->uses[tool] : 0;
    return uses;
}

static int32_t print_gap(const struct balance *balance, struct subject *subject, uint32_t tools)
{
    const struct tally *with = balance_careful(balance, subject);
    struct batch batch = balance_batch(balance, subject, BOT_CAREFUL);

    if (uses_of(with, tools) == 0) {
        printf(" unused |");
        return 0;
    }
    batch.task.without |= tools;

    struct gap gap = gap_between(with, batch_play(batch));
    printf(" %d, %d (%.1f) |", gap.wins, gap.unseen, (double)uses_of(with, tools) / with->rounds);
    return int_max(gap.wins, gap.unseen);
}

static struct gap fresh_gap(const struct balance *balance, const struct subject *subject,
                            struct finding *finding, uint32_t tools)
{
    struct batch batch = balance_batch(balance, subject, BOT_CAREFUL);

    batch.task.setup.seed += FRESH_SEED_OFFSET;
    batch.seeds = balance->fresh_seeds;
    if (finding->fresh.rounds == 0)
        finding->fresh = batch_play(batch);
    batch.task.without |= tools;
    return gap_between(&finding->fresh, batch_play(batch));
}

/* Tries the widest gaps again, until enough have held. */
static void confirm(struct balance *balance, struct finding *findings, int32_t denial)
{
    int32_t held = 0;

    printf("| %s |", denials[denial].name);
    while (held < WANTED_MAPS) {
        int32_t best = 0;
        for (int32_t i = 1; i < balance->subject_count; i++)
            best = findings[i].gaps[denial] > findings[best].gaps[denial] ? i : best;
        if (findings[best].gaps[denial] < PROMISING_GAP)
            break;
        struct gap gap =
            fresh_gap(balance, &balance->subjects[best], &findings[best], denials[denial].tools);
        printf(" %s: %d, %d.", balance->subjects[best].name, gap.wins, gap.unseen);
        held += int_max(gap.wins, gap.unseen) >= WANTED_GAP;
        findings[best].gaps[denial] = 0;
    }
    printf(" |");
    balance_expect(balance, held == WANTED_MAPS, "15 points on fewer than two maps");
    balance_end_row(balance);
}

void report_tools(struct balance *balance)
{
    struct finding *findings = alloc_zeroed((size_t)balance->subject_count, sizeof *findings);

    printf(
        "Points that careful loses without a tool: wins, unseen wins (uses a round).\n\n| Map |");
    for (int32_t denial = 0; denial < DENIAL_COUNT; denial++)
        printf(" %s |", denials[denial].name);
    printf("\n|---|--:|--:|--:|--:|--:|\n");
    for (int32_t i = 0; i < balance->subject_count; i++) {
        printf("| %s |", balance->subjects[i].name);
        for (int32_t denial = 0; denial < DENIAL_COUNT; denial++)
            findings[i].gaps[denial] =
                print_gap(balance, &balance->subjects[i], denials[denial].tools);
        printf("\n");
        fflush(stdout);
    }
    if (balance->fresh_seeds > 0)
        printf("\n| Without | On %d fresh seeds | Target |\n|---|---|---|\n", balance->fresh_seeds);
    for (int32_t denial = 0; denial < DENIAL_COUNT && balance->fresh_seeds > 0; denial++)
        confirm(balance, findings, denial);
    free(findings);
}
