/* Turns a furnished house into a heist: passages, named people and keys, values, notes and the
 * names of rooms. */
#ifndef FOOTPAD_FORGE_DRESS_H
#define FOOTPAD_FORGE_DRESS_H

#include "forge/furnishing.h"

/* Once the items and enemies are placed. Adds the [things] and [rooms] sections to `out`, and
 * returns the briefing as a new string. */
char *dress_heist(struct furnishing *furnishing, struct text *out);

#endif
