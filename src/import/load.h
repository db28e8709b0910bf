/* Loads a map that a user has named. It is mapfile/map.h with one thing added: a grid that was
 * drawn for another program gets the advice to import it, in place of a list of faults. */
#ifndef FOOTPAD_IMPORT_LOAD_H
#define FOOTPAD_IMPORT_LOAD_H

#include "mapfile/map.h"

/* As map_parse_draft and map_parse. */
struct map_draft load_map_draft(struct span bytes, enum map_use use, struct report *report);
struct level *load_map(struct span bytes, enum map_use use, struct report *report);

#endif
