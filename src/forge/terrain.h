/* The terrain of a generated map: one house in its grounds, or on a large map several, with gates
 * in the garden walls between them. */
#ifndef FOOTPAD_FORGE_TERRAIN_H
#define FOOTPAD_FORGE_TERRAIN_H

#include <stdint.h>

#include "base/random.h"
#include "mapfile/drawing.h"

struct generated_terrain {
    struct drawing drawing; /* with a start, a key, exits, and loot in each locked room */
    /* What the locked room and the key's room are called; NULL if there are several houses. */
    const char *vault, *key_room;
};

/* The caller frees the drawing's glyphs. */
struct generated_terrain terrain_generate(int32_t width, int32_t height, struct random *random);

#endif
