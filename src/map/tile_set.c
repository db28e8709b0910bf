#include "map/tile_set.h"

static int32_t window_start(int32_t centre, int32_t length)
{
    return int_clamp(centre - TILE_SET_SIDE / 2, 0, int_max(length - TILE_SET_SIDE, 0));
}

struct tile_set tile_set_around(const struct grid *grid, struct point centre)
{
    return (struct tile_set){
        .corner = {window_start(centre.x, grid->width), window_start(centre.y, grid->height)}};
}

/* The lanes have a shut border, so on a narrow grid the bits past its edge are clear. */
static uint64_t open_in_row(const struct tile_set *set, const struct access *access, int32_t row)
{
    const struct lane_set *east = &access->lanes.toward[DIR_E / 2];

    return lane_set_window(east,
                           lane_set_bit(east, (struct point){set->corner.x, set->corner.y + row}));
}

static uint64_t widened(uint64_t row, uint64_t open)
{
    return row | ((row << 1 | row >> 1) & open);
}

bool tile_set_spread(struct tile_set *set, const struct access *access, bool diagonally)
{
    int32_t height = int_min(access->grid->height - set->corner.y, TILE_SET_SIDE);
    uint64_t above = 0;
    bool grew = false;

    for (int32_t y = 0; y < height; y++) {
        uint64_t was = set->rows[y];
        uint64_t open = open_in_row(set, access, y);
        uint64_t arrivals = (above | (y + 1 < height ? set->rows[y + 1] : 0)) & open;
        set->rows[y] = widened(was, open) | (diagonally ? widened(arrivals, open) : arrivals);
        grew |= set->rows[y] != was;
        above = was;
    }
    return grew;
}
