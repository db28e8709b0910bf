/* The things in a level. */
#ifndef FOOTPAD_FORGE_PLACE_ITEMS_H
#define FOOTPAD_FORGE_PLACE_ITEMS_H

#include "forge/furnishing.h"

/* Marks an exit, and as far as there is room a key for the locks, loot, lamps and supplies. No lamp
 * lights the start. */
void place_items(struct furnishing *furnishing);

#endif
