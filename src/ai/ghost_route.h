/* The Ghost's sense of the house: where to go next, by rooms and doorways. */
#ifndef FOOTPAD_AI_GHOST_ROUTE_H
#define FOOTPAD_AI_GHOST_ROUTE_H

#include "ai/mind.h"

/* The middle of the room beyond the doorway that best carries on the way it has been going, or
 * NOWHERE at a dead end. */
struct point ghost_route_onward(const struct mind *mind);

/* The next place on a cold trail: in each room in turn, or in each that it haunts. */
struct point ghost_route_next_room(const struct mind *mind);

/* A place in another room and away from `threat`, or failing that the far end of this one. */
struct point ghost_route_refuge(const struct mind *mind, struct point threat);

#endif
