#include "sense/sight.h"

/* A line as steps through the array of tiles: always one along its longer axis, and sometimes one
 * across as well. */
struct line {
    ptrdiff_t length, rise;
    ptrdiff_t along, across;
};

static inline bool blocks(struct terrain terrain, ptrdiff_t index)
{
    uint8_t tile = terrain.grid->tiles[index];

    return tile >= TILE_DOOR &&
           (tile > TILE_DOOR ||
            terrain.states[terrain.grid->fixture_slots[index] - 1] != FIXTURE_CHANGED);
}

/* A branch that goes either way costs more than a whole short line, so choices are made with masks
 * of all ones or all zeros. */
static inline ptrdiff_t mask_if(bool condition)
{
    return -(ptrdiff_t)condition;
}

static inline struct line line_between(const struct grid *grid, struct point a, struct point b)
{
    int32_t width = int_abs(b.x - a.x);
    int32_t height = int_abs(b.y - a.y);
    ptrdiff_t x_step = b.x < a.x ? -1 : 1;
    ptrdiff_t y_step = b.y < a.y ? -grid->width : grid->width;
    ptrdiff_t swap = (y_step - x_step) & mask_if(height > width);

    return (struct line){int_max(width, height), int_min(width, height), x_step + swap,
                         y_step - swap};
}

/* At a tie the line passes exactly midway between two tiles. The line back takes the other one, and
 * differs nowhere else. */
enum passage { PASSAGE_CLEAR, PASSAGE_BLOCKED, PASSAGE_BLOCKED_AT_TIE };

_Static_assert(TILE_DOOR == 4 && TILE_WALL < 8, "one bit marks every tile that can stop sight");

static enum passage follow(struct terrain terrain, struct point a, struct point b)
{
    const uint8_t *tiles = terrain.grid->tiles;
    struct line line = line_between(terrain.grid, a, b);
    ptrdiff_t from = grid_index(terrain.grid, a);
    ptrdiff_t slack = line.length; /* 0 at a tie; below 0, it is time to step across */

    for (ptrdiff_t left = line.length; left > 0; left--) {
        slack -= 2 * line.rise;

        ptrdiff_t crosses = mask_if(slack < 0);
        ptrdiff_t ahead = from + line.along;
        ptrdiff_t beside = from + (line.across & crosses);
        ptrdiff_t to = beside + line.along;
        bool may_stop = ((tiles[to] | (tiles[ahead] & tiles[beside])) & TILE_DOOR) != 0;
        if (may_stop && ((left > 1 && blocks(terrain, to)) ||
                         (crosses && blocks(terrain, ahead) && blocks(terrain, beside))))
            return slack == 0 || slack == -2 * line.rise ? PASSAGE_BLOCKED_AT_TIE : PASSAGE_BLOCKED;
        slack += 2 * line.length & crosses;
        from = to;
    }
    return PASSAGE_CLEAR;
}

bool sight_line(struct terrain terrain, struct point a, struct point b)
{
    enum passage out = follow(terrain, a, b);

    return (out == PASSAGE_BLOCKED_AT_TIE ? follow(terrain, b, a) : out) == PASSAGE_CLEAR;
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

/* Light is the dearest question, so it is asked last and only if it matters. */
bool sight_watches(struct terrain terrain, const struct sight_rules *rules, struct point eye,
                   int32_t notch, struct point tile, bool shining)
{
    return sight_in_view(terrain, rules, eye, notch, tile,
                         sight_range(terrain.grid, rules, tile, false)) ||
           (sight_in_view(terrain, rules, eye, notch, tile,
                          sight_range(terrain.grid, rules, tile, true)) &&
            (shining || sight_lit(terrain, rules, tile)));
}

bool sight_in_beam(struct terrain terrain, const struct sight_rules *rules, struct point hand,
                   enum dir facing, struct point tile)
{
    return point_within(hand, tile, rules->beam_range) &&
           cone_contains(hand, dir_notch(facing), rules->beam_percent, tile) &&
           sight_line(terrain, hand, tile);
}

bool sight_through_keyhole(struct terrain terrain, const struct sight_rules *rules,
                           struct point eye, struct point door, struct point tile)
{
    return sight_in_view(terrain, rules, door, notch_toward(eye, door), tile, rules->lit_range);
}
