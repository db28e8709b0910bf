/* Finding the map that a user has named: a file, a mission, or another map in the catalog. */
#ifndef FOOTPAD_STORE_INPUT_H
#define FOOTPAD_STORE_INPUT_H

#include <stdbool.h>

#include "base/report.h"
#include "format/replay.h"
#include "mapfile/map.h"
#include "store/input_file.h"

/* Reads the file of that name, or failing that the map that `footpad maps` lists by it, or else a
 * table's. A mission's name means the map that was released with the rules, which for the first are
 * the newest. */
bool input_read_map(const char *name, struct text *out, struct report *report);
bool input_read_map_under(const char *name, const struct rules *rules, struct text *out,
                          struct report *report);

/* Reads and parses it. NULL if the report has gained an error. */
struct level *input_open_map(const char *name, enum map_use use, struct report *report);

/* Reads a replay, a score or a save that the user has named. False if the report says why not. */
bool input_open_replay(const char *path, struct replay *replay, struct report *report);

/* An attempt at the level that this name has given: a mission, or else a file. */
struct attempt input_attempt(const char *name, const struct level *level);

#endif
