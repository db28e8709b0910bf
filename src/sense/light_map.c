#include "sense/light_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "sense/sight.h"

enum { NEAR_SQUARED = 5, MIDDLE_SQUARED = 17 };

struct area {
    struct point first, last;
};

static struct area area_around(struct point centre, int32_t range, struct area within)
{
    return (struct area){
        {int_max(centre.x - range, within.first.x), int_max(centre.y - range, within.first.y)},
        {int_min(centre.x + range, within.last.x), int_min(centre.y + range, within.last.y)},
    };
}

static struct area whole_area(const struct grid *grid)
{
    return (struct area){{0, 0}, {grid->width - 1, grid->height - 1}};
}

static enum light band_at(int32_t distance_squared)
{
    if (distance_squared <= NEAR_SQUARED)
        return LIGHT_LAMP_NEAR;
    return distance_squared <= MIDDLE_SQUARED ? LIGHT_LAMP_MIDDLE : LIGHT_LAMP_FAR;
}

static void shine(struct light_map *map, struct point lamp, struct area within)
{
    struct terrain terrain = {map->grid, map->states};
    struct area area = area_around(lamp, map->lamp_range, within);

    for (struct point p = area.first; p.y <= area.last.y; p.y++) {
        for (p.x = area.first.x; p.x <= area.last.x; p.x++) {
            enum light band = band_at(point_distance_squared(lamp, p));
            if (band > light_map_at(map, p) && point_within(lamp, p, map->lamp_range) &&
                sight_line(terrain, lamp, p))
                map->tiles[grid_index(map->grid, p)] = (uint8_t)band;
        }
    }
}

static void relight(struct light_map *map, struct area area)
{
    const struct grid *grid = map->grid;

    for (struct point p = area.first; p.y <= area.last.y; p.y++)
        memset(&map->tiles[grid_index(grid, p)], grid->daylight ? LIGHT_LAMP_FAR : LIGHT_DARK,
               (size_t)(area.last.x - area.first.x) + 1);
    for (int32_t i = grid_first_from_row(grid, FIXTURE_LAMP, area.first.y - map->lamp_range);
         i < grid->counts[FIXTURE_LAMP]; i++) {
        int32_t id = grid->ids[FIXTURE_LAMP][i];
        if (grid->fixtures[id].at.y > area.last.y + map->lamp_range)
            break;
        if (map->states[id] == FIXTURE_AS_DRAWN)
            shine(map, grid->fixtures[id].at, area);
    }
}

void light_map_init(struct light_map *map, const struct grid *grid, int32_t lamp_range)
{
    *map = (struct light_map){grid, lamp_range, alloc_zeroed(grid_area(grid), 1),
                              alloc_zeroed((size_t)grid->fixture_count, 1)};
    relight(map, whole_area(grid));
}

struct light_map light_map_clone(const struct light_map *map)
{
    struct light_map copy = *map;

    copy.tiles = alloc_copy(map->tiles, grid_area(map->grid));
    copy.states = alloc_copy(map->states, (size_t)map->grid->fixture_count);
    return copy;
}

void light_map_free(struct light_map *map)
{
    free(map->tiles);
    free(map->states);
}

/* A door shades only tiles within a lamp's range of it, as it stands between them and the lamp. */
bool light_map_update(struct light_map *map, const uint8_t *states)
{
    const struct grid *grid = map->grid;

    if (memcmp(map->states, states, (size_t)grid->fixture_count) == 0)
        return false;
    for (int32_t id = 0; id < grid->fixture_count; id++) {
        if (map->states[id] == states[id])
            continue;
        map->states[id] = states[id];
        relight(map, area_around(grid->fixtures[id].at, map->lamp_range + 1, whole_area(grid)));
    }
    return true;
}
