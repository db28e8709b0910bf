#include "bot/floor_plan.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/vision.h"

static void make_room_for_fixtures(struct grid *grid, const struct level *truth)
{
    grid->fixture_count = truth->grid.fixture_count;
    grid->fixtures = alloc_zeroed((size_t)grid->fixture_count, sizeof *grid->fixtures);
    for (int32_t id = 0; id < grid->fixture_count; id++)
        grid->fixtures[id] = (struct fixture){.at = truth->start, .kind = FIXTURE_NOTE};
    for (int32_t kind = 0; kind < FIXTURE_KIND_COUNT; kind++)
        grid->ids[kind] = alloc_zeroed((size_t)truth->grid.counts[kind], sizeof *grid->ids[kind]);
}

void floor_plan_init(struct floor_plan *plan, const struct level *truth)
{
    struct grid *grid = &plan->level.grid;

    *plan = (struct floor_plan){
        .level =
            {
                .goal = truth->goal,
                .kit = truth->kit,
                .plan_unknown = truth->plan_unknown,
                .alarm_off = truth->alarm_off,
                .survive_seconds = truth->survive_seconds,
                .headstart_seconds = truth->headstart_seconds,
                .start = truth->start,
            },
        .known = alloc_zeroed(grid_area(&truth->grid), sizeof *plan->known),
    };
    grid_init(grid, truth->grid.width, truth->grid.height);
    grid->daylight = truth->grid.daylight;
    make_room_for_fixtures(grid, truth);
    floor_plan_learn_tile(plan, truth, truth->start);
    for (int32_t i = 0; i < (int32_t)grid_area(grid) && !truth->plan_unknown; i++)
        floor_plan_learn_tile(plan, truth, grid_point(grid, i));
    for (int32_t id = 0; id < grid->fixture_count; id++)
        if (vision_plan_has(truth, truth->grid.fixtures[id].kind))
            floor_plan_learn_fixture(plan, truth, id);
    rooms_find(&plan->level.rooms, grid);
}

void floor_plan_free(struct floor_plan *plan)
{
    rooms_free(&plan->level.rooms);
    grid_free(&plan->level.grid);
    free(plan->known);
}

bool floor_plan_has_fixture(const struct floor_plan *plan, const struct level *truth, int32_t id)
{
    return grid_fixture(&plan->level.grid, truth->grid.fixtures[id].at) == id;
}

void floor_plan_learn_fixture(struct floor_plan *plan, const struct level *truth, int32_t id)
{
    struct grid *grid = &plan->level.grid;
    const struct fixture *fixture = &truth->grid.fixtures[id];
    int32_t *ids = grid->ids[fixture->kind];

    if (floor_plan_has_fixture(plan, truth, id))
        return;

    int32_t place = grid->counts[fixture->kind]++;
    for (; place > 0 && ids[place - 1] > id; place--)
        ids[place] = ids[place - 1];
    ids[place] = id;
    grid->fixtures[id] = (struct fixture){
        .at = fixture->at, .kind = fixture->kind, .key = fixture->key, .value = VALUE_USUAL};
    grid->fixture_slots[grid_index(grid, fixture->at)] = id + 1;
    floor_plan_learn_tile(plan, truth, fixture->at);
    plan->revision++;
}

void floor_plan_learn_tile(struct floor_plan *plan, const struct level *truth, struct point tile)
{
    struct grid *grid = &plan->level.grid;
    int32_t index = grid_index(grid, tile);

    plan->revision += !plan->known[index];
    plan->known[index] = true;
    grid->tiles[index] = truth->grid.tiles[index];
    grid->surfaces[index] = truth->grid.surfaces[index];
}
