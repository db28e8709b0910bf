/* Keeps the scene on the screen at a price that a slow link can pay.
 *
 * Bodies and the HUD are drawn every time. The ground, where one turn of a head can change hundreds
 * of cells, is drawn again only when it has changed, and may wait a few ticks if the link's
 * allowance is spent. It never waits when a cone falls on the player, or for their own light. */
#ifndef FOOTPAD_APP_PLAY_SCENE_CACHE_H
#define FOOTPAD_APP_PLAY_SCENE_CACHE_H

#include <stdbool.h>
#include <stdint.h>

#include "app/ui.h"
#include "view/hud.h"
#include "view/scene.h"

struct scene_cache {
    struct camera camera;
    struct noise_field noise;
    struct canvas ground;
    uint64_t ground_key, urgent_key; /* what the ground was drawn from */
    int32_t ground_tick;
    int32_t allowance, allowance_tick; /* bytes that may be sent, as of that tick */
    bool x_ray;
    int32_t marked; /* an enemy to point out, or -1 */
};

void scene_cache_init(struct scene_cache *cache);
void scene_cache_free(struct scene_cache *cache);

/* Makes the next drawing a whole and exact one: for a new round, or a scene that will stand still.
 */
void scene_cache_refresh(struct scene_cache *cache);

/* Draws the scene and the HUD on the ui's canvas, which has been begun. */
void scene_cache_draw(struct scene_cache *cache, struct ui *ui, const struct hud *hud);

/* Shows the canvas, and takes its bytes from the allowance. */
void scene_cache_show(struct scene_cache *cache, struct ui *ui);

#endif
