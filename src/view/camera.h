/* Which tiles are on the screen. Scrolling by one tile would cost a whole frame on the wire, so the
 * camera holds still until the player nears an edge, and then jumps. */
#ifndef FOOTPAD_VIEW_CAMERA_H
#define FOOTPAD_VIEW_CAMERA_H

#include <stdbool.h>
#include <stdint.h>

#include "map/grid.h"

enum { TILE_COLUMNS = 2, LEAST_COLUMNS = 40, LEAST_ROWS = 20 };

/* One row above the scene and three below it. A screen narrower than this needs one more below. */
enum { HUD_ROWS = 4, HUD_WIDE_COLUMNS = 80 };

/* Start from {0}. */
struct camera {
    struct point origin;   /* the tile at the top left; negative where the map is smaller */
    int32_t width, height; /* in tiles */
};

/* The rows that the HUD leaves for the scene. */
static inline int32_t camera_rows(int32_t columns, int32_t rows)
{
    return rows - HUD_ROWS - (columns < HUD_WIDE_COLUMNS);
}

/* Keeps `focus` well inside a screen of this many columns and rows. */
void camera_follow(struct camera *camera, const struct grid *grid, struct point focus,
                   int32_t columns, int32_t rows);

static inline bool camera_shows(const struct camera *camera, struct point tile)
{
    return tile.x >= camera->origin.x && tile.x < camera->origin.x + camera->width &&
           tile.y >= camera->origin.y && tile.y < camera->origin.y + camera->height;
}

/* The tile itself if it is shown, or else the nearest at the screen's edge. */
static inline struct point camera_nearest(const struct camera *camera, struct point tile)
{
    return (struct point){
        int_clamp(tile.x, camera->origin.x, camera->origin.x + camera->width - 1),
        int_clamp(tile.y, camera->origin.y, camera->origin.y + camera->height - 1)};
}

/* The column and row of a tile's left cell. */
static inline struct point camera_cell(const struct camera *camera, struct point tile)
{
    return (struct point){TILE_COLUMNS * (tile.x - camera->origin.x),
                          1 + tile.y - camera->origin.y};
}

#endif
