/* The bot for one seat at a table, whatever part that seat has: crewmate, hider or seeker. */
#ifndef FOOTPAD_BOT_STAND_IN_H
#define FOOTPAD_BOT_STAND_IN_H

#include <stdbool.h>
#include <stdint.h>

#include "game/round.h"

struct stand_in;

/* It may take the seat on any tick of the round, which must outlive it. One that `is_minding` has
 * the seat only until a person is back, and keeps their thief out of trouble. */
struct stand_in *stand_in_new(struct round *round, int32_t thief, uint32_t bot_seed,
                              bool is_minding);
void stand_in_free(struct stand_in *stand_in);

/* Gives its commands for this tick. `shown` is the frame that the seat has been sent, and `people`
 * has a thief_bit for each seat that is a person's. */
void stand_in_play(struct stand_in *stand_in, const struct frame *shown, int32_t people);

#endif
