/* Draws one moment of a round as an SVG, with the game's own scene, HUD and 24-bit theme:
 *
 *     picture MAP
 *
 * The careful bot plays a few seeds, and the moment is the one with the most to see. */
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot.h"
#include "game/round.h"
#include "mapfile/map.h"
#include "store/input_file.h"
#include "term/theme.h"
#include "view/hud.h"

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15, SEEDS = 6 };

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
    hud_draw(canvas,
             &(struct hud){.memory = memory,
                           .rules = rules_newest(),
                           .full_health = full_health,
                           .keys = &keys,
                           .use_key = "e"},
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

/* Counts cells of the beam and of each kind of cone up to a limit, so that variety wins. */
static int32_t interest_of(const struct canvas *canvas)
{
    enum { BODY, SPEECH, BEAM, CONES, KINDS = CONES + GAZE_COUNT };
    static const int32_t weights[KINDS] = {12, 3, 1, 0, 1, 1};
    int32_t sums[KINDS] = {0};
    int32_t interest = 0;

    for (int32_t i = COLUMNS; i < (ROWS + 1 - HUD_ROWS) * COLUMNS; i++) {
        struct ground_style ground = ground_of_paper(canvas->cells[i].paper);
        sums[BODY] += canvas->cells[i].paper == PAPER_BODY;
        sums[SPEECH] += canvas->cells[i].paper == PAPER_PANEL;
        sums[BEAM] += ground.light >= LIGHT_BEAM_FAR && ground.gaze == GAZE_NONE;
        sums[CONES + ground.gaze]++;
    }
    for (int32_t kind = 0; kind < KINDS; kind++)
        interest += int_min(weights[kind] * sums[kind], kind == BODY ? 150 : 70);
    return interest;
}

static void play(const struct level *level, uint32_t seed, struct canvas *best)
{
    struct bot_task task = {.level = level,
                            .rules = rules_newest(),
                            .setup = {.difficulty = DIFFICULTY_NORMAL, .seed = seed},
                            .bot = BOT_CAREFUL,
                            .bot_seed = seed};
    struct bot_run run = bot_play(&task);
    struct round *round = round_new(level, task.rules, task.setup);
    struct round_memory memory;
    struct canvas canvas = {0};

    round_memory_init(&memory, level, &task.rules->sight);
    for (int32_t next = 0; round->frame->tick < run.ticks;
         round_follow(round, &run.commands, &next)) {
        round_memory_add(&memory, round->frame);
        draw(&canvas, &memory, task.rules->player.health[DIFFICULTY_NORMAL]);
        if (!best->cells || interest_of(&canvas) > interest_of(best)) {
            struct canvas worse = *best;
            *best = canvas;
            canvas = worse;
        }
    }
    canvas_free(&canvas);
    round_memory_free(&memory);
    round_free(round);
    command_log_free(&run.commands);
}

int main(int argc, char **argv)
{
    struct text map = {0};
    struct report report;
    struct level *level = NULL;
    struct canvas best = {0};

    report_init(&report, "picture");
    if (argc == 2 && input_read(argv[1], MAP_MOST_BYTES, &map, &report))
        level = map_parse(text_span(&map), MAP_TO_PLAY, &report);
    for (uint32_t seed = 1; level && seed <= SEEDS; seed++)
        play(level, seed, &best);

    bool drawn = best.cells != NULL;
    if (drawn)
        print_svg(&best);
    else
        fputs("usage: picture MAP, where the map can be played\n", stderr);
    canvas_free(&best);
    level_free(level);
    report_free(&report);
    text_free(&map);
    return drawn ? EXIT_SUCCESS : EXIT_FAILURE;
}
