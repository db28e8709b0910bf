/* Keeps the scene on the screen at a price that a slow link can pay.
 *
 * Bodies and the HUD are drawn every time. The ground, where one turn of a head can change hundreds
 * of cells, is drawn again only when it has changed, and may wait a few ticks if the link's
 * allowance is spent. It never waits when a cone falls on the player, or for their own light. */
#ifndef FOOTPAD_APP_MONITOR_H
#define FOOTPAD_APP_MONITOR_H

#include <stdbool.h>
#include <stdint.h>

#include "app/shell.h"
#include "view/hud.h"
#include "view/scene.h"

struct monitor {
    struct camera camera;
    struct noise_field noise;
    struct canvas ground;
    uint64_t ground_key, urgent_key; /* what the ground was drawn from */
    int32_t ground_tick;
    int32_t allowance, allowance_tick; /* bytes that may be sent, as of that tick */
    bool x_ray;
    int32_t marked; /* an enemy to point out, or -1 */
};

void monitor_init(struct monitor *monitor);
void monitor_free(struct monitor *monitor);

/* Makes the next drawing a whole and exact one: for a new story, or a scene that will stand still.
 */
void monitor_refresh(struct monitor *monitor);

/* Draws the scene and the HUD on the shell's canvas, which has been begun. */
void monitor_draw(struct monitor *monitor, struct shell *shell, const struct hud *hud);

/* Shows the canvas, and pays for it. */
void monitor_show(struct monitor *monitor, struct shell *shell);

#endif
