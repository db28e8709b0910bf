#include "view/overview.h"

#include "view/camera.h"
#include "view/known_map.h"

/* Which tiles a box shows. `tiles` of them, from `origin`, fill its width and its height. */
struct viewport {
    struct box box;
    struct point origin, tiles;
};

/* Where several tiles share a cell, the one in the highest layer shows. */
enum layer {
    LAYER_BLANK,
    LAYER_FLOOR,
    LAYER_SOLID,
    LAYER_DOOR,
    LAYER_ROUTE,
    LAYER_SEEN,
    LAYER_GOAL
};

struct picture {
    const struct round_memory *memory;
    bool with_route;
};

static void put(struct canvas *canvas, const struct viewport *view, struct point cell,
                struct look look)
{
    struct cell cells[TILE_COLUMNS];

    look.left = (char)(look.left == '[' ? '+' : look.left);
    look_write(look, cells);
    if (cell.x >= 0 && cell.y >= 0 && cell.x < view->box.width && cell.y < view->box.height)
        canvas_put(canvas, view->box.x + cell.x, view->box.y + cell.y, cells[0]);
}

static void put_body(struct canvas *canvas, const struct viewport *view, struct point tile,
                     struct look look)
{
    if (tile.x >= view->origin.x && tile.y >= view->origin.y)
        put(canvas, view,
            (struct point){(tile.x - view->origin.x) * view->box.width / view->tiles.x,
                           (tile.y - view->origin.y) * view->box.height / view->tiles.y},
            look);
}

static enum layer layer_of(const struct grid *grid, struct point tile, struct look look)
{
    if (look.paper == PAPER_NIGHT)
        return LAYER_BLANK;
    if (look.ink == INK_LOOT || look.ink >= INK_KEY || look.paper == PAPER_BODY)
        return LAYER_GOAL;
    if (look.paper == PAPER_DOOR ||
        (look.paper == PAPER_FURNITURE && grid_fixture(grid, tile) >= 0))
        return LAYER_DOOR;
    return look.paper == PAPER_WALL || look.paper == PAPER_WINDOW ? LAYER_SOLID : LAYER_FLOOR;
}

static enum layer classify(const struct picture *picture, struct point tile, struct look *look)
{
    const struct round_memory *memory = picture->memory;
    const struct grid *grid = &memory->level->grid;

    if (!grid_contains(grid, tile) || !vision_knows_tile(&memory->vision, tile))
        return LAYER_BLANK;
    *look = known_map_look(memory, tile, false);

    enum layer layer = layer_of(grid, tile, *look);
    enum footprint footprint = (enum footprint)memory->footprints[grid_index(grid, tile)];
    if (picture->with_route && layer != LAYER_GOAL && footprint != FOOTPRINT_NONE) {
        bool seen = footprint == FOOTPRINT_SEEN;
        *look = (struct look){seen ? '!' : 'o', ' ', seen ? INK_DANGER : INK_GOOD, PAPER_NIGHT};
        return seen ? LAYER_SEEN : LAYER_ROUTE;
    }
    if (picture->with_route && layer == LAYER_FLOOR)
        *look = (struct look){' ', ' ', INK_MEMORY, PAPER_NIGHT};
    if (look->paper == PAPER_GROUND)
        look->paper =
            paper_of_ground((struct ground_style){.surface = grid_surface(grid, tile),
                                                  .light = light_map_at(&memory->light, tile),
                                                  .in_sight = true});
    return layer;
}

/* A cell shows the tiles that put_body would place in it, and at least one. */
static int32_t first_tile(int32_t cell, int32_t cells, int32_t tiles)
{
    return tiles < cells ? cell * tiles / cells : (cell * tiles + cells - 1) / cells;
}

/* A wall shows only where it takes up half the cell, or small rooms would fill in. */
static void draw_cell(struct canvas *canvas, const struct viewport *view,
                      const struct picture *picture, struct point cell)
{
    struct point first = {first_tile(cell.x, view->box.width, view->tiles.x),
                          first_tile(cell.y, view->box.height, view->tiles.y)};
    struct point end = {
        int_max(first_tile(cell.x + 1, view->box.width, view->tiles.x), first.x + 1),
        int_max(first_tile(cell.y + 1, view->box.height, view->tiles.y), first.y + 1)};
    struct look looks[LAYER_GOAL + 1];
    int32_t counts[LAYER_GOAL + 1] = {0};

    for (struct point p = first; p.y < end.y; p.y++) {
        for (p.x = first.x; p.x < end.x; p.x++) {
            struct look look = {0};
            enum layer layer = classify(
                picture, (struct point){view->origin.x + p.x, view->origin.y + p.y}, &look);
            looks[layer] = look;
            counts[layer]++;
        }
    }
    if (counts[LAYER_SOLID] < counts[LAYER_FLOOR])
        counts[LAYER_SOLID] = 0;
    for (enum layer layer = LAYER_GOAL; layer > LAYER_BLANK; layer--) {
        if (counts[layer] > 0) {
            put(canvas, view, cell, looks[layer]);
            return;
        }
    }
}

static void draw_tiles(struct canvas *canvas, const struct viewport *view,
                       const struct picture *picture)
{
    for (struct point cell = {0, 0}; cell.y < view->box.height; cell.y++)
        for (cell.x = 0; cell.x < view->box.width; cell.x++)
            draw_cell(canvas, view, picture, cell);
}

static void draw(struct canvas *canvas, const struct viewport *view, const struct picture *picture)
{
    const struct round_memory *memory = picture->memory;
    const struct frame *frame = memory->frame;

    draw_tiles(canvas, view, picture);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (picture->with_route ? id == frame->culprit
                                : frame->enemies[id].presence != PRESENCE_HIDDEN)
            put_body(canvas, view, frame->enemies[id].at,
                     look_of_enemy(memory->level->enemies[id].kind, &frame->enemies[id]));
    put_body(canvas, view, frame->player.at, look_of_player(&frame->player));
}

static int32_t origin_for(int32_t centre, int32_t span, int32_t extent)
{
    return extent <= span ? -((span - extent) / 2) : int_clamp(centre - span / 2, 0, extent - span);
}

static struct viewport viewport_on(const struct grid *grid, struct box box, struct point centre,
                                   int32_t scale)
{
    struct point tiles = {box.width * scale, box.height * scale};

    return (struct viewport){
        box,
        {origin_for(centre.x, tiles.x, grid->width), origin_for(centre.y, tiles.y, grid->height)},
        tiles};
}

void overview_draw(struct canvas *canvas, struct box box, const struct round_memory *memory,
                   struct point centre)
{
    struct viewport view = viewport_on(&memory->level->grid, box, centre, 1);

    draw(canvas, &view, &(struct picture){memory, false});
}

void overview_draw_route(struct canvas *canvas, struct box box, const struct round_memory *memory)
{
    const struct grid *grid = &memory->level->grid;
    struct point first = memory->frame->player.at;
    struct point last = first;

    if (box.width <= 0 || box.height <= 0)
        return;
    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        if (memory->footprints[i] == FOOTPRINT_NONE)
            continue;
        struct point p = grid_point(grid, i);
        first = (struct point){int_min(first.x, p.x), int_min(first.y, p.y)};
        last = (struct point){int_max(last.x, p.x), int_max(last.y, p.y)};
    }

    int32_t scale = 1 + int_max((last.x - first.x) / box.width, (last.y - first.y) / box.height);
    struct viewport view = viewport_on(
        grid, box, (struct point){(first.x + last.x + 1) / 2, (first.y + last.y + 1) / 2}, scale);
    draw(canvas, &view, &(struct picture){memory, true});
}

/* A tile gets two columns where they fit. A house that must shrink keeps roughly its shape. */
static struct box fit_house(const struct grid *grid, struct box box)
{
    int32_t columns =
        TILE_COLUMNS * grid->width <= box.width && grid->height <= box.height ? TILE_COLUMNS : 1;
    int32_t width = int_min(columns * grid->width, box.width);
    int32_t height = int_min(grid->height, box.height);

    width = int_clamp(TILE_COLUMNS * grid->width * height / grid->height, 1, width);
    height = int_clamp(2 * grid->height * width / grid->width, 1, height);
    return (struct box){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width,
                        height};
}

void overview_draw_house(struct canvas *canvas, struct box box, const struct level *level)
{
    const struct grid *grid = &level->grid;
    struct round_memory memory;

    if (box.width <= 0 || box.height <= 0)
        return;

    struct viewport view = {fit_house(grid, box), {0, 0}, {grid->width, grid->height}};
    round_memory_init(&memory, level, &rules_newest()->sight);
    draw_tiles(canvas, &view, &(struct picture){&memory, false});
    put_body(canvas, &view, level->start, look_of_player(&memory.frame->player));
    round_memory_free(&memory);
}
