/* A round and its screen in memory, with no terminal. */
#ifndef FOOTPAD_TESTS_SUPPORT_PICTURE_H
#define FOOTPAD_TESTS_SUPPORT_PICTURE_H

#include <stdbool.h>

#include "app/bout.h"
#include "view/hud.h"
#include "view/scene.h"

struct picture {
    struct level *level;
    struct bout bout;
    struct camera camera;
    struct noise_field noise;
    struct canvas canvas;
    struct text text;
    bool x_ray;
};

/* On normal, at 80x24. */
struct picture *picture_new(const char *map, uint32_t seed);
void picture_free(struct picture *picture);

/* Acts out a script, telling the story each tick. */
void picture_act(struct picture *picture, const char *script);

/* Draws the scene and the HUD as they are with no colour, and gives the canvas as text. */
const char *picture_draw(struct picture *picture);

/* The canvas as it stands, one row to a line. It is good until the next call. */
const char *picture_text(struct picture *picture);

/* Whether a tile was drawn with these two characters, where a space matches itself alone. */
bool picture_shows(const struct picture *picture, struct point tile, const char *glyphs);

#define ASSERT_SHOWN(screen, wanted)                                                              \
    do {                                                                                          \
        const char *shown_ = (screen);                                                            \
        ck_assert_msg(strstr(shown_, (wanted)) != NULL, "no '%s' in\n%.3000s", (wanted), shown_); \
    } while (0)

#endif
