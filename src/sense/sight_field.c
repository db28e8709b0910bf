/* Shadow casting, made to agree with Bresenham. In each eighth of the circle, a line of slope s is
 * on the tile `across` at `depth` when s is between (across - 1/2) / depth and (across + 1/2) /
 * depth. So each run of open tiles at a depth lets through one wedge of slopes. */
#include "sense/sight_field.h"

#include "sense/sight.h"

struct slope {
    int32_t rise, run;
};

/* The lines that are clear before `depth`. One on either edge passes midway between an open tile
 * and a shut one, and may or may not be. */
struct wedge {
    int32_t depth;
    struct slope low, high;
};

/* At each depth, one wedge splits into at most one for every other tile. */
enum { MOST_WEDGES = SIGHT_FIELD_MOST_RANGE * (SIGHT_FIELD_MOST_RANGE / 2 + 1) };

struct octant {
    struct terrain terrain;
    struct point eye, deeper, aside;
    int32_t range;
    struct tile_set *field;
    struct wedge *pending;
    int32_t pending_count;
};

/* Negative, zero or positive as `a` is less than `b`, equal to it or greater. */
static int32_t slope_compare(struct slope a, struct slope b)
{
    return a.rise * b.run - b.rise * a.run;
}

/* Lets through the part of the wedge that crosses the tiles from `first` to `last`. */
static void let_through(struct octant *octant, struct wedge wedge, int32_t first, int32_t last)
{
    struct slope low = {2 * first - 1, 2 * wedge.depth};
    struct slope high = {2 * last + 1, 2 * wedge.depth};

    if (first <= last && wedge.depth < octant->range)
        octant->pending[octant->pending_count++] =
            (struct wedge){wedge.depth + 1, slope_compare(low, wedge.low) > 0 ? low : wedge.low,
                           slope_compare(high, wedge.high) < 0 ? high : wedge.high};
}

/* Whether a line could get onto the tile only by squeezing between two opaque ones. */
static bool is_pinched(const struct octant *octant, struct point tile)
{
    return terrain_opaque(octant->terrain, point_minus(tile, octant->deeper)) &&
           terrain_opaque(octant->terrain, point_minus(tile, octant->aside));
}

static void reach(const struct octant *octant, struct wedge wedge, int32_t across,
                  struct point tile)
{
    struct slope own = {across, wedge.depth};
    int32_t margin = int_min(slope_compare(own, wedge.low), slope_compare(wedge.high, own));

    if (margin >= 0 && point_within(octant->eye, tile, octant->range) &&
        grid_contains(octant->terrain.grid, tile) &&
        (margin > 0 || sight_line(octant->terrain, octant->eye, tile)))
        tile_set_put(octant->field, tile, true);
}

static void follow_wedge(struct octant *octant, struct wedge wedge)
{
    int32_t depth = wedge.depth;
    int32_t first = (2 * depth * wedge.low.rise + wedge.low.run - 1) / (2 * wedge.low.run);
    int32_t last = (2 * depth * wedge.high.rise + wedge.high.run) / (2 * wedge.high.run);

    first = int_max(first, 0);
    last = int_min(last, depth);

    struct point tile = {octant->eye.x + depth * octant->deeper.x + first * octant->aside.x,
                         octant->eye.y + depth * octant->deeper.y + first * octant->aside.y};
    for (int32_t across = first; across <= last; across++, tile = point_plus(tile, octant->aside)) {
        bool pinched = across > 0 && is_pinched(octant, tile);
        if (!pinched)
            reach(octant, wedge, across, tile);
        if (pinched || terrain_opaque(octant->terrain, tile)) {
            let_through(octant, wedge, first, across - 1);
            first = across + 1;
        }
    }
    let_through(octant, wedge, first, last);
}

/* Casts the eighths whose middles are within `spread` notches of this one. */
static struct tile_set cast(struct terrain terrain, struct point eye, int32_t range, int32_t notch,
                            int32_t spread)
{
    struct tile_set field = tile_set_around(terrain.grid, eye);
    struct wedge pending[MOST_WEDGES];

    tile_set_put(&field, eye, true);
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        if (int_abs(notch_difference(notch, notch_turn(dir_notch(dir), -1))) > spread)
            continue;

        enum dir deeper = (enum dir)(dir & ~1U);
        struct octant octant = {
            .terrain = terrain,
            .eye = eye,
            .deeper = dir_offsets[deeper],
            .aside = dir_offsets[dir_turn(deeper, dir_is_diagonal(dir) ? 2 : -2)],
            .range = int_min(range, SIGHT_FIELD_MOST_RANGE),
            .field = &field,
            .pending = pending,
        };
        follow_wedge(&octant, (struct wedge){1, {-1, 2}, {3, 2}});
        while (octant.pending_count > 0)
            follow_wedge(&octant, pending[--octant.pending_count]);
    }
    return field;
}

struct tile_set sight_field(struct terrain terrain, struct point eye, int32_t range)
{
    return cast(terrain, eye, range, 0, NOTCH_COUNT / 2);
}

struct tile_set sight_field_ahead(struct terrain terrain, struct point eye, int32_t notch,
                                  int32_t range)
{
    return cast(terrain, eye, range, notch, NOTCH_COUNT / 4);
}
