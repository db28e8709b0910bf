/* Draws the ground at a cost that a slow link can bear.
 *
 * One turn of a head can change hundreds of cells. So the ground is drawn again only when it has
 * changed, and once an allowance of bytes is spent it waits, for 2 s at most. What waits is a
 * cone that has moved on, the dimming of what is out of sight, and noises. The player's beam,
 * things, the edge of the light and a cone that comes onto floor which they can see or are beside
 * never do. Start from {0}. */
#ifndef FOOTPAD_VIEW_GROUND_CACHE_H
#define FOOTPAD_VIEW_GROUND_CACHE_H

#include <stdint.h>

#include "view/ground.h"

struct ground_cache {
    struct canvas canvas;
    struct ground_tile *shown; /* what each tile of the canvas was drawn from */
    struct ground fresh;
    struct cone_cache cones;
    struct ground_keys keys; /* what `fresh` was surveyed for */
    bool is_behind;          /* `shown` lacks some of it */
    int32_t shown_tick;
    int32_t allowance, allowance_tick; /* bytes that may be sent, as of that tick */
};

void ground_cache_free(struct ground_cache *cache);

/* Fills the canvas. */
void ground_cache_draw(struct ground_cache *cache, struct canvas *canvas,
                       const struct scene *scene);

/* Makes the next drawing a whole and exact one. */
static inline void ground_cache_refresh(struct ground_cache *cache)
{
    cache->keys.layout = 0;
    cone_cache_free(&cache->cones);
}

static inline void ground_cache_spend(struct ground_cache *cache, int32_t bytes)
{
    cache->allowance -= bytes;
}

#endif
