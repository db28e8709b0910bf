#include "app/menus/title_art.h"

#include "app/session/local_session.h"
#include "mapfile/map.h"
#include "view/scene.h"

enum { NAME_TILES = 27, FIRST_LETTER = 6 };

/* clang-format off */
static const char map[] =
    "light: dark\n"
    "goal: escape\n"
    "[map]\n"
    ",\"\",,...................................\n"
    "\"\",,,.###.###.###.###.###.###.##......*.\n"
    ",,,,,.#...#.#.#.#..#..#.#.#.#.#.#.......\n"
    ",>,,,.##..#.#.#.#..#..###.###.#$#.....G.\n"
    ",,,\",.#...#.#.#.#..#..#...#.#.#.#.......\n"
    ",,\"\",.#...###.###..#..#.@.#.#.##......&&\n"
    "\",,,,..................................&\n"
    "[enemies]\n"
    "G1: post facing=w\n";
/* clang-format on */

void title_art_init(struct title_art *art)
{
    struct report report;

    report_init(&report, "title");
    art->level = map_parse(span_of(map), MAP_TO_PLAY, &report);
    report_free(&report);
    local_session_start(&art->session, art->level, rules_newest(),
                        attempt_new(ORIGIN_FILE, "title", "title"), (struct setup){.seed = 1});
}

void title_art_free(struct title_art *art)
{
    session_close(&art->session);
    level_free(art->level);
}

/* The only walls are the letters, which are picked out against a plain floor. */
static void draw_scene(const struct title_art *art, struct canvas *whole, enum colors colors)
{
    struct camera camera = {.width = art->level->grid.width, .height = TITLE_ART_ROWS};
    struct noise_field noise;
    struct scene scene = {.memory = &art->session.memory,
                          .camera = &camera,
                          .noise = &noise,
                          .colors = colors,
                          .x_ray = true,
                          .marked = -1,
                          .no_labels = true};

    noise_field_init(&noise);
    canvas_reset(whole, TITLE_ART_COLUMNS, TITLE_ART_ROWS + HUD_ROWS);
    scene_draw_ground(whole, &scene);
    scene_draw_bodies(whole, &scene);
    noise_field_free(&noise);
    for (int32_t i = 0; i < whole->width * whole->height; i++)
        if (whole->cells[i].paper == PAPER_WALL)
            whole->cells[i] = (struct cell){' ', INK_ACCENT, PAPER_BODY};
        else if (whole->cells[i].glyph == '.')
            whole->cells[i].glyph = ' ';
}

/* Where the name would not fit, each tile keeps its left column only. */
void title_art_draw(const struct title_art *art, struct canvas *canvas, int32_t top,
                    enum colors colors)
{
    int32_t stride = canvas->width < (NAME_TILES + 2) * TILE_COLUMNS ? TILE_COLUMNS : 1;
    int32_t width = TITLE_ART_COLUMNS / stride;
    int32_t name_middle = (FIRST_LETTER * TILE_COLUMNS + NAME_TILES) / stride;
    int32_t left =
        canvas->width < width ? canvas->width / 2 - name_middle : (canvas->width - width) / 2;
    struct canvas whole = {0};

    draw_scene(art, &whole, colors);
    for (int32_t y = 0; y < TITLE_ART_ROWS; y++)
        for (int32_t x = 0; x < width; x++)
            canvas_put(canvas, left + x, top + y, whole.cells[(y + 1) * whole.width + x * stride]);
    canvas_free(&whole);
}
