/* Draws a round on the ui: the scene and the HUD, with all that lasts from one drawing to the next.
 */
#ifndef FOOTPAD_APP_PLAY_SCENE_CACHE_H
#define FOOTPAD_APP_PLAY_SCENE_CACHE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/ui.h"
#include "view/ground_cache.h"
#include "view/hud.h"
#include "view/scene.h"

struct scene_cache {
    struct camera camera;
    struct noise_field noise;
    struct ground_cache ground;
    struct point focus; /* what the camera follows, or NOWHERE for the thief */
    struct race race;   /* the cache frees it */
    bool x_ray;
    bool aiming;    /* shows where a pebble would land */
    int32_t marked; /* an enemy to point out, or -1 */
};

void scene_cache_init(struct scene_cache *cache);
void scene_cache_free(struct scene_cache *cache);

/* Makes the next drawing a whole and exact one: for a new round, or a scene that will stand still.
 */
void scene_cache_refresh(struct scene_cache *cache);

/* Begins the ui's canvas, and fills it with the scene and the HUD. */
void scene_cache_draw(struct scene_cache *cache, struct ui *ui, const struct hud *hud);

/* Shows the canvas, and takes its bytes from the ground's allowance. */
void scene_cache_show(struct scene_cache *cache, struct ui *ui);

#endif
