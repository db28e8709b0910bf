#include "sense/sight.h"

/* A line as steps through the array of tiles: always one along its longer axis, and sometimes one
 * across as well. */
struct line {
    int32_t length, rise;
    int32_t along, across;
};

static inline bool blocks(struct terrain terrain, int32_t index)
{
    uint8_t tile = terrain.grid->tiles[index];

    return tile >= TILE_DOOR &&
           (tile > TILE_DOOR ||
            terrain.states[terrain.grid->fixture_slots[index] - 1] != FIXTURE_CHANGED);
}

static inline bool is_clear(struct terrain terrain, int32_t index, struct line line)
{
    int32_t error = -line.length;

    for (int32_t left = line.length; left > 0; left--) {
        error += 2 * line.rise;
        int32_t across = error > 0 ? line.across : 0;
        error -= error > 0 ? 2 * line.length : 0;
        if (blocks(terrain, index + line.along) && across && blocks(terrain, index + across))
            return false;
        index += line.along + across;
        if (blocks(terrain, index))
            return left == 1;
    }
    return true;
}

/* The line back differs only where it passes exactly midway between two tiles. That needs its
 * length to hold more factors of two than its rise. */
static bool has_ties(struct line line)
{
    return line.rise && (line.length & -line.length) > (line.rise & -line.rise);
}

bool sight_line(struct terrain terrain, struct point a, struct point b)
{
    int32_t dx = b.x - a.x;
    int32_t dy = b.y - a.y;
    int32_t x_step = int_sign(dx);
    int32_t y_step = int_sign(dy) * terrain.grid->width;
    struct line out = int_abs(dx) >= int_abs(dy)
                          ? (struct line){int_abs(dx), int_abs(dy), x_step, y_step}
                          : (struct line){int_abs(dy), int_abs(dx), y_step, x_step};
    struct line back = {out.length, out.rise, -out.along, -out.across};

    return is_clear(terrain, grid_index(terrain.grid, a), out) ||
           (has_ties(out) && is_clear(terrain, grid_index(terrain.grid, b), back));
}

bool sight_lit(struct terrain terrain, const struct sight_rules *rules, struct point tile)
{
    const struct grid *grid = terrain.grid;

    if (grid->daylight)
        return true;
    for (int32_t i = grid_first_from_row(grid, FIXTURE_LAMP, tile.y - rules->lamp_range);
         i < grid->counts[FIXTURE_LAMP]; i++) {
        int32_t id = grid->ids[FIXTURE_LAMP][i];
        struct point lamp = grid->fixtures[id].at;
        if (lamp.y > tile.y + rules->lamp_range)
            break;
        if (point_within(lamp, tile, rules->lamp_range) && terrain.states[id] == FIXTURE_AS_DRAWN &&
            sight_line(terrain, lamp, tile))
            return true;
    }
    return false;
}

int32_t sight_range(const struct grid *grid, const struct sight_rules *rules, struct point tile,
                    bool lit_or_shining)
{
    if (lit_or_shining)
        return rules->lit_range;
    return grid_tile(grid, tile) == TILE_FOLIAGE ? rules->foliage_range : rules->dark_range;
}

bool sight_in_view(struct terrain terrain, const struct sight_rules *rules, struct point eye,
                   int32_t notch, struct point tile, int32_t range)
{
    return point_distance_squared(eye, tile) < range * range &&
           cone_contains(eye, notch, rules->cone_percent, tile) && sight_line(terrain, eye, tile);
}

bool sight_in_beam(struct terrain terrain, const struct sight_rules *rules, struct point hand,
                   enum dir facing, struct point tile)
{
    return point_within(hand, tile, rules->beam_range) &&
           cone_contains(hand, dir_notch(facing), rules->beam_percent, tile) &&
           sight_line(terrain, hand, tile);
}
