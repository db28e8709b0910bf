/* The Ghost: stalking, high_aggression, fleeing. It hates stillness and fears the light. */
#ifndef FOOTPAD_AI_GHOST_H
#define FOOTPAD_AI_GHOST_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/mind.h"

void ghost_think(struct mind *mind);

/* Follows an ACT_TOUCH that took hold. */
void ghost_withdraw(struct mind *mind);

/* Whether the player counts as standing still for this Ghost, having taken no step for `still_ms`
 * and kept within a tile of one spot for `shuffle_ms`. A flight resets both. */
bool ghost_is_provoked(const struct ghost_rules *rules, const struct enemy *ghost, int32_t still_ms,
                       int32_t shuffle_ms);

/* What the Ghost adds to the tension bar. It is the player's feeling, and decides nothing. */
fixed ghost_dread(const struct ghost_rules *rules, const struct enemy *ghost, struct point player);

#endif
