/* The house as the player sees it, drawn in layers: the ground with its light, gazes and noises,
 * then marks, then speech, then bodies. */
#ifndef FOOTPAD_VIEW_SCENE_H
#define FOOTPAD_VIEW_SCENE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rect.h"
#include "view/camera.h"
#include "view/look.h"
#include "view/pen.h"
#include "view/race.h"
#include "view/round_memory.h"

struct scene {
    const struct round_memory *memory;
    const struct camera *camera;
    struct noise_field *noise; /* room to work in */
    enum colors colors;        /* what the screen cannot show by colour, the characters must */
    bool x_ray;                /* nothing is hidden, and every enemy's state and target show */
    int32_t marked;            /* an enemy to point out, or -1 */
    bool motion;               /* lamps flicker, water ripples, noises spread and shots flash */
    int32_t throw_range;       /* marks where a pebble would land, unless it is 0 */
    const struct race *race;   /* or NULL */
    bool no_cones, no_light, no_labels;
};

/* The ground is the part that is costly to send. Bodies go over it, with all that is urgent: aims,
 * beliefs, speech and the markers at the screen's edge. */
void scene_draw_ground(struct canvas *canvas, const struct scene *scene);
void scene_draw_bodies(struct canvas *canvas, const struct scene *scene);

/* Draws a look on a tile, if the camera shows it. One on PAPER_GROUND takes the ground that is
 * drawn there, and never hides that it is watched. */
void scene_put(struct canvas *canvas, const struct scene *scene, struct point tile,
               struct look look);

/* The same, or else an arrow and `letter` at the nearest edge. */
void scene_put_or_point(struct canvas *canvas, const struct scene *scene, struct point tile,
                        struct look look, char letter);

/* Whether all of a watcher's cone is drawn: it is in sight, or is a sentry still at the post where
 * it was seen. Any other's shows only on tiles that the player has a line to, or is beside. */
bool scene_shows_cone(const struct scene *scene, int32_t id);

/* Where the line that is being spoken goes. Its width is 0 if it has no place in the scene. */
struct box scene_speech_box(const struct scene *scene);

/* For the files of the scene. */
void scene_draw_marks(struct canvas *canvas, const struct scene *scene);
void scene_draw_party(struct canvas *canvas, const struct scene *scene);
void scene_draw_speech(struct canvas *canvas, const struct scene *scene);
void scene_draw_plans(struct canvas *canvas, const struct scene *scene);
void scene_draw_label(struct canvas *canvas, const struct scene *scene, int32_t id);

/* Whether any body, or the marker of one that is heard, is drawn on these tiles. */
bool scene_has_body_in(const struct scene *scene, struct rect tiles);

/* A tile's left cell, which the right one follows; NULL if it is off the screen. */
struct cell *scene_cells(const struct canvas *canvas, const struct scene *scene, struct point tile);

/* Whether a mark may take a tile's right cell: no thing has it, and it is not all that says that
 * the tile is watched. */
bool scene_right_is_free(const struct scene *scene, const struct cell *cells);

static inline bool scene_shows_enemy(const struct scene *scene, int32_t id)
{
    return scene->x_ray || id == scene->marked ||
           scene->memory->frame->enemies[id].presence == PRESENCE_SEEN;
}

#endif
