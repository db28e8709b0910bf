#include "map/rooms.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "map/gaps.h"
#include "map/regions.h"

/* Less than this behind one gap is a niche, and between two it is the thickness of a wall. */
enum { SMALLEST_DEAD_END = 4, SMALLEST_PASSAGE = 2 };

/* An area of floor, or a cluster of gap tiles. */
struct patch {
    int32_t tiles;
    int32_t sides[2]; /* the first two patches that it touches, or -1 */
    bool is_gap, is_door;
};

static void note_side(struct patch *patch, int32_t other)
{
    if (patch->sides[0] < 0)
        patch->sides[0] = other;
    else if (patch->sides[1] < 0 && other != patch->sides[0])
        patch->sides[1] = other;
}

static void measure_patches(const struct rooms *rooms, const struct grid *grid,
                            const uint8_t *marks, struct patch *patches)
{
    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            int32_t id = rooms_at(rooms, p);
            if (id < 0)
                continue;
            patches[id].tiles++;
            patches[id].is_gap = marks[grid_index(grid, p)] == PLAN_GAP;
            patches[id].is_door |=
                grid_tile(grid, p) == TILE_DOOR || grid_tile(grid, p) == TILE_ARCH;
            for (enum dir dir = DIR_E; dir < DIR_COUNT && patches[id].is_gap; dir += 2) {
                int32_t other = rooms_at(rooms, point_step(p, dir));
                if (other >= 0 && other != id) {
                    note_side(&patches[id], other);
                    note_side(&patches[other], id);
                }
            }
        }
    }
}

/* A gap is no doorway if it has the same floor on both sides, or only a scrap of floor on one. */
static bool is_false_gap(const struct patch *patches, int32_t id)
{
    const struct patch *gap = &patches[id];

    if (gap->sides[1] < 0)
        return true;
    for (size_t i = 0; i < COUNT_OF(gap->sides) && !gap->is_door; i++) {
        const struct patch *floor = &patches[gap->sides[i]];
        if (floor->sides[1] < 0 ? floor->tiles < SMALLEST_DEAD_END
                                : floor->tiles < SMALLEST_PASSAGE && floor->sides[1] == id)
            return true;
    }
    return false;
}

/* Turns false gaps into floor. That can join rooms and so falsify other gaps; true if any went. */
static bool drop_false_gaps(struct rooms *rooms, const struct grid *grid, uint8_t *marks)
{
    int32_t count = regions_label(marks, grid->width, grid->height, rooms->ids);
    struct patch *patches = alloc_zeroed((size_t)count, sizeof *patches);
    bool dropped = false;

    for (int32_t id = 0; id < count; id++)
        patches[id].sides[0] = patches[id].sides[1] = -1;
    measure_patches(rooms, grid, marks, patches);
    for (size_t i = 0; i < grid_area(grid); i++) {
        if (marks[i] == PLAN_GAP && is_false_gap(patches, rooms->ids[i])) {
            marks[i] = PLAN_ROOM;
            dropped = true;
        }
    }
    free(patches);
    return dropped;
}

/* Labels the tiles that bear one mark. */
static int32_t label_marked(const struct grid *grid, const uint8_t *marks, enum plan_mark mark,
                            int32_t *labels)
{
    uint8_t *chosen = alloc_zeroed(grid_area(grid), 1);

    for (size_t i = 0; i < grid_area(grid); i++)
        chosen[i] = marks[i] == mark;
    int32_t count = regions_label(chosen, grid->width, grid->height, labels);
    free(chosen);
    return count;
}

static void measure_rooms(struct rooms *rooms)
{
    rooms->rooms = alloc_zeroed((size_t)rooms->count, sizeof *rooms->rooms);
    for (struct point p = {0, 0}; p.y < rooms->height; p.y++) {
        for (p.x = 0; p.x < rooms->width; p.x++) {
            if (rooms_at(rooms, p) < 0)
                continue;
            struct room *room = &rooms->rooms[rooms_at(rooms, p)];
            if (room->tiles++ == 0)
                room->first = room->last = room->centre = p;
            room->first.x = int_min(room->first.x, p.x);
            room->last = (struct point){int_max(room->last.x, p.x), p.y};
        }
    }
}

static void find_centres(struct rooms *rooms)
{
    for (struct point p = {0, 0}; p.y < rooms->height; p.y++) {
        for (p.x = 0; p.x < rooms->width; p.x++) {
            if (rooms_at(rooms, p) < 0)
                continue;
            struct room *room = &rooms->rooms[rooms_at(rooms, p)];
            struct point middle = {(room->first.x + room->last.x) / 2,
                                   (room->first.y + room->last.y) / 2};
            if (point_distance_squared(p, middle) < point_distance_squared(room->centre, middle))
                room->centre = p;
        }
    }
}

/* The rooms that one cluster of gap tiles has been seen to touch. */
struct threshold {
    struct point at;
    int32_t first_room, last_room;
};

static void touch(struct rooms *rooms, struct threshold *threshold, struct point p, int32_t room)
{
    if (threshold->first_room < 0)
        *threshold = (struct threshold){p, room, room};
    if (room == threshold->first_room || room == threshold->last_room)
        return;
    rooms->doorways =
        alloc_grow(rooms->doorways, (size_t)rooms->doorway_count, sizeof *rooms->doorways);
    rooms->doorways[rooms->doorway_count++] = (struct doorway){
        threshold->at,
        {int_min(room, threshold->first_room), int_max(room, threshold->first_room)}};
    threshold->last_room = room;
}

static void find_doorways(struct rooms *rooms, const struct grid *grid, const uint8_t *marks)
{
    int32_t *labels = alloc_zeroed(grid_area(grid), sizeof *labels);
    int32_t count = label_marked(grid, marks, PLAN_GAP, labels);
    struct threshold *thresholds = alloc_zeroed((size_t)count, sizeof *thresholds);

    for (int32_t i = 0; i < count; i++)
        thresholds[i].first_room = -1;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        for (enum dir dir = DIR_E; dir < DIR_COUNT && labels[i] >= 0; dir += 2) {
            int32_t room = rooms_at(rooms, point_step(grid_point(grid, i), dir));
            if (room >= 0)
                touch(rooms, &thresholds[labels[i]], grid_point(grid, i), room);
        }
    }
    free(thresholds);
    free(labels);
}

static void group_doors(struct rooms *rooms)
{
    int32_t total = 0;

    for (int32_t i = 0; i < 2 * rooms->doorway_count; i++)
        rooms->rooms[rooms->doorways[i / 2].rooms[i % 2]].door_count++;
    for (int32_t id = 0; id < rooms->count; id++) {
        rooms->rooms[id].first_door = total;
        total += rooms->rooms[id].door_count;
        rooms->rooms[id].door_count = 0;
    }
    rooms->doors = alloc_zeroed((size_t)total, sizeof *rooms->doors);
    for (int32_t i = 0; i < 2 * rooms->doorway_count; i++) {
        struct room *room = &rooms->rooms[rooms->doorways[i / 2].rooms[i % 2]];
        rooms->doors[room->first_door + room->door_count++] = i / 2;
    }
}

/* Splices each room into the tour just after the one that it was found from, which makes the tour a
 * depth-first walk: most of its legs lead next door. */
static void plan_tours(struct rooms *rooms)
{
    for (int32_t id = 0; id < rooms->count; id++)
        rooms->rooms[id].next = -1;
    for (int32_t start = 0; start < rooms->count; start++) {
        if (rooms->rooms[start].next >= 0)
            continue;
        int32_t id = rooms->rooms[start].next = start;
        do {
            struct room *room = &rooms->rooms[id];
            for (int32_t nth = 0; nth < room->door_count; nth++) {
                int32_t beyond = doorway_beyond(rooms_doorway(rooms, id, nth), id);
                if (rooms->rooms[beyond].next < 0) {
                    rooms->rooms[beyond].next = room->next;
                    room->next = beyond;
                }
            }
            id = room->next;
        } while (id != start);
    }
}

void rooms_find(struct rooms *rooms, const struct grid *grid)
{
    /* Built houses settle in two passes. The bound keeps a cave's time in step with its area. */
    enum { MOST_PASSES = 3 };
    uint8_t *marks = gaps_mark(grid);

    *rooms = (struct rooms){.width = grid->width, .height = grid->height};
    rooms->ids = alloc_zeroed(grid_area(grid), sizeof *rooms->ids);
    for (int32_t pass = 0; pass < MOST_PASSES; pass++)
        if (!drop_false_gaps(rooms, grid, marks))
            break;
    rooms->count = label_marked(grid, marks, PLAN_ROOM, rooms->ids);
    measure_rooms(rooms);
    find_centres(rooms);
    find_doorways(rooms, grid, marks);
    group_doors(rooms);
    plan_tours(rooms);
    free(marks);
}

void rooms_free(struct rooms *rooms)
{
    free(rooms->ids);
    free(rooms->rooms);
    free(rooms->doorways);
    free(rooms->doors);
}

int32_t rooms_at(const struct rooms *rooms, struct point p)
{
    if (p.x < 0 || p.y < 0 || p.x >= rooms->width || p.y >= rooms->height)
        return -1;
    return rooms->ids[p.y * rooms->width + p.x];
}

int32_t rooms_near(const struct rooms *rooms, struct point p)
{
    int32_t room = rooms_at(rooms, p);

    for (enum dir dir = DIR_E; dir < DIR_COUNT && room < 0; dir += 2)
        room = rooms_at(rooms, point_step(p, dir));
    return room;
}
