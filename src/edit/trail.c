#include "edit/trail.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "view/look.h"

enum { MOST_STEPS = 4 * GRID_MOST_SIDE };

static const char arrows[DIR_COUNT + 1] = ">\\v/<\\^/";

static void mark_leg(struct trail_mark *marks, const struct grid *grid, struct pathfinder *finder,
                     struct point from, struct point to)
{
    enum dir steps[MOST_STEPS];

    if (!grid_walkable(grid, from) || !grid_walkable(grid, to) ||
        path_find(finder, from, to) == PATH_NONE)
        return;

    int32_t count = path_steps(finder, steps, MOST_STEPS);
    for (int32_t i = 0; i < count; from = point_step(from, steps[i++]))
        if (!marks[grid_index(grid, from)].glyph)
            marks[grid_index(grid, from)] = (struct trail_mark){arrows[steps[i]], false, INK_GUARD};
}

static void mark_route(struct trail_mark *marks, struct round *round, const struct orders *orders)
{
    const struct grid *grid = &round->level->grid;
    bool is_in_order = orders->kind == ENEMY_GUARD;

    for (int32_t i = 0; i < orders->waypoint_count; i++) {
        struct point stop = orders->waypoints[i];
        if (is_in_order)
            mark_leg(marks, grid, context_finder(round->context, orders->kind), stop,
                     orders->waypoints[(i + 1) % orders->waypoint_count]);
        marks[grid_index(grid, stop)] =
            (struct trail_mark){(char)(is_in_order && i < 9 ? '1' + i : '+'), true,
                                (uint8_t)ink_of_enemy(orders->kind)};
    }
}

struct trail_mark *trail_of_routes(struct round *round, const bool *route_given)
{
    const struct level *level = round->level;
    struct trail_mark *marks = alloc_zeroed(grid_area(&level->grid), sizeof *marks);

    for (int32_t id = 0; id < level->enemy_count; id++)
        if (level->enemies[id].kind != ENEMY_SEEKER || route_given[id])
            mark_route(marks, round, &level->enemies[id]);
    return marks;
}

struct trail_mark *trail_of_run(const struct round *round, const struct command_log *commands)
{
    const struct grid *grid = &round->level->grid;
    struct trail_mark *marks = alloc_zeroed(grid_area(grid), sizeof *marks);
    struct round *run = round_new(round->level, round->context->rules, round->world->setup);

    for (int32_t next = 0; !round_is_over(run) && run->world->tick < commands->ticks;) {
        struct point from = run->frame->player.at;
        round_follow(run, commands, &next);

        struct point to = run->frame->player.at;
        if (!point_equal(from, to))
            marks[grid_index(grid, from)] =
                (struct trail_mark){arrows[dir_toward(from, to)], true, INK_GOOD};
    }
    round_free(run);
    return marks;
}
