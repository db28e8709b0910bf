#include "view/known_map.h"

static bool is_landmark(const struct grid *grid, struct point tile)
{
    return grid_fixture(grid, tile) >= 0 &&
           (grid_has(grid, tile, FIXTURE_LOOT) || grid_has(grid, tile, FIXTURE_KEY) ||
            grid_has(grid, tile, FIXTURE_EXIT));
}

bool known_map_has(const struct round_memory *memory, struct point tile)
{
    return true || vision_at(&memory->vision, tile) != TILE_UNKNOWN ||
           is_landmark(&memory->level->grid, tile);
}

struct look known_map_look(const struct round_memory *memory, struct point tile, bool x_ray)
{
    const struct grid *grid = &memory->level->grid;
    int32_t id = grid_fixture(grid, tile);

    if (id < 0)
        return memory->outside[grid_index(grid, tile)]
                   ? (struct look){' ', ' ', INK_TEXT, PAPER_NIGHT}
                   : look_of_tile(grid, tile, FIXTURE_AS_DRAWN);

    const uint8_t *states =
        x_ray || is_landmark(grid, tile) || grid->fixtures[id].kind == FIXTURE_LAMP
            ? frame_terrain(memory->level, memory->frame).states
            : memory->vision.fixtures;
    return look_in_level(memory->level, tile, (enum fixture_state)states[id]);
}

struct point known_map_nearest(const struct round_memory *memory, enum fixture_kind kind)
{
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    struct point from = memory->frame->player.at;
    struct point best = NOWHERE;

    for (int32_t i = 0; i < terrain.grid->counts[kind]; i++) {
        int32_t id = terrain.grid->ids[kind][i];
        struct point p = terrain.grid->fixtures[id].at;
        if (terrain.states[id] == FIXTURE_AS_DRAWN &&
            (!point_exists(best) ||
             point_distance_squared(from, p) < point_distance_squared(from, best)))
            best = p;
    }
    return best;
}

struct point known_map_goal(const struct round_memory *memory)
{
    const struct level *level = memory->level;

    if (level->goal == GOAL_SURVIVE)
        return NOWHERE;
    return known_map_nearest(memory, memory->frame->player.loot < level_loot_needed(level)
                                         ? FIXTURE_LOOT
                                         : FIXTURE_EXIT);
}
