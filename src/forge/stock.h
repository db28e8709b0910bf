/* The things in a level. */
#ifndef FOOTPAD_FORGE_STOCK_H
#define FOOTPAD_FORGE_STOCK_H

#include "forge/venue.h"

/* Marks an exit, and as far as there is room a key for the locks, loot, lamps and supplies. No lamp
 * lights the start. */
void stock_venue(struct venue *venue);

#endif
