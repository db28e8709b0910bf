/* Answers questions about a level as it was drawn: "los X1 Y1 X2 Y2", "path X1 Y1 X2 Y2" and "room
 * X Y". */
#ifndef FOOTPAD_LINT_QUERY_H
#define FOOTPAD_LINT_QUERY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/level.h"
#include "map/path.h"

struct inspector {
    const struct level *level;
    uint8_t *as_drawn; /* the state of each fixture */
    struct pathfinder finder;
};

void inspector_init(struct inspector *inspector, const struct level *level);
void inspector_free(struct inspector *inspector);

/* Adds a line to `out`, or returns false if the words are no query. */
bool inspector_answer(struct inspector *inspector, struct span query, struct text *out);

#endif
