/* The maps that can be played by name. */
#ifndef FOOTPAD_STORE_ATLAS_H
#define FOOTPAD_STORE_ATLAS_H

#include <stdint.h>

#include "base/report.h"
#include "game/level.h"
#include "store/home.h"

enum shelf { SHELF_MISSION, SHELF_OWN, SHELF_HOST, SHELF_INSTALLED };

struct atlas_map {
    enum shelf shelf;
    char *name; /* "01-name", or a file's name without ".map"; not yet made harmless */
    char *path; /* NULL for a mission */
};

struct atlas {
    struct atlas_map *maps; /* by shelf, then by name */
    int32_t count;
};

/* Reads the folders, but no map. An installed map is left out if another has its name, and any
 * other keeps its ".map" if a mission answers to the rest. */
struct atlas atlas_list(const struct home *home);
void atlas_free(struct atlas *atlas);

/* The map of that name, with or without ".map"; or NULL. Missions go by their short names too. */
const struct atlas_map *atlas_find(const struct atlas *atlas, const char *name);

/* Adds the map's text to `out`, or reports why not. */
bool atlas_read(const struct atlas_map *map, struct text *out, struct report *report);

/* Loads it for play. NULL if the report has gained an error. */
struct level *atlas_open(const struct atlas_map *map, struct report *report);

#endif
