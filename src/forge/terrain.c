#include "forge/terrain.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { GATE_SPACING = 9 };

/* Neighbouring plots share a wall. */
static int32_t count_plots(int32_t side, int32_t most)
{
    return (side - 2) / (most - 1) + 1;
}

static int32_t nth_wall(int32_t side, int32_t plots, int32_t nth)
{
    return (side - 1) * nth / plots;
}

/* Opens gates two tiles wide along a garden wall, wherever there is ground on both sides. */
static void open_gates(struct drawing *drawing, struct rect wall)
{
    bool level = rect_height(wall) == 1;

    for (int32_t along = 2; along < rect_length(wall) - 3; along++) {
        struct rect gate = rect_part(wall, along, 2, 0, 1);
        struct point before = point_step(gate.first, level ? DIR_N : DIR_W);
        struct point after = point_step(gate.first, level ? DIR_S : DIR_E);
        if (drawing_is_open(drawing, rect_at(before, rect_width(gate), rect_height(gate))) &&
            drawing_is_open(drawing, rect_at(after, rect_width(gate), rect_height(gate)))) {
            drawing_fill(drawing, gate, ',');
            along += GATE_SPACING - 1;
        }
    }
}

static void list_rooms(struct generated_terrain *terrain, const struct plan *plan,
                       struct point corner)
{
    for (int32_t id = 0; id < plan->space_count && plan->spaces[id].kind != SPACE_GROUNDS; id++) {
        struct space room = plan->spaces[id];
        struct point first = {corner.x + room.floor.first.x, corner.y + room.floor.first.y};
        room.floor = rect_at(first, rect_width(room.floor), rect_height(room.floor));
        terrain->rooms = alloc_grow(terrain->rooms, (size_t)terrain->room_count, sizeof room);
        terrain->rooms[terrain->room_count++] = room;
    }
}

static void build_on(struct generated_terrain *terrain, const struct architecture *architecture,
                     struct rect plot, struct random *random)
{
    struct rect all = drawing_rect(&terrain->drawing);
    struct borders borders = {.west = plot.first.x > 0,
                              .east = (plot.last.x < all.last.x),
                              .north = plot.first.y > 0,
                              .south = plot.last.y < all.last.y};
    struct plan plan;

    plan_draw(&plan, architecture, rect_width(plot), rect_height(plot), borders, random);
    drawing_put(&plan.drawing, plan.prize, '$');
    drawing_put(&plan.drawing, plan.exit, '>');
    if (!borders.west && !borders.north) {
        drawing_put(&plan.drawing, plan.start, '@');
        drawing_put(&plan.drawing, plan.key, 'k');
        terrain->vault = plan.vault;
        terrain->key_room = plan_owner(&plan, plan.key);
        terrain->is_one_house = rect_area(plot) == rect_area(all);
    }
    list_rooms(terrain, &plan, plot.first);
    FOR_EACH_TILE (p, drawing_rect(&plan.drawing))
        drawing_put(&terrain->drawing, (struct point){plot.first.x + p.x, plot.first.y + p.y},
                    drawing_at(&plan.drawing, p));
    if (borders.west)
        open_gates(&terrain->drawing, rect_at(plot.first, 1, rect_height(plot)));
    if (borders.north)
        open_gates(&terrain->drawing, rect_at(plot.first, rect_width(plot), 1));
    plan_free(&plan);
}

struct generated_terrain terrain_generate(const struct architecture *architecture, int32_t width,
                                          int32_t height, struct random *random)
{
    struct generated_terrain terrain = {.drawing = drawing_filled(width, height, '#')};
    int32_t columns = count_plots(width, PLAN_MOST_WIDTH);
    int32_t rows = count_plots(height, PLAN_MOST_HEIGHT);

    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) {
            struct rect plot = {{nth_wall(width, columns, x), nth_wall(height, rows, y)},
                                {nth_wall(width, columns, x + 1), nth_wall(height, rows, y + 1)}};
            build_on(&terrain, architecture, plot, random);
        }
    }
    return terrain;
}

void terrain_free(struct generated_terrain *terrain)
{
    free(terrain->drawing.glyphs);
    free(terrain->rooms);
}
