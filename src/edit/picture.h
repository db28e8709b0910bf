/* A map as the editor shows it: the game's own scene with no fog, and over that what only a map's
 * maker sees. */
#ifndef FOOTPAD_EDIT_PICTURE_H
#define FOOTPAD_EDIT_PICTURE_H

#include <stdbool.h>

#include "base/cell.h"
#include "edit/survey.h"
#include "view/camera.h"

struct layers {
    bool light, cones, routes, heat;
};

struct map_picture {
    const struct sheet *sheet;
    struct map_survey *survey;    /* of that sheet's document */
    const struct trail_mark *run; /* a bot's, or NULL */
    struct camera camera;
    enum colors colors;
    struct layers layers;
};

void picture_draw(struct canvas *canvas, const struct map_picture *picture);

/* Both go over a drawn picture, and may lie beyond the grid. */
void picture_select(struct canvas *canvas, const struct map_picture *picture, struct rect rect);
void picture_point(struct canvas *canvas, const struct map_picture *picture, struct point cursor);

/* Sizes the camera for a screen, and jumps if that is needed to show the cursor and the part of the
 * map just round it. */
void picture_follow(struct camera *camera, struct rect grid, struct point cursor, int32_t columns,
                    int32_t rows);

#endif
