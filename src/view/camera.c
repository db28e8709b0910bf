#include "view/camera.h"

static int32_t follow(int32_t origin, int32_t span, int32_t extent, int32_t focus, bool must_jump)
{
    int32_t margin = span / 5;

    if (extent <= span)
        return -((span - extent) / 2);
    if (must_jump || focus < origin + margin || focus >= origin + span - margin)
        origin = focus - span / 2;
    return int_clamp(origin, 0, extent - span);
}

void camera_follow(struct camera *camera, const struct grid *grid, struct point focus,
                   int32_t columns, int32_t rows)
{
    struct camera next = {.width = columns / TILE_COLUMNS, .height = camera_rows(columns, rows)};
    bool resized = next.width != camera->width || next.height != camera->height;

    next.origin.x = follow(camera->origin.x, next.width, grid->width, focus.x, resized);
    next.origin.y = follow(camera->origin.y, next.height, grid->height, focus.y, resized);
    /* One jump redraws everything, so the other axis may as well be centred too. */
    if (!point_equal(next.origin, camera->origin)) {
        next.origin.x = follow(0, next.width, grid->width, focus.x, true);
        next.origin.y = follow(0, next.height, grid->height, focus.y, true);
    }
    *camera = next;
}
