/* The faults of a map that loads but would not play as its maker meant. One that leaves no way to
 * win is an error, and the rest are warnings. */
#ifndef FOOTPAD_FORGE_LINT_H
#define FOOTPAD_FORGE_LINT_H

#include "format/map.h"

/* Adds to the report that the draft was parsed with. The draft may have errors, or no level. */
void lint_draft(const struct map_draft *draft, struct report *report);

/* As map_parse for play, with the lint's faults as well: NULL if either finds an error. */
struct level *lint_map(struct span bytes, struct report *report);

#endif
