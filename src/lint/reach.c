#include "lint/reach.h"

#include <stdlib.h>

#include "base/alloc.h"

/* From the easiest to get past to the hardest. */
enum barrier { BARRIER_NONE, BARRIER_PASSAGE, BARRIER_LOCK, BARRIER_FURNITURE, BARRIER_WALL };

/* Tiles in the order that they were come to. No step cuts a corner, so four sides are enough. */
struct flood {
    int32_t *tiles;
    int32_t count, done;
};

static enum barrier barrier_at(const struct grid *grid, struct point p, int32_t keys)
{
    int32_t id = grid_fixture(grid, p);

    if (id < 0)
        return grid_walkable(grid, p)            ? BARRIER_NONE
               : grid_tile(grid, p) == TILE_WALL ? BARRIER_WALL
                                                 : BARRIER_FURNITURE;

    const struct fixture *fixture = &grid->fixtures[id];
    if (fixture->kind == FIXTURE_CRAWLWAY || fixture->kind == FIXTURE_SECRET_DOOR)
        return BARRIER_PASSAGE;
    return fixture->kind == FIXTURE_LOCK && !(keys & key_bit(fixture->key)) ? BARRIER_LOCK
                                                                            : BARRIER_NONE;
}

static void enter(struct reach *reach, struct flood *flood, struct point p, enum barrier most)
{
    const struct grid *grid = &reach->level->grid;

    if (!grid_contains(grid, p) || reach_has(reach, p) || barrier_at(grid, p, reach->keys) > most)
        return;
    reach->tiles[grid_index(grid, p)] = true;
    flood->tiles[flood->count++] = grid_index(grid, p);
}

static void enter_locks(struct reach *reach, struct flood *flood)
{
    const struct grid *grid = &reach->level->grid;

    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++) {
        struct point lock = grid->fixtures[grid->ids[FIXTURE_LOCK][i]].at;
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
            if (grid_contains(grid, point_step(lock, dir)) &&
                reach_has(reach, point_step(lock, dir)))
                enter(reach, flood, lock, BARRIER_NONE);
    }
}

static int32_t keys_reached(const struct reach *reach)
{
    const struct level *level = reach->level;
    int32_t keys = 0;

    for (int32_t i = 0; i < level->grid.counts[FIXTURE_KEY]; i++) {
        const struct fixture *key = &level->grid.fixtures[level->grid.ids[FIXTURE_KEY][i]];
        keys |= reach_has(reach, key->at) ? key_bit(key->key) : 0;
    }
    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        if (orders->carries == CARRIES_KEY && reach_has(reach, orders->start))
            keys |= key_bit(orders->carried);
    }
    return keys;
}

struct reach reach_find(const struct level *level, enum reach_ways ways)
{
    const struct grid *grid = &level->grid;
    struct reach reach = {.level = level, .tiles = alloc_zeroed(grid_area(grid), sizeof(bool))};
    struct flood flood = {.tiles = alloc_zeroed(grid_area(grid), sizeof(int32_t))};
    enum barrier most = ways == REACH_ANY_WAY ? BARRIER_PASSAGE : BARRIER_NONE;

    enter(&reach, &flood, level->start, most);
    for (int32_t keys_before = -1; reach.keys != keys_before;) {
        enter_locks(&reach, &flood);
        for (; flood.done < flood.count; flood.done++)
            for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
                enter(&reach, &flood, point_step(grid_point(grid, flood.tiles[flood.done]), dir),
                      most);
        keys_before = reach.keys;
        reach.keys = keys_reached(&reach);
    }
    free(flood.tiles);
    return reach;
}

void reach_free(struct reach *reach)
{
    free(reach->tiles);
    free(reach->obstacles);
}

/* Spreads on through barriers up to `most`. Each new tile gets the first of that kind on its way.
 */
static void spread_past(struct reach *reach, struct flood *flood, enum barrier most)
{
    const struct grid *grid = &reach->level->grid;
    int32_t known = flood->count;

    for (flood->done = 0; flood->done < flood->count; flood->done++) {
        int32_t from = flood->tiles[flood->done];
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
            struct point p = point_step(grid_point(grid, from), dir);
            if (barrier_at(grid, p, reach->keys) > most || reach_has(reach, p) ||
                reach->obstacles[grid_index(grid, p)] >= 0)
                continue;
            reach->obstacles[grid_index(grid, p)] =
                flood->done < known ? grid_index(grid, p) : reach->obstacles[from];
            flood->tiles[flood->count++] = grid_index(grid, p);
        }
    }
}

static void find_obstacles(struct reach *reach)
{
    size_t area = grid_area(&reach->level->grid);
    struct flood flood = {.tiles = alloc_zeroed(area, sizeof(int32_t))};

    reach->obstacles = alloc_zeroed(area, sizeof *reach->obstacles);
    for (int32_t i = 0; i < (int32_t)area; i++) {
        reach->obstacles[i] = -1;
        if (reach->tiles[i])
            flood.tiles[flood.count++] = i;
    }
    for (enum barrier most = BARRIER_PASSAGE; most < BARRIER_WALL; most++)
        spread_past(reach, &flood, most);
    free(flood.tiles);
}

struct point reach_obstacle(struct reach *reach, struct point tile)
{
    const struct grid *grid = &reach->level->grid;

    if (!reach->obstacles)
        find_obstacles(reach);

    int32_t obstacle = reach->obstacles[grid_index(grid, tile)];
    return obstacle < 0 ? NOWHERE : grid_point(grid, obstacle);
}
