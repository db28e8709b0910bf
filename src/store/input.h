/* Reading what a user has named: a map, a script, a replay. */
#ifndef FOOTPAD_STORE_INPUT_H
#define FOOTPAD_STORE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/report.h"
#include "format/summary.h"
#include "mapfile/map.h"

/* The name that messages give to a path, where "-" is standard input. */
const char *input_label(const char *path);

/* Reads a file of at most `most` bytes, or reports why not. */
bool input_read(const char *path, size_t most, struct text *out, struct report *report);

/* Reads the file of that name, or failing that the map that `footpad maps` lists by it. */
bool input_read_map(const char *name, struct text *out, struct report *report);

/* Reads and parses it. NULL if the report has gained an error. */
struct level *input_open_map(const char *name, enum map_use use, struct report *report);

/* An attempt at the level that this name has given: a mission, or else a file. */
struct attempt input_attempt(const char *name, const struct level *level);

#endif
