#include "sense/noise.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

const char *const noise_names[NOISE_KIND_COUNT + 1] = {"step", "run",   "pebble", "whistle",
                                                       "shot", "knock", "sneeze", NULL};

void noise_field_init(struct noise_field *field)
{
    enum { MOST_CELLS = (2 * NOISE_MOST_REACH + 1) * (2 * NOISE_MOST_REACH + 1) };

    field->source = NOWHERE;
    field->reach = -1;
    field->lengths = alloc_resize(NULL, MOST_CELLS, sizeof *field->lengths);
    queue_init(&field->queue, MOST_CELLS);
}

void noise_field_free(struct noise_field *field)
{
    free(field->lengths);
    queue_free(&field->queue);
}

static int32_t side_of(const struct noise_field *field)
{
    return 2 * field->reach + 1;
}

static int32_t cell_of(const struct noise_field *field, struct point tile)
{
    return (tile.y - field->source.y + field->reach) * side_of(field) +
           (tile.x - field->source.x + field->reach);
}

static struct point tile_of(const struct noise_field *field, int32_t cell)
{
    return (struct point){field->source.x - field->reach + cell % side_of(field),
                          field->source.y - field->reach + cell / side_of(field)};
}

/* Whether that is the shortest way to the tile so far, and within reach. */
static bool is_shorter(const struct noise_field *field, struct point tile, uint32_t length)
{
    return length <= (uint32_t)field->reach * LENGTH_STRAIGHT &&
           length < field->lengths[cell_of(field, tile)];
}

static void carry(struct noise_field *field, struct point tile, uint32_t length)
{
    if (!is_shorter(field, tile, length))
        return;
    field->lengths[cell_of(field, tile)] = length;
    queue_offer(&field->queue, cell_of(field, tile), length);
}

static bool muffles(struct terrain terrain, struct point tile)
{
    return terrain_shut_door(terrain, tile) || grid_has(terrain.grid, tile, FIXTURE_SECRET_DOOR);
}

void noise_spread(struct noise_field *field, struct terrain terrain,
                  const struct sight_rules *rules, struct point source, int32_t reach)
{
    uint32_t muffling = (uint32_t)int_max(rules->door_muffle - 1, 0) * LENGTH_STRAIGHT;

    field->source = source;
    field->reach = int_clamp(reach, 0, NOISE_MOST_REACH);
    memset(field->lengths, 0xff,
           sizeof *field->lengths * (size_t)side_of(field) * (size_t)side_of(field));
    carry(field, source, 0);
    while (field->queue.count) {
        int32_t cell = queue_take(&field->queue);
        struct point from = tile_of(field, cell);
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
            struct point to = point_step(from, dir);
            uint32_t length =
                field->lengths[cell] + (dir_is_diagonal(dir) ? LENGTH_DIAGONAL : LENGTH_STRAIGHT);
            if (is_shorter(field, to, length) && grid_allows_drift(terrain.grid, from, dir))
                carry(field, to, length + (muffles(terrain, to) ? muffling : 0));
        }
    }
}

uint32_t noise_length(const struct noise_field *field, struct point tile)
{
    return point_steps(field->source, tile) <= field->reach ? field->lengths[cell_of(field, tile)]
                                                            : NOISE_UNHEARD;
}
