#include "bench/speed/course.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "bench/speed/tcod.h"
#include "os/file.h"
#include "os/folder.h"

enum { MOST_FILE_BYTES = 8 << 20 };

static struct span take_line(struct span *rest)
{
    struct span line = span_cut(rest, "\n");

    return span_cut(&line, "\r");
}

static bool read_side(struct span line, const char *name, int32_t *side)
{
    return span_is(span_word(&line), name) && span_int32(span_word(&line), 1, GRID_MOST_SIDE, side);
}

static bool read_grid(struct span rest, struct grid *grid)
{
    int32_t width = 0;
    int32_t height = 0;

    if (!span_starts(take_line(&rest), "type") || !read_side(take_line(&rest), "height", &height) ||
        !read_side(take_line(&rest), "width", &width) || !span_is(take_line(&rest), "map"))
        return false;
    grid_init(grid, width, height);
    for (int32_t y = 0; y < height; y++) {
        struct span row = take_line(&rest);
        if (row.length != (size_t)width)
            return false;
        for (int32_t x = 0; x < width; x++)
            grid->tiles[y * width + x] = strchr(".GS", row.at[x]) ? TILE_FLOOR : TILE_WALL;
    }
    return true;
}

static bool read_point(struct span *rest, const struct grid *grid, struct point *p)
{
    return span_int32(span_word(rest), 0, grid->width - 1, &p->x) &&
           span_int32(span_word(rest), 0, grid->height - 1, &p->y);
}

/* A row is: bucket, map, width, height, start, goal, length. The text must end in a NUL. */
static bool read_trips(struct span rest, struct course *course)
{
    take_line(&rest);
    for (struct span row = take_line(&rest); row.length > 0; row = take_line(&rest)) {
        struct trip trip;
        for (int32_t i = 0; i < 4; i++)
            span_word(&row);
        if (!read_point(&row, &course->grid, &trip.start) ||
            !read_point(&row, &course->grid, &trip.goal))
            return false;
        trip.length = strtod(row.at, NULL);
        course->trips = alloc_grow(course->trips, (size_t)course->trip_count, sizeof trip);
        course->trips[course->trip_count++] = trip;
    }
    return course->trip_count > 0;
}

static bool read_course(const char *path, struct course *course)
{
    char *scenario_path = string_printf("%s.scen", path);
    struct text map = {0};
    struct text scenario = {0};
    bool is_read = file_read(path, MOST_FILE_BYTES, &map) &&
                   file_read(scenario_path, MOST_FILE_BYTES, &scenario) &&
                   read_grid(text_span(&map), &course->grid) &&
                   read_trips(text_span(&scenario), course);

    text_free(&scenario);
    text_free(&map);
    free(scenario_path);
    return is_read;
}

static double compare_all(struct bench *bench, const struct paths *maps,
                          double (*compare)(struct bench *, const struct course *))
{
    struct samples ratios = {0};

    for (int32_t i = 0; i < maps->count; i++) {
        struct course course = {.name = path_name(maps->at[i])};
        if (read_course(maps->at[i], &course))
            samples_add(&ratios, compare(bench, &course));
        else
            summary_table_fail(&bench->summary, "%s is not a Moving AI map with a .scen beside it",
                               maps->at[i]);
        grid_free(&course.grid);
        free(course.trips);
    }

    double mean = samples_geometric_mean(&ratios);
    samples_free(&ratios);
    return mean;
}

double courses_compare(struct bench *bench, const char *heading,
                       double (*compare)(struct bench *bench, const struct course *course))
{
    if (!bench->maps) {
        printf("This needs a folder of Moving AI maps: `make bench MAPS=FOLDER`.\n");
        return NAN;
    }

    struct paths maps = folder_list(bench->maps, ".map");
    if (!tcod_is_present())
        printf(
            "libtcod was not found by configure (Debian: libtcod-dev), so it has no figures.\n\n");
    if (maps.count > 0)
        fputs(heading, stdout);
    else
        summary_table_fail(&bench->summary, "found no .map file in %s", bench->maps);

    double mean = compare_all(bench, &maps, compare);
    paths_free(&maps);
    return mean;
}
