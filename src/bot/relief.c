#include "bot/relief.h"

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
static uint8_t ways_from(const struct relief *relief, struct point from)
{
    const struct grid *grid = relief->survey->grid;
    uint8_t *ways = &relief->survey->ways[relief->has_key][grid_index(grid, from)];

    if (*ways == 0)
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++)
            if (grid_allows_step(grid, from, dir) &&
                (relief->has_key || !meets_lock(grid, from, point_step(from, dir))))
                *ways |= (uint8_t)(1U << dir);
    return *ways;
}

/* Half the toll is paid on entering a tile and half on leaving, so a way is as long either way. */
static uint32_t step_length(const struct relief *relief, int32_t from, int32_t to, enum dir dir)
{
    const uint8_t *tolls = relief->survey->tolls;
    int32_t toll = relief->pays_tolls ? (tolls[from] + tolls[to]) * (RELIEF_PER_TOLL / 2) : 0;

    return (uint32_t)(toll + (dir_is_diagonal(dir) ? RELIEF_DIAGONAL : RELIEF_STRAIGHT));
}

void relief_begin(struct relief *relief, struct survey *survey, bool has_key, bool pays_tolls)
{
    int32_t area = (int32_t)grid_area(survey->grid);

    if (!relief->lengths) {
        relief->lengths = alloc_resize(NULL, (size_t)area, sizeof *relief->lengths);
        relief->last = area - 1;
    }
    if (relief->last >= relief->first) {
        int32_t count = relief->last - relief->first + 1;
        memset(relief->lengths + relief->first, 0xff, (size_t)count * sizeof *relief->lengths);
        effort_spend(survey->effort, count / TILES_CLEARED_PER_WORK);
    }
    *relief = (struct relief){survey, has_key, pays_tolls, relief->lengths, area, -1};
    queue_clear(&survey->queue);
}

static void offer(struct relief *relief, int32_t index, uint32_t length)
{
    if (length < relief->lengths[index]) {
        relief->lengths[index] = length;
        relief->first = int_min(relief->first, index);
        relief->last = int_max(relief->last, index);
        queue_offer(&relief->survey->queue, index, length);
    }
}

void relief_add_source(struct relief *relief, struct point source)
{
    offer(relief, grid_index(relief->survey->grid, source), 0);
}

struct point relief_spread(struct relief *relief)
{
    struct survey *survey = relief->survey;

    if (survey->queue.count == 0)
        return NOWHERE;

    int32_t index = queue_take(&survey->queue);
    struct point tile = grid_point(survey->grid, index);
    uint8_t ways = ways_from(relief, tile);
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        int32_t next = grid_index(survey->grid, point_step(tile, dir));
        if (ways >> dir & 1)
            offer(relief, next, relief->lengths[index] + step_length(relief, index, next, dir));
    }
    effort_spend(survey->effort, 1);
    return tile;
}

void relief_free(struct relief *relief)
{
    free(relief->lengths);
}

enum dir relief_downhill(const struct relief *relief, struct point from, enum dir preferred)
{
    const struct grid *grid = relief->survey->grid;
    int32_t index = grid_index(grid, from);
    uint8_t ways = ways_from(relief, from);
    enum dir best = DIR_COUNT;
    uint32_t shortest = RELIEF_FAR;

    for (int32_t turn = 0; turn < DIR_COUNT; turn++) {
        enum dir dir = dir_turn(preferred, turn);
        int32_t next = grid_index(grid, point_step(from, dir));
        if (!(ways >> dir & 1) || relief->lengths[next] >= relief->lengths[index])
            continue;
        uint32_t length = relief->lengths[next] + step_length(relief, index, next, dir);
        if (length < shortest) {
            shortest = length;
            best = dir;
        }
    }
    return best;
}
