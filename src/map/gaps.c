#include "map/gaps.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { WIDEST_GAP = 2, ROOMY = 3, LARGEST_PILLAR = 3 };

/* Crates are furniture, and count as clear. */
enum build { BUILD_CLEAR, BUILD_PILLAR, BUILD_WALL };

struct survey {
    const struct grid *grid;
    uint8_t *builds; /* enum build */
    uint8_t *widths; /* the side of the largest wall-free square over each tile, up to ROOMY */
};

static enum build build_at(const struct survey *survey, struct point p)
{
    return grid_contains(survey->grid, p) ? (enum build)survey->builds[grid_index(survey->grid, p)]
                                          : BUILD_WALL;
}

static int32_t width_at(const struct survey *survey, struct point p)
{
    return build_at(survey, p) == BUILD_CLEAR ? survey->widths[grid_index(survey->grid, p)] : 0;
}

static bool is_masonry(const struct grid *grid, struct point p)
{
    return grid_tile(grid, p) == TILE_WALL || grid_tile(grid, p) == TILE_WINDOW;
}

/* Whether the box is all masonry, with none in the ring around it. */
static bool stands_alone(const struct grid *grid, struct point first, struct point last)
{
    for (struct point p = {0, first.y - 1}; p.y <= last.y + 1; p.y++) {
        for (p.x = first.x - 1; p.x <= last.x + 1; p.x++) {
            bool inside = p.x >= first.x && p.x <= last.x && p.y >= first.y && p.y <= last.y;
            if (is_masonry(grid, p) != inside)
                return false;
        }
    }
    return true;
}

/* A pillar is a small block that touches no other wall. This finds one by its top left tile. */
static void mark_pillar(struct survey *survey, struct point first)
{
    const struct grid *grid = survey->grid;
    struct point last = first;

    while (last.x - first.x + 1 < LARGEST_PILLAR &&
           is_masonry(grid, (struct point){last.x + 1, first.y}))
        last.x++;
    while (last.y - first.y + 1 < LARGEST_PILLAR &&
           is_masonry(grid, (struct point){first.x, last.y + 1}))
        last.y++;
    if (!stands_alone(grid, first, last))
        return;
    for (struct point p = first; p.y <= last.y; p.y++)
        for (p.x = first.x; p.x <= last.x; p.x++)
            survey->builds[grid_index(grid, p)] = BUILD_PILLAR;
}

static void survey_builds(struct survey *survey)
{
    const struct grid *grid = survey->grid;

    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            if (is_masonry(grid, p) && build_at(survey, p) == BUILD_CLEAR) {
                survey->builds[grid_index(grid, p)] = BUILD_WALL;
                mark_pillar(survey, p);
            }
        }
    }
}

/* Each tile first gets the largest square that ends on it, which is then spread back over the
 * square's other tiles. Spreading never reaches a tile that has yet to be read. */
static void survey_widths(struct survey *survey)
{
    const struct grid *grid = survey->grid;
    uint8_t *widths = survey->widths;
    int32_t row = grid->width;

    for (int32_t y = 0, i = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < row; x++, i++) {
            int32_t before =
                x && y ? int_min(widths[i - row - 1], int_min(widths[i - 1], widths[i - row])) : 0;
            widths[i] = (uint8_t)(survey->builds[i] == BUILD_WALL ? 0 : int_min(before + 1, ROOMY));
        }
    }
    for (int32_t i = 0; i < row * grid->height; i++)
        for (int32_t up = 0, side = widths[i]; up < side; up++)
            for (int32_t left = 0; left < side; left++)
                widths[i - up * row - left] = (uint8_t)int_max(widths[i - up * row - left], side);
}

/* A run of clear tiles between two jambs. */
struct opening {
    struct point jambs[2];
    enum dir along;
    int32_t width;
};

/* How wide the space is on one side of an opening: 0 if there is no way through. */
static int32_t width_beyond(const struct survey *survey, const struct opening *opening,
                            enum dir side)
{
    struct point p = opening->jambs[0];
    int32_t widest = 0;

    for (int32_t i = 0; i < opening->width; i++) {
        p = point_step(p, opening->along);
        struct point beyond = point_step(p, side);
        enum tile tile = grid_tile(survey->grid, beyond);
        if (tile != TILE_DOOR && tile != TILE_ARCH)
            widest = int_max(widest, width_at(survey, beyond));
    }
    return widest;
}

/* Whether a true wall ends at the opening and the space widens past it. Between the flat sides of a
 * corridor, or beside a pillar, none does. */
static bool widens(const struct survey *survey, const struct opening *opening, enum dir side)
{
    for (size_t i = 0; i < COUNT_OF(opening->jambs); i++)
        if (build_at(survey, opening->jambs[i]) == BUILD_WALL &&
            build_at(survey, point_step(opening->jambs[i], side)) != BUILD_WALL)
            return true;
    return false;
}

/* A gap leads into a room, or is a slit between two wider spaces. A corridor's bend or fork is
 * neither. */
static bool is_gap(const struct survey *survey, const struct opening *opening)
{
    for (int32_t turn = -2; turn <= 2; turn += 4) {
        enum dir side = dir_turn(opening->along, turn);
        int32_t here = width_beyond(survey, opening, side);
        int32_t there = width_beyond(survey, opening, dir_turn(side, 4));
        if (widens(survey, opening, side) && here > opening->width &&
            (here == ROOMY ? there > 0 : there > opening->width))
            return true;
    }
    return false;
}

static void mark_gap_from(const struct survey *survey, struct point first, enum dir along,
                          uint8_t *marks)
{
    struct opening opening = {{point_step(first, dir_turn(along, 4)), first}, along, 0};

    if (build_at(survey, opening.jambs[0]) == BUILD_CLEAR)
        return;
    for (; build_at(survey, opening.jambs[1]) == BUILD_CLEAR; opening.width++) {
        if (opening.width == WIDEST_GAP)
            return;
        opening.jambs[1] = point_step(opening.jambs[1], along);
    }
    if (!is_gap(survey, &opening))
        return;
    for (struct point p = first; !point_equal(p, opening.jambs[1]); p = point_step(p, along))
        marks[grid_index(survey->grid, p)] = PLAN_GAP;
}

uint8_t *gaps_mark(const struct grid *grid)
{
    struct survey survey = {grid, alloc_zeroed(grid_area(grid), 1),
                            alloc_zeroed(grid_area(grid), 1)};
    uint8_t *marks = alloc_zeroed(grid_area(grid), 1);

    survey_builds(&survey);
    survey_widths(&survey);
    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            uint8_t *mark = &marks[grid_index(grid, p)];
            if (build_at(&survey, p) != BUILD_CLEAR)
                continue;
            mark_gap_from(&survey, p, DIR_E, marks);
            mark_gap_from(&survey, p, DIR_S, marks);
            if (grid_tile(grid, p) == TILE_DOOR || grid_tile(grid, p) == TILE_ARCH)
                *mark = PLAN_GAP;
            else if (*mark == PLAN_SOLID)
                *mark = PLAN_ROOM;
        }
    }
    for (size_t i = 0; i < grid_area(grid); i++)
        if (grid->tiles[i] == TILE_CRATE)
            marks[i] = PLAN_SOLID;
    free(survey.builds);
    free(survey.widths);
    return marks;
}
