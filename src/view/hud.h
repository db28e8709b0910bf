/* The row above the scene and the rows below it. In a large window they keep close to the house,
 * and in a narrow one their words get shorter. */
#ifndef FOOTPAD_VIEW_HUD_H
#define FOOTPAD_VIEW_HUD_H

#include <stdint.h>

#include "view/pen.h"
#include "view/scene.h"

struct hud {
    const struct round_memory *memory;
    int32_t full_health;
    const char *notice; /* the screen's own word to the player, such as "Locked"; or NULL */
    const struct key_hints *keys;
    const char *title; /* in place of the names of the map and the room; or NULL */
    const struct rules *rules;
    const char *use_key;      /* the key for `use`; or NULL, to leave out what it would do */
    const char *const *names; /* of the players at a table; or NULL */
};

void hud_draw(struct canvas *canvas, const struct hud *hud, const struct scene *scene);

/* Lays text across the top of the scene, or across its foot if `player_row` is near the top. */
void hud_draw_banner(struct canvas *canvas, const struct grid *grid, const char *text,
                     int32_t player_row);

#endif
