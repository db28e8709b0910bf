#include "bot/course.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "sense/sight.h"

enum {
    MOST_RELIEF_TILES = 1 << 22,
    STRAY_LENGTH = 160 * RELIEF_STRAIGHT, /* how far a relief spreads beyond the start of its leg */
    STOP_WORTH = 2000,
    TOLL_PER_NOISE = 1,
    TROUBLE_RANGE = 4,
};

void course_init(struct course *course, const struct stage *stage, struct effort *effort)
{
    const struct grid *grid = &stage->level->grid;

    *course = (struct course){
        .stage = stage,
        .relief_count = int_min(MOST_RELIEF_TILES / (int32_t)grid_area(grid), COURSE_MOST_RELIEFS),
    };
    survey_init(&course->survey, grid, effort);
}

void course_free(struct course *course)
{
    for (int32_t i = 0; i < course->relief_count; i++)
        relief_free(&course->reliefs[i]);
    free(course->itinerary.legs);
    survey_free(&course->survey);
}

bool course_plot(struct course *course, const struct world *world)
{
    for (int32_t i = 0; i < course->relief_count; i++)
        course->relief_legs[i] = -1;
    return course->stage->level->goal == GOAL_SURVIVE ||
           itinerary_plan(&course->itinerary, &course->survey, course->stage, world);
}

int32_t course_leg(const struct course *course, const struct world *world, int32_t leg)
{
    struct terrain terrain = world_terrain(course->stage, world);

    for (; leg + 1 < course->itinerary.count; leg++) {
        struct point stop = course->itinerary.legs[leg].to;
        if (terrain_has(terrain, stop, FIXTURE_LOOT) ||
            (terrain_has(terrain, stop, FIXTURE_KEY) && !world->player.has_key))
            break;
    }
    return leg;
}

static void spread_over(struct relief *relief, struct survey *survey, const struct leg *leg)
{
    const struct grid *grid = survey->grid;

    relief_begin(relief, survey, leg->has_key, true);
    if (point_exists(leg->to))
        relief_add_source(relief, leg->to);
    for (int32_t i = 0; i < grid->counts[FIXTURE_EXIT] && !point_exists(leg->to); i++)
        relief_add_source(relief, grid->fixtures[grid->ids[FIXTURE_EXIT][i]].at);
    for (struct point p; point_exists(p = relief_spread(relief));)
        if (relief_at(relief, p) > leg->length + STRAY_LENGTH)
            break;
}

const struct relief *course_relief(struct course *course, int32_t leg)
{
    int32_t slot = leg % course->relief_count;

    if (course->relief_legs[slot] != leg)
        spread_over(&course->reliefs[slot], &course->survey, &course->itinerary.legs[leg]);
    course->relief_legs[slot] = leg;
    return &course->reliefs[slot];
}

int64_t course_left(struct course *course, const struct world *world, int32_t leg)
{
    const struct level *level = course->stage->level;

    if (level->goal == GOAL_SURVIVE)
        return (int64_t)(level->headstart_seconds + level->survive_seconds) * 1000 -
               (int64_t)world->tick * TICK_MS;

    const struct leg *current = &course->itinerary.legs[leg];
    uint32_t length = relief_at(course_relief(course, leg), world->player.at);
    int64_t stops = course->itinerary.count - 1 - leg;
    if (length == RELIEF_FAR)
        length = current->length + 2 * STRAY_LENGTH;
    return length + current->after + stops * (course->stage->rules->player.loot_ms + STOP_WORTH) -
           (length == 0 ? world->player.looting_ms : 0);
}

void course_toll_plan(struct course *course, int32_t lit_toll)
{
    const struct rules *rules = course->stage->rules;
    const struct grid *grid = course->survey.grid;
    uint8_t *as_drawn = alloc_zeroed((size_t)grid->fixture_count, 1);
    struct terrain terrain = {grid, as_drawn};

    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            bool lit =
                !grid->daylight && grid_walkable(grid, p) && sight_lit(terrain, &rules->sight, p);
            course->survey.tolls[grid_index(grid, p)] =
                (uint8_t)((lit ? lit_toll : 0) +
                          TOLL_PER_NOISE * rules->noise.walk[grid_surface(grid, p)]);
        }
    }
    effort_spend(course->survey.effort, (int64_t)grid_area(grid));
    free(as_drawn);
}

void course_toll_view(struct course *course, struct terrain terrain, struct point eye,
                      int32_t notch, int32_t toll)
{
    const struct sight_rules *rules = &course->stage->rules->sight;
    int32_t range = rules->lit_range;

    for (struct point p = {0, eye.y - range}; p.y <= eye.y + range; p.y++)
        for (p.x = eye.x - range; p.x <= eye.x + range; p.x++)
            if (grid_walkable(terrain.grid, p) &&
                sight_watches(terrain, rules, eye, notch, p, false))
                survey_add_toll(&course->survey, p, toll);
    effort_spend(course->survey.effort, range * range);
}

void course_toll_around(struct course *course, struct point place, int32_t toll)
{
    for (struct point p = {0, place.y - TROUBLE_RANGE}; p.y <= place.y + TROUBLE_RANGE; p.y++)
        for (p.x = place.x - TROUBLE_RANGE; p.x <= place.x + TROUBLE_RANGE; p.x++)
            if (point_within(p, place, TROUBLE_RANGE))
                survey_add_toll(&course->survey, p, toll);
}
