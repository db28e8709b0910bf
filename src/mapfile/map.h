/* Reads a text map into a level. footpad-map(5) describes the format. */
#ifndef FOOTPAD_MAPFILE_MAP_H
#define FOOTPAD_MAPFILE_MAP_H

#include <stdint.h>

#include "base/report.h"
#include "mapfile/layout.h"
#include "mapfile/map_draft.h"

enum map_use {
    MAP_TO_PLAY,
    MAP_TO_INSPECT, /* needs no start or goal */
};

/* The level, or NULL if the report has gained an error. */
struct level *map_parse(struct span bytes, enum map_use use, struct report *report);

/* The same for the map inside a stored round, which is read as the map format of its day read it.
 */
struct level *map_parse_stored(struct span bytes, int32_t format, struct report *report);

/* Readies a level for these rules, by dropping the settings that they ignore. False if it needs
 * later ones; the reason goes in the report that the level was read with. */
bool map_fit_rules(struct level *level, const struct rules *rules, struct report *report);

/* Reads as much as it can, whatever the errors. */
struct map_draft map_parse_draft(struct span bytes, enum map_use use, struct report *report);

#endif
