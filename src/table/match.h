/* A table's rounds, one after another: who sits where, whose turn it is to seek, the points, and
 * when the next round starts. Time is counted in calls of match_tick. */
#ifndef FOOTPAD_TABLE_MATCH_H
#define FOOTPAD_TABLE_MATCH_H

#include <stdbool.h>
#include <stdint.h>

#include "table/shared_round.h"

enum { MATCH_HELD_TICKS = 60 * TICKS_PER_SECOND };

/* What the table alone knows of a seat. */
struct tenancy {
    char key[LABEL_SIZE]; /* of its person, or of the one who left it in this round */
    bool was_left;
    bool is_linked; /* its person has a connection, though it may have stalled */
    int32_t away_ticks;
    int32_t times_sought; /* in this match */
};

struct match {
    struct table_plan plan;
    struct roster roster;
    struct tenancy tenancies[MOST_THIEVES];
    struct shared_round *shared; /* the latest round, or NULL before the first */
    int32_t rounds_begun;
    int32_t countdown_ticks; /* to the score table after a round, or to the next round */
};

/* Unless the plan's attempt has a fixed seed, each round has a fresh one. */
void match_init(struct match *match, const struct table_plan *plan);
void match_free(struct match *match);

/* Seats a person, and returns the seat or -1 if the table is full. One who comes back gets the seat
 * that they had. A key stands for one person, but "" is shared by every terminal of an account. */
int32_t match_sit(struct match *match, const char *key, const char *name);

/* Says whether a seat's person is answering, and that their connection has gone. An absent person's
 * seat is held for MATCH_HELD_TICKS, and is then a bot's. */
void match_set_present(struct match *match, int32_t seat, bool is_present);
void match_unlink(struct match *match, int32_t seat);

/* Gives the seat to a bot at once. */
void match_leave(struct match *match, int32_t seat);

void match_set_ready(struct match *match, int32_t seat);

/* VERDICT_POINTLESS unless a round is on and the seat is its person's. */
enum verdict match_command(struct match *match, int32_t seat, struct command command);

/* One tick's time. The bots think in the second, so that the frames can be sent in between. */
void match_tick(struct match *match);
void match_think(struct match *match);

#endif
