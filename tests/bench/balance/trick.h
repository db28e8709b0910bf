/* Ways to play that take no thought, and so ought not to win. */
#ifndef FOOTPAD_TESTS_BENCH_BALANCE_TRICK_H
#define FOOTPAD_TESTS_BENCH_BALANCE_TRICK_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/bot.h"

enum trick_kind {
    TRICK_LIGHT,  /* the shortest way, with the light on whenever it will go on */
    TRICK_PAINT,  /* the shortest way, painting every `steps` */
    TRICK_LAPS,   /* round and round the ring, or through every room if that is NOWHERE */
    TRICK_PILLAR, /* keeps to the side of the ring that is furthest from the enemies */
    TRICK_TILE,   /* goes to `first`, paints, and stays */
};

struct trick {
    enum trick_kind kind;
    enum verb gait;
    int32_t steps;
    bool waits;               /* for the paint to be finished */
    struct point first, last; /* the corners of a ring of floor */
};

/* Guards and Ghosts leave little to chance, so the seed also says how late the trick begins. */
bool trick_wins(const struct bot_task *task, struct trick trick);

#endif
