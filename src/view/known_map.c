#include "view/known_map.h"

/* Others work doors and hiding places out of sight, so those are as they were last seen. A lamp
 * shows by its light, and only thieves move the rest. */
static bool is_remembered(enum fixture_kind kind)
{
    return kind == FIXTURE_DOOR || kind == FIXTURE_LOCK || kind == FIXTURE_HIDING_PLACE;
}

static bool is_found_secret(const struct round_memory *memory, int32_t id)
{
    return memory->level->grid.fixtures[id].kind == FIXTURE_SECRET_DOOR &&
           frame_terrain(memory->level, memory->frame).states[id] == FIXTURE_CHANGED;
}

int32_t known_map_state(const struct round_memory *memory, int32_t id, bool x_ray)
{
    if (!x_ray && !memory->vision.found[id] && !is_found_secret(memory, id))
        return -1;
    return !x_ray && is_remembered(memory->level->grid.fixtures[id].kind)
               ? memory->vision.fixtures[id]
               : frame_terrain(memory->level, memory->frame).states[id];
}

struct look known_map_look(const struct round_memory *memory, struct point tile, bool x_ray)
{
    const struct grid *grid = &memory->level->grid;
    int32_t id = grid_fixture(grid, tile);
    int32_t state = id < 0 ? -1 : known_map_state(memory, id, x_ray);

    if (memory->level->outside[grid_index(grid, tile)])
        return (struct look){' ', ' ', INK_TEXT, PAPER_NIGHT};
    return state < 0 ? look_of_bare_tile(grid, tile)
                     : look_in_level(memory->level, tile, (enum fixture_state)state);
}

struct point known_map_nearest(const struct round_memory *memory, enum fixture_kind kind)
{
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    struct point from = memory->frame->player.at;
    struct point best = NOWHERE;

    for (int32_t i = 0; i < terrain.grid->counts[kind]; i++) {
        int32_t id = terrain.grid->ids[kind][i];
        struct point p = terrain.grid->fixtures[id].at;
        if (terrain.states[id] == FIXTURE_AS_DRAWN && memory->vision.found[id] &&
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
    if (frame_has_goal(level, memory->frame))
        return known_map_nearest(memory, FIXTURE_EXIT);
    return known_map_nearest(memory, level->goal == GOAL_PRIZE ? FIXTURE_PRIZE : FIXTURE_LOOT);
}
