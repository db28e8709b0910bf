#include "bot/distance_field.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { TILES_CLEARED_PER_WORK = 256 };

/* Flags above the steps in `ways`. */
enum { WAYS_KNOWN = 1 << DIR_COUNT, WAYS_BY_LOCK = 2 << DIR_COUNT };

void walk_costs_init(struct walk_costs *costs, const struct grid *grid, struct work_budget *budget)
{
    *costs = (struct walk_costs){
        .grid = grid,
        .budget = budget,
        .tolls = alloc_zeroed(grid_area(grid), 1),
        .ways = alloc_zeroed(grid_area(grid), sizeof *costs->ways),
    };
    queue_init(&costs->queue, grid_area(grid));
}

void walk_costs_free(struct walk_costs *costs)
{
    free(costs->tolls);
    free(costs->ways);
    queue_free(&costs->queue);
}

void walk_costs_forget_ways(struct walk_costs *costs)
{
    memset(costs->ways, 0, grid_area(costs->grid) * sizeof *costs->ways);
}

void walk_costs_add_toll(struct walk_costs *costs, struct point tile, int32_t toll)
{
    if (grid_contains(costs->grid, tile)) {
        uint8_t *sum = &costs->tolls[grid_index(costs->grid, tile)];
        *sum = (uint8_t)int_clamp(*sum + toll, 0, UINT8_MAX);
    }
}

static bool keeps_out(const struct grid *grid, int32_t keys, struct point p)
{
    return grid_has(grid, p, FIXTURE_LOCK) &&
           !(keys & key_bit(grid->fixtures[grid_fixture(grid, p)].key));
}

static bool meets_lock(const struct grid *grid, int32_t keys, struct point from, enum dir dir)
{
    struct point to = point_step(from, dir);

    return keeps_out(grid, keys, to) || keeps_out(grid, keys, (struct point){to.x, from.y}) ||
           keeps_out(grid, keys, (struct point){from.x, to.y});
}

static uint16_t survey(const struct walk_costs *costs, struct point from)
{
    uint32_t ways = WAYS_KNOWN;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        struct point to = point_step(from, dir);
        if (grid_allows_thief(costs->grid, from, dir) &&
            !(costs->shuns_hiding_places && grid_has(costs->grid, to, FIXTURE_HIDING_PLACE)))
            ways |= 1U << dir | (meets_lock(costs->grid, 0, from, dir) ? WAYS_BY_LOCK : 0);
    }
    return (uint16_t)ways;
}

/* Worked out when first asked for, since a bot visits little of a large map. */
static uint8_t ways_from(const struct distance_field *field, struct point from)
{
    const struct grid *grid = field->costs->grid;
    uint16_t *known = &field->costs->ways[grid_index(grid, from)];

    if (*known == 0)
        *known = survey(field->costs, from);

    uint32_t ways = *known;
    for (enum dir dir = DIR_E; ways & WAYS_BY_LOCK && dir < DIR_COUNT; dir++)
        if (meets_lock(grid, field->keys, from, dir))
            ways &= ~(1U << dir);
    return (uint8_t)ways;
}

/* Half the toll is paid on entering a tile and half on leaving, so a way is as long either way. */
static uint32_t step_length(const struct distance_field *field, int32_t from, int32_t to,
                            enum dir dir)
{
    const uint8_t *tolls = field->costs->tolls;
    int32_t toll = field->pays_tolls ? (tolls[from] + tolls[to]) * (DISTANCE_PER_TOLL / 2) : 0;

    return (uint32_t)(toll + (dir_is_diagonal(dir) ? DISTANCE_DIAGONAL : DISTANCE_STRAIGHT));
}

void distance_field_begin(struct distance_field *field, struct walk_costs *costs, int32_t keys,
                          bool pays_tolls)
{
    int32_t area = (int32_t)grid_area(costs->grid);

    if (!field->lengths) {
        field->lengths = alloc_resize(NULL, (size_t)area, sizeof *field->lengths);
        field->last = area - 1;
    }
    if (field->last >= field->first) {
        int32_t count = field->last - field->first + 1;
        memset(field->lengths + field->first, 0xff, (size_t)count * sizeof *field->lengths);
        work_budget_spend(costs->budget, count / TILES_CLEARED_PER_WORK);
    }
    *field = (struct distance_field){costs, keys, pays_tolls, field->lengths, area, -1};
    queue_clear(&costs->queue);
}

static void offer(struct distance_field *field, int32_t index, uint32_t length)
{
    if (length < field->lengths[index]) {
        field->lengths[index] = length;
        field->first = int_min(field->first, index);
        field->last = int_max(field->last, index);
        queue_offer(&field->costs->queue, index, length);
    }
}

void distance_field_add_source(struct distance_field *field, struct point source)
{
    offer(field, grid_index(field->costs->grid, source), 0);
}

struct point distance_field_spread(struct distance_field *field)
{
    struct walk_costs *costs = field->costs;

    if (costs->queue.count == 0)
        return NOWHERE;

    int32_t index = queue_take(&costs->queue);
    struct point tile = grid_point(costs->grid, index);
    uint8_t ways = ways_from(field, tile);
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        int32_t next = grid_index(costs->grid, point_step(tile, dir));
        if (ways >> dir & 1)
            offer(field, next, field->lengths[index] + step_length(field, index, next, dir));
    }
    work_budget_spend(costs->budget, 1);
    return tile;
}

void distance_field_free(struct distance_field *field)
{
    free(field->lengths);
}

enum dir distance_field_downhill(const struct distance_field *field, struct point from,
                                 enum dir preferred)
{
    const struct grid *grid = field->costs->grid;
    int32_t index = grid_index(grid, from);
    uint8_t ways = ways_from(field, from);
    enum dir best = DIR_COUNT;
    uint32_t shortest = DISTANCE_FAR;

    for (int32_t turn = 0; turn < DIR_COUNT; turn++) {
        enum dir dir = dir_turn(preferred, turn);
        int32_t next = grid_index(grid, point_step(from, dir));
        if (!(ways >> dir & 1) || field->lengths[next] >= field->lengths[index])
            continue;
        uint32_t length = field->lengths[next] + step_length(field, index, next, dir);
        if (length < shortest) {
            shortest = length;
            best = dir;
        }
    }
    return best;
}
