#include "view/overview.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/rect.h"
#include "view/axis.h"
#include "view/camera.h"
#include "view/known_map.h"
#include "view/party_look.h"

/* Which tiles a box shows. */
struct viewport {
    struct box box;
    struct axis across, down;
};

/* Where several tiles share a cell, the one in the highest layer shows. */
enum layer {
    LAYER_BLANK,
    LAYER_FLOOR,
    LAYER_SOLID,
    LAYER_PASSAGE,
    LAYER_DOOR,
    LAYER_ROUTE,
    LAYER_SEEN,
    LAYER_GOAL
};

struct picture {
    const struct round_memory *memory;
    bool with_route;
};

static struct viewport viewport_even(struct box box, struct point origin, struct point tiles)
{
    return (struct viewport){box, axis_even(origin.x, tiles.x, box.width),
                             axis_even(origin.y, tiles.y, box.height)};
}

static void viewport_free(struct viewport *view)
{
    free(view->across.first);
    free(view->down.first);
}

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
    put(canvas, view,
        (struct point){axis_cell(&view->across, tile.x), axis_cell(&view->down, tile.y)}, look);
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

/* A doorway or a corridor, one tile wide. */
static bool is_passage(const struct grid *grid, struct point tile)
{
    return grid_walkable(grid, tile) && ((!grid_walkable(grid, point_step(tile, DIR_N)) &&
                                          !grid_walkable(grid, point_step(tile, DIR_S))) ||
                                         (!grid_walkable(grid, point_step(tile, DIR_W)) &&
                                          !grid_walkable(grid, point_step(tile, DIR_E))));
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
    if (picture->with_route && layer == LAYER_FLOOR) {
        *look = (struct look){' ', ' ', INK_MEMORY, PAPER_NIGHT};
        return is_passage(grid, tile) ? LAYER_PASSAGE : LAYER_FLOOR;
    }
    if (look->paper == PAPER_GROUND)
        look->paper = paper_of_ground(
            (struct ground_style){.surface = grid_surface(grid, tile),
                                  .light = light_map_at(&memory->vision.light, tile),
                                  .in_sight = true});
    return layer;
}

/* A cell of a few tiles shows any wall that runs through it. A larger one must be half wall, or
 * small rooms would fill in. */
static bool shows_wall(struct point size, const int32_t counts[])
{
    enum { FEW = 3 };

    if (int_max(size.x, size.y) <= FEW && counts[LAYER_SOLID] >= int_min(size.x, size.y))
        return true;
    return counts[LAYER_SOLID] >= counts[LAYER_FLOOR];
}

static void draw_cell(struct canvas *canvas, const struct viewport *view,
                      const struct picture *picture, struct point cell)
{
    struct point first = {view->across.first[cell.x], view->down.first[cell.y]};
    struct point end = {axis_end(&view->across, cell.x), axis_end(&view->down, cell.y)};
    struct look looks[LAYER_GOAL + 1];
    int32_t counts[LAYER_GOAL + 1] = {0};

    for (struct point p = first; p.y < end.y; p.y++) {
        for (p.x = first.x; p.x < end.x; p.x++) {
            struct look look = {0};
            enum layer layer = classify(picture, p, &look);
            looks[layer] = look;
            counts[layer]++;
        }
    }
    if (!shows_wall(point_minus(end, first), counts))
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

/* There is one column, so each is their digit. */
static void draw_party(struct canvas *canvas, const struct viewport *view,
                       const struct frame *frame)
{
    for (int32_t id = 0; id < frame->party.count; id++) {
        struct look look = look_of_member(id, &frame->thieves[id]);
        look.left = look.right;
        if (party_shows_member(frame, id))
            put_body(canvas, view, frame->thieves[id].body.at, look);
    }
}

static void draw(struct canvas *canvas, const struct viewport *view, const struct picture *picture)
{
    const struct round_memory *memory = picture->memory;
    const struct frame *frame = memory->frame;

    draw_tiles(canvas, view, picture);
    draw_party(canvas, view, frame);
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

void overview_draw(struct canvas *canvas, struct box box, const struct round_memory *memory,
                   struct point centre)
{
    const struct grid *grid = &memory->level->grid;

    if (box.width <= 0 || box.height <= 0)
        return;

    struct viewport view =
        viewport_even(box,
                      (struct point){origin_for(centre.x, box.width, grid->width),
                                     origin_for(centre.y, box.height, grid->height)},
                      (struct point){box.width, box.height});
    draw(canvas, &view, &(struct picture){memory, false});
    viewport_free(&view);
}

/* The whole house, unless that would be under half scale: then the route and what is round it. */
static struct rect part_to_show(const struct round_memory *memory, struct box box)
{
    const struct grid *grid = &memory->level->grid;
    struct rect house = rect_at((struct point){0, 0}, grid->width, grid->height);
    struct rect route = rect_around(memory->frame->player.at, 0);

    FOR_EACH_TILE (p, house)
        if (memory->footprints[grid_index(grid, p)] != FOOTPRINT_NONE)
            route = rect_union(route, rect_around(p, 0));
    route = rect_grown(route, 1);

    struct point size = {
        grid->width <= 2 * box.width ? grid->width : int_max(rect_width(route), box.width),
        grid->height <= 2 * box.height ? grid->height : int_max(rect_height(route), box.height)};
    struct point origin = {
        origin_for((route.first.x + route.last.x + 1) / 2, size.x, grid->width),
        origin_for((route.first.y + route.last.y + 1) / 2, size.y, grid->height)};
    return rect_overlap(rect_at(origin, size.x, size.y), house);
}

static struct viewport viewport_squeezed(const struct picture *picture, struct rect part,
                                         struct box box)
{
    int32_t *across = alloc_zeroed((size_t)rect_width(part), sizeof *across);
    int32_t *down = alloc_zeroed((size_t)rect_height(part), sizeof *down);
    struct look look;

    FOR_EACH_TILE (p, part) {
        enum layer own = classify(picture, p, &look);
        across[p.x - part.first.x] += own != classify(picture, point_step(p, DIR_E), &look);
        down[p.y - part.first.y] += own != classify(picture, point_step(p, DIR_S), &look);
    }

    struct viewport view = {box, axis_squeezed(part.first.x, rect_width(part), box.width, across),
                            axis_squeezed(part.first.y, rect_height(part), box.height, down)};
    view.box = (struct box){box.x + (box.width - view.across.cells) / 2,
                            box.y + (box.height - view.down.cells) / 2, view.across.cells,
                            view.down.cells};
    free(across);
    free(down);
    return view;
}

void overview_draw_route(struct canvas *canvas, struct box box, const struct round_memory *memory)
{
    struct picture picture = {memory, true};

    if (box.width <= 0 || box.height <= 0)
        return;

    struct viewport view = viewport_squeezed(&picture, part_to_show(memory, box), box);
    draw(canvas, &view, &picture);
    viewport_free(&view);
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

    struct viewport view = viewport_even(fit_house(grid, box), (struct point){0, 0},
                                         (struct point){grid->width, grid->height});
    round_memory_init(&memory, level, &rules_newest()->sight);
    draw_tiles(canvas, &view, &(struct picture){&memory, false});
    put_body(canvas, &view, level->start, look_of_player(&memory.frame->player));
    round_memory_free(&memory);
    viewport_free(&view);
}
