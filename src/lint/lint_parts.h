/* The groups of checks, for lint.c alone. */
#ifndef FOOTPAD_LINT_LINT_PARTS_H
#define FOOTPAD_LINT_LINT_PARTS_H

#include <stdbool.h>
#include <stdint.h>

#include "lint/reach.h"
#include "mapfile/map_draft.h"

struct lint {
    const struct map_draft *draft;
    const struct level *level;
    const struct grid *grid;
    struct report *report;
    struct reach reach;
    int32_t keys; /* the set that lie or are carried anywhere on the map */
};

static inline struct place lint_place(const struct lint *lint, struct point tile)
{
    return map_draft_place(lint->draft, tile);
}

/* Things out of reach, and keys and locks that do not match. The level must have a start. */
void lint_things(struct lint *lint);

/* Routes and patrol points that their enemies cannot get to. */
void lint_routes(const struct lint *lint);

#endif
