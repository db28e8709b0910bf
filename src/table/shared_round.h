/* One round at a table: the world, what each seat is shown of it, and the bots. It knows no socket
 * and no clock, so the same plan and commands give the same round. */
#ifndef FOOTPAD_TABLE_SHARED_ROUND_H
#define FOOTPAD_TABLE_SHARED_ROUND_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/stand_in.h"
#include "net/feed.h"
#include "table/roster.h"

/* What a table plays. */
struct table_plan {
    const struct level *level; /* fitted to the mode's party */
    const struct rules *rules;
    struct attempt attempt;
    struct setup setup;
    enum mode mode;
};

/* Every seat of a table in that mode. */
struct party table_party(enum mode mode, int32_t seeker);

struct viewpoint {
    struct frame *frame;
    struct recording recording; /* the whole truth, for the replay */
    struct feed feed;           /* what the seat may know */
    struct stand_in *bot;       /* or NULL */
    bool is_minded;             /* that bot is keeping a person's place */
};

struct shared_round {
    struct round *round;
    struct attempt attempt;
    struct viewpoint seats[MOST_THIEVES];
};

/* The plan's level must outlive it. */
struct shared_round *shared_round_new(const struct table_plan *plan, int32_t seeker);
void shared_round_free(struct shared_round *shared);

/* It is also over, unfinished, once it has run for half an hour. */
bool shared_round_is_over(const struct shared_round *shared);

/* Lets a bot play each seat that is not a present person's. Call it once before each tick. */
void shared_round_play_bots(struct shared_round *shared, const struct roster *roster);

void shared_round_tick(struct shared_round *shared);

/* The world as that seat has it just now, between ticks, and not yet censored. */
const struct frame *shared_round_glance(struct shared_round *shared, int32_t seat);

/* Both are for a round that is over, as that seat had it. */
struct summary shared_round_summary(const struct shared_round *shared, int32_t seat);
void shared_round_write_replay(const struct shared_round *shared, int32_t seat,
                               const struct summary *summary, struct text *out);

#endif
