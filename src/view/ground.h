/* What there is to show on each tile of a scene's ground, in a few bytes a tile. Comparing two of
 * these finds the few tiles that must be drawn again. */
#ifndef FOOTPAD_VIEW_GROUND_H
#define FOOTPAD_VIEW_GROUND_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "view/cone_cache.h"
#include "view/scene.h"

/* With the level and the scene's colours, this is all that decides how a tile looks. */
struct ground_tile {
    uint8_t acquaintance; /* enum acquaintance */
    uint8_t light;        /* enum light */
    uint8_t gaze, depth;  /* enum gaze, enum depth */
    int8_t fixture_state; /* only to compare; a tile is drawn from the memory that was surveyed */
    bool rippling;
    bool flickering;
    char ring; /* of a noise, or 0 */
};

_Static_assert(sizeof(struct ground_tile) == 8, "with no padding, tiles compare as bytes");

/* Start from {0}. */
struct ground {
    struct point first, last;  /* the tiles that are both on the map and on the screen */
    struct ground_tile *tiles; /* in reading order */
    int32_t count;
};

/* Each changes when the ground should be surveyed again. */
struct ground_keys {
    uint64_t layout; /* no tile that was drawn before is of any use */
    uint64_t urgent; /* the player is waiting to see the change */
    uint64_t whole;  /* for any change at all */
};

struct ground_keys ground_keys(const struct scene *scene);

void ground_survey(struct ground *ground, const struct scene *scene, struct cone_cache *cones);
void ground_free(struct ground *ground);

/* Writes a tile's two cells. */
void ground_tile_write(struct ground_tile facts, const struct scene *scene, struct point tile,
                       struct cell *cells);

void ground_draw(const struct ground *ground, struct canvas *canvas, const struct scene *scene);

static inline bool ground_tile_equal(const struct ground_tile *a, const struct ground_tile *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static inline bool ground_has(const struct ground *ground, struct point tile)
{
    return tile.x >= ground->first.x && tile.x <= ground->last.x && tile.y >= ground->first.y &&
           tile.y <= ground->last.y;
}

static inline int32_t ground_width(const struct ground *ground)
{
    return ground->last.x - ground->first.x + 1;
}

static inline struct ground_tile *ground_at(const struct ground *ground, struct point tile)
{
    return &ground->tiles[(tile.y - ground->first.y) * ground_width(ground) + tile.x -
                          ground->first.x];
}

static inline struct point ground_point(const struct ground *ground, int32_t index)
{
    return (struct point){ground->first.x + index % ground_width(ground),
                          ground->first.y + index / ground_width(ground)};
}

/* For the survey. The first changes whenever that noise would be marked differently. */
int32_t ground_noise_phase(const struct scene *scene, int32_t slot);
void ground_mark_noises(struct ground *ground, const struct scene *scene);

#endif
