/* All that a player did in a round, and when. With the level and the setup, it fixes the round. */
#ifndef FOOTPAD_GAME_TAPE_H
#define FOOTPAD_GAME_TAPE_H

#include <stdint.h>

#include "game/command.h"

struct tape_entry {
    int32_t tick; /* the command was given after this tick and before the next */
    struct command command;
};

/* Start from {0}. */
struct tape {
    struct tape_entry *entries; /* in order of time */
    int32_t count;
    int32_t ticks; /* how long the round has run */
};

void tape_add(struct tape *tape, int32_t tick, struct command command);

/* Forgets all that came after this tick. */
void tape_rewind(struct tape *tape, int32_t tick);

void tape_free(struct tape *tape);

#endif
