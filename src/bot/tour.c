#include "bot/tour.h"

#include <stdlib.h>

#include "base/alloc.h"

enum {
    MOST_STOPS = 10,
    MOST_RINGS = 8,
    MOST_TILES_TO_COMPARE = 1 << 21,
    START = MOST_STOPS, /* as the place that a length is measured from */
    EXIT = MOST_STOPS,  /* as the place that it is measured to */
};

/* A ring is a set of keys that could come to be held. The first is the one held at the start. */
struct tour {
    const struct stops *stops;
    uint32_t needed; /* a set of stops */
    int32_t rings[MOST_RINGS];
    int32_t ring_count;
    uint32_t lengths[MOST_RINGS][MOST_STOPS + 1][MOST_STOPS + 1]; /* by ring, from and to */
    uint8_t next[1 << MOST_STOPS][MOST_STOPS + 1]; /* by stops visited, and the latest */
    int64_t rest[1 << MOST_STOPS][MOST_STOPS + 1];
};

/* False if there are too many. */
static bool list_rings(struct tour *tour)
{
    tour->rings[tour->ring_count++] = tour->stops->keys;
    for (int32_t i = 0; i < tour->stops->count; i++) {
        const struct stop *stop = &tour->stops->list[i];
        tour->needed |= (uint32_t)stop->needed << i;
        if (!(stop->gives & ~tour->rings[tour->ring_count - 1]))
            continue;
        if (2 * tour->ring_count > MOST_RINGS)
            return false;
        for (int32_t ring = 0; ring < tour->ring_count; ring++)
            tour->rings[tour->ring_count + ring] = tour->rings[ring] | stop->gives;
        tour->ring_count *= 2;
    }
    return true;
}

static int32_t ring_after(const struct tour *tour, uint32_t visited)
{
    int32_t keys = tour->stops->keys;
    int32_t ring = 0;

    for (int32_t i = 0; i < tour->stops->count; i++)
        keys |= visited >> i & 1 ? tour->stops->list[i].gives : 0;
    while (tour->rings[ring] != keys)
        ring++;
    return ring;
}

static void measure_from(struct tour *tour, int32_t from, int32_t ring, struct walk_costs *costs,
                         struct distance_field *field)
{
    const struct stops *stops = tour->stops;
    uint32_t *lengths = tour->lengths[ring][from];

    lengths[EXIT] = DISTANCE_FAR;
    distance_field_begin(field, costs, tour->rings[ring], true);
    distance_field_add_source(field, from == START ? stops->start : stops->list[from].leg.to);
    for (struct point p; point_exists(p = distance_field_spread(field));)
        if (lengths[EXIT] == DISTANCE_FAR && grid_has(costs->grid, p, FIXTURE_EXIT))
            lengths[EXIT] = distance_field_at(field, p);
    for (int32_t to = 0; to < stops->count; to++)
        lengths[to] = distance_field_at(field, stops->list[to].leg.to);
}

static void choose_next(struct tour *tour, uint32_t visited, int32_t from, int32_t ring)
{
    const uint32_t *lengths = tour->lengths[ring][from];
    bool may_leave = (visited & tour->needed) == tour->needed && lengths[EXIT] != DISTANCE_FAR;
    int64_t *rest = &tour->rest[visited][from];

    *rest = may_leave ? lengths[EXIT] : INT64_MAX / 2;
    tour->next[visited][from] = EXIT;
    for (int32_t to = 0; to < tour->stops->count; to++) {
        uint32_t stop = 1U << to;
        if (visited & stop || lengths[to] == DISTANCE_FAR ||
            tour->rings[ring] & tour->stops->list[to].gives)
            continue;
        if (lengths[to] + tour->rest[visited | stop][to] < *rest) {
            *rest = lengths[to] + tour->rest[visited | stop][to];
            tour->next[visited][from] = (uint8_t)to;
        }
    }
}

static void solve(struct tour *tour, struct walk_costs *costs, struct distance_field *field)
{
    int32_t count = tour->stops->count;

    for (int32_t i = 0; i < count; i++)
        for (int32_t ring = 0; ring < tour->ring_count; ring++)
            measure_from(tour, i, ring, costs, field);
    measure_from(tour, START, 0, costs, field);
    for (uint32_t visited = 1U << count; visited-- > 0;) {
        int32_t ring = ring_after(tour, visited);
        for (int32_t i = 0; i < count; i++)
            choose_next(tour, visited, i, ring);
    }
    choose_next(tour, 0, START, 0);
}

static void add_legs(const struct tour *tour, struct legs *legs)
{
    uint32_t visited = 0;
    int32_t from = START;

    do {
        int32_t to = tour->next[visited][from];
        int32_t ring = ring_after(tour, visited);
        struct leg leg =
            to == EXIT ? (struct leg){.kind = LEG_EXIT, .to = NOWHERE} : tour->stops->list[to].leg;
        leg.keys = tour->rings[ring];
        leg.length = tour->lengths[ring][from][to];
        legs_add(legs, leg);
        visited |= 1U << to;
        from = to;
    } while (from != EXIT);
}

bool tour_plan(struct legs *legs, const struct stops *stops, struct walk_costs *costs,
               struct distance_field *field)
{
    if (stops->count == 0 || stops->count > MOST_STOPS)
        return false;

    struct tour *tour = alloc_zeroed(1, sizeof *tour);
    tour->stops = stops;

    bool fits = list_rings(tour) &&
                grid_area(costs->grid) * (size_t)(stops->count * ((tour->ring_count + 1) / 2)) <=
                    MOST_TILES_TO_COMPARE;
    if (fits) {
        solve(tour, costs, field);
        add_legs(tour, legs);
    }
    free(tour);
    return fits;
}
