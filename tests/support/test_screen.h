/* A round and its screen in memory, with no terminal. */
#ifndef FOOTPAD_TESTS_SUPPORT_TEST_SCREEN_H
#define FOOTPAD_TESTS_SUPPORT_TEST_SCREEN_H

#include <stdbool.h>

#include "app/session/local_session.h"
#include "view/hud.h"
#include "view/scene.h"

struct test_screen {
    struct level *level;
    struct session session;
    struct round *round; /* the session's */
    struct camera camera;
    struct noise_field noise;
    struct canvas canvas;
    struct text text;
    enum colors colors;
    bool x_ray, motion;
    int32_t throw_range;
    const char *notice; /* for the HUD, or NULL */
};

/* On normal, at 80x24, in 256 colours and with no motion. */
struct test_screen *test_screen_new(const char *map, uint32_t seed);
void test_screen_free(struct test_screen *screen);

/* Acts out a script on the round. The memory gets each frame, but the recording does not. */
void test_screen_act(struct test_screen *screen, const char *script);

struct scene test_screen_scene(struct test_screen *screen);

/* A tile's two cells, or NULL if it is off the screen. */
const struct cell *test_screen_cells(struct test_screen *screen, struct point tile);

/* Draws the scene and the HUD, and gives the canvas as text. */
const char *test_screen_draw(struct test_screen *screen);

/* The canvas as it stands, one row to a line. It is good until the next call. */
const char *test_screen_text(struct test_screen *screen);

/* Whether a tile was drawn with these two characters, where a space matches itself alone. */
bool test_screen_shows(const struct test_screen *screen, struct point tile, const char *glyphs);

#define ASSERT_SHOWN(screen, wanted)                                                              \
    do {                                                                                          \
        const char *shown_ = (screen);                                                            \
        ck_assert_msg(strstr(shown_, (wanted)) != NULL, "no '%s' in\n%.3000s", (wanted), shown_); \
    } while (0)

#endif
