/* The faults of a map that loads but would not play as its maker meant. One that leaves no way to
 * win is an error, and the rest are warnings. */
#ifndef FOOTPAD_LINT_LINT_H
#define FOOTPAD_LINT_LINT_H

#include "mapfile/map.h"

/* Adds to the report that the draft was parsed with. The draft may have errors, or no level. */
void lint_draft(const struct map_draft *draft, struct report *report);

/* Lints the draft and frees it. Gives its level, or NULL if the report has any error. */
struct level *lint_map(struct map_draft draft, struct report *report);

#endif
