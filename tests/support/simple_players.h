/* Simple ways to play, for measuring the game's balance. A burglar knows the plan of the house, but
 * of the enemies only what the frame shows to a player. */
#ifndef FOOTPAD_TESTS_SUPPORT_SIMPLE_PLAYERS_H
#define FOOTPAD_TESTS_SUPPORT_SIMPLE_PLAYERS_H

#include <stdbool.h>
#include <stdint.h>

#include "game/round.h"

/* A burglar with none of these walks straight to the loot and then to the exit. */
struct habits {
    bool runs;
    bool skulks;  /* goes round by the dark, the dry and the same surface */
    bool paints;  /* whenever the blend is poor, and while keeping still */
    bool freezes; /* while a watcher might look or is uneasy, unless a Ghost is near */
    bool shines;  /* the flashlight, at a Ghost that comes close */
};

#define CAUTIOUS ((struct habits){.skulks = true, .paints = true, .freezes = true, .shines = true})

struct burglar {
    struct round *round;
    struct habits habits;
    int32_t planned_loot; /* how much had been taken when `costs` was worked out */
    uint32_t *costs;      /* from each tile to the next goal */
};

struct burglar burglar_new(struct round *round, struct habits habits);
void burglar_free(struct burglar *burglar);

/* Gives the commands that the habits call for, then runs one tick. */
void burglar_tick(struct burglar *burglar);

/* Takes a step along the shortest way to a tile, if the feet are free. */
void burglar_head_for(struct round *round, struct point goal, enum verb gait);

/* Shines on a Ghost within `range` unless it is fleeing, and otherwise keeps the light off. */
void burglar_ward(struct round *round, int32_t range);

#endif
