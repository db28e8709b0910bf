/* Indoors: windows, and a purpose for each room. The servants have one end of the house. */
#include "base/alloc.h"
#include "forge/decor.h"
#include "forge/plan.h"

static bool can_be_window(const struct plan *plan, struct point p, enum dir outwards)
{
    return drawing_at(&plan->drawing, p) == '#' &&
           plan_is_outdoors(plan, point_step(p, outwards)) &&
           drawing_count(&plan->drawing, rect_around(p, 1), OPENINGS) == 0;
}

/* Evenly spaced along one wall, and centred on it. */
static void glaze_wall(struct plan *plan, struct rect wall, enum dir outwards, int32_t spacing)
{
    int32_t length = rect_length(wall);

    for (int32_t along = 1 + (length - 2) % spacing / 2; along < length - 1; along += spacing) {
        struct point p = rect_part(wall, along, 1, 0, 1).first;
        if (can_be_window(plan, p, outwards))
            drawing_put(&plan->drawing, p, '=');
    }
}

static void glaze(struct plan *plan, struct rect floor, int32_t spacing)
{
    struct rect walls = rect_grown(floor, 1);
    int32_t width = rect_width(floor);
    int32_t height = rect_height(floor);

    glaze_wall(plan, rect_at((struct point){floor.first.x, walls.first.y}, width, 1), DIR_N,
               spacing);
    glaze_wall(plan, rect_at((struct point){floor.first.x, walls.last.y}, width, 1), DIR_S,
               spacing);
    glaze_wall(plan, rect_at((struct point){walls.first.x, floor.first.y}, 1, height), DIR_W,
               spacing);
    glaze_wall(plan, rect_at((struct point){walls.last.x, floor.first.y}, 1, height), DIR_E,
               spacing);
}

/* Where two corridors run together, the floor carries on through the gap. */
static void floor_gaps(struct plan *plan, struct rect floor, char glyph)
{
    FOR_EACH_TILE (p, rect_grown(floor, 1))
        if (plan_owner(plan, p) < 0 && drawing_at(&plan->drawing, p) == '.')
            drawing_put(&plan->drawing, p, glyph);
}

/* Against a wall or a piece of furniture, and not before a door. */
static int32_t worth_for_key(const struct plan *plan, struct point p)
{
    struct point vault = rect_centre(plan->spaces[plan->vault].floor);
    struct rect near = rect_around(p, 1);
    int32_t far = int_min(point_steps(p, vault), point_steps(p, plan->start));

    if (plan_owner(plan, p) < 0 || plan->spaces[plan_owner(plan, p)].kind != SPACE_ROOM ||
        !drawing_is(&plan->drawing, p, DRY_FLOOR) ||
        drawing_count(&plan->drawing, near, OPENINGS) > 0)
        return -1;
    return int_min(far, rect_length(drawing_rect(&plan->drawing)) / 3) +
           2 * drawing_count(&plan->drawing, near, "&") +
           int_min(drawing_count(&plan->drawing, near, "#"), 1);
}

void plan_fit_rooms(struct plan *plan)
{
    struct rect plot = drawing_rect(&plan->drawing);
    const struct architecture *architecture = plan->architecture;
    int32_t window_spacing = random_between(plan->random, 3, 5) + architecture->window_gap;
    int32_t service_end = random_chance(plan->random, 50) ? 0 : rect_length(plot) - 1;
    struct point kitchens = rect_part(plot, service_end, 1, 0, 1).first;
    int32_t corridor = random_below(plan->random, (int32_t)architecture->corridors.count);
    struct catalogue service = {.purposes = architecture->service_rooms};
    struct catalogue catalogues[] = {
        [SPACE_ROOM] = {.purposes = architecture->front_rooms},
        [SPACE_VAULT] = {.purposes = architecture->vaults},
        [SPACE_HALL] = {.purposes = architecture->halls},
        [SPACE_CORRIDOR] = {.purposes = {&architecture->corridors.list[corridor], 1}},
    };

    for (int32_t id = 0; id < plan->space_count && plan->spaces[id].kind != SPACE_GROUNDS; id++) {
        struct space *space = &plan->spaces[id];
        bool is_service =
            space->kind == SPACE_ROOM &&
            point_within(rect_centre(space->floor), kitchens, 2 * rect_length(plot) / 5);
        if (space->kind != SPACE_VAULT)
            glaze(plan, space->floor, window_spacing + 2 * is_service);

        const struct purpose *purpose =
            decor_apply(is_service ? &service : &catalogues[space->kind], &plan->drawing,
                        space->floor, plan->random);
        space->name = purpose->name;
        if (space->kind == SPACE_CORRIDOR)
            floor_gaps(plan, space->floor, purpose->floor);
    }
    plan->prize = rect_centre(plan->spaces[plan->vault].floor);
    plan->key = plan_choose_tile(plan, worth_for_key);
}
