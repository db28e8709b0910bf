/* A recorded round to race: where its thief was on each tick, and how far the player is behind. */
#ifndef FOOTPAD_VIEW_RACE_H
#define FOOTPAD_VIEW_RACE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/frame.h"

struct race_step {
    struct point at;
    int32_t stage; /* how many of the things that the goal needs had been taken */
};

/* {0} is no race. */
struct race {
    char *rival; /* "Ada", "your best" */
    const struct level *level;
    struct race_step *steps; /* one for each tick, from 0 */
    int32_t count;
    bool is_won;
    int32_t tick; /* of the player's frame that was last followed */
    int32_t gap;  /* the ticks by which the player is behind; negative if ahead */
};

/* The level must outlive the race. Then add each frame of the rival's round, in order. */
void race_init(struct race *race, const struct level *level, const char *rival);
void race_add(struct race *race, const struct frame *frame);

/* Leaves {0}. */
void race_free(struct race *race);

/* Measures the gap wherever the player stands on a tile that the rival crossed with as much of the
 * goal in hand. Elsewhere it stays as it was, until the rival is sure to have gained. */
void race_follow(struct race *race, const struct frame *frame);

/* NOWHERE once the rival's round is over. */
struct point race_shadow(const struct race *race, int32_t tick);

/* Adds "1.5 s behind Ada", or in short "+1.5 s". */
void race_write_gap(const struct race *race, bool in_short, struct text *out);

#endif
