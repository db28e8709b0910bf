/* The Seeker: patrol, investigate, chase. It is slow to notice and fatal once it has. */
#ifndef FOOTPAD_AI_SEEKER_H
#define FOOTPAD_AI_SEEKER_H

#include "ai/mind.h"

void seeker_think(struct mind *mind);

#endif
