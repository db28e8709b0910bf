/* One round being played: a world, the context that it runs in, and its latest frame. */
#ifndef FOOTPAD_GAME_ROUND_H
#define FOOTPAD_GAME_ROUND_H

#include <stdbool.h>
#include <stdint.h>

#include "game/command_log.h"
#include "game/frame.h"

struct round {
    const struct level *level;
    struct context *context;
    struct world *world;
    int32_t thief;               /* the one who takes its commands, and whose frames these are */
    struct frame *frame;         /* as of the latest tick, or of tick 0 */
    struct command_log commands; /* every command that has taken effect */
};

/* The level and the rules must outlive the round. */
struct round *round_new(const struct level *level, const struct rules *rules, struct setup setup);

/* The same for a party, which the level must have been fitted to, as `thief` has it. */
struct round *round_new_for(const struct level *level, const struct rules *rules,
                            struct setup setup, struct party party, int32_t thief);
void round_free(struct round *round);

enum verdict round_command(struct round *round, struct command command);
enum verdict round_command_of(struct round *round, int32_t thief, struct command command);
void round_tick(struct round *round);

static inline const struct thief *round_thief(const struct round *round)
{
    return &round->world->thieves[round->thief];
}

static inline bool round_is_over(const struct round *round)
{
    return round->world->status != STATUS_PLAYING;
}

/* Gives the log's commands that are due now, then ticks. `next` is the place in the log, from 0. */
void round_follow(struct round *round, const struct command_log *commands, int32_t *next);

#endif
