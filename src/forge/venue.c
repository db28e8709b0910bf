#include "forge/venue.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "format/glyph.h"
#include "format/map.h"
#include "sense/sight.h"

enum {
    USUAL_FLOOR_PERCENT = 71, /* of a house's tiles, those that can be walked on */
    LEAST_LOCKED_FLOOR = 12,  /* with less than this before the locks, they are taken off */
};

static const struct grid *grid_of(const struct venue *venue)
{
    return &venue->bare->grid;
}

static struct flood flood_new(const struct grid *grid)
{
    struct flood flood = {alloc_zeroed(VENUE_MOST_TILES, sizeof *flood.tiles), 0,
                          alloc_zeroed(grid_area(grid), sizeof *flood.steps)};

    memset(flood.steps, -1, grid_area(grid) * sizeof *flood.steps);
    return flood;
}

static void flood_add(struct flood *flood, const struct grid *grid, struct point p, int32_t steps)
{
    if (flood->count < VENUE_MOST_TILES && flood->steps[grid_index(grid, p)] < 0) {
        flood->steps[grid_index(grid, p)] = steps;
        flood->tiles[flood->count++] = p;
    }
}

static void flood_run(struct flood *flood, const struct venue *venue, struct point from,
                      int32_t most_steps, bool through_locks)
{
    const struct grid *grid = grid_of(venue);
    struct terrain terrain = {grid, venue->as_drawn};

    while (flood->count > 0)
        flood->steps[grid_index(grid, flood->tiles[--flood->count])] = -1;
    flood_add(flood, grid, from, 0);
    for (int32_t i = 0; i < flood->count; i++) {
        struct point p = flood->tiles[i];
        int32_t steps = flood->steps[grid_index(grid, p)];
        for (enum dir dir = DIR_E; dir < DIR_COUNT && steps < most_steps; dir++)
            if (through_locks ? grid_allows_step(grid, p, dir)
                              : terrain_allows_step(terrain, p, dir))
                flood_add(flood, grid, point_step(p, dir), steps + 1);
    }
}

/* Each thing becomes a patrol point, so that the loader says what surface it stood on. */
static void read_terrain(struct venue *venue, int32_t width, int32_t height, char lock)
{
    struct text text = {0};
    struct report report;

    text_add(&text, "[map]\n");
    for (int32_t i = 0; i < width * height; i++) {
        char glyph = venue->given[i];
        bool stays = strchr(DRY_FLOOR SOLIDS "~\"+'", glyph) != NULL;
        text_add_char(&text, (char)(stays ? glyph : glyph == '%' ? lock : '0'));
        if (i % width == width - 1)
            text_add_char(&text, '\n');
    }
    report_init(&report, "");
    venue->bare = map_parse(text_span(&text), MAP_TO_INSPECT, &report);
    venue->bare->point_count = 0;
    access_init(&venue->access, grid_of(venue));
    report_free(&report);
    text_free(&text);
}

/* Any tile of the largest area that no lock divides, or the given start if its own area will do.
 * Returns the size of the largest. */
static int32_t find_ground(struct venue *venue)
{
    const struct grid *grid = grid_of(venue);
    const int32_t *regions = venue->access.regions;
    const char *start = memchr(venue->given, '@', grid_area(grid));
    int32_t *sizes = alloc_zeroed((size_t)venue->access.region_count + 1, sizeof *sizes);
    int32_t largest = 0;

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        if (regions[i] >= 0 && ++sizes[regions[i]] > largest) {
            largest++;
            venue->start = grid_point(grid, i);
        }
    }
    if (start && 2 * sizes[regions[start - venue->given]] > largest)
        venue->start = grid_point(grid, (int32_t)(start - venue->given));
    free(sizes);
    return largest;
}

/* A far end of the ground, where nobody has a reason to pass. */
static void choose_start(struct venue *venue)
{
    const struct flood *around = venue_look_around(venue, venue->start, INT32_MAX, false);

    around = venue_look_around(venue, around->tiles[random_below(&venue->random, around->count)],
                               INT32_MAX, false);

    int32_t nth = around->count - 1;
    while (nth > 0 && grid_tile(grid_of(venue), around->tiles[nth]) > TILE_FOLIAGE)
        nth--;
    venue->start = around->tiles[nth];
}

static bool *find_outdoors(const struct level *level)
{
    int32_t *grass = alloc_zeroed((size_t)level->rooms.count + 1, sizeof *grass);
    bool *outdoors = alloc_zeroed((size_t)level->rooms.count + 1, sizeof *outdoors);

    for (size_t i = 0; i < grid_area(&level->grid); i++) {
        int32_t room = level->rooms.ids[i];
        if (room >= 0 && level->grid.tiles[i] == TILE_FLOOR &&
            level->grid.surfaces[i] == SURFACE_GRASS)
            outdoors[room] = 5 * ++grass[room] > level->rooms.rooms[room].tiles;
    }
    free(grass);
    return outdoors;
}

static void free_terrain(struct venue *venue)
{
    access_free(&venue->access);
    level_free(venue->bare);
}

bool venue_open(struct venue *venue, const char *glyphs, int32_t width, int32_t height,
                const struct tier *tier, uint32_t seed)
{
    *venue = (struct venue){
        .given = glyphs, .tier = tier, .random = random_seeded(seed, STREAM_GENERATION)};
    read_terrain(venue, width, height, '%');
    if (find_ground(venue) < LEAST_LOCKED_FLOOR) {
        free_terrain(venue);
        read_terrain(venue, width, height, '\'');
        if (find_ground(venue) < 2) {
            free_terrain(venue);
            return false;
        }
    }
    venue->as_drawn = alloc_zeroed((size_t)grid_of(venue)->fixture_count + 1, 1);
    venue->outdoors = find_outdoors(venue->bare);
    venue->reach = flood_new(grid_of(venue));
    venue->nearby = flood_new(grid_of(venue));
    if (venue_given(venue, venue->start) != '@')
        choose_start(venue);
    flood_run(&venue->reach, venue, venue->start, INT32_MAX, true);
    return true;
}

void venue_free(struct venue *venue)
{
    free(venue->reach.tiles);
    free(venue->reach.steps);
    free(venue->nearby.tiles);
    free(venue->nearby.steps);
    free(venue->marks);
    free(venue->outdoors);
    free(venue->as_drawn);
    free_terrain(venue);
}

void venue_clear(struct venue *venue)
{
    free(venue->marks);
    venue->marks = NULL;
    venue->mark_count = 0;
    venue_mark(venue, venue->start, '@');
}

void venue_mark(struct venue *venue, struct point at, char glyph)
{
    if (!point_exists(at))
        return;
    venue->marks = alloc_grow(venue->marks, (size_t)venue->mark_count, sizeof *venue->marks);
    venue->marks[venue->mark_count++] = (struct mark){at, glyph};
}

struct point venue_find(const struct venue *venue, const char *glyphs, int32_t nth)
{
    for (int32_t i = 0; i < venue->mark_count; i++)
        if (strchr(glyphs, venue->marks[i].glyph) && nth-- == 0)
            return venue->marks[i].at;
    return NOWHERE;
}

int32_t venue_count(const struct venue *venue, const char *glyphs)
{
    int32_t count = 0;

    for (int32_t i = 0; i < venue->mark_count; i++)
        count += strchr(glyphs, venue->marks[i].glyph) != NULL;
    return count;
}

int32_t venue_gap(const struct venue *venue, struct point p, const char *glyphs, int32_t most)
{
    for (int32_t i = 0; i < venue->mark_count; i++)
        if (point_steps(p, venue->marks[i].at) < most && strchr(glyphs, venue->marks[i].glyph))
            most = point_steps(p, venue->marks[i].at);
    return most;
}

int32_t venue_quota(const struct venue *venue, int32_t usual)
{
    int32_t floor = venue->tier->width * venue->tier->height * USUAL_FLOOR_PERCENT / 100;

    return (usual * venue->reach.count + floor / 2) / floor;
}

char venue_given(const struct venue *venue, struct point p)
{
    return venue->given[grid_index(grid_of(venue), p)];
}

int32_t venue_depth(const struct venue *venue, struct point p)
{
    return venue->reach.steps[grid_index(grid_of(venue), p)];
}

int32_t venue_deepest(const struct venue *venue)
{
    return venue_depth(venue, venue->reach.tiles[venue->reach.count - 1]);
}

bool venue_is_vacant(const struct venue *venue, struct point p)
{
    return venue_gap(venue, p, "@>$kbo*SGgW", 1) > 0;
}

bool venue_is_outdoors(const struct venue *venue, struct point p)
{
    int32_t room = rooms_at(&venue->bare->rooms, p);

    return room >= 0 && venue->outdoors[room];
}

bool venue_is_unlocked(const struct venue *venue, struct point p)
{
    return access_connects(&venue->access, venue->start, p);
}

bool venue_overlooks_start(const struct venue *venue, struct point p)
{
    return sight_line((struct terrain){grid_of(venue), venue->as_drawn}, p, venue->start);
}

const struct flood *venue_look_around(struct venue *venue, struct point from, int32_t most_steps,
                                      bool through_locks)
{
    flood_run(&venue->nearby, venue, from, most_steps, through_locks);
    return &venue->nearby;
}
