/* Makes a level of bare terrain: a start, loot, an exit, lamps, and enemies with their rounds. The
 * same job gives the same map on every machine, and a bot has won it on normal with
 * seed 1. Enemies are thinned until it does. */
#ifndef FOOTPAD_FORGE_FURNISH_H
#define FOOTPAD_FORGE_FURNISH_H

#include "forge/furnish_job.h"

/* The text of a map, which the caller frees. NULL if no two open tiles lie side by side. */
char *furnish(const struct furnish_job *job);

#endif
