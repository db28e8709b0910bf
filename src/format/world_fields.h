/* The tables that describe a world and its parts. They drive both the save and the hash, so a
 * member that is added to the world needs a row in world_fields.c and nothing more. */
#ifndef FOOTPAD_FORMAT_WORLD_FIELDS_H
#define FOOTPAD_FORMAT_WORLD_FIELDS_H

#include <stdint.h>

#include "format/field.h"
#include "game/world.h"

/* One row of the searchers' map. Its window is not stored, as it follows from the lead. */
struct search_row {
    int32_t row;
    uint64_t could_be, searched;
};

struct fixture_clue {
    int32_t id;
    enum clue clue;
};

extern const struct field world_fields[];
extern const struct field world_player_fields[];
extern const struct field world_enemy_fields[];
extern const struct field world_noise_fields[];
extern const struct field world_footprint_fields[];
extern const struct field world_search_fields[];
extern const struct field world_clue_fields[];

#endif
