/* How often the best trick of each kind wins. */
#include <stdio.h>

#include "balance.h"
#include "base/alloc.h"
#include "trick.h"

enum { MOST_PERCENT = 30, MOST_TILE_PERCENT = 60, MOST_HARD_TILE_PERCENT = 40, WIDEST_PILLAR = 7 };

struct contest {
    struct batch batch;
    struct trick best;
    int32_t wins; /* -1 until one has been tried */
};

/* A trick is dropped once it cannot beat the best so far. */
static void enter(struct contest *contest, struct trick trick)
{
    struct bot_task task = contest->batch.task;
    int32_t wins = 0;

    for (int32_t left = contest->batch.seeds; left > 0 && wins + left > contest->wins; left--) {
        wins += trick_wins(&task, trick);
        task.setup.seed++;
    }
    if (wins > contest->wins) {
        contest->wins = wins;
        contest->best = trick;
    }
}

static void enter_shortest_ways(struct contest *contest, enum trick_kind kind)
{
    static const int32_t intervals[] = {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 30};

    for (enum verb gait = VERB_MOVE; gait <= VERB_RUN; gait++) {
        if (kind == TRICK_LIGHT)
            enter(contest, (struct trick){.kind = kind, .gait = gait});
        for (size_t i = 0; kind == TRICK_PAINT && i < 2 * COUNT_OF(intervals); i++)
            enter(contest, (struct trick){kind, gait, intervals[i / 2], i % 2, NOWHERE, NOWHERE});
    }
}

/* The far corner of a ring of floor about a solid rectangle, or NOWHERE if none begins here. */
static struct point ring_from(const struct grid *grid, struct point first)
{
    struct point inner = {first.x + 1, first.y + 1};
    struct point last = inner;

    while (last.x < grid->width && !grid_walkable(grid, (struct point){last.x, inner.y}))
        last.x++;
    while (last.y < grid->height && !grid_walkable(grid, (struct point){inner.x, last.y}))
        last.y++;

    bool whole = last.x > inner.x;
    for (int32_t x = first.x; whole && x <= last.x; x++)
        whole = grid_walkable(grid, (struct point){x, first.y}) &&
                grid_walkable(grid, (struct point){x, last.y});
    for (int32_t y = first.y; whole && y <= last.y; y++)
        whole = grid_walkable(grid, (struct point){first.x, y}) &&
                grid_walkable(grid, (struct point){last.x, y});
    return whole ? last : NOWHERE;
}

static void enter_places(struct contest *contest, enum trick_kind kind)
{
    const struct grid *grid = &contest->batch.task.level->grid;
    const struct rooms *rooms = &contest->batch.task.level->rooms;

    if (kind == TRICK_LAPS && rooms->count > 1)
        enter(contest, (struct trick){.kind = kind, .first = NOWHERE});
    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        struct point first = grid_point(grid, i);
        struct point last = kind == TRICK_TILE ? first : ring_from(grid, first);
        if (grid_passable(grid, first) && point_exists(last) &&
            (kind != TRICK_PILLAR || point_steps(first, last) <= WIDEST_PILLAR))
            enter(contest, (struct trick){.kind = kind, .first = first, .last = last});
    }
}

static void print_best(const struct contest *contest)
{
    const struct trick *best = &contest->best;
    const char *gait = best->gait == VERB_RUN ? "running" : "walking";

    printf(" %d%%", 100 * contest->wins / contest->batch.seeds);
    if (contest->wins == 0)
        printf(" |");
    else if (best->kind == TRICK_LIGHT)
        printf(" %s |", gait);
    else if (best->kind == TRICK_PAINT)
        printf(" %s, every %d%s |", gait, best->steps, best->waits ? "" : " on the move");
    else if (point_exists(best->first))
        printf(" at %d:%d |", best->first.x, best->first.y);
    else
        printf(" through the rooms |");
}

static const struct column {
    const char *heading;
    enum trick_kind kind;
    enum difficulty difficulty;
    int32_t most_percent;
} columns[] = {
    {"Light on", TRICK_LIGHT, DIFFICULTY_NORMAL, MOST_PERCENT},
    {"Paint", TRICK_PAINT, DIFFICULTY_NORMAL, MOST_PERCENT},
    {"Laps", TRICK_LAPS, DIFFICULTY_NORMAL, MOST_PERCENT},
    {"Pillar", TRICK_PILLAR, DIFFICULTY_NORMAL, MOST_PERCENT},
    {"One tile", TRICK_TILE, DIFFICULTY_NORMAL, MOST_TILE_PERCENT},
    {"One tile, hard", TRICK_TILE, DIFFICULTY_HARD, MOST_HARD_TILE_PERCENT},
};

/* The shortest way is for heists, and the rest are for hide and seek. */
static void print_cell(struct balance *balance, const struct subject *subject,
                       const struct column *column)
{
    struct contest contest = {.batch = balance_batch(balance, subject, BOT_RECKLESS), .wins = -1};
    bool is_way = column->kind == TRICK_LIGHT || column->kind == TRICK_PAINT;
    bool is_timed = subject->level->goal == GOAL_SURVIVE;

    contest.batch.task.setup.difficulty = column->difficulty;
    if (is_way && !is_timed)
        enter_shortest_ways(&contest, column->kind);
    else if (!is_way && is_timed)
        enter_places(&contest, column->kind);
    if (contest.wins < 0) {
        printf(" - |");
        return;
    }
    print_best(&contest);
    if (column->kind == TRICK_TILE || !subject_is_among_first(subject, 2))
        balance_expect(balance, 100 * contest.wins <= column->most_percent * contest.batch.seeds,
                       column->heading);
}

void report_tricks(struct balance *balance)
{
    printf("| Map |");
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        printf(" %s |", columns[i].heading);
    printf(" Targets |\n|---|---|---|---|---|---|---|---|\n");
    for (int32_t i = 0; i < balance->subject_count; i++) {
        printf("| %s |", balance->subjects[i].name);
        for (size_t column = 0; column < COUNT_OF(columns); column++)
            print_cell(balance, &balance->subjects[i], &columns[column]);
        balance_end_row(balance);
    }
}
