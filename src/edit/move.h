/* Where the tiles of a rectangle go when it is moved or mirrored. Unlike a level's, the editor's
 * points may be negative: its cursor can leave the map. */
#ifndef FOOTPAD_EDIT_MOVE_H
#define FOOTPAD_EDIT_MOVE_H

#include <stdbool.h>

#include "base/rect.h"

/* {0} leaves every tile where it is. */
struct rect_move {
    struct rect from;
    struct point by;
    bool flip_x, flip_y; /* within `from` */
};

/* Where the move would take a tile, if it took it. */
static inline struct point move_point(const struct rect_move *move, struct point p)
{
    if (move->flip_x)
        p.x = move->from.first.x + move->from.last.x - p.x;
    if (move->flip_y)
        p.y = move->from.first.y + move->from.last.y - p.y;
    return point_plus(p, move->by);
}

static inline struct rect move_target(const struct rect_move *move)
{
    return rect_shifted(move->from, move->by);
}

#endif
