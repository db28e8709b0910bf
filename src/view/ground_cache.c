#include "view/ground_cache.h"

#include <string.h>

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
    canvas_free(&cache->shown);
    canvas_free(&cache->fresh);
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

static void copy_cells(struct canvas *to, const struct canvas *from)
{
    memcpy(to->cells, from->cells, (size_t)to->width * (size_t)to->height * sizeof *to->cells);
}

void ground_cache_draw(struct ground_cache *cache, struct canvas *canvas, const struct scene *scene)
{
    const struct budget *budget = &budgets[scene->colors];
    int32_t tick = scene->memory->frame->tick;
    struct ground_keys keys = scene_ground_keys(scene);
    bool is_resized = canvas->width != cache->shown.width || canvas->height != cache->shown.height;
    bool is_urgent = is_resized || keys.urgent != cache->keys.urgent;
    bool has_changed = is_urgent || keys.whole != cache->keys.whole;

    earn_allowance(cache, budget, tick);
    if (is_resized)
        canvas_reset(&cache->shown, canvas->width, canvas->height);
    if (has_changed) {
        canvas_reset(&cache->fresh, canvas->width, canvas->height);
        scene_redraw_ground(&cache->fresh, scene, &cache->cones);
        cache->keys = keys;
        cache->is_behind = true;
    }
    if (cache->is_behind && (is_urgent || cache->allowance >= 0 ||
                             tick - cache->shown_tick >= budget->most_stale_ticks)) {
        copy_cells(&cache->shown, &cache->fresh);
        cache->is_behind = false;
        cache->shown_tick = tick;
    } else if (has_changed) {
        scene_add_warnings(&cache->shown, &cache->fresh, scene);
    }
    copy_cells(canvas, &cache->shown);
}
