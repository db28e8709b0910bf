/* Every area grows into the solid around it. Where two meet there is a possible breach, and the
 * cheapest are made first, as long as they join what is still apart. */
#include "forge/connect.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "map/regions.h"

enum {
    LEAST_GAIN = 2, /* an area is worth opening if it has this many more tiles than must be dug */
    MOST_WALL_RUN = 16,
};

struct breach {
    int32_t cost;     /* the tiles to dig */
    int32_t wall_run; /* how far the plain wall runs on to either side, so that doors are centred */
    int32_t tile, other;
};

struct survey {
    struct drawing *drawing;
    int32_t *owners; /* for each tile, its area or else the nearest */
    int32_t *depths; /* 0 for an open tile */
    int32_t *sizes;
    int32_t area_count;
    struct breach *breaches;
    size_t breach_count;
};

/* The index of the tile beside this one, or -1. */
static int32_t beside(const struct survey *survey, int32_t tile, enum dir dir)
{
    struct point p = point_step(drawing_point(survey->drawing, (size_t)tile), dir);

    return drawing_contains(survey->drawing, p) ? drawing_index(survey->drawing, p) : -1;
}

static void grow_areas(struct survey *survey)
{
    int32_t area = (int32_t)drawing_area(survey->drawing);
    int32_t *queue = alloc_zeroed((size_t)area, sizeof *queue);
    int32_t queued = 0;

    for (int32_t tile = 0; tile < area; tile++) {
        if (survey->owners[tile] >= 0) {
            queue[queued++] = tile;
            survey->sizes[survey->owners[tile]]++;
            survey->area_count = int_max(survey->area_count, survey->owners[tile] + 1);
        }
    }
    for (int32_t next = 0; next < queued; next++) {
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
            int32_t tile = beside(survey, queue[next], dir);
            if (tile >= 0 && survey->owners[tile] < 0) {
                survey->owners[tile] = survey->owners[queue[next]];
                survey->depths[tile] = survey->depths[queue[next]] + 1;
                queue[queued++] = tile;
            }
        }
    }
    free(queue);
}

/* How far the two sides go on alike, from a tile and the one toward `across` of it. */
static int32_t run_along(const struct survey *survey, int32_t tile, enum dir across, enum dir along)
{
    int32_t other = beside(survey, tile, across);
    int32_t run = 0;

    for (int32_t at = beside(survey, tile, along); at >= 0 && run < MOST_WALL_RUN;
         at = beside(survey, at, along), run++) {
        int32_t opposite = beside(survey, at, across);
        if (survey->owners[at] != survey->owners[tile] ||
            survey->owners[opposite] != survey->owners[other] ||
            survey->depths[at] != survey->depths[tile] ||
            survey->depths[opposite] != survey->depths[other])
            break;
    }
    return run;
}

static void consider_breach(struct survey *survey, int32_t tile, enum dir across)
{
    int32_t other = beside(survey, tile, across);

    if (other < 0 || survey->owners[tile] == survey->owners[other])
        return;

    struct breach breach = {survey->depths[tile] + survey->depths[other], 0, tile, other};
    int32_t smaller =
        int_min(survey->sizes[survey->owners[tile]], survey->sizes[survey->owners[other]]);
    if (smaller - breach.cost < LEAST_GAIN)
        return;
    breach.wall_run = int_min(run_along(survey, tile, across, dir_turn(across, 2)),
                              run_along(survey, tile, across, dir_turn(across, -2)));
    survey->breaches = alloc_grow(survey->breaches, survey->breach_count, sizeof breach);
    survey->breaches[survey->breach_count++] = breach;
}

static int compare_breaches(const void *first, const void *second)
{
    const struct breach *a = first;
    const struct breach *b = second;

    if (a->cost != b->cost)
        return a->cost - b->cost;
    if (a->wall_run != b->wall_run)
        return b->wall_run - a->wall_run;
    return a->tile != b->tile ? a->tile - b->tile : a->other - b->other;
}

/* Digs from a solid tile back to its owner. Returns the last tile dug, or -1. */
static int32_t dig_home(struct survey *survey, int32_t tile)
{
    int32_t last = -1;

    while (survey->depths[tile] > 0) {
        survey->drawing->glyphs[tile] = '.';
        last = tile;
        for (enum dir dir = DIR_E; tile == last; dir += 2) {
            int32_t next = beside(survey, last, dir);
            if (next >= 0 && survey->owners[next] == survey->owners[last] &&
                survey->depths[next] < survey->depths[last])
                tile = next;
        }
    }
    return last;
}

static int32_t make_breaches(struct survey *survey)
{
    int32_t *links = sets_new(survey->area_count);
    int32_t made = 0;

    qsort(survey->breaches, survey->breach_count, sizeof *survey->breaches, compare_breaches);
    for (size_t i = 0; i < survey->breach_count; i++) {
        struct breach breach = survey->breaches[i];
        int32_t a = survey->owners[breach.tile];
        int32_t b = survey->owners[breach.other];
        if (sets_leader(links, a) == sets_leader(links, b))
            continue;
        sets_join(links, a, b);
        int32_t near_end = dig_home(survey, breach.tile);
        int32_t far_end = dig_home(survey, breach.other);
        survey->drawing->glyphs[near_end >= 0 ? near_end : far_end] = '+';
        made++;
    }
    free(links);
    return made;
}

struct connections connect_areas(struct drawing *drawing)
{
    int32_t area = (int32_t)drawing_area(drawing);
    struct survey survey = {
        .drawing = drawing,
        .owners = drawing_label(drawing, drawing_is_passable),
        .depths = alloc_zeroed((size_t)area, sizeof *survey.depths),
        .sizes = alloc_zeroed((size_t)area, sizeof *survey.sizes),
    };

    grow_areas(&survey);
    for (int32_t tile = 0; tile < area && survey.area_count > 1; tile++) {
        consider_breach(&survey, tile, DIR_E);
        consider_breach(&survey, tile, DIR_S);
    }

    int32_t opened = survey.breach_count > 0 ? make_breaches(&survey) : 0;
    free(survey.breaches);
    free(survey.sizes);
    free(survey.depths);
    free(survey.owners);
    return (struct connections){opened, int_max(survey.area_count - 1 - opened, 0)};
}
