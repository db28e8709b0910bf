#include "app/play/scene_cache.h"

void scene_cache_init(struct scene_cache *cache)
{
    *cache = (struct scene_cache){.focus = NOWHERE, .marked = -1};
    noise_field_init(&cache->noise);
}

void scene_cache_free(struct scene_cache *cache)
{
    noise_field_free(&cache->noise);
    race_free(&cache->race);
    ground_cache_free(&cache->ground);
}

void scene_cache_refresh(struct scene_cache *cache)
{
    ground_cache_refresh(&cache->ground);
}

void scene_cache_draw(struct scene_cache *cache, struct ui *ui, const struct hud *hud)
{
    const struct round_memory *memory = hud->memory;
    struct canvas *canvas = ui_begin_uncleared(ui);
    struct scene scene = {
        .memory = memory,
        .camera = &cache->camera,
        .noise = &cache->noise,
        .colors = term_colors(ui->term),
        .x_ray = cache->x_ray,
        .marked = cache->marked,
        .motion = ui->settings.motion,
        .throw_range = cache->aiming ? hud->rules->player.throw_range : 0,
        .race = cache->race.count > 0 ? &cache->race : NULL,
    };

    if (scene.race)
        race_follow(&cache->race, memory->frame);
    camera_follow(&cache->camera, &memory->level->grid,
                  point_exists(cache->focus) ? cache->focus : memory->frame->player.at,
                  canvas->width, canvas->height);
    ground_cache_draw(&cache->ground, canvas, &scene);
    scene_draw_bodies(canvas, &scene);
    hud_draw(canvas, hud, &scene);
    if (camera_shows(&cache->camera, memory->frame->player.at))
        canvas->cursor = camera_cell(&cache->camera, memory->frame->player.at);
}

void scene_cache_show(struct scene_cache *cache, struct ui *ui)
{
    ground_cache_spend(&cache->ground, ui_show(ui));
}
