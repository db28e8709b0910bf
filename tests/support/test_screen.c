#include "support/test_screen.h"

#include <check.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "format/script.h"
#include "support/levels.h"

struct test_screen *test_screen_new(const char *map, uint32_t seed)
{
    struct test_screen *screen = alloc_zeroed(1, sizeof *screen);

    screen->level = level_from(map);
    local_session_start(&screen->session, screen->level, rules_newest(),
                        attempt_new(ORIGIN_FILE, "test", "test"), NORMAL_SETUP(seed));
    screen->round = local_session_round(&screen->session);
    screen->colors = COLORS_256;
    noise_field_init(&screen->noise);
    canvas_reset(&screen->canvas, 80, 24);
    return screen;
}

void test_screen_free(struct test_screen *screen)
{
    session_close(&screen->session);
    level_free(screen->level);
    noise_field_free(&screen->noise);
    canvas_free(&screen->canvas);
    text_free(&screen->text);
    free(screen);
}

void test_screen_act(struct test_screen *screen, const char *script)
{
    struct report report;
    struct script parsed;
    struct actor actor = {.script = &parsed};

    report_init(&report, "script");
    ck_assert(script_parse(span_of(script), &parsed, &report));
    while (actor_tick(&actor, screen->round))
        round_memory_add(&screen->session.memory, screen->round->frame);
    script_free(&parsed);
    report_free(&report);
}

struct scene test_screen_scene(struct test_screen *screen)
{
    return (struct scene){.memory = &screen->session.memory,
                          .camera = &screen->camera,
                          .noise = &screen->noise,
                          .colors = screen->colors,
                          .x_ray = screen->x_ray,
                          .marked = -1,
                          .motion = screen->motion,
                          .throw_range = screen->throw_range};
}

const struct cell *test_screen_cells(struct test_screen *screen, struct point tile)
{
    struct scene scene = test_screen_scene(screen);

    return scene_cells(&screen->canvas, &scene, tile);
}

const char *test_screen_draw(struct test_screen *screen)
{
    const struct round_memory *memory = &screen->session.memory;
    struct canvas *canvas = &screen->canvas;
    struct scene scene = test_screen_scene(screen);

    canvas_reset(canvas, canvas->width, canvas->height);
    camera_follow(&screen->camera, &screen->level->grid, memory->frame->player.at, canvas->width,
                  canvas->height);
    scene_draw_ground(canvas, &scene);
    scene_draw_bodies(canvas, &scene);
    hud_draw(canvas,
             &(struct hud){.memory = memory,
                           .rules = screen->session.rules,
                           .full_health = 3,
                           .notice = screen->notice,
                           .keys = &(struct key_hints){.count = 0},
                           .use_key = "e"},
             &scene);
    return test_screen_text(screen);
}

const char *test_screen_text(struct test_screen *screen)
{
    const struct canvas *canvas = &screen->canvas;

    text_truncate(&screen->text, 0);
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        if (canvas->cells[i].glyph != GRAPHEME_TAIL)
            grapheme_add(&screen->text, canvas->cells[i].glyph);
        if ((i + 1) % canvas->width == 0)
            text_add_char(&screen->text, '\n');
    }
    return text_string(&screen->text);
}

bool test_screen_shows(const struct test_screen *screen, struct point tile, const char *glyphs)
{
    struct point at = camera_cell(&screen->camera, tile);

    if (!camera_shows(&screen->camera, tile))
        return false;

    const struct cell *cells = &screen->canvas.cells[at.y * screen->canvas.width + at.x];
    return (char)cells[0].glyph == glyphs[0] && (char)cells[1].glyph == glyphs[1];
}
