/* The map cut into room segments joined by doorways. Each walkable tile belongs to one room or else
 * to a doorway. Rooms and doorways are numbered in reading order. */
#ifndef FOOTPAD_MAP_ROOMS_H
#define FOOTPAD_MAP_ROOMS_H

#include <stdbool.h>
#include <stdint.h>

#include "map/grid.h"

struct room {
    struct point first, last; /* the corners of the box around it */
    struct point centre;      /* its tile nearest the middle of that box */
    int32_t tiles;
    int32_t first_door, door_count; /* its stretch of `rooms.doors` */
    int32_t next; /* following this visits in turn every room that doorways lead to */
};

struct doorway {
    struct point at;
    int32_t rooms[2]; /* the lower first */
};

struct rooms {
    int32_t width, height;
    int32_t *ids; /* for each tile; -1 for a wall or a doorway */
    struct room *rooms;
    int32_t count;
    struct doorway *doorways;
    int32_t doorway_count;
    int32_t *doors; /* doorway ids, grouped by room */
};

void rooms_find(struct rooms *rooms, const struct grid *grid);
void rooms_free(struct rooms *rooms);

/* The room that holds a tile, or -1. */
int32_t rooms_at(const struct rooms *rooms, struct point p);

/* The same, but a doorway counts as part of a room beside it. */
int32_t rooms_near(const struct rooms *rooms, struct point p);

static inline const struct doorway *rooms_doorway(const struct rooms *rooms, int32_t room,
                                                  int32_t nth)
{
    return &rooms->doorways[rooms->doors[rooms->rooms[room].first_door + nth]];
}

static inline int32_t doorway_beyond(const struct doorway *doorway, int32_t room)
{
    return doorway->rooms[doorway->rooms[0] == room];
}

#endif
