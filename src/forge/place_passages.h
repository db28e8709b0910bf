/* What only a thief can get into: hiding places, crawlways and a secret door. Each is marked on a
 * tile that was solid, so no watcher's way is changed. */
#ifndef FOOTPAD_FORGE_PLACE_PASSAGES_H
#define FOOTPAD_FORGE_PLACE_PASSAGES_H

#include "forge/furnishing.h"

/* For a heist, once the enemies are placed. */
void place_hiding_places(struct furnishing *furnishing);
void place_crawlways(struct furnishing *furnishing);

/* A way through a wall, from the tile outside it. */
struct passage {
    struct point at, outside;
};

/* Into the vault. It is NOWHERE if no wall will do. */
struct passage place_secret_door(struct furnishing *furnishing);

#endif
