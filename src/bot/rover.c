#include "bot/rover.h"

void rover_init(struct rover *rover, const struct level *level, const struct rules *rules,
                uint32_t bot_seed)
{
    *rover = (struct rover){.level = level,
                            .rules = rules,
                            .random = random_seeded(bot_seed, STREAM_BOTS),
                            .goal = NOWHERE};
    pathfinder_init(&rover->finder, &level->grid, FEET_WATCHER);
}

void rover_free(struct rover *rover)
{
    pathfinder_free(&rover->finder);
}

/* Its own tile, or one beside it if it has taken over a player who was in a hiding place. */
static struct point footing(const struct rover *rover, const struct frame *frame)
{
    const struct grid *grid = &rover->level->grid;
    struct point at = frame->player.at;

    for (enum dir dir = DIR_E; dir < DIR_COUNT && !grid_walkable(grid, at); dir++)
        if (grid_allows_thief(grid, at, dir) && grid_walkable(grid, point_step(at, dir)))
            return point_step(at, dir);
    return at;
}

struct point rover_any_tile(struct rover *rover, const struct frame *frame, struct point near,
                            int32_t range)
{
    enum { TRIES = 30 };
    const struct grid *grid = &rover->level->grid;

    for (int32_t i = 0; i < TRIES; i++) {
        struct point tile;
        tile.x = random_between(&rover->random, int_max(near.x - range, 0),
                                int_min(near.x + range, grid->width - 1));
        tile.y = random_between(&rover->random, int_max(near.y - range, 0),
                                int_min(near.y + range, grid->height - 1));
        if (access_connects(&rover->finder.access, footing(rover, frame), tile))
            return tile;
    }
    return frame->player.at;
}

/* DIR_COUNT if there is none. A goal in a hiding place is walked up to, and then into. */
static enum dir way_on(struct rover *rover, const struct frame *frame)
{
    struct point at = frame->player.at;
    enum dir dir = DIR_COUNT;

    if (point_equal(at, rover->goal))
        return dir;
    if (!point_equal(at, footing(rover, frame)))
        return dir_toward(at, footing(rover, frame));
    access_set_locks(&rover->finder.access, frame_terrain(rover->level, frame).states);

    struct point end = access_approach(&rover->finder.access, at, rover->goal);
    if (point_equal(at, end)) {
        dir = dir_toward(at, rover->goal);
        rover->goal = NOWHERE;
    } else if (access_connects(&rover->finder.access, at, end) &&
               path_find(&rover->finder, at, end) != PATH_NONE) {
        path_steps(&rover->finder, &dir, 1);
    }
    return dir;
}

bool rover_step(struct rover *rover, const struct frame *frame, enum verb gait,
                struct command *command)
{
    if (!point_exists(rover->goal) || !frame->thieves[frame->viewer].can_step)
        return false;
    *command = (struct command){gait, way_on(rover, frame)};
    if (command->dir == DIR_COUNT)
        rover->goal = NOWHERE;
    return command->dir != DIR_COUNT;
}
