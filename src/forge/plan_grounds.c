/* Outdoors: paths from the doors, and then the lawn between them, patch by patch. */
#include <stdlib.h>

#include "forge/decor.h"
#include "forge/plan.h"

enum { LONGEST_PATH = 12, LEAST_PATCH_AREA = 4 };

static bool touches_house(const struct plan *plan, struct point p)
{
    struct rect inside = rect_grown(drawing_rect(&plan->drawing), -1);

    FOR_EACH_TILE (near, rect_around(p, 1))
        if (rect_contains(inside, near) && plan_owner(plan, near) < 0)
            return true;
    return false;
}

/* Straight out from each door, or just a step where the lawn is wanted for better things. */
static void lay_paths(struct plan *plan, struct point door)
{
    int32_t length = random_chance(plan->random, 40) ? LONGEST_PATH : 1;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        for (struct point p = point_step(door, dir);
             plan_is_outdoors(plan, p) && point_steps(p, door) <= length; p = point_step(p, dir))
            drawing_put(&plan->drawing, p, '.');
}

static bool is_vacant(const struct drawing *vacant, struct rect rect)
{
    return drawing_count(vacant, rect, ",") == rect_area(rect);
}

/* Spreads east and south from a corner, by turns, until it is stopped or large enough. */
static struct rect grow_patch(const struct drawing *vacant, struct point corner, int32_t most_side)
{
    struct rect rect = {corner, corner};

    for (int32_t i = 1; i < most_side; i++) {
        if (is_vacant(vacant,
                      rect_at((struct point){rect.last.x + 1, corner.y}, 1, rect_height(rect))))
            rect.last.x++;
        if (is_vacant(vacant,
                      rect_at((struct point){corner.x, rect.last.y + 1}, rect_width(rect), 1)))
            rect.last.y++;
    }
    return rect;
}

/* Plants each patch of at least this breadth, with a strip of lawn between it and the next. */
static void plant_patches(struct plan *plan, struct drawing *vacant, struct catalogue *catalogue,
                          int32_t least_breadth)
{
    FOR_EACH_TILE (p, drawing_rect(vacant)) {
        if (drawing_at(vacant, p) != ',')
            continue;
        struct rect patch = grow_patch(vacant, p, random_between(plan->random, 7, 12));
        if (rect_breadth(patch) < least_breadth || rect_area(patch) < LEAST_PATCH_AREA)
            continue;
        drawing_fill(vacant, rect_grown(patch, 1), '#');
        if (least_breadth > 2 || random_chance(plan->random, 70))
            decor_apply(catalogue, &plan->drawing, patch, plan->random);
    }
}

/* The thief begins among bushes, and leaves by a paved gateway. */
static void mark_gate(struct plan *plan, struct drawing *vacant, struct point gate, char glyph)
{
    FOR_EACH_TILE (p, rect_around(gate, 1)) {
        if (plan_is_outdoors(plan, p))
            drawing_put(&plan->drawing, p, glyph);
        drawing_put(vacant, p, '#');
    }
}

void plan_plant_grounds(struct plan *plan)
{
    struct rect plot = drawing_rect(&plan->drawing);
    struct drawing vacant = drawing_filled(rect_width(plot), rect_height(plot), '#');
    struct catalogue catalogue = {.purposes = plan->architecture->patches};
    bool terraced = random_chance(plan->random, 30);

    FOR_EACH_TILE (p, plot) {
        if (drawing_at(&plan->drawing, p) == '+')
            lay_paths(plan, p);
        if (terraced && plan_is_outdoors(plan, p) && touches_house(plan, p))
            drawing_put(&plan->drawing, p, '.');
    }
    FOR_EACH_TILE (p, plot)
        if (plan_is_outdoors(plan, p) && !touches_house(plan, p))
            drawing_put(&vacant, p, drawing_at(&plan->drawing, p));
    mark_gate(plan, &vacant, plan->start, '"');
    mark_gate(plan, &vacant, plan->exit, '.');
    for (int32_t breadth = 7; breadth > 0; breadth -= 2)
        plant_patches(plan, &vacant, &catalogue, breadth);
    free(vacant.glyphs);
}
