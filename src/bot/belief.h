/* The careful bot's model of the round: a world of its own on the bare floor plan, holding the
 * enemies that it has seen or heard. It runs by the game's rules, and each observation corrects it.
 * Where enemies are going is guessed, and its random numbers are the bot's own. */
#ifndef FOOTPAD_BOT_BELIEF_H
#define FOOTPAD_BOT_BELIEF_H

#include <stdint.h>

#include "bot/belief_state.h"

void belief_init(struct belief *belief, const struct floor_plan *plan, const struct rules *rules,
                 enum difficulty difficulty, uint32_t bot_seed);
void belief_free(struct belief *belief);

/* A world with room for any number of enemies. Release it with free(). */
struct world *belief_new_world(const struct belief *belief);

/* The belief's world must have been played up to the observation's tick. */
void belief_correct(struct belief *belief, const struct observation *observation);

/* Copies the belief's world, with one of its guesses at where everyone is going. */
void belief_guess(struct belief *belief, int32_t guess, struct world *out);

/* Whether searchers would come to the tile early on. */
bool belief_is_on_trail(const struct belief *belief, struct point tile);

#endif
