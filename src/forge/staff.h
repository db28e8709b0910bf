/* The enemies in a level. Each watcher is given something to look after, and a post by it or a
 * round that passes it. All begin and stop well away from the start. */
#ifndef FOOTPAD_FORGE_STAFF_H
#define FOOTPAD_FORGE_STAFF_H

#include <stdint.h>

#include "base/text.h"
#include "forge/venue.h"

/* Marks this share of the tier's roster on a stocked venue, and adds their lines for [enemies]. */
void staff_venue(struct venue *venue, int32_t percent, struct text *orders);

#endif
