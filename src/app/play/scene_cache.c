#include "app/play/scene_cache.h"

#include <string.h>

enum { SAVED_TICKS = 2 * TICKS_PER_SECOND }; /* of allowance, at most */

struct budget {
    int32_t bytes_per_tick;
    int32_t most_stale_ticks; /* the ground waits no longer than this for the allowance */
};

/* With no colour, the game fits a line of 9600 baud. */
static struct budget budget_for(enum colors colors)
{
    if (colors == COLORS_NONE)
        return (struct budget){760 / TICKS_PER_SECOND, 15};
    return (struct budget){2200 / TICKS_PER_SECOND, 8};
}

void scene_cache_init(struct scene_cache *cache)
{
    *cache = (struct scene_cache){.marked = -1};
    noise_field_init(&cache->noise);
}

void scene_cache_free(struct scene_cache *cache)
{
    noise_field_free(&cache->noise);
    canvas_free(&cache->ground);
}

void scene_cache_refresh(struct scene_cache *cache)
{
    cache->urgent_key = 0;
}

static void earn_allowance(struct scene_cache *cache, enum colors colors, int32_t tick)
{
    int32_t rate = budget_for(colors).bytes_per_tick;
    int32_t ticks = int_clamp(tick - cache->allowance_tick, 0, SAVED_TICKS);

    cache->allowance =
        int_clamp(cache->allowance + rate * ticks, -rate * SAVED_TICKS, rate * SAVED_TICKS);
    cache->allowance_tick = tick;
}

static void update_ground(struct scene_cache *cache, const struct canvas *canvas,
                          const struct scene *scene)
{
    int32_t tick = scene->memory->frame->tick;
    struct ground_keys keys = scene_ground_keys(scene);
    bool is_urgent = keys.urgent != cache->urgent_key || canvas->width != cache->ground.width ||
                     canvas->height != cache->ground.height;
    bool is_affordable = cache->allowance >= 0 ||
                         tick - cache->ground_tick >= budget_for(scene->colors).most_stale_ticks;

    if (!is_urgent && (keys.whole == cache->ground_key || !is_affordable))
        return;
    canvas_reset(&cache->ground, canvas->width, canvas->height);
    scene_draw_ground(&cache->ground, scene);
    cache->ground_key = keys.whole;
    cache->urgent_key = keys.urgent;
    cache->ground_tick = tick;
}

void scene_cache_draw(struct scene_cache *cache, struct ui *ui, const struct hud *hud)
{
    const struct round_memory *memory = hud->memory;
    struct canvas *canvas = &ui->canvas;
    enum colors colors = term_colors(ui->term);
    struct scene scene = {memory, &cache->camera, &cache->noise,
                          colors, cache->x_ray,   cache->marked};

    camera_follow(&cache->camera, &memory->level->grid, memory->frame->player.at, canvas->width,
                  canvas->height);
    earn_allowance(cache, colors, memory->frame->tick);
    update_ground(cache, canvas, &scene);
    memcpy(canvas->cells, cache->ground.cells,
           (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->cells);
    scene_draw_bodies(canvas, &scene);
    hud_draw(canvas, hud);
}

void scene_cache_show(struct scene_cache *cache, struct ui *ui)
{
    cache->allowance -= ui_show(ui);
}
