#include "bot/course.h"

#include "bot/itinerary.h"
#include "sense/sight.h"

enum {
    MOST_FIELD_TILES = 1 << 22,
    /* Wide fields for thousands of legs would cost far more than walking them. */
    MANY_LEGS = 64,
    WIDE_STRAY = 160 * DISTANCE_STRAIGHT,
    NARROW_STRAY = 12 * DISTANCE_STRAIGHT,
    STOP_WORTH = 2000,
    TOLL_PER_NOISE = 1,
    TOLL_PER_FOOTPRINT = 2,
    PASSAGE_TOLL = DISTANCE_STRAIGHT / DISTANCE_PER_TOLL,
    EXIT_TOLL = 100,
    TROUBLE_RANGE = 4,
    PATH_WORK_DIVISOR = 4,
};

void course_init(struct course *course, struct context *context, struct work_budget *budget)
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
    legs_clear(&course->legs);
    walk_costs_free(&course->costs);
}

void course_take_legs(struct course *course, uint32_t stray)
{
    for (int32_t i = 0; i < course->field_count; i++)
        course->field_legs[i] = -1;
    course->stray = stray;
    legs_total(&course->legs);
}

bool course_plot(struct course *course, const struct world *world, const struct thief *thief)
{
    bool plotted = (course->context->level->goal == GOAL_SURVIVE && !course->sweeps) ||
                   itinerary_plan(&course->legs, &course->costs, course->context, world, thief,
                                  course->sweeps);

    course_take_legs(course, course->legs.count > MANY_LEGS ? NARROW_STRAY : WIDE_STRAY);
    return plotted;
}

int32_t course_leg(const struct course *course, const struct world *world,
                   const struct thief *thief, int32_t leg)
{
    while (leg + 1 < course->legs.count &&
           leg_is_done(&course->legs.list[leg], course->context, world, thief))
        leg++;
    return leg;
}

static void spread_over(struct distance_field *field, struct course *course, const struct leg *leg)
{
    const struct grid *grid = course->costs.grid;

    distance_field_begin(field, &course->costs, leg->keys, true);
    if (leg->kind != LEG_EXIT)
        distance_field_add_source(field, leg->to);
    for (int32_t i = 0; i < grid->counts[FIXTURE_EXIT] && leg->kind == LEG_EXIT; i++)
        distance_field_add_source(field, grid->fixtures[grid->ids[FIXTURE_EXIT][i]].at);
    for (struct point p; point_exists(p = distance_field_spread(field));)
        if (distance_field_at(field, p) > leg->length + course->stray)
            break;
}

/* It is good until the next call. */
static const struct distance_field *field_of(struct course *course, int32_t leg)
{
    int32_t slot = leg % course->field_count;

    if (course->field_legs[slot] != leg)
        spread_over(&course->fields[slot], course, &course->legs.list[leg]);
    course->field_legs[slot] = leg;
    return &course->fields[slot];
}

/* A carrier moves, so wherever it could walk to the thief the way is a path and not a field.
 * PATH_NONE elsewhere, and on other legs. */
static uint32_t find_carrier(struct course *course, const struct world *world,
                             const struct leg *leg, struct point from)
{
    struct pathfinder *finder = &course->context->walkers;
    int64_t work_before = finder->work;

    if (leg->kind != LEG_POCKET || leg->carrier >= world->enemy_count)
        return PATH_NONE;
    access_set_locks(&finder->access, world_fixture_states(world));

    uint32_t length = path_find(finder, from, world->enemies[leg->carrier].at);
    work_budget_spend(course->costs.budget, (finder->work - work_before) / PATH_WORK_DIVISOR);
    return length;
}

static bool has_nowhere_to_go(const struct course *course, int32_t leg)
{
    return course->legs.count == 0 || (course->context->level->goal == GOAL_SURVIVE &&
                                       course->legs.list[leg].kind == LEG_EXIT);
}

enum dir course_step(struct course *course, const struct world *world, int32_t leg,
                     struct point from, enum dir preferred)
{
    enum dir step = DIR_COUNT;

    if (has_nowhere_to_go(course, leg))
        return DIR_COUNT;
    if (find_carrier(course, world, &course->legs.list[leg], from) == PATH_NONE)
        return distance_field_downhill(field_of(course, leg), from, preferred);
    path_steps(&course->context->walkers, &step, 1);
    return step;
}

static int64_t legs_left(struct course *course, const struct world *world,
                         const struct thief *thief, int32_t leg)
{
    const struct leg *current = &course->legs.list[leg];
    uint32_t path = find_carrier(course, world, current, thief->at);
    int64_t length = path != PATH_NONE ? (int64_t)path * DISTANCE_STRAIGHT / LENGTH_STRAIGHT
                                       : distance_field_at(field_of(course, leg), thief->at);
    int64_t stops = course->legs.count - 1 - leg;

    if (length == DISTANCE_FAR)
        length = current->length + 2 * course->stray;
    return length + current->after + stops * (course->context->rules->player.loot_ms + STOP_WORTH) -
           (length == 0 ? thief->looting_ms : 0);
}

int64_t course_left(struct course *course, const struct world *world, const struct thief *thief,
                    int32_t leg)
{
    const struct level *level = course->context->level;
    int64_t left = has_nowhere_to_go(course, leg) ? 0 : legs_left(course, world, thief, leg);

    if (level->goal == GOAL_SURVIVE)
        left += (int64_t)(level->headstart_seconds + level->survive_seconds) * 1000 -
                (int64_t)world->tick * TICK_MS;
    return left;
}

void course_toll_plan(struct course *course, struct terrain terrain, int32_t lit_toll)
{
    const struct rules *rules = course->context->rules;
    const struct grid *grid = course->costs.grid;

    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            int32_t toll = TOLL_PER_NOISE * rules->noise.walk[grid_surface(grid, p)];
            if (grid_surface(grid, p) == SURFACE_WATER)
                toll += TOLL_PER_FOOTPRINT * rules->moves.wet_steps;
            if (!grid_walkable(grid, p))
                toll += PASSAGE_TOLL;
            else if (!grid->daylight && sight_lit(terrain, &rules->sight, p))
                toll += lit_toll;
            course->costs.tolls[grid_index(grid, p)] = (uint8_t)toll;
        }
    }
    work_budget_spend(course->costs.budget, (int64_t)grid_area(grid));
}

void course_toll_exits(struct course *course)
{
    const struct grid *grid = course->costs.grid;

    for (int32_t i = 0; i < grid->counts[FIXTURE_EXIT]; i++)
        walk_costs_add_toll(&course->costs, grid->fixtures[grid->ids[FIXTURE_EXIT][i]].at,
                            EXIT_TOLL);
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
