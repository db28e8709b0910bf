/* The enemies in a level. Each watcher is given something to look after, and a post by it or a
 * round that passes it. All begin and stop well away from the start. */
#ifndef FOOTPAD_FORGE_PLACE_ENEMIES_H
#define FOOTPAD_FORGE_PLACE_ENEMIES_H

#include <stdint.h>

#include "forge/furnishing.h"

struct garrison {
    int32_t percent; /* of the tier's enemies */
    bool has_ghost;  /* if not, a Guard takes the place of any that the tier has */
};

/* Marks and lists this share of the tier's roster, once the items are placed. */
void place_enemies(struct furnishing *furnishing, struct garrison garrison);

#endif
