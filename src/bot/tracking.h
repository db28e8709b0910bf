/* Corrects one enemy of a belief by what the screen shows of it. For belief.c. */
#ifndef FOOTPAD_BOT_TRACKING_H
#define FOOTPAD_BOT_TRACKING_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/belief_state.h"

void tracking_correct(struct belief *belief, int32_t id, const struct figure *figure);
void tracking_guess_waypoints(struct belief *belief, struct track *track, bool is_walking);

/* Puts it on a tile, and forgets its path if that moves it. */
void tracking_place(struct enemy *enemy, struct point at);

#endif
