/* Draws one moment of a round as an SVG, with the game's own scene, HUD and 24-bit theme:
 *
 *     picture MAP SCRIPT
 *
 * The picture is of the tick on which the script ends. `make picture` renews the README's. */
#include <stdio.h>
#include <stdlib.h>

#include "format/script.h"
#include "mapfile/map.h"
#include "store/input_file.h"
#include "term/theme.h"
#include "view/hud.h"

enum {
    COLUMNS = 80,
    ROWS = 24,
    CELL_WIDTH = 10,
    CELL_HEIGHT = 20,
    BASELINE = 15,
    MOST_BYTES = 1 << 20
};

static void draw(struct canvas *canvas, const struct round_memory *memory, int32_t full_health)
{
    static const char *const hints[][2] = {
        {"arrows", "move"}, {"c", "paint"}, {"f", "light"}, {"r", "run"},
        {"t", "throw"},     {"e", "use"},   {"v", "knock"}, {"?", "help"},
    };
    struct camera camera = {0};
    struct noise_field noise;
    struct key_hints keys = {.count = 0};
    struct scene scene = {
        .memory = memory, .camera = &camera, .noise = &noise, .colors = COLORS_FULL, .marked = -1};

    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++)
        key_hints_add(&keys, hints[i][0], hints[i][1]);
    noise_field_init(&noise);
    canvas_reset(canvas, COLUMNS, ROWS);
    camera_follow(&camera, &memory->level->grid, memory->frame->player.at, COLUMNS, ROWS);
    scene_draw_ground(canvas, &scene);
    scene_draw_bodies(canvas, &scene);
    hud_draw(
        canvas,
        &(struct hud){.memory = memory, .full_health = full_health, .keys = &keys, .use_key = "e"},
        &scene);
    noise_field_free(&noise);
}

static void print_backgrounds(const struct cell *row, int32_t y)
{
    for (int32_t x = 0, end = 0; x < COLUMNS; x = end) {
        uint32_t color = theme_shade(COLORS_FULL, row[x]).background;
        while (end < COLUMNS && theme_shade(COLORS_FULL, row[end]).background == color)
            end++;
        printf("<path d=\"M%d %dh%dv%dH%dz\" fill=\"#%06x\"/>", x * CELL_WIDTH, y * CELL_HEIGHT,
               (end - x) * CELL_WIDTH, CELL_HEIGHT, x * CELL_WIDTH, color);
    }
    putchar('\n');
}

/* Each character is placed by itself, so the grid holds in any font. */
static void print_glyphs(const struct cell *row, int32_t y)
{
    printf("<text y=\"%d\">", y * CELL_HEIGHT + BASELINE);
    for (int32_t x = 0; x < COLUMNS; x++) {
        struct shade shade = theme_shade(COLORS_FULL, row[x]);
        if (row[x].glyph > ' ' && row[x].glyph <= '~' && shade.foreground != shade.background)
            printf("<tspan x=\"%d\" fill=\"#%06x\">&#%d;</tspan>", x * CELL_WIDTH, shade.foreground,
                   (int)row[x].glyph);
    }
    puts("</text>");
}

static void print_svg(const struct canvas *canvas)
{
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
           "%d\" font-size=\"16.5\" "
           "font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" "
           "shape-rendering=\"crispEdges\">\n",
           COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT, COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT);
    for (int32_t y = 0; y < ROWS; y++)
        print_backgrounds(&canvas->cells[(ptrdiff_t)y * COLUMNS], y);
    for (int32_t y = 0; y < ROWS; y++)
        print_glyphs(&canvas->cells[(ptrdiff_t)y * COLUMNS], y);
    puts("</svg>");
}

static void play_and_print(const struct level *level, const struct script *script)
{
    const struct rules *rules = rules_newest();
    struct round *round =
        round_new(level, rules, (struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = 1});
    struct actor actor = {.script = script};
    struct round_memory memory;
    struct canvas canvas = {0};

    round_memory_init(&memory, level, &rules->sight);
    round_memory_add(&memory, round->frame);
    while (actor_tick(&actor, round))
        round_memory_add(&memory, round->frame);
    draw(&canvas, &memory, rules->player.health[DIFFICULTY_NORMAL]);
    print_svg(&canvas);
    canvas_free(&canvas);
    round_memory_free(&memory);
    round_free(round);
}

int main(int argc, char **argv)
{
    struct text map = {0};
    struct text lines = {0};
    struct report report;
    struct script script = {0};
    struct level *level = NULL;

    report_init(&report, "picture");
    if (argc == 3 && input_read(argv[1], MOST_BYTES, &map, &report))
        level = map_parse(text_span(&map), MAP_TO_PLAY, &report);

    bool loaded = level && input_read(argv[2], MOST_BYTES, &lines, &report) &&
                  script_parse(text_span(&lines), &script, &report);
    if (loaded)
        play_and_print(level, &script);
    else
        fputs("usage: picture MAP SCRIPT, where `footpad sim` takes both\n", stderr);
    script_free(&script);
    level_free(level);
    report_free(&report);
    text_free(&map);
    text_free(&lines);
    return loaded ? EXIT_SUCCESS : EXIT_FAILURE;
}
