#include "ai/search_map.h"

/* What counts against a place, in half steps. A hiding place far from the lead is put off, so that
 * one who gets a few rooms away and hides is usually safe. */
enum {
    COST_PER_STEP_FROM_LEAD = 2,
    HIDING_COST_PER_STEP_FROM_LEAD = 3,
    COST_PER_STEP_FROM_SEARCHER = 1,
    COST_IF_RULED_OUT = 24,
    COST_IF_TAKEN = 30,
};

void search_map_restart(struct search_map *map, const struct grid *grid, struct point lead)
{
    map->lead = lead;
    map->age_ms = 0;
    map->could_be = map->searched = tile_set_around(grid, lead);
    tile_set_put(&map->could_be, lead, true);
}

static bool borders_on(const struct tile_set *set, struct point tile)
{
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        if (tile_set_has(set, point_step(tile, dir)))
            return true;
    return false;
}

/* A step of a thief's progress. Taking corners on every other step comes near to a walker's circle.
 * False once there is nowhere further to get to. */
static bool spread(struct tile_set *set, const struct access *access, int32_t step)
{
    const struct grid *grid = access->grid;
    struct tile_set before = *set;
    bool grew = tile_set_spread(set, access, step % 2 == 0);

    for (int32_t i = grid_first_from_row(grid, FIXTURE_HIDING_PLACE, set->corner.y);
         i < grid->counts[FIXTURE_HIDING_PLACE]; i++) {
        struct point place = grid->fixtures[grid->ids[FIXTURE_HIDING_PLACE][i]].at;
        if (place.y >= set->corner.y + TILE_SET_SIDE)
            break;
        if (!tile_set_has(set, place) && borders_on(&before, place)) {
            tile_set_put(set, place, true);
            grew |= tile_set_has(set, place);
        }
    }
    return grew;
}

bool search_map_tick(struct search_map *map, const struct rules *rules, const struct access *access)
{
    /* By then the map has long filled its window, and the age has no other use. */
    enum { OLDEST_MS = 600000 };

    if (!point_exists(map->lead))
        return false;
    map->age_ms = map->age_ms % OLDEST_MS + TICK_MS;
    if (map->age_ms % rules->player.walk_ms != 0)
        return false;
    spread(&map->could_be, access, map->age_ms / rules->player.walk_ms);
    return true;
}

void search_map_wipe(struct search_map *map, struct point tile, bool closely)
{
    tile_set_put(&map->could_be, tile, false);
    if (closely)
        tile_set_put(&map->searched, tile, true);
}

struct choice {
    const struct search_map *map;
    const struct search_rules *rules;
    const struct access *access;
    struct point from, taken;
    struct point best;
    int32_t least_cost;
};

static void consider(struct choice *choice, struct point tile, int32_t steps_from_lead)
{
    bool is_hiding_place = grid_has(choice->access->grid, tile, FIXTURE_HIDING_PLACE);
    int32_t cost = steps_from_lead * (is_hiding_place ? HIDING_COST_PER_STEP_FROM_LEAD
                                                      : COST_PER_STEP_FROM_LEAD) +
                   point_steps(choice->from, tile) * COST_PER_STEP_FROM_SEARCHER;

    if (!tile_set_has(&choice->map->could_be, tile))
        cost += COST_IF_RULED_OUT;
    if (point_exists(choice->taken) && point_within(choice->taken, tile, choice->rules->apart))
        cost += COST_IF_TAKEN;
    if (cost >= choice->least_cost || point_equal(tile, choice->from) ||
        (!is_hiding_place && !grid_walkable(choice->access->grid, tile)) ||
        !access_connects(choice->access, choice->from,
                         access_approach(choice->access, choice->from, tile)))
        return;
    choice->best = tile;
    choice->least_cost = cost;
}

struct point search_map_best(const struct search_map *map, const struct search_rules *rules,
                             const struct access *access, struct point from, struct point taken)
{
    struct choice choice = {map, rules, access, from, taken, NOWHERE, INT32_MAX};
    struct tile_set reached = {.corner = map->could_be.corner};
    struct tile_set done = map->searched;

    tile_set_put(&reached, map->lead, true);
    for (int32_t step = 0; step * COST_PER_STEP_FROM_LEAD < choice.least_cost; step++) {
        struct tile_set ring = reached;
        for (int32_t y = 0; y < TILE_SET_SIDE; y++) {
            ring.rows[y] &= ~done.rows[y];
            done.rows[y] |= reached.rows[y];
        }
        for (struct point p = tile_set_next(&ring, NOWHERE); point_exists(p);
             p = tile_set_next(&ring, p))
            consider(&choice, p, step);
        if (!spread(&reached, access, step + 1))
            break;
    }
    return choice.best;
}
