#include "app/monitor.h"

#include <string.h>

enum { SAVED_TICKS = 2 * TICKS_PER_SECOND }; /* of allowance, at most */

struct tariff {
    int32_t bytes_per_tick;
    int32_t most_stale_ticks; /* the ground waits no longer than this for the allowance */
};

/* With no colour, the game fits a line of 9600 baud. */
static struct tariff tariff_for(enum colors colors)
{
    if (colors == COLORS_NONE)
        return (struct tariff){760 / TICKS_PER_SECOND, 15};
    return (struct tariff){2200 / TICKS_PER_SECOND, 8};
}

void monitor_init(struct monitor *monitor)
{
    *monitor = (struct monitor){.marked = -1};
    noise_field_init(&monitor->noise);
}

void monitor_free(struct monitor *monitor)
{
    noise_field_free(&monitor->noise);
    canvas_free(&monitor->ground);
}

void monitor_refresh(struct monitor *monitor)
{
    monitor->urgent_key = 0;
}

static void earn_allowance(struct monitor *monitor, enum colors colors, int32_t tick)
{
    int32_t rate = tariff_for(colors).bytes_per_tick;
    int32_t ticks = int_clamp(tick - monitor->allowance_tick, 0, SAVED_TICKS);

    monitor->allowance =
        int_clamp(monitor->allowance + rate * ticks, -rate * SAVED_TICKS, rate * SAVED_TICKS);
    monitor->allowance_tick = tick;
}

static void update_ground(struct monitor *monitor, const struct canvas *canvas,
                          const struct scene *scene)
{
    int32_t tick = scene->story->frame->tick;
    struct ground_keys keys = scene_ground_keys(scene);
    bool is_urgent = keys.urgent != monitor->urgent_key || canvas->width != monitor->ground.width ||
                     canvas->height != monitor->ground.height;
    bool is_affordable = monitor->allowance >= 0 ||
                         tick - monitor->ground_tick >= tariff_for(scene->colors).most_stale_ticks;

    if (!is_urgent && (keys.whole == monitor->ground_key || !is_affordable))
        return;
    canvas_reset(&monitor->ground, canvas->width, canvas->height);
    scene_draw_ground(&monitor->ground, scene);
    monitor->ground_key = keys.whole;
    monitor->urgent_key = keys.urgent;
    monitor->ground_tick = tick;
}

void monitor_draw(struct monitor *monitor, struct shell *shell, const struct hud *hud)
{
    const struct story *story = hud->story;
    struct canvas *canvas = &shell->canvas;
    enum colors colors = term_colors(shell->term);
    struct scene scene = {story,  &monitor->camera, &monitor->noise,
                          colors, monitor->x_ray,   monitor->marked};

    camera_follow(&monitor->camera, &story->level->grid, story->frame->player.at, canvas->width,
                  canvas->height);
    earn_allowance(monitor, colors, story->frame->tick);
    update_ground(monitor, canvas, &scene);
    memcpy(canvas->cells, monitor->ground.cells,
           (size_t)canvas->width * (size_t)canvas->height * sizeof *canvas->cells);
    scene_draw_bodies(canvas, &scene);
    hud_draw(canvas, hud);
}

void monitor_show(struct monitor *monitor, struct shell *shell)
{
    monitor->allowance -= shell_show(shell);
}
