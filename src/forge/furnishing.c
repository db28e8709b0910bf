#include "forge/furnishing.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "mapfile/glyph.h"
#include "mapfile/map.h"
#include "sense/sight.h"

enum {
    USUAL_FLOOR_PERCENT = 71, /* of a house's tiles, those that can be walked on */
    LEAST_LOCKED_FLOOR = 12,  /* with less than this before the locks, they are taken off */
};

static const struct grid *grid_of(const struct furnishing *furnishing)
{
    return &furnishing->bare->grid;
}

static struct flood flood_new(const struct furnishing *furnishing)
{
    const struct grid *grid = grid_of(furnishing);
    int32_t most = furnishing->is_authored ? FURNISHING_MOST_IMPORTED_TILES : FURNISHING_MOST_TILES;
    struct flood flood = {alloc_zeroed((size_t)most, sizeof *flood.tiles), 0, most,
                          alloc_zeroed(grid_area(grid), sizeof *flood.steps)};

    memset(flood.steps, -1, grid_area(grid) * sizeof *flood.steps);
    return flood;
}

static void flood_add(struct flood *flood, const struct grid *grid, struct point p, int32_t steps)
{
    if (flood->count < flood->most && flood->steps[grid_index(grid, p)] < 0) {
        flood->steps[grid_index(grid, p)] = steps;
        flood->tiles[flood->count++] = p;
    }
}

static void flood_run(struct flood *flood, const struct furnishing *furnishing, struct point from,
                      int32_t most_steps, bool through_locks)
{
    const struct grid *grid = grid_of(furnishing);
    struct terrain terrain = {grid, furnishing->as_drawn};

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
static void read_terrain(struct furnishing *furnishing, int32_t width, int32_t height, char lock)
{
    struct text text = {0};
    struct report report;

    text_add(&text, "[map]\n");
    for (int32_t i = 0; i < width * height; i++) {
        char glyph = furnishing->given[i];
        bool stays = strchr(DRY_FLOOR SOLIDS "~\"+'", glyph) != NULL;
        text_add_char(&text, (char)(stays ? glyph : glyph == '%' ? lock : '0'));
        if (i % width == width - 1)
            text_add_char(&text, '\n');
    }
    report_init(&report, "");
    furnishing->bare = map_parse(text_span(&text), MAP_TO_INSPECT, &report);
    furnishing->bare->point_count = 0;
    access_init(&furnishing->access, grid_of(furnishing), FEET_WATCHER);
    report_free(&report);
    text_free(&text);
}

/* Any tile of the largest area that no lock divides, or the given start if its own area will do.
 * Returns the size of the largest. */
static int32_t find_ground(struct furnishing *furnishing)
{
    const struct grid *grid = grid_of(furnishing);
    const int32_t *regions = furnishing->access.regions;
    const char *start = memchr(furnishing->given, '@', grid_area(grid));
    int32_t *sizes = alloc_zeroed((size_t)furnishing->access.region_count + 1, sizeof *sizes);
    int32_t largest = 0;

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        if (regions[i] >= 0 && ++sizes[regions[i]] > largest) {
            largest++;
            furnishing->start = grid_point(grid, i);
        }
    }
    if (start &&
        sizes[regions[start - furnishing->given]] > (furnishing->is_authored ? 1 : largest / 2))
        furnishing->start = grid_point(grid, (int32_t)(start - furnishing->given));
    free(sizes);
    return largest;
}

/* A far end of the ground, where nobody has a reason to pass. */
static void choose_start(struct furnishing *furnishing)
{
    const struct flood *around =
        furnishing_look_around(furnishing, furnishing->start, INT32_MAX, false);

    around = furnishing_look_around(furnishing,
                                    around->tiles[random_below(&furnishing->random, around->count)],
                                    INT32_MAX, false);

    int32_t nth = around->count - 1;
    while (nth > 0 && (grid_tile(grid_of(furnishing), around->tiles[nth]) > TILE_FOLIAGE ||
                       (furnishing->is_authored &&
                        strchr(PLACED_GLYPHS, furnishing_given(furnishing, around->tiles[nth])))))
        nth--;
    furnishing->start = around->tiles[nth];
}

/* A heist knows where its rooms are. Otherwise grass is the only sign. */
static bool *find_outdoors(const struct level *level, const struct heist *heist)
{
    int32_t *grass = alloc_zeroed((size_t)level->rooms.count + 1, sizeof *grass);
    bool *outdoors = alloc_zeroed((size_t)level->rooms.count + 1, sizeof *outdoors);

    for (size_t i = 0; i < grid_area(&level->grid); i++) {
        int32_t room = level->rooms.ids[i];
        if (room >= 0 && level->grid.tiles[i] == TILE_FLOOR &&
            level->grid.surfaces[i] == SURFACE_GRASS)
            outdoors[room] = 5 * ++grass[room] > level->rooms.rooms[room].tiles;
    }
    for (int32_t room = 0; heist && room < level->rooms.count; room++)
        outdoors[room] = heist_room_at(heist, level->rooms.rooms[room].centre) < 0;
    free(grass);
    return outdoors;
}

static void free_terrain(struct furnishing *furnishing)
{
    access_free(&furnishing->access);
    level_free(furnishing->bare);
}

bool furnishing_open(struct furnishing *furnishing, const struct furnish_job *job)
{
    *furnishing =
        (struct furnishing){.given = job->glyphs,
                            .is_authored = job->is_authored,
                            .rules = job->rules,
                            .heist = job->heist,
                            .tier = job->heist ? &job->heist->tier : tier_numbered(job->tier),
                            .random = random_seeded(job->seed, STREAM_GENERATION)};
    read_terrain(furnishing, job->width, job->height, '%');
    if (find_ground(furnishing) < LEAST_LOCKED_FLOOR) {
        free_terrain(furnishing);
        read_terrain(furnishing, job->width, job->height, '\'');
        if (find_ground(furnishing) < 2) {
            free_terrain(furnishing);
            return false;
        }
    }
    furnishing->as_drawn = alloc_zeroed((size_t)grid_of(furnishing)->fixture_count + 1, 1);
    furnishing->outdoors = find_outdoors(furnishing->bare, job->heist);
    furnishing->reach = flood_new(furnishing);
    furnishing->nearby = flood_new(furnishing);
    if (furnishing_given(furnishing, furnishing->start) != '@')
        choose_start(furnishing);
    flood_run(&furnishing->reach, furnishing, furnishing->start, INT32_MAX, true);
    return true;
}

void furnishing_free(struct furnishing *furnishing)
{
    free(furnishing->reach.tiles);
    free(furnishing->reach.steps);
    free(furnishing->nearby.tiles);
    free(furnishing->nearby.steps);
    free(furnishing->marks);
    free(furnishing->outdoors);
    free(furnishing->as_drawn);
    free_terrain(furnishing);
}

void furnishing_clear(struct furnishing *furnishing)
{
    free(furnishing->marks);
    furnishing->marks = NULL;
    furnishing->mark_count = furnishing->enemy_count = 0;
    furnishing_mark(furnishing, furnishing->start, '@');
    for (int32_t i = 0; furnishing->is_authored && i < (int32_t)grid_area(grid_of(furnishing));
         i++) {
        struct point p = grid_point(grid_of(furnishing), i);
        if (furnishing->given[i] != '@' && strchr(PLACED_GLYPHS, furnishing->given[i]) &&
            !point_equal(p, furnishing->start))
            furnishing_mark(furnishing, p, furnishing->given[i]);
    }
}

void furnishing_mark(struct furnishing *furnishing, struct point at, char glyph)
{
    if (!point_exists(at))
        return;
    furnishing->marks =
        alloc_grow(furnishing->marks, (size_t)furnishing->mark_count, sizeof *furnishing->marks);
    furnishing->marks[furnishing->mark_count++] = (struct mark){at, glyph};
}

void furnishing_unmark(struct furnishing *furnishing, struct point at)
{
    int32_t kept = 0;

    for (int32_t i = 0; i < furnishing->mark_count; i++)
        if (!point_equal(furnishing->marks[i].at, at))
            furnishing->marks[kept++] = furnishing->marks[i];
    furnishing->mark_count = kept;
}

struct point furnishing_find(const struct furnishing *furnishing, const char *glyphs, int32_t nth)
{
    for (int32_t i = 0; i < furnishing->mark_count; i++)
        if (strchr(glyphs, furnishing->marks[i].glyph) && nth-- == 0)
            return furnishing->marks[i].at;
    return NOWHERE;
}

int32_t furnishing_count(const struct furnishing *furnishing, const char *glyphs)
{
    int32_t count = 0;

    for (int32_t i = 0; i < furnishing->mark_count; i++)
        count += strchr(glyphs, furnishing->marks[i].glyph) != NULL;
    return count;
}

int32_t furnishing_gap(const struct furnishing *furnishing, struct point p, const char *glyphs,
                       int32_t most)
{
    for (int32_t i = 0; i < furnishing->mark_count; i++)
        if (point_steps(p, furnishing->marks[i].at) < most &&
            strchr(glyphs, furnishing->marks[i].glyph))
            most = point_steps(p, furnishing->marks[i].at);
    return most;
}

int32_t furnishing_quota(const struct furnishing *furnishing, int32_t usual)
{
    int32_t floor = furnishing->tier->width * furnishing->tier->height * USUAL_FLOOR_PERCENT / 100;

    return (usual * furnishing->reach.count + floor / 2) / floor;
}

char furnishing_given(const struct furnishing *furnishing, struct point p)
{
    return furnishing->given[grid_index(grid_of(furnishing), p)];
}

int32_t furnishing_depth(const struct furnishing *furnishing, struct point p)
{
    return furnishing->reach.steps[grid_index(grid_of(furnishing), p)];
}

int32_t furnishing_deepest(const struct furnishing *furnishing)
{
    return furnishing_depth(furnishing, furnishing->reach.tiles[furnishing->reach.count - 1]);
}

bool furnishing_is_vacant(const struct furnishing *furnishing, struct point p)
{
    return furnishing_gap(furnishing, p, PLACED_GLYPHS, 1) > 0;
}

bool furnishing_is_outdoors(const struct furnishing *furnishing, struct point p)
{
    int32_t room = rooms_at(&furnishing->bare->rooms, p);

    return room >= 0 && furnishing->outdoors[room];
}

bool furnishing_is_unlocked(const struct furnishing *furnishing, struct point p)
{
    return access_connects(&furnishing->access, furnishing->start, p);
}

bool furnishing_overlooks_start(const struct furnishing *furnishing, struct point p)
{
    return sight_line((struct terrain){grid_of(furnishing), furnishing->as_drawn}, p,
                      furnishing->start);
}

const struct flood *furnishing_look_around(struct furnishing *furnishing, struct point from,
                                           int32_t most_steps, bool through_locks)
{
    flood_run(&furnishing->nearby, furnishing, from, most_steps, through_locks);
    return &furnishing->nearby;
}
