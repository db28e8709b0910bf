#include "bot/itinerary.h"

#include <stdlib.h>

#include "base/alloc.h"

enum {
    MOST_STOPS = 10,
    MOST_TILES_TO_COMPARE = 1 << 21,
    START = MOST_STOPS, /* as the place that a length is measured from */
    EXIT = MOST_STOPS,  /* as the place that it is measured to */
};

struct planner {
    struct itinerary *itinerary;
    struct walk_costs *costs;
    const struct grid *grid;
    uint8_t *wanted; /* for each fixture, whether it is loot or a key that is worth a visit */
    int32_t loot_left;
    struct point at;
    bool has_key;
    struct distance_field field;
};

/* The lengths between a few stops, and the best ways through them (Held and Karp, 1962). */
struct tour {
    struct point stops[MOST_STOPS + 1];
    int32_t count;
    uint32_t keys, loot;                                 /* sets of stops */
    uint32_t lengths[2][MOST_STOPS + 1][MOST_STOPS + 1]; /* by key held, from and to */
    uint8_t next[1 << MOST_STOPS][MOST_STOPS + 1];       /* by stops visited, and the latest */
    int64_t rest[1 << MOST_STOPS][MOST_STOPS + 1];
};

static void spread_from(struct planner *planner, struct point from, bool has_key)
{
    distance_field_begin(&planner->field, planner->costs, has_key, true);
    distance_field_add_source(&planner->field, from);
}

static bool is_wanted(const struct planner *planner, struct point tile, enum fixture_kind kind)
{
    return grid_has(planner->grid, tile, kind) &&
           planner->wanted[grid_fixture(planner->grid, tile)];
}

static void add_leg(struct planner *planner, struct point to, uint32_t length)
{
    struct itinerary *itinerary = planner->itinerary;

    itinerary->legs = alloc_grow(itinerary->legs, (size_t)itinerary->count, sizeof(struct leg));
    itinerary->legs[itinerary->count++] =
        (struct leg){planner->at, to, planner->has_key, length, 0};
    planner->has_key |= grid_has(planner->grid, to, FIXTURE_KEY);
    planner->loot_left -= grid_has(planner->grid, to, FIXTURE_LOOT);
    planner->at = to;
}

static bool is_within_reach(struct planner *planner)
{
    for (bool has_key = planner->has_key;; has_key = true) {
        int32_t loot = 0;
        bool exit = false;
        bool key = false;
        spread_from(planner, planner->at, has_key);
        for (struct point p; point_exists(p = distance_field_spread(&planner->field));) {
            loot += is_wanted(planner, p, FIXTURE_LOOT);
            key |= is_wanted(planner, p, FIXTURE_KEY);
            exit |= grid_has(planner->grid, p, FIXTURE_EXIT);
            if (exit && loot == planner->loot_left)
                return true;
        }
        if (has_key || !key)
            return false;
    }
}

static bool is_next_stop(const struct planner *planner, struct point tile)
{
    return is_wanted(planner, tile, FIXTURE_LOOT) ||
           (!planner->has_key && is_wanted(planner, tile, FIXTURE_KEY)) ||
           (planner->loot_left == 0 && grid_has(planner->grid, tile, FIXTURE_EXIT));
}

static bool visit_nearest_first(struct planner *planner)
{
    while (point_exists(planner->at) && !work_budget_is_spent(planner->costs->budget)) {
        struct point p;
        spread_from(planner, planner->at, planner->has_key);
        do
            p = distance_field_spread(&planner->field);
        while (!is_next_stop(planner, p));
        planner->wanted[grid_fixture(planner->grid, p)] = false;
        add_leg(planner, grid_has(planner->grid, p, FIXTURE_EXIT) ? NOWHERE : p,
                distance_field_at(&planner->field, p));
    }
    return !point_exists(planner->at);
}

/* False if there are too many. */
static bool list_stops(const struct planner *planner, struct tour *tour)
{
    const struct grid *grid = planner->grid;

    for (int32_t id = 0; id < grid->fixture_count; id++) {
        if (!planner->wanted[id])
            continue;
        if (tour->count == MOST_STOPS)
            return false;
        *(grid->fixtures[id].kind == FIXTURE_KEY ? &tour->keys : &tour->loot) |= 1U << tour->count;
        tour->stops[tour->count++] = grid->fixtures[id].at;
    }
    tour->stops[START] = planner->at;
    return grid_area(grid) * (size_t)tour->count <= MOST_TILES_TO_COMPARE;
}

static void measure_from(struct planner *planner, struct tour *tour, int32_t from, bool has_key)
{
    uint32_t *lengths = tour->lengths[has_key][from];

    lengths[EXIT] = DISTANCE_FAR;
    spread_from(planner, tour->stops[from], has_key);
    for (struct point p; point_exists(p = distance_field_spread(&planner->field));)
        if (lengths[EXIT] == DISTANCE_FAR && grid_has(planner->grid, p, FIXTURE_EXIT))
            lengths[EXIT] = distance_field_at(&planner->field, p);
    for (int32_t to = 0; to < tour->count; to++)
        lengths[to] = distance_field_at(&planner->field, tour->stops[to]);
}

static void choose_next(struct tour *tour, uint32_t visited, int32_t from, bool has_key)
{
    const uint32_t *lengths = tour->lengths[has_key][from];
    bool may_leave = (visited & tour->loot) == tour->loot && lengths[EXIT] != DISTANCE_FAR;
    int64_t *rest = &tour->rest[visited][from];

    *rest = may_leave ? lengths[EXIT] : INT64_MAX / 2;
    tour->next[visited][from] = EXIT;
    for (int32_t to = 0; to < tour->count; to++) {
        uint32_t stop = 1U << to;
        if (visited & stop || lengths[to] == DISTANCE_FAR || (has_key && tour->keys & stop))
            continue;
        if (lengths[to] + tour->rest[visited | stop][to] < *rest) {
            *rest = lengths[to] + tour->rest[visited | stop][to];
            tour->next[visited][from] = (uint8_t)to;
        }
    }
}

static void visit_in_best_order(struct planner *planner, struct tour *tour)
{
    for (int32_t i = 0; i <= tour->count; i++) {
        measure_from(planner, tour, i < tour->count ? i : START, planner->has_key);
        if (tour->keys && i < tour->count)
            measure_from(planner, tour, i, true);
    }
    for (uint32_t visited = 1U << tour->count; visited-- > 0;)
        for (int32_t i = 0; i <= tour->count; i++)
            choose_next(tour, visited, i < tour->count ? i : START,
                        planner->has_key || visited & tour->keys);

    uint32_t visited = 0;
    for (int32_t from = START; point_exists(planner->at);) {
        int32_t to = tour->next[visited][from];
        add_leg(planner, to == EXIT ? NOWHERE : tour->stops[to],
                tour->lengths[planner->has_key][from][to]);
        visited |= 1U << to;
        from = to;
    }
}

static void list_wants(struct planner *planner, const struct level *level, const uint8_t *states)
{
    const struct grid *grid = planner->grid;

    for (int32_t id = 0; id < grid->fixture_count; id++) {
        bool is_there = states[id] == FIXTURE_AS_DRAWN;
        if (grid->fixtures[id].kind == FIXTURE_KEY) {
            planner->wanted[id] = is_there && !planner->has_key && grid->counts[FIXTURE_LOCK] > 0;
        } else if (grid->fixtures[id].kind == FIXTURE_LOOT && is_there &&
                   level->goal == GOAL_LOOT) {
            planner->wanted[id] = true;
            planner->loot_left++;
        }
    }
}

bool itinerary_plan(struct itinerary *itinerary, struct walk_costs *costs,
                    const struct context *context, const struct world *world,
                    const struct thief *thief)
{
    struct tour *tour = alloc_zeroed(1, sizeof *tour);
    struct planner planner = {
        .itinerary = itinerary,
        .costs = costs,
        .grid = costs->grid,
        .wanted = alloc_zeroed((size_t)world->fixture_count, 1),
        .at = thief->at,
        .has_key = thief->keys,
    };

    free(itinerary->legs);
    *itinerary = (struct itinerary){0};
    list_wants(&planner, context->level, world_terrain(context, world).states);

    bool planned = is_within_reach(&planner);
    if (planned && list_stops(&planner, tour) && tour->count > 0)
        visit_in_best_order(&planner, tour);
    else if (planned)
        planned = visit_nearest_first(&planner);
    for (int32_t i = itinerary->count - 1; i > 0; i--)
        itinerary->legs[i - 1].after = itinerary->legs[i].after + itinerary->legs[i].length;
    distance_field_free(&planner.field);
    free(planner.wanted);
    free(tour);
    return planned;
}
