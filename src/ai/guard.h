/* The Guard: idle, investigate, attack, chase, request. It listens, and it shoots. */
#ifndef FOOTPAD_AI_GUARD_H
#define FOOTPAD_AI_GUARD_H

#include "ai/mind.h"

void guard_think(struct mind *mind);

/* The giver's side of ACT_TAKE_ARMS: it joins the chase to `spot`. */
void guard_join_chase(struct mind *giver, struct point spot);

#endif
