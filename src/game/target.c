#include "game/target.h"

#include "base/alloc.h"

struct point target_of_throw(struct terrain terrain, struct point from, enum dir facing,
                             int32_t range)
{
    while (range-- > 0 && grid_allows_step(terrain.grid, from, facing) &&
           !terrain_shut_door(terrain, point_step(from, facing)))
        from = point_step(from, facing);
    return from;
}

/* The id of the door or lamp that `use` works on, or -1. That is an open door or a burning lamp
 * within arm's reach, the more nearly ahead the better; failing those, a shut door straight ahead.
 */
static int32_t fixture_to_use(struct terrain terrain, struct point from, enum dir facing)
{
    static const int32_t turns[] = {0, -1, 1, -2, 2, 4, -3, 3};
    const struct grid *grid = terrain.grid;
    struct point ahead = point_step(from, facing);

    if (terrain_has(terrain, from, FIXTURE_LAMP))
        return grid_fixture(grid, from);
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        struct point p = point_step(from, dir_turn(facing, turns[i]));
        bool open_door = grid_tile(grid, p) == TILE_DOOR && !terrain_shut_door(terrain, p);
        if ((open_door || terrain_has(terrain, p, FIXTURE_LAMP)) && grid_adjacent(grid, from, p))
            return grid_fixture(grid, p);
    }
    return terrain_shut_door(terrain, ahead) && grid_adjacent(grid, from, ahead)
               ? grid_fixture(grid, ahead)
               : -1;
}

static enum use_kind use_of_fixture(struct terrain terrain, int32_t id, int32_t keys)
{
    const struct fixture *fixture = &terrain.grid->fixtures[id];

    if (fixture->kind == FIXTURE_LAMP)
        return USE_DOUSE;
    if (terrain.states[id] == FIXTURE_CHANGED)
        return USE_SHUT;
    if (!terrain_has(terrain, fixture->at, FIXTURE_LOCK))
        return USE_OPEN;
    return (keys & key_bit(fixture->key)) ? USE_UNLOCK : USE_LOCKED;
}

struct use target_use(struct terrain terrain, struct reach reach)
{
    if (reach.pocket >= 0)
        return (struct use){USE_PICK_POCKET, reach.pocket};
    if (reach.can_forge)
        return (struct use){USE_FORGE, grid_fixture(terrain.grid, reach.at)};

    int32_t id = fixture_to_use(terrain, reach.at, reach.facing);
    return (struct use){id < 0 ? USE_NOTHING : use_of_fixture(terrain, id, reach.keys), id};
}
