/* The row above the scene and the three below it. */
#ifndef FOOTPAD_VIEW_HUD_H
#define FOOTPAD_VIEW_HUD_H

#include <stdint.h>

#include "view/pen.h"
#include "view/round_memory.h"

struct hud {
    const struct round_memory *memory;
    int32_t full_health;
    const char *notice; /* the screen's own word to the player, such as "Locked"; or NULL */
    const struct key_hints *keys;
};

void hud_draw(struct canvas *canvas, const struct hud *hud);

/* Lays text across the top of the scene, or across its foot if `player_row` is near the top. */
void hud_draw_banner(struct canvas *canvas, const char *text, int32_t player_row);

#endif
