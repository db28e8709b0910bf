#include "bot/field.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { TILES_CLEARED_PER_WORK = 256 };

void survey_init(struct survey *survey, const struct grid *grid, struct effort *effort)
{
    *survey = (struct survey){
        .grid = grid,
        .effort = effort,
        .tolls = alloc_zeroed(grid_area(grid), 1),
        .ways = {alloc_zeroed(grid_area(grid), 1), alloc_zeroed(grid_area(grid), 1)},
    };
    queue_init(&survey->queue, grid_area(grid));
}

void survey_free(struct survey *survey)
{
    free(survey->tolls);
    free(survey->ways[0]);
    free(survey->ways[1]);
    queue_free(&survey->queue);
}

void survey_add_toll(struct survey *survey, struct point tile, int32_t toll)
{
    if (grid_contains(survey->grid, tile)) {
        uint8_t *sum = &survey->tolls[grid_index(survey->grid, tile)];
        *sum = (uint8_t)int_clamp(*sum + toll, 0, UINT8_MAX);
    }
}

static bool meets_lock(const struct grid *grid, struct point from, struct point to)
{
    return grid_has(grid, to, FIXTURE_LOCK) ||
           grid_has(grid, (struct point){to.x, from.y}, FIXTURE_LOCK) ||
           grid_has(grid, (struct point){from.x, to.y}, FIXTURE_LOCK);
}

/* Worked out when first asked for, since a bot visits little of a large map. */
static uint8_t ways_from(const struct field *field, struct point from)
{
    const struct grid *grid = field->survey->grid;
    uint8_t *ways = &field->survey->ways[field->has_key][grid_index(grid, from)];

    if (*ways == 0)
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++)
            if (grid_allows_step(grid, from, dir) &&
                (field->has_key || !meets_lock(grid, from, point_step(from, dir))))
                *ways |= (uint8_t)(1U << dir);
    return *ways;
}

/* Half the toll is paid on entering a tile and half on leaving, so a way is as long either way. */
static uint32_t step_length(const struct field *field, int32_t from, int32_t to, enum dir dir)
{
    const uint8_t *tolls = field->survey->tolls;
    int32_t toll = field->pays_tolls ? (tolls[from] + tolls[to]) * (FIELD_PER_TOLL / 2) : 0;

    return (uint32_t)(toll + (dir_is_diagonal(dir) ? FIELD_DIAGONAL : FIELD_STRAIGHT));
}

void field_begin(struct field *field, struct survey *survey, bool has_key, bool pays_tolls)
{
    int32_t area = (int32_t)grid_area(survey->grid);

    if (!field->lengths) {
        field->lengths = alloc_resize(NULL, (size_t)area, sizeof *field->lengths);
        field->last = area - 1;
    }
    if (field->last >= field->first) {
        int32_t count = field->last - field->first + 1;
        memset(field->lengths + field->first, 0xff, (size_t)count * sizeof *field->lengths);
        effort_spend(survey->effort, count / TILES_CLEARED_PER_WORK);
    }
    *field = (struct field){survey, has_key, pays_tolls, field->lengths, area, -1};
    queue_clear(&survey->queue);
}

static void offer(struct field *field, int32_t index, uint32_t length)
{
    if (length < field->lengths[index]) {
        field->lengths[index] = length;
        field->first = int_min(field->first, index);
        field->last = int_max(field->last, index);
        queue_offer(&field->survey->queue, index, length);
    }
}

void field_add_source(struct field *field, struct point source)
{
    offer(field, grid_index(field->survey->grid, source), 0);
}

struct point field_spread(struct field *field)
{
    struct survey *survey = field->survey;

    if (survey->queue.count == 0)
        return NOWHERE;

    int32_t index = queue_take(&survey->queue);
    struct point tile = grid_point(survey->grid, index);
    uint8_t ways = ways_from(field, tile);
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        int32_t next = grid_index(survey->grid, point_step(tile, dir));
        if (ways >> dir & 1)
            offer(field, next, field->lengths[index] + step_length(field, index, next, dir));
    }
    effort_spend(survey->effort, 1);
    return tile;
}

void field_free(struct field *field)
{
    free(field->lengths);
}

enum dir field_downhill(const struct field *field, struct point from, enum dir preferred)
{
    const struct grid *grid = field->survey->grid;
    int32_t index = grid_index(grid, from);
    uint8_t ways = ways_from(field, from);
    enum dir best = DIR_COUNT;
    uint32_t shortest = FIELD_FAR;

    for (int32_t turn = 0; turn < DIR_COUNT; turn++) {
        enum dir dir = dir_turn(preferred, turn);
        int32_t next = grid_index(grid, point_step(from, dir));
        if (!(ways >> dir & 1) || field->lengths[next] >= field->lengths[index])
            continue;
        uint32_t length = field->lengths[next] + step_length(field, index, next, dir);
        if (length < shortest) {
            shortest = length;
            best = dir;
        }
    }
    return best;
}
