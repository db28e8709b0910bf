/* The [enemies] of a furnished map. */
#ifndef FOOTPAD_FORGE_ORDERS_H
#define FOOTPAD_FORGE_ORDERS_H

#include "forge/furnishing.h"

/* Adds the section, unless no enemy needs a line in it. */
void orders_write(const struct furnishing *furnishing, struct text *out);

#endif
