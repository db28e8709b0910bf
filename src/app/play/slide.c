#include "app/play/slide.h"

static bool allows_both(const struct round_memory *memory, enum dir first, enum dir second)
{
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    struct point at = memory->frame->player.at;

    return terrain_allows_step(terrain, at, first) &&
           grid_allows_step(terrain.grid, point_step(at, first), second);
}

static bool leaves_cover(const struct round_memory *memory, const enum dir steps[2])
{
    const struct frame *frame = memory->frame;
    struct point midway = point_step(frame->player.at, steps[0]);

    return !vision_watched(&memory->vision, frame, frame->player.at) &&
           (vision_watched(&memory->vision, frame, midway) ||
            vision_watched(&memory->vision, frame, point_step(midway, steps[1])));
}

bool slide_find(const struct round_memory *memory, enum dir dir, bool is_hunted, enum dir steps[2])
{
    const struct grid *grid = &memory->level->grid;
    struct point at = memory->frame->player.at;
    int32_t ways = 0;

    if (grid_allows_step(grid, at, dir) || grid_tile(grid, point_step(at, dir)) == TILE_CRATE)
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
