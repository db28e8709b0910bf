#include "lint/query.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "sense/sight.h"

void inspector_init(struct inspector *inspector, const struct level *level)
{
    inspector->level = level;
    inspector->as_drawn = alloc_zeroed((size_t)level->grid.fixture_count, 1);
    pathfinder_init(&inspector->finder, &level->grid, FEET_WATCHER);
}

void inspector_free(struct inspector *inspector)
{
    pathfinder_free(&inspector->finder);
    free(inspector->as_drawn);
}

static bool read_points(struct span rest, struct point *points, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!span_int32(span_word(&rest), INT32_MIN, INT32_MAX, &points[i].x) ||
            !span_int32(span_word(&rest), INT32_MIN, INT32_MAX, &points[i].y))
            return false;
    return span_trim(rest).length == 0;
}

static void answer_path(struct inspector *inspector, struct point from, struct point to,
                        struct text *out)
{
    uint64_t length = path_find(&inspector->finder, from, to);
    uint64_t thousandths = (1000 * length + LENGTH_STRAIGHT / 2) / LENGTH_STRAIGHT;

    if (length == PATH_NONE)
        text_add(out, "none\n");
    else
        text_printf(out, "%" PRIu64 ".%03" PRIu64 "\n", thousandths / 1000, thousandths % 1000);
}

static void answer_room(const struct rooms *rooms, struct point tile, struct text *out)
{
    if (rooms_at(rooms, tile) < 0)
        text_add(out, "none\n");
    else
        text_printf(out, "%d\n", rooms_at(rooms, tile));
}

bool inspector_answer(struct inspector *inspector, struct span query, struct text *out)
{
    const struct grid *grid = &inspector->level->grid;
    struct span word = span_word(&query);
    struct point p[2];

    if (span_is(word, "los") && read_points(query, p, 2))
        text_add(out, grid_contains(grid, p[0]) && grid_contains(grid, p[1]) &&
                              sight_line((struct terrain){grid, inspector->as_drawn}, p[0], p[1])
                          ? "yes\n"
                          : "no\n");
    else if (span_is(word, "path") && read_points(query, p, 2))
        answer_path(inspector, p[0], p[1], out);
    else if (span_is(word, "room") && read_points(query, p, 1))
        answer_room(&inspector->level->rooms, p[0], out);
    else
        return false;
    return true;
}
