#include "forge/plan.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "map/regions.h"

enum {
    MOST_TRIES_PER_SHAPE = 1500,
    LEAST_INDOOR_SPACES = 3,
    LEAST_OF_EACH = 4,
    LEAST_GATE_GAP = 6,
    ENOUGH_COVER = 5, /* a start this far from the house is as good as any */
};

/* Each stretch of lawn that the house cuts off from the others is a space of its own. */
static bool find_grounds(struct plan *plan)
{
    struct rect rect = drawing_rect(&plan->drawing);
    uint8_t *lawn = alloc_zeroed((size_t)rect_area(rect), sizeof *lawn);
    int32_t *labels = alloc_zeroed((size_t)rect_area(rect), sizeof *labels);

    for (int32_t i = 0; i < rect_area(rect); i++)
        lawn[i] = plan->drawing.glyphs[i] == ',';

    int32_t count = regions_label(lawn, rect_width(rect), rect_height(rect), labels);
    bool fits = plan->space_count + count <= MOST_SPACES;
    for (int32_t i = 0; i < rect_area(rect); i++)
        if (lawn[i])
            plan->owners[i] = plan->space_count + labels[i];
    while (fits && count-- > 0)
        plan->spaces[plan->space_count++] = (struct space){SPACE_GROUNDS, rect, "grounds"};
    free(labels);
    free(lawn);
    return fits;
}

static bool is_well_proportioned(const struct plan *plan)
{
    struct rect rect = drawing_rect(&plan->drawing);
    int32_t percent = 100 * drawing_count(&plan->drawing, rect, ",") / rect_area(rect);

    return plan->space_count >=
               LEAST_INDOOR_SPACES + rect_area(rect) / plan->shape->tiles_per_space &&
           percent >= plan->shape->least_grounds_percent &&
           percent <= plan->shape->most_grounds_percent;
}

static int32_t distance_from_house(const struct plan *plan, struct point p)
{
    int32_t distance = 1;

    while (distance < ENOUGH_COVER &&
           drawing_count(&plan->drawing, rect_around(p, distance + 1), ".") == 0)
        distance++;
    return distance;
}

static bool is_under_outer_wall(const struct plan *plan, struct point p)
{
    return !rect_contains(rect_grown(drawing_rect(&plan->drawing), -2), p) &&
           plan_is_outdoors(plan, p);
}

static int32_t worth_as_start(const struct plan *plan, struct point p)
{
    return is_under_outer_wall(plan, p) ? 6 * distance_from_house(plan, p) : -1;
}

static int32_t worth_as_exit(const struct plan *plan, struct point p)
{
    int32_t steps = point_steps(p, plan->start);

    if (!is_under_outer_wall(plan, p) || steps < LEAST_GATE_GAP)
        return -1;
    return int_min(steps, rect_length(drawing_rect(&plan->drawing)) / 2);
}

struct point plan_choose_tile(const struct plan *plan,
                              int32_t (*worth)(const struct plan *, struct point))
{
    struct point best = NOWHERE;
    int32_t most = -1;

    FOR_EACH_TILE (p, drawing_rect(&plan->drawing)) {
        int32_t value = worth(plan, p);
        if (value >= 0)
            value += random_below(plan->random, 8);
        if (value > most) {
            most = value;
            best = p;
        }
    }
    return best;
}

static bool choose_gates(struct plan *plan)
{
    plan->start = plan_choose_tile(plan, worth_as_start);
    plan->exit = plan_choose_tile(plan, worth_as_exit);
    return point_exists(plan->exit);
}

static void clear_plot(struct plan *plan)
{
    struct rect rect = drawing_rect(&plan->drawing);

    drawing_fill(&plan->drawing, rect, '#');
    drawing_fill(&plan->drawing, rect_grown(rect, -1), ',');
    for (int32_t i = 0; i < rect_area(rect); i++)
        plan->owners[i] = -1;
    plan->space_count = 0;
    plan->start = NOWHERE;
}

static bool has_each_terrain(const struct plan *plan)
{
    for (const char *glyph = plan->architecture->needed_glyphs; *glyph; glyph++)
        if (drawing_count(&plan->drawing, drawing_rect(&plan->drawing), (char[]){*glyph, 0}) <
            LEAST_OF_EACH)
            return false;
    return true;
}

static bool try_drawing(struct plan *plan, struct borders borders)
{
    clear_plot(plan);
    if (!plan_raise_wings(plan, borders) || !is_well_proportioned(plan) || !find_grounds(plan) ||
        !choose_gates(plan) || !plan_cut_doors(plan))
        return false;
    plan_fit_rooms(plan);
    plan_plant_grounds(plan);
    return has_each_terrain(plan) && plan_has_loops(plan);
}

void plan_draw(struct plan *plan, const struct architecture *architecture, int32_t width,
               int32_t height, struct borders borders, struct random *random)
{
    *plan = (struct plan){.drawing = drawing_filled(width, height, '#'),
                          .architecture = architecture,
                          .shape = &architecture->shape,
                          .random = random};
    plan->owners =
        alloc_zeroed((size_t)rect_area(drawing_rect(&plan->drawing)), sizeof *plan->owners);
    for (int32_t tries = 1; !try_drawing(plan, borders); tries++)
        if (tries == MOST_TRIES_PER_SHAPE)
            plan->shape = &manor_building.architecture.shape;
    for (size_t i = 0; i < drawing_area(&plan->drawing); i++)
        if (plan->drawing.glyphs[i] == ',')
            plan->drawing.glyphs[i] = architecture->ground;
}

void plan_free(struct plan *plan)
{
    free(plan->drawing.glyphs);
    free(plan->owners);
}
