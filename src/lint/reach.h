/* Where a thief can get to from the start, taking keys on the way, and what stops them elsewhere.
 */
#ifndef FOOTPAD_LINT_REACH_H
#define FOOTPAD_LINT_REACH_H

#include <stdbool.h>
#include <stdint.h>

#include "game/level.h"

struct reach {
    const struct level *level;
    bool *tiles;        /* in reading order */
    int32_t keys;       /* the set that can be had, from the floor or from a pocket */
    int32_t *obstacles; /* found when first asked for */
};

enum reach_ways { REACH_ANY_WAY, REACH_BY_DOORS /* with no crawlway or secret door */ };

/* With no start, nothing is reached. */
struct reach reach_find(const struct level *level, enum reach_ways ways);
void reach_free(struct reach *reach);

static inline bool reach_has(const struct reach *reach, struct point tile)
{
    return reach->tiles[grid_index(&reach->level->grid, tile)];
}

/* What bars the way to a tile that was not reached: a crawlway or secret door if those are all that
 * do, or else a lock, or else a crate or a window. NOWHERE if it is walled off. */
struct point reach_obstacle(struct reach *reach, struct point tile);

#endif
