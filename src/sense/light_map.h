/* How brightly lamps and daylight light each tile. A tile is dark here exactly when sight_lit says
 * so; the bands within the light are for the eye only. */
#ifndef FOOTPAD_SENSE_LIGHT_MAP_H
#define FOOTPAD_SENSE_LIGHT_MAP_H

#include <stdbool.h>
#include <stdint.h>

#include "base/style.h"
#include "map/grid.h"

struct light_map {
    const struct grid *grid;
    int32_t lamp_range;
    uint8_t *tiles;  /* enum light */
    uint8_t *states; /* of the fixtures, as the tiles were worked out */
};

/* Starts with every fixture as the map draws it. */
void light_map_init(struct light_map *map, const struct grid *grid, int32_t lamp_range);
struct light_map light_map_clone(const struct light_map *map);
void light_map_free(struct light_map *map);

/* Works out again only the tiles near a fixture that has changed. False if none has. */
bool light_map_update(struct light_map *map, const uint8_t *states);

static inline enum light light_map_at(const struct light_map *map, struct point tile)
{
    return (enum light)map->tiles[grid_index(map->grid, tile)];
}

/* An enum light for each tile of the row. */
static inline const uint8_t *light_map_row(const struct light_map *map, int32_t y)
{
    return map->tiles + grid_index(map->grid, (struct point){0, y});
}

#endif
