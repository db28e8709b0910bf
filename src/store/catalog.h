/* The maps that can be played by name. */
#ifndef FOOTPAD_STORE_CATALOG_H
#define FOOTPAD_STORE_CATALOG_H

#include <stdint.h>

#include "base/report.h"
#include "game/level.h"
#include "store/home.h"

enum map_source { SOURCE_MISSION, SOURCE_OWN, SOURCE_HOST, SOURCE_PLAYERS, SOURCE_INSTALLED };

struct catalog_map {
    enum map_source source;
    char *name;       /* "01-name", or a file's name without ".map"; not yet made harmless */
    char *path;       /* NULL for a mission */
    const char *text; /* a mission's map; otherwise NULL */
    char *author;     /* the hosted player who made it, whatever it says itself; otherwise NULL */
};

struct catalog {
    struct catalog_map *maps; /* by source, then by name; but the players' newest are first */
    int32_t count;
};

/* Reads the folders, but no map. A hosted player's own are their drafts (store/gallery.h). An
 * installed or a listed map is left out if another has its name, and any other keeps its ".map" if
 * a mission answers to the rest. The first has the missions of the newest rules. */
struct catalog catalog_list(const struct home *home);
struct catalog catalog_list_under(const struct home *home, const struct rules *rules);
void catalog_free(struct catalog *catalog);

/* The map of that name, with or without ".map"; or NULL. Missions go by their short names too. */
const struct catalog_map *catalog_find(const struct catalog *catalog, const char *name);

/* Adds the map's text to `out`, or reports why not. */
bool catalog_read(const struct catalog_map *map, struct text *out, struct report *report);

/* Loads it for play. NULL if the report has gained an error. */
struct level *catalog_open(const struct catalog_map *map, struct report *report);

#endif
