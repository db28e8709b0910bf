#include "support/picture.h"

#include <check.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "format/script.h"
#include "support/levels.h"

struct picture *picture_new(const char *map, uint32_t seed)
{
    struct picture *picture = alloc_zeroed(1, sizeof *picture);

    picture->level = level_from(map);
    bout_start(&picture->bout, picture->level, attempt_new(ORIGIN_FILE, "test", "test"),
               NORMAL_SETUP(seed));
    noise_field_init(&picture->noise);
    canvas_reset(&picture->canvas, 80, 24);
    return picture;
}

void picture_free(struct picture *picture)
{
    bout_end(&picture->bout);
    level_free(picture->level);
    noise_field_free(&picture->noise);
    canvas_free(&picture->canvas);
    text_free(&picture->text);
    free(picture);
}

void picture_act(struct picture *picture, const char *script)
{
    struct bout *bout = &picture->bout;
    struct report report;
    struct script parsed;
    struct actor actor = {.script = &parsed};

    report_init(&report, "script");
    ck_assert(script_parse(span_of(script), &parsed, &report));
    while (actor_tick(&actor, bout->round)) {
        recording_add(&bout->recording, bout->round->frame);
        story_tell(&bout->story, bout->round->frame);
    }
    script_free(&parsed);
    report_free(&report);
}

const char *picture_draw(struct picture *picture)
{
    const struct story *story = &picture->bout.story;
    struct canvas *canvas = &picture->canvas;
    struct scene scene = {story,       &picture->camera, &picture->noise,
                          COLORS_NONE, picture->x_ray,   -1};

    canvas_reset(canvas, canvas->width, canvas->height);
    camera_follow(&picture->camera, &picture->level->grid, story->frame->player.at, canvas->width,
                  canvas->height);
    scene_draw_ground(canvas, &scene);
    scene_draw_bodies(canvas, &scene);
    hud_draw(canvas, &(struct hud){story, 3, NULL, &(struct key_hints){.count = 0}});
    return picture_text(picture);
}

const char *picture_text(struct picture *picture)
{
    const struct canvas *canvas = &picture->canvas;

    text_truncate(&picture->text, 0);
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        text_add_char(&picture->text, canvas->cells[i].glyph);
        if ((i + 1) % canvas->width == 0)
            text_add_char(&picture->text, '\n');
    }
    return text_string(&picture->text);
}

bool picture_shows(const struct picture *picture, struct point tile, const char *glyphs)
{
    struct point at = camera_cell(&picture->camera, tile);

    if (!camera_shows(&picture->camera, tile))
        return false;

    const struct cell *cells = &picture->canvas.cells[at.y * picture->canvas.width + at.x];
    return cells[0].glyph == glyphs[0] && cells[1].glyph == glyphs[1];
}
