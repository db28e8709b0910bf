/* The terrain of houses, as the loader reads it. No bot has a say in any of this. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "forge/terrain.h"
#include "forge/tier.h"
#include "map/access.h"
#include "map/regions.h"
#include "mapfile/glyph.h"
#include "support/levels.h"
#include "support/suite.h"

/* The first are manors, and the rest other kinds that have a vault. */
enum { HOUSES = 60, HOUSES_OF_ANY_KIND = 120 };

struct built {
    struct generated_terrain terrain;
    struct level *level;
};

static struct built house_sized(enum house_kind kind, uint32_t seed, int32_t width, int32_t height)
{
    struct random random = random_seeded(seed, STREAM_GENERATION);
    struct built house = {
        .terrain = terrain_generate(&building_of_kind(kind)->architecture, width, height, &random)};
    struct text text = {0};

    text_add(&text, "[map]\n");
    glyphs_write(house.terrain.drawing.glyphs, &(struct grid){.width = width, .height = height},
                 &text);
    house.level = level_from(text_string(&text));
    text_free(&text);
    return house;
}

static struct built house_numbered(uint32_t seed)
{
    const struct tier *tier = tier_numbered(1 + (int32_t)(seed % TIER_COUNT));

    return house_sized(seed < HOUSES ? HOUSE_MANOR : (enum house_kind)(HOUSE_BANK + seed % 3), seed,
                       tier->width, tier->height);
}

static void house_free(struct built *house)
{
    terrain_free(&house->terrain);
    level_free(house->level);
}

static int32_t count_glyphs(const struct built *house, const char *glyphs)
{
    return drawing_count(&house->terrain.drawing, drawing_rect(&house->terrain.drawing), glyphs);
}

/* Into how many areas the floor falls when a room and the tiles of a rect are taken out of it. */
static int32_t count_areas(const struct level *level, bool has_key, int32_t room, struct rect rect)
{
    const struct grid *grid = &level->grid;
    uint8_t *open = alloc_zeroed(grid_area(grid), 1);
    int32_t *labels = alloc_zeroed(grid_area(grid), sizeof *labels);
    int32_t vault = rooms_at(&level->rooms, grid->fixtures[grid->ids[FIXTURE_LOOT][0]].at);

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        struct point p = grid_point(grid, i);
        bool locked = grid_has(grid, p, FIXTURE_LOCK) || level->rooms.ids[i] == vault;
        open[i] = grid_walkable(grid, p) && (has_key || !locked) && !rect_contains(rect, p) &&
                  (room < 0 || level->rooms.ids[i] != room);
    }

    int32_t count = regions_label(open, grid->width, grid->height, labels);
    free(labels);
    free(open);
    return count;
}

#define NO_BOX rect_at(NOWHERE, 0, 0)

static bool stays_whole(const struct level *level, int32_t room, struct rect rect)
{
    return count_areas(level, true, room, rect) == 1 && count_areas(level, false, room, rect) == 1;
}

START_TEST(no_doorway_is_the_only_way)
{
    for (uint32_t seed = 0; seed < HOUSES_OF_ANY_KIND; seed++) {
        struct built house = house_numbered(seed);
        const struct rooms *rooms = &house.level->rooms;
        for (int32_t i = 0; i < rooms->doorway_count; i++) {
            struct rect gap = rect_around(rooms->doorways[i].at, 0);
            for (enum dir dir = DIR_E; dir <= DIR_S; dir += 2)
                if (grid_walkable(&house.level->grid, point_step(gap.first, dir)) &&
                    rooms_at(rooms, point_step(gap.first, dir)) < 0)
                    gap.last = point_step(gap.first, dir);
            ASSERT_QUIETLY(stays_whole(house.level, -1, gap), "house %u, doorway %d:%d", seed,
                           gap.first.x, gap.first.y);
        }
        house_free(&house);
    }
}

START_TEST(no_room_corridor_or_garden_is_the_only_way)
{
    for (uint32_t seed = 0; seed < HOUSES_OF_ANY_KIND; seed++) {
        struct built house = house_numbered(seed);
        for (int32_t room = 0; room < house.level->rooms.count; room++)
            ASSERT_QUIETLY(stays_whole(house.level, room, NO_BOX), "house %u, room %d", seed, room);
        house_free(&house);
    }
}

START_TEST(no_tile_is_the_only_way)
{
    for (uint32_t seed = 0; seed < HOUSES_OF_ANY_KIND; seed++) {
        struct built house = house_numbered(seed);
        const struct drawing *drawing = &house.terrain.drawing;
        FOR_EACH_TILE (p, drawing_rect(drawing)) {
            bool hemmed = drawing_count(drawing, rect_around(p, 1), SOLIDS) >= 2;
            ASSERT_QUIETLY(!hemmed || drawing_is(drawing, p, SOLIDS) ||
                               count_areas(house.level, true, -1, rect_around(p, 0)) == 1,
                           "house %u, tile %d:%d", seed, p.x, p.y);
        }
        house_free(&house);
    }
}

START_TEST(the_locks_alone_keep_the_prize)
{
    for (uint32_t seed = 0; seed < HOUSES_OF_ANY_KIND; seed++) {
        struct built house = house_numbered(seed);
        const struct grid *grid = &house.level->grid;
        struct access access;
        access_init(&access, grid, FEET_WATCHER);
        ck_assert_int_eq(grid->counts[FIXTURE_LOCK], 2);
        for (enum fixture_kind kind = FIXTURE_LOOT; kind <= FIXTURE_EXIT; kind++) {
            bool drawn = kind != FIXTURE_BATTERY && kind != FIXTURE_PEBBLE;
            ck_assert_int_eq(grid->counts[kind], drawn);
            ck_assert(!drawn || access_connects(&access, house.level->start,
                                                grid->fixtures[grid->ids[kind][0]].at) ==
                                    (kind != FIXTURE_LOOT));
        }
        ck_assert_int_eq(grid->counts[FIXTURE_DOOR], count_glyphs(&house, "+"));
        access_free(&access);
        house_free(&house);
    }
}

START_TEST(a_house_has_grounds_windows_cover_and_several_floors)
{
    for (uint32_t seed = 0; seed < HOUSES; seed++) {
        struct built house = house_numbered(seed);
        for (const char *glyph = ",._:\"&=+"; *glyph; glyph++)
            ASSERT_QUIETLY(count_glyphs(&house, (char[]){*glyph, 0}) > 0, "house %u has no %c",
                           seed, *glyph);
        ck_assert_int_ge(house.level->rooms.count, 6);
        house_free(&house);
    }
}

START_TEST(every_shape_of_plot_can_be_built_on)
{
    static const struct point sizes[] = {{24, 14}, {90, 14},  {24, 44},  {90, 44},  {91, 45},
                                         {25, 15}, {24, 300}, {300, 14}, {200, 100}};

    for (uint32_t i = 0; i < COUNT_OF(sizes); i++) {
        struct built house =
            house_sized((enum house_kind)(HOUSE_MANOR + i % 4), i, sizes[i].x, sizes[i].y);
        ck_assert_int_eq(count_areas(house.level, true, -1, NO_BOX), 1);
        ck_assert_int_eq(count_glyphs(&house, "%"), 2 * count_glyphs(&house, "$"));
        house_free(&house);
    }
}

/* Whoever changes what is drawn changes this number. A compiler or a processor must not. */
START_TEST(a_seed_gives_the_same_terrain_everywhere)
{
    uint64_t hash = HASH_START;

    for (uint32_t seed = 0; seed < HOUSES; seed++) {
        struct built house = house_numbered(seed);
        hash = hash_bytes(hash, house.terrain.drawing.glyphs, grid_area(&house.level->grid));
        house_free(&house);
    }
    ck_assert_uint_eq(hash, UINT64_C(0xdb3dbdb2ba9edc75));
}

SUITE(no_doorway_is_the_only_way, no_room_corridor_or_garden_is_the_only_way,
      no_tile_is_the_only_way, the_locks_alone_keep_the_prize,
      a_house_has_grounds_windows_cover_and_several_floors, every_shape_of_plot_can_be_built_on,
      a_seed_gives_the_same_terrain_everywhere)
