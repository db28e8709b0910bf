#include "map/path.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

void pathfinder_init(struct pathfinder *finder, const struct grid *grid, enum feet feet)
{
    *finder = (struct pathfinder){.nodes = alloc_zeroed(grid_area(grid), sizeof *finder->nodes)};
    access_init(&finder->access, grid, feet);
    queue_init(&finder->queue, grid_area(grid));
}

void pathfinder_free(struct pathfinder *finder)
{
    queue_free(&finder->queue);
    access_free(&finder->access);
    free(finder->nodes);
}

static struct path_node *node_at(const struct pathfinder *finder, struct point p)
{
    return &finder->nodes[grid_index(finder->access.grid, p)];
}

static struct point parent_of(const struct pathfinder *finder, struct point p)
{
    const struct path_node *node = node_at(finder, p);
    return (struct point){node->parent_x, node->parent_y};
}

/* The queue breaks ties by this number, so it is the tile's index. */
static inline void reach(struct pathfinder *finder, struct point parent, struct point p,
                         uint32_t length)
{
    int32_t index = grid_index(finder->access.grid, p);
    struct path_node *node = &finder->nodes[index];

    if (node->search == finder->search && node->length <= length)
        return;
    *node = (struct path_node){finder->search, length, (int16_t)parent.x, (int16_t)parent.y};
    queue_offer(&finder->queue, index, length + point_open_length(p, finder->goal));
}

/* `from` is the parent itself or a tile on a diagonal from it, `length` along the path. Inlining
 * it saves a tenth of a long search. */
__attribute__((always_inline)) static inline void go_straight(struct pathfinder *finder,
                                                              struct point parent,
                                                              struct point from, uint32_t length,
                                                              enum dir dir)
{
    struct point step = dir_offsets[dir];
    struct point to_goal = {finder->goal.x - from.x, finder->goal.y - from.y};
    int32_t steps = lanes_scan(&finder->access.lanes, from, dir);

    finder->work++;
    if (to_goal.x == 0 || to_goal.y == 0) {
        int32_t ahead = to_goal.x * step.x + to_goal.y * step.y;
        if (ahead > 0 && ahead <= int_abs(steps))
            steps = ahead;
    }
    if (steps > 0)
        reach(finder, parent, (struct point){from.x + steps * step.x, from.y + steps * step.y},
              length + (uint32_t)steps * LENGTH_STRAIGHT);
}

static void go_diagonally(struct pathfinder *finder, struct point parent, uint32_t length,
                          enum dir dir)
{
    const struct lanes *lanes = &finder->access.lanes;

    for (struct point from = parent, to = point_step(from, dir);
         lanes_open(lanes, to) && lanes_open(lanes, (struct point){to.x, from.y}) &&
         lanes_open(lanes, (struct point){from.x, to.y});
         from = to, to = point_step(to, dir)) {
        length += LENGTH_DIAGONAL;
        if (point_equal(to, finder->goal)) {
            reach(finder, parent, to, length);
            return;
        }
        go_straight(finder, parent, to, length, dir_turn(dir, -1));
        go_straight(finder, parent, to, length, dir_turn(dir, 1));
    }
}

/* The direction of the straight part of the way from one node to the next. */
static enum dir straight_part(struct point from, struct point to)
{
    if (int_abs(to.x - from.x) > int_abs(to.y - from.y))
        return to.x > from.x ? DIR_E : DIR_W;
    return to.y > from.y ? DIR_S : DIR_N;
}

/* From a node it is only worth going on, or round a corner that has just been passed. */
static void expand(struct pathfinder *finder, struct point p)
{
    const struct lanes *lanes = &finder->access.lanes;
    enum dir ahead = straight_part(parent_of(finder, p), p);
    uint32_t length = node_at(finder, p)->length;

    go_straight(finder, p, p, length, ahead);
    for (int32_t side = -1; side <= 1; side += 2) {
        if (lanes_open(lanes, point_step(p, dir_turn(ahead, 2 * side))) &&
            !lanes_open(lanes, point_step(p, dir_turn(ahead, 3 * side)))) {
            go_straight(finder, p, p, length, dir_turn(ahead, 2 * side));
            go_diagonally(finder, p, length, dir_turn(ahead, side));
        }
    }
}

static void begin(struct pathfinder *finder, struct point start, struct point goal)
{
    if (++finder->search == 0) {
        memset(finder->nodes, 0, grid_area(finder->access.grid) * sizeof *finder->nodes);
        finder->search = 1;
    }
    finder->start = start;
    finder->goal = goal;
    queue_clear(&finder->queue);
    *node_at(finder, start) = (struct path_node){.search = finder->search};
}

uint32_t path_find(struct pathfinder *finder, struct point start, struct point goal)
{
    if (!access_connects(&finder->access, start, goal))
        return PATH_NONE;
    begin(finder, start, goal);
    if (point_equal(start, goal))
        return 0;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
        go_straight(finder, start, start, 0, dir);
        go_diagonally(finder, start, 0, dir_turn(dir, 1));
    }
    while (finder->queue.count) {
        struct point p = grid_point(finder->access.grid, queue_take(&finder->queue));
        if (point_equal(p, goal))
            return node_at(finder, p)->length;
        expand(finder, p);
    }
    return PATH_NONE;
}

int32_t path_steps(const struct pathfinder *finder, enum dir *steps, int32_t most)
{
    int32_t total = 0;

    for (struct point p = finder->goal; !point_equal(p, finder->start); p = parent_of(finder, p))
        total += point_steps(parent_of(finder, p), p);

    int32_t first = total;
    for (struct point p = finder->goal; !point_equal(p, finder->start); p = parent_of(finder, p)) {
        struct point from = parent_of(finder, p);
        struct point slant = {int_sign(p.x - from.x), int_sign(p.y - from.y)};
        int32_t diagonals = int_min(int_abs(p.x - from.x), int_abs(p.y - from.y));
        int32_t count = point_steps(from, p);
        first -= count;
        if (first >= most)
            continue;
        enum dir diagonal = dir_toward((struct point){0, 0}, slant);
        for (int32_t i = 0; i < count && first + i < most; i++)
            steps[first + i] = i < diagonals ? diagonal : straight_part(from, p);
    }
    return int_min(total, most);
}
