#include "bot/itinerary.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/tour.h"

struct planner {
    const struct level *level;
    const struct world *world;
    struct walk_costs *costs;
    struct distance_field field;
    struct stops stops;
    int32_t needed;   /* how many of them are, and have no leg yet */
    int32_t *on_tile; /* for each tile, one of its stops plus one, or 0 */
    int32_t *sharing; /* for each stop, the next on its tile plus one, or 0 */
};

static void add_stop(struct planner *planner, struct leg leg, bool needed)
{
    struct stops *stops = &planner->stops;
    int32_t *first = &planner->on_tile[grid_index(&planner->level->grid, leg.to)];

    stops->list[stops->count] = (struct stop){leg, leg_keys_gained(&leg, planner->level), needed};
    planner->sharing[stops->count] = *first;
    planner->needed += needed;
    *first = ++stops->count;
}

static void list_fixtures(struct planner *planner, int32_t wanted_keys, bool sweeps)
{
    const struct grid *grid = &planner->level->grid;

    for (int32_t id = 0; id < grid->fixture_count; id++) {
        const struct fixture *fixture = &grid->fixtures[id];
        bool needed = fixture_is_treasure(fixture->kind) &&
                      (sweeps || level_needs(planner->level, fixture->kind));
        if (world_fixture_states(planner->world)[id] == FIXTURE_AS_DRAWN &&
            (needed || (fixture->kind == FIXTURE_KEY && wanted_keys & key_bit(fixture->key))))
            add_stop(planner, (struct leg){.kind = LEG_TAKE, .to = fixture->at}, needed);
    }
}

/* True if there were any. */
static bool list_pockets(struct planner *planner, enum carried what, int32_t wanted_keys)
{
    int32_t before = planner->stops.count;

    for (int32_t id = 0; id < planner->world->enemy_count; id++) {
        const struct orders *orders = &planner->level->enemies[id];
        const struct enemy *enemy = &planner->world->enemies[id];
        if (orders->carries == what && !enemy->robbed &&
            (what == CARRIES_PURSE || wanted_keys & key_bit(orders->carried)))
            add_stop(planner, (struct leg){.kind = LEG_POCKET, .to = enemy->at, .carrier = id},
                     what == CARRIES_PURSE);
    }
    return planner->stops.count > before;
}

static void spread_from(struct planner *planner, struct point from, int32_t keys)
{
    distance_field_begin(&planner->field, planner->costs, keys, true);
    distance_field_add_source(&planner->field, from);
}

static int32_t *first_on(const struct planner *planner, struct point tile)
{
    return &planner->on_tile[grid_index(&planner->level->grid, tile)];
}

static bool is_within_reach(struct planner *planner)
{
    int32_t found = planner->stops.keys;

    for (int32_t keys = -1; keys != found;) {
        int32_t needed = 0;
        bool exit = false;
        keys = found;
        spread_from(planner, planner->stops.start, keys);
        for (struct point p; point_exists(p = distance_field_spread(&planner->field));) {
            for (int32_t i = *first_on(planner, p); i > 0; i = planner->sharing[i - 1]) {
                needed += planner->stops.list[i - 1].needed;
                found |= planner->stops.list[i - 1].gives;
            }
            exit |= grid_has(&planner->level->grid, p, FIXTURE_EXIT) ||
                    planner->level->goal == GOAL_SURVIVE;
            if (exit && needed == planner->needed)
                return true;
        }
    }
    return false;
}

/* Strikes off a stop on the tile that is worth making, and returns it; or NULL. */
static const struct stop *take_stop(struct planner *planner, struct point tile, int32_t keys)
{
    for (int32_t *first = first_on(planner, tile); *first > 0;) {
        const struct stop *stop = &planner->stops.list[*first - 1];
        *first = planner->sharing[*first - 1];
        planner->needed -= stop->needed;
        if (stop->needed || stop->gives & ~keys)
            return stop;
    }
    return NULL;
}

static struct leg nearest_leg(struct planner *planner, struct point from, int32_t keys)
{
    spread_from(planner, from, keys);
    for (;;) {
        struct point p = distance_field_spread(&planner->field);
        if (!point_exists(p))
            return (struct leg){.kind = LEG_EXIT, .to = NOWHERE, .keys = keys};

        const struct stop *stop = take_stop(planner, p, keys);
        if (stop || (planner->needed == 0 && grid_has(&planner->level->grid, p, FIXTURE_EXIT))) {
            struct leg leg = stop ? stop->leg : (struct leg){.kind = LEG_EXIT, .to = NOWHERE};
            leg.keys = keys;
            leg.length = distance_field_at(&planner->field, p);
            return leg;
        }
    }
}

static bool visit_nearest_first(struct planner *planner, struct legs *legs)
{
    struct point at = planner->stops.start;
    int32_t keys = planner->stops.keys;

    while (point_exists(at) && !work_budget_is_spent(planner->costs->budget)) {
        struct leg leg = nearest_leg(planner, at, keys);
        legs_add(legs, leg);
        keys |= leg_keys_gained(&leg, planner->level);
        at = leg.to;
    }
    return !point_exists(at);
}

static bool plan(struct planner *planner, struct legs *legs, bool sweeps)
{
    int32_t wanted_keys = keys_with_locks(planner->level) & ~planner->stops.keys;

    list_fixtures(planner, wanted_keys, sweeps);
    if (sweeps)
        list_pockets(planner, CARRIES_PURSE, 0);
    if (!is_within_reach(planner) &&
        !(list_pockets(planner, CARRIES_KEY, wanted_keys) && is_within_reach(planner)))
        return false;
    return (planner->level->goal != GOAL_SURVIVE &&
            tour_plan(legs, &planner->stops, planner->costs, &planner->field)) ||
           visit_nearest_first(planner, legs);
}

bool itinerary_plan(struct legs *legs, struct walk_costs *costs, const struct context *context,
                    const struct world *world, const struct thief *thief, bool sweeps)
{
    size_t most_stops = (size_t)world->fixture_count + (size_t)world->enemy_count;
    struct planner planner = {
        .level = context->level,
        .world = world,
        .costs = costs,
        .stops = {alloc_zeroed(most_stops, sizeof(struct stop)), 0, thief->at, thief->keys},
        .on_tile = alloc_zeroed(grid_area(costs->grid), sizeof *planner.on_tile),
        .sharing = alloc_zeroed(most_stops, sizeof *planner.sharing),
    };

    legs_clear(legs);

    bool planned = plan(&planner, legs, sweeps);
    distance_field_free(&planner.field);
    free(planner.stops.list);
    free(planner.on_tile);
    free(planner.sharing);
    return planned;
}
