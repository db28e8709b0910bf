/* The house as the player sees it, drawn in layers: tiles, then the beam, gazes and noises on
 * them, then marks, then bodies. */
#ifndef FOOTPAD_VIEW_SCENE_H
#define FOOTPAD_VIEW_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "view/camera.h"
#include "view/look.h"
#include "view/round_memory.h"

struct scene {
    const struct round_memory *memory;
    const struct camera *camera;
    struct noise_field *noise; /* room to work in */
    enum colors colors;        /* what the screen cannot show by colour, the characters must */
    bool x_ray;                /* no fog, and every enemy's state and target */
    int32_t marked;            /* an enemy to point out, or -1 */
};

/* The ground is the part that is costly to send. Bodies go over it, with all that is urgent: aims,
 * beliefs and the markers at the screen's edge. */
void scene_draw_ground(struct canvas *canvas, const struct scene *scene);
void scene_draw_bodies(struct canvas *canvas, const struct scene *scene);

/* Each changes when the ground should be drawn again: the first at once, for a change that the
 * player is waiting to see, and the second for any change at all. */
struct ground_keys {
    uint64_t urgent, whole;
};

struct ground_keys scene_ground_keys(const struct scene *scene);

/* For the files of the scene. */
void scene_put(struct canvas *canvas, const struct scene *scene, struct point tile,
               struct look look);

static inline bool scene_shows_enemy(const struct scene *scene, int32_t id)
{
    return scene->x_ray || id == scene->marked ||
           scene->memory->frame->enemies[id].presence == PRESENCE_SEEN;
}

#endif
