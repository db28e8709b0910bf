/* What a step into a wall was meant to be. This is the keyboard's doing: the world gets two
 * ordinary steps. */
#ifndef FOOTPAD_APP_PLAY_SLIDE_H
#define FOOTPAD_APP_PLAY_SLIDE_H

#include <stdbool.h>

#include "view/round_memory.h"

/* Whether the player knows of a way to step there. A secret door is none until it is found. */
bool slide_is_open(const struct round_memory *memory, struct point from, enum dir dir);

/* True if a step that way is blocked, and `steps` should be taken in its place. A straight step
 * slides into an opening that is one tile to the side, and a diagonal one goes round the corner
 * that it would cut. It does not choose between two openings, go round a crate, or take a thief who
 * is not yet hunted from cover into a cone, nor anyone out of a hiding place. */
bool slide_find(const struct round_memory *memory, enum dir dir, bool is_hunted, enum dir steps[2]);

#endif
