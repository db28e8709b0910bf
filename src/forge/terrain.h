/* The terrain of a generated map: one house in its grounds, or on a large map several, with gates
 * in the garden walls between them. */
#ifndef FOOTPAD_FORGE_TERRAIN_H
#define FOOTPAD_FORGE_TERRAIN_H

#include <stdint.h>

#include "base/random.h"
#include "forge/plan.h"
#include "mapfile/drawing.h"

struct generated_terrain {
    struct drawing drawing; /* with a start, a key, exits, and loot in each locked room */
    struct space *rooms;    /* those indoors, of every house */
    int32_t room_count;
    int32_t vault, key_room; /* among them, in the house where the start is */
    bool is_one_house;
};

struct generated_terrain terrain_generate(const struct architecture *architecture, int32_t width,
                                          int32_t height, struct random *random);
void terrain_free(struct generated_terrain *terrain);

#endif
