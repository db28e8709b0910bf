#include "view/overview.h"

#include "view/look.h"

/* Which tiles the box shows. */
struct viewport {
    struct box box;
    struct point origin;
    int32_t scale; /* the side of the square of tiles in one cell */
};

static void put(struct canvas *canvas, const struct viewport *viewport, struct point tile,
                struct look look)
{
    struct pen pen = pen_in(canvas, viewport->box, look.paper);

    if (tile.x < viewport->origin.x || tile.y < viewport->origin.y)
        return;
    pen.x = (tile.x - viewport->origin.x) / viewport->scale;
    pen.y = (tile.y - viewport->origin.y) / viewport->scale;
    pen_repeat(&pen, look.ink, (char)(look.left == '[' ? '+' : look.left), 1);
}

static int32_t origin_for(int32_t centre, int32_t span, int32_t extent)
{
    return extent <= span ? -((span - extent) / 2) : int_clamp(centre - span / 2, 0, extent - span);
}

static struct viewport viewport_on(const struct grid *grid, struct box box, struct point centre,
                                   int32_t scale)
{
    return (struct viewport){box,
                             {origin_for(centre.x, box.width * scale, grid->width),
                              origin_for(centre.y, box.height * scale, grid->height)},
                             scale};
}

enum layer { LAYER_FLOOR, LAYER_SOLID, LAYER_GOALS, LAYER_ROUTE, LAYER_SEEN, LAYER_COUNT };

/* Where several tiles share a cell, the one in the highest layer shows. False if it is unknown. */
static bool classify(const struct round_memory *memory, struct point tile, bool with_route,
                     struct look *look, enum layer *layer)
{
    const struct grid *grid = &memory->level->grid;
    enum footprint footprint =
        with_route ? (enum footprint)memory->footprints[grid_index(grid, tile)] : FOOTPRINT_NONE;
    int32_t fixture = grid_fixture(grid, tile);

    *look = look_of_tile(grid, tile,
                         fixture < 0 ? FIXTURE_AS_DRAWN
                                     : (enum fixture_state)memory->vision.fixtures[fixture]);
    *layer = grid_walkable(grid, tile) ? LAYER_FLOOR : LAYER_SOLID;
    if (look->left == '$' || look->left == 'k' || look->left == 'E') {
        *layer = LAYER_GOALS;
    } else if (footprint == FOOTPRINT_SEEN) {
        *look = (struct look){'!', ' ', INK_DANGER, PAPER_NIGHT};
        *layer = LAYER_SEEN;
    } else if (footprint == FOOTPRINT_UNSEEN) {
        *look = (struct look){'o', ' ', INK_GOOD, PAPER_NIGHT};
        *layer = LAYER_ROUTE;
    } else if (with_route && *layer == LAYER_FLOOR) {
        *look = (struct look){' ', ' ', INK_MEMORY, PAPER_NIGHT};
    }
    return *layer >= LAYER_GOALS || vision_at(&memory->vision, tile) != TILE_UNKNOWN;
}

static void draw_cell(struct canvas *canvas, const struct viewport *viewport,
                      const struct round_memory *memory, struct point corner, bool with_route)
{
    enum layer best = LAYER_FLOOR;

    for (int32_t i = 0; i < viewport->scale * viewport->scale; i++) {
        struct point tile = {corner.x + i % viewport->scale, corner.y + i / viewport->scale};
        struct look look;
        enum layer layer = LAYER_FLOOR;
        if (grid_contains(&memory->level->grid, tile) &&
            classify(memory, tile, with_route, &look, &layer) && layer >= best) {
            best = layer;
            put(canvas, viewport, tile, look);
        }
    }
}

static void draw(struct canvas *canvas, const struct viewport *viewport,
                 const struct round_memory *memory, bool with_route)
{
    const struct frame *frame = memory->frame;

    for (int32_t y = 0; y < viewport->box.height; y++)
        for (int32_t x = 0; x < viewport->box.width; x++)
            draw_cell(canvas, viewport, memory,
                      (struct point){viewport->origin.x + x * viewport->scale,
                                     viewport->origin.y + y * viewport->scale},
                      with_route);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (with_route ? id == frame->culprit : frame->enemies[id].presence != PRESENCE_HIDDEN)
            put(canvas, viewport, frame->enemies[id].at,
                look_of_enemy(memory->level->enemies[id].kind, &frame->enemies[id]));
    put(canvas, viewport, frame->player.at, look_of_player(&frame->player));
}

void overview_draw(struct canvas *canvas, struct box box, const struct round_memory *memory,
                   struct point centre)
{
    struct viewport viewport = viewport_on(&memory->level->grid, box, centre, 1);

    draw(canvas, &viewport, memory, false);
}

void overview_draw_route(struct canvas *canvas, struct box box, const struct round_memory *memory)
{
    const struct grid *grid = &memory->level->grid;
    struct point first = memory->frame->player.at;
    struct point last = first;

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        if (memory->footprints[i] == FOOTPRINT_NONE)
            continue;
        struct point p = grid_point(grid, i);
        first = (struct point){int_min(first.x, p.x), int_min(first.y, p.y)};
        last = (struct point){int_max(last.x, p.x), int_max(last.y, p.y)};
    }

    int32_t scale = 1 + int_max((last.x - first.x) / box.width, (last.y - first.y) / box.height);
    struct viewport viewport = viewport_on(
        grid, box, (struct point){(first.x + last.x + 1) / 2, (first.y + last.y + 1) / 2}, scale);
    draw(canvas, &viewport, memory, true);
}
