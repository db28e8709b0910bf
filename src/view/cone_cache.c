#include "view/cone_cache.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "sense/sight.h"
#include "sense/sight_field.h"

enum { FIRST_CAPACITY = 32 };

void cone_cache_free(struct cone_cache *cache)
{
    for (int32_t id = 0; id < cache->count; id++)
        free(cache->cones[id].tiles);
    free(cache->cones);
    *cache = (struct cone_cache){0};
}

void cone_cache_update(struct cone_cache *cache, const struct round_memory *memory,
                       struct point first, struct point last)
{
    const struct frame *frame = memory->frame;
    const int32_t facts[] = {first.x, first.y, last.x, last.y, frame->player.flashlight};

    if (cache->count != frame->enemy_count) {
        cone_cache_free(cache);
        cache->count = frame->enemy_count;
        cache->cones = alloc_zeroed((size_t)cache->count, sizeof *cache->cones);
    }
    cache->area = (struct rect){first, last};
    cache->view =
        hash_bytes(hash_bytes(HASH_START, facts, sizeof facts),
                   frame_terrain(memory->level, frame).states, (size_t)frame->fixture_count);
}

static void add_tile(struct cone *cone, struct point tile)
{
    if (cone->count == cone->capacity) {
        cone->capacity = int_max(2 * cone->capacity, FIRST_CAPACITY);
        cone->tiles = alloc_resize(cone->tiles, (size_t)cone->capacity, sizeof *cone->tiles);
    }
    cone->tiles[cone->count++] = tile;
}

/* As sight_watches, but the light map already knows what is lit. */
static void trace(struct cone *cone, const struct cone_cache *cache,
                  const struct round_memory *memory)
{
    const struct sight_rules *rules = &memory->vision.rules;
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    struct point eye = cone->eye;
    struct tile_set field = sight_field_ahead(terrain, eye, cone->facing, rules->lit_range);

    for (struct point p = tile_set_next(&field, NOWHERE); point_exists(p);
         p = tile_set_next(&field, p)) {
        bool exposed = memory->frame->player.flashlight ||
                       light_map_at(&memory->vision.light, p) != LIGHT_DARK;
        if (rect_contains(cache->area, p) && grid_passable(terrain.grid, p) &&
            sight_in_view(terrain, rules, eye, cone->facing, p,
                          sight_range(terrain.grid, rules, p, exposed)))
            add_tile(cone, p);
    }
}

const struct cone *cone_cache_get(struct cone_cache *cache, const struct round_memory *memory,
                                  int32_t id)
{
    const struct frame_enemy *enemy = &memory->frame->enemies[id];
    struct cone *cone = &cache->cones[id];

    if (cone->view != cache->view || !point_equal(cone->eye, enemy->at) ||
        cone->facing != enemy->facing) {
        *cone =
            (struct cone){cache->view, enemy->at, enemy->facing, cone->tiles, 0, cone->capacity};
        trace(cone, cache, memory);
    }
    return cone;
}
