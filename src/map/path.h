/* Shortest paths in eight directions, with no corner cut.
 *
 * This is jump point search (Harabor and Grastien, 2011) over `lanes`. Only tiles just past a
 * corner enter the queue, and each is joined to its parent by diagonal steps and then straight
 * ones. The result depends on the question and the locks alone, never on earlier searches. Choosing
 * differently among equal paths would change every recorded round. */
#ifndef FOOTPAD_MAP_PATH_H
#define FOOTPAD_MAP_PATH_H

#include <stdbool.h>
#include <stdint.h>

#include "map/access.h"
#include "map/queue.h"

#define PATH_NONE UINT32_MAX

struct path_node {
    uint32_t search; /* the search that last reached it; the rest is stale otherwise */
    uint32_t length;
    int16_t parent_x, parent_y;
};

struct pathfinder {
    struct access access; /* set its locks before searching */
    struct path_node *nodes;
    struct queue queue;
    uint32_t search;
    struct point start, goal;
    int64_t work; /* grows with the effort spent, and by the same amount on every machine */
};

void pathfinder_init(struct pathfinder *finder, const struct grid *grid, enum feet feet);
void pathfinder_free(struct pathfinder *finder);

/* The shortest length in the units of LENGTH_STRAIGHT, or PATH_NONE. */
uint32_t path_find(struct pathfinder *finder, struct point start, struct point goal);

/* After a search that found a path: stores up to `most` of its first steps and returns how many. */
int32_t path_steps(const struct pathfinder *finder, enum dir *steps, int32_t most);

#endif
