#include "import/maze.h"

#include <stdlib.h>

#include "import/census.h"
#include "map/grid.h"

/* Such as the letters that mark a start and a finish. */
enum { MOST_STRAY_MARKS = 4 };

static char raw_at(const struct drawing *raw, int32_t x, int32_t y)
{
    struct point p = {x, y};

    return (char)(drawing_contains(raw, p) ? drawing_at(raw, p) : ' ');
}

static bool is_box(char c)
{
    return c == RAW_BOX || c == RAW_FLAT_BOX;
}

/* In a roomier drawing, a row of floor lies between two walls that do not join, except in the odd
 * piece of furniture. */
static bool has_boxes_without_room(const struct drawing *raw, const struct cells *cells)
{
    enum { RARELY = 16 };
    int32_t stacked = 0;

    for (int32_t y = 0; y < raw->height; y++)
        for (int32_t x = 0; x < raw->width; x++)
            stacked += raw_at(raw, x, y) == RAW_FLAT_BOX && raw_at(raw, x, y + 1) == RAW_FLAT_BOX;
    return stacked > census_boxes(cells) / RARELY &&
           cells->marks - census_boxes(cells) <= MOST_STRAY_MARKS;
}

static bool has_underscores(const struct cells *cells)
{
    return census_count(cells, "_") > 0 && census_count(cells, "|") > 0 &&
           cells->marks - census_count(cells, "_|.") <= MOST_STRAY_MARKS;
}

/* Row 2y is the text's row y, and row 2y + 1 has what reaches down from it. */
static bool is_box_wall(const struct drawing *raw, struct point p)
{
    char c = raw_at(raw, p.x, p.y / 2);

    return p.y % 2 == 0 ? is_box(c) : c == RAW_BOX;
}

/* Row 2y is the foot of the text's row y, and row 2y - 1 its body. Every other column holds the
 * posts, which some styles leave blank between two underscores. */
static bool is_underscore_wall(const struct drawing *raw, struct point p, int32_t first_post)
{
    int32_t y = (p.y + 1) / 2;
    char c = raw_at(raw, p.x, y);

    if (p.y % 2 != 0 || c == '|')
        return c == '|';
    return c == '_' || c == '.' || raw_at(raw, p.x, y + 1) == '|' ||
           ((p.x - first_post) % 2 == 0 && raw_at(raw, p.x - 1, y) == '_' &&
            raw_at(raw, p.x + 1, y) == '_');
}

static int32_t leftmost_bar(const struct drawing *raw)
{
    int32_t leftmost = raw->width;

    for (size_t i = 0; i < drawing_area(raw); i++)
        if (raw->glyphs[i] == '|')
            leftmost = int_min(leftmost, drawing_point(raw, i).x);
    return leftmost;
}

bool maze_unfold(struct drawing *raw, const struct cells *cells, const struct legend *given)
{
    bool is_boxed = has_boxes_without_room(raw, cells);

    if (2 * raw->height - 1 > GRID_MOST_SIDE || !(is_boxed || has_underscores(cells)))
        return false;

    struct drawing tall = drawing_new(raw->width, 2 * raw->height - 1);
    int32_t first_post = leftmost_bar(raw);
    FOR_EACH_TILE (p, drawing_rect(&tall)) {
        char named = given->glyphs[cells_at(cells, (struct point){p.x, (p.y + 1) / 2})];
        if (is_boxed ? is_box_wall(raw, p) : is_underscore_wall(raw, p, first_post))
            drawing_put(&tall, p, '#');
        else if (named && p.y % 2 != is_boxed)
            drawing_put(&tall, p, named);
    }
    free(raw->glyphs);
    *raw = tall;
    return true;
}
