#include "bot/course.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "sense/sight.h"

enum {
    MOST_FIELD_TILES = 1 << 22,
    STRAY_LENGTH =
        160 * DISTANCE_STRAIGHT, /* how far a distance field spreads beyond the start of its leg */
    STOP_WORTH = 2000,
    TOLL_PER_NOISE = 1,
    TROUBLE_RANGE = 4,
};

void course_init(struct course *course, const struct context *context, struct work_budget *budget)
{
    const struct grid *grid = &context->level->grid;

    *course = (struct course){
        .context = context,
        .field_count = int_min(MOST_FIELD_TILES / (int32_t)grid_area(grid), COURSE_MOST_FIELDS),
    };
    walk_costs_init(&course->costs, grid, budget);
}

void course_free(struct course *course)
{
    for (int32_t i = 0; i < course->field_count; i++)
        distance_field_free(&course->fields[i]);
    free(course->itinerary.legs);
    walk_costs_free(&course->costs);
}

bool course_plot(struct course *course, const struct world *world, const struct thief *thief)
{
    for (int32_t i = 0; i < course->field_count; i++)
        course->field_legs[i] = -1;
    return course->context->level->goal == GOAL_SURVIVE ||
           itinerary_plan(&course->itinerary, &course->costs, course->context, world, thief);
}

int32_t course_leg(const struct course *course, const struct world *world,
                   const struct thief *thief, int32_t leg)
{
    struct terrain terrain = world_terrain(course->context, world);

    for (; leg + 1 < course->itinerary.count; leg++) {
        struct point stop = course->itinerary.legs[leg].to;
        if (terrain_has(terrain, stop, FIXTURE_LOOT) ||
            (terrain_has(terrain, stop, FIXTURE_KEY) && !thief->keys))
            break;
    }
    return leg;
}

static void spread_over(struct distance_field *field, struct walk_costs *costs,
                        const struct leg *leg)
{
    const struct grid *grid = costs->grid;

    distance_field_begin(field, costs, leg->has_key, true);
    if (point_exists(leg->to))
        distance_field_add_source(field, leg->to);
    for (int32_t i = 0; i < grid->counts[FIXTURE_EXIT] && !point_exists(leg->to); i++)
        distance_field_add_source(field, grid->fixtures[grid->ids[FIXTURE_EXIT][i]].at);
    for (struct point p; point_exists(p = distance_field_spread(field));)
        if (distance_field_at(field, p) > leg->length + STRAY_LENGTH)
            break;
}

const struct distance_field *course_field(struct course *course, int32_t leg)
{
    int32_t slot = leg % course->field_count;

    if (course->field_legs[slot] != leg)
        spread_over(&course->fields[slot], &course->costs, &course->itinerary.legs[leg]);
    course->field_legs[slot] = leg;
    return &course->fields[slot];
}

int64_t course_left(struct course *course, const struct world *world, const struct thief *thief,
                    int32_t leg)
{
    const struct level *level = course->context->level;

    if (level->goal == GOAL_SURVIVE)
        return (int64_t)(level->headstart_seconds + level->survive_seconds) * 1000 -
               (int64_t)world->tick * TICK_MS;

    const struct leg *current = &course->itinerary.legs[leg];
    uint32_t length = distance_field_at(course_field(course, leg), thief->at);
    int64_t stops = course->itinerary.count - 1 - leg;
    if (length == DISTANCE_FAR)
        length = current->length + 2 * STRAY_LENGTH;
    return length + current->after + stops * (course->context->rules->player.loot_ms + STOP_WORTH) -
           (length == 0 ? thief->looting_ms : 0);
}

void course_toll_plan(struct course *course, int32_t lit_toll)
{
    const struct rules *rules = course->context->rules;
    const struct grid *grid = course->costs.grid;
    uint8_t *as_drawn = alloc_zeroed((size_t)grid->fixture_count, 1);
    struct terrain terrain = {grid, as_drawn};

    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            bool lit =
                !grid->daylight && grid_walkable(grid, p) && sight_lit(terrain, &rules->sight, p);
            course->costs.tolls[grid_index(grid, p)] =
                (uint8_t)((lit ? lit_toll : 0) +
                          TOLL_PER_NOISE * rules->noise.walk[grid_surface(grid, p)]);
        }
    }
    work_budget_spend(course->costs.budget, (int64_t)grid_area(grid));
    free(as_drawn);
}

void course_toll_view(struct course *course, struct terrain terrain, struct point eye,
                      int32_t notch, int32_t toll)
{
    const struct sight_rules *rules = &course->context->rules->sight;
    int32_t range = rules->lit_range;

    for (struct point p = {0, eye.y - range}; p.y <= eye.y + range; p.y++)
        for (p.x = eye.x - range; p.x <= eye.x + range; p.x++)
            if (grid_walkable(terrain.grid, p) &&
                sight_watches(terrain, rules, eye, notch, p, false))
                walk_costs_add_toll(&course->costs, p, toll);
    work_budget_spend(course->costs.budget, range * range);
}

void course_toll_around(struct course *course, struct point place, int32_t toll)
{
    for (struct point p = {0, place.y - TROUBLE_RANGE}; p.y <= place.y + TROUBLE_RANGE; p.y++)
        for (p.x = place.x - TROUBLE_RANGE; p.x <= place.x + TROUBLE_RANGE; p.x++)
            if (point_within(p, place, TROUBLE_RANGE))
                walk_costs_add_toll(&course->costs, p, toll);
}
