#include "app/play/slide.h"

bool slide_is_open(const struct round_memory *memory, struct point from, enum dir dir)
{
    struct terrain terrain = frame_terrain(memory->level, memory->frame);

    return grid_allows_thief(terrain.grid, from, dir) &&
           !terrain_has(terrain, point_step(from, dir), FIXTURE_SECRET_DOOR);
}

static bool allows_both(const struct round_memory *memory, enum dir first, enum dir second)
{
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    struct point at = memory->frame->player.at;

    return terrain_allows_step(terrain, at, first) &&
           slide_is_open(memory, point_step(at, first), second);
}

/* This near to the thief, the screen shows every cone, whether or not its watcher is in sight. */
static bool is_watched(const struct round_memory *memory, struct point tile)
{
    for (int32_t id = 0; id < memory->frame->enemy_count; id++)
        if (vision_watched_by(&memory->vision, memory->frame, id, tile))
            return true;
    return false;
}

static bool leaves_cover(const struct round_memory *memory, const enum dir steps[2])
{
    const struct frame *frame = memory->frame;
    struct point midway = point_step(frame->player.at, steps[0]);

    return !is_watched(memory, frame->player.at) &&
           (is_watched(memory, midway) || is_watched(memory, point_step(midway, steps[1])));
}

bool slide_find(const struct round_memory *memory, enum dir dir, bool is_hunted, enum dir steps[2])
{
    const struct grid *grid = &memory->level->grid;
    struct point at = memory->frame->player.at;
    int32_t ways = 0;

    if (grid_allows_thief(grid, at, dir) || !grid_walkable(grid, at) ||
        grid_tile(grid, point_step(at, dir)) == TILE_CRATE)
        return false;
    for (int32_t side = -1; side <= 1; side += 2) {
        enum dir first = dir_turn(dir, dir_is_diagonal(dir) ? side : 2 * side);
        enum dir second = dir_is_diagonal(dir) ? dir_turn(dir, -side) : dir;
        if (allows_both(memory, first, second)) {
            steps[0] = first;
            steps[1] = second;
            ways++;
        }
    }
    return ways == 1 && (is_hunted || !leaves_cover(memory, steps));
}
