#include "view/ground_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "view/censor.h"

/* The most allowance that can be saved, and owed. */
enum { SAVED_TICKS = 2 * TICKS_PER_SECOND, OWED_TICKS = 10 * TICKS_PER_SECOND };

static const struct budget {
    int32_t bytes_per_second;
    int32_t most_stale_ticks; /* the ground waits no longer than this for the allowance */
} budgets[COLORS_COUNT] = {
    [COLORS_FULL] = {3300, 16},
    [COLORS_256] = {1950, 20},
    [COLORS_8] = {2050, 12},
    [COLORS_NONE] = {640, 40}, /* which fits a line of 9600 baud */
};

void ground_cache_free(struct ground_cache *cache)
{
    canvas_free(&cache->canvas);
    free(cache->shown);
    ground_free(&cache->fresh);
    cone_cache_free(&cache->cones);
}

static void earn_allowance(struct ground_cache *cache, const struct budget *budget, int32_t tick)
{
    int32_t rate = budget->bytes_per_second / TICKS_PER_SECOND;
    int32_t ticks = int_clamp(tick - cache->allowance_tick, 0, SAVED_TICKS);

    cache->allowance =
        int_clamp(cache->allowance + rate * ticks, -rate * OWED_TICKS, rate * SAVED_TICKS);
    cache->allowance_tick = tick;
}

static void draw_afresh(struct ground_cache *cache, const struct canvas *size,
                        const struct scene *scene)
{
    free(cache->shown);
    cache->shown =
        alloc_copy(cache->fresh.tiles, (size_t)cache->fresh.count * sizeof *cache->shown);
    canvas_reset(&cache->canvas, size->width, size->height);
    ground_draw(&cache->fresh, &cache->canvas, scene);
}

static bool is_dark(const struct cell *cell)
{
    return ground_of_paper(cell->paper).light == LIGHT_DARK;
}

/* A thing that has changed, the edge of the light, and a tile that the player must know is now
 * watched. */
static bool cannot_wait(const struct scene *scene, struct point tile, const struct cell *older,
                        const struct cell *fresh)
{
    if (older->glyph != fresh->glyph)
        return true;
    return older->paper != fresh->paper &&
           (is_dark(older) != is_dark(fresh) ||
            (paper_is_watched(fresh->paper) && !paper_is_watched(older->paper) &&
             censor_shows_any_cone(scene->memory->level, &scene->memory->vision.rules,
                                   scene->memory->frame, tile)));
}

static void draw_change(struct ground_cache *cache, const struct scene *scene, int32_t index,
                        bool may_wait)
{
    struct point tile = ground_point(&cache->fresh, index);
    struct cell *older = scene_cells(&cache->canvas, scene, tile);
    struct cell fresh[TILE_COLUMNS];

    ground_tile_write(cache->fresh.tiles[index], scene, tile, fresh);
    if (!older || (may_wait && !cannot_wait(scene, tile, older, fresh)))
        return;
    memcpy(older, fresh, sizeof fresh);
    cache->shown[index] = cache->fresh.tiles[index];
}

static void draw_changes(struct ground_cache *cache, const struct scene *scene, bool may_wait)
{
    const struct ground_tile *fresh = cache->fresh.tiles;
    const struct ground_tile *shown = cache->shown;

    for (int32_t i = 0, count = cache->fresh.count; i < count; i++)
        if (!ground_tile_equal(&fresh[i], &shown[i]))
            draw_change(cache, scene, i, may_wait);
}

void ground_cache_draw(struct ground_cache *cache, struct canvas *canvas, const struct scene *scene)
{
    const struct budget *budget = &budgets[scene->colors];
    int32_t tick = scene->memory->frame->tick;
    struct ground_keys keys = ground_keys(scene);
    bool is_new = keys.layout != cache->keys.layout || canvas->width != cache->canvas.width ||
                  canvas->height != cache->canvas.height;
    bool is_urgent = is_new || keys.urgent != cache->keys.urgent;
    bool has_changed = is_urgent || keys.whole != cache->keys.whole;

    earn_allowance(cache, budget, tick);
    cache->keys = keys;
    cache->is_behind |= has_changed;

    bool catches_up = cache->is_behind && (is_urgent || cache->allowance >= 0 ||
                                           tick - cache->shown_tick >= budget->most_stale_ticks);
    if (has_changed)
        ground_survey(&cache->fresh, scene, &cache->cones);
    if (is_new)
        draw_afresh(cache, canvas, scene);
    else if (has_changed || catches_up)
        draw_changes(cache, scene, !catches_up);
    if (catches_up) {
        cache->is_behind = false;
        cache->shown_tick = tick;
    }
    memcpy(canvas->cells, cache->canvas.cells,
           (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->cells);
}
