/* Looking behind pillars and crates. Without it, keeping one between oneself and a lone hunter
 * would always win. */
#ifndef FOOTPAD_AI_COVER_H
#define FOOTPAD_AI_COVER_H

#include <stdbool.h>
#include <stdint.h>

#include "ai/mind.h"

/* The far side of a pillar or crate within `range` steps. NOWHERE if there is none, or if a doorway
 * is so near that a thief more likely took that. */
struct point cover_far_side(const struct mind *mind, int32_t range);

/* A calm watcher that is looking for someone, in hide and seek or in a search, now and then darts
 * round cover that it is passing, and keeps on while it sees or hears them. True while it does. */
bool cover_dart(struct mind *mind);

#endif
