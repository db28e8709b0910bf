/* Room segments and doorways. */
#include "base/text.h"
#include "support/hall.h"
#include "support/random_play.h"
#include "support/suite.h"

/* Each room's size in reading order, then each doorway: "9 9 | 4:2=0-1". */
static void assert_plan(const char *map, const char *wanted)
{
    struct level *level = level_from(map);
    const struct rooms *rooms = &level->rooms;
    struct text plan = {0};

    for (int32_t id = 0; id < rooms->count; id++)
        text_printf(&plan, "%d ", rooms->rooms[id].tiles);
    text_add(&plan, "|");
    for (const struct doorway *way = rooms->doorways;
         way && way < rooms->doorways + rooms->doorway_count; way++)
        text_printf(&plan, " %d:%d=%d-%d", way->at.x, way->at.y, way->rooms[0], way->rooms[1]);
    ck_assert_str_eq(text_string(&plan), wanted);
    text_free(&plan);
    level_free(level);
}

#define TWO_ROOMS(a, b, c) \
    "###########\n"        \
    "#....#....#\n"        \
    "#...." a "....#\n"    \
    "#...." b "....#\n"    \
    "#...." c "....#\n"    \
    "#....#....#\n"        \
    "###########\n"

START_TEST(a_doorway_is_a_door_or_a_gap_one_or_two_tiles_wide)
{
    assert_plan(TWO_ROOMS("+", "#", "#"), "20 20 | 5:2=0-1");
    assert_plan(TWO_ROOMS("#", "%", "#"), "20 20 | 5:3=0-1");
    assert_plan(TWO_ROOMS("#", "#", "'"), "20 20 | 5:4=0-1");
    assert_plan(TWO_ROOMS("#", ".", "#"), "20 20 | 5:3=0-1");
    assert_plan(TWO_ROOMS(".", ".", "#"), "20 20 | 5:2=0-1");
    assert_plan(TWO_ROOMS(".", "#", "+"), "20 20 | 5:2=0-1 5:4=0-1");
    assert_plan(TWO_ROOMS(".", ".", "."), "43 |");
    assert_plan(TWO_ROOMS("#", "=", "#"), "20 20 |");
}
END_TEST

START_TEST(a_corridor_is_one_segment)
{
    assert_plan("################\n"
                "#...#######....#\n"
                "#...+...###....#\n"
                "#...###...+....#\n"
                "################\n",
                "9 12 6 | 4:2=0-2 10:3=1-2");
    assert_plan("##################\n"
                "#...##########...#\n"
                "#................#\n"
                "#...##########...#\n"
                "##################\n",
                "9 9 8 | 4:2=0-2 13:2=1-2");
}
END_TEST

START_TEST(pillars_and_crates_make_no_doorway)
{
    assert_plan("############\n"
                "#......&...#\n"
                "#.#.##.&...#\n"
                "#...##.....#\n"
                "#.#....&.#.#\n"
                "#......&...#\n"
                "############\n",
                "39 |");
}
END_TEST

START_TEST(a_lattice_of_64_small_rooms_gives_64)
{
    struct text map = {0};

    for (int32_t y = 0; y < 32; y++) {
        for (int32_t x = 0; x < 32; x++) {
            bool is_gap = (x % 4 == 0) != (y % 4 == 0) && (x + y) % 4 == 1 + (x / 4 + y / 4) % 3;
            text_add_char(&map, (x % 4 && y % 4) || (is_gap && x > 0 && y > 0) ? '.' : '#');
        }
        text_add_char(&map, '\n');
    }

    struct level *level = level_from(text_string(&map));
    ck_assert_int_eq(level->rooms.count, 64);
    ck_assert_int_eq(level->rooms.doorway_count, 2 * 7 * 8);
    level_free(level);
    text_free(&map);
}
END_TEST

static void check_tiles(const struct level *level)
{
    const struct rooms *rooms = &level->rooms;
    int32_t highest = -1;

    for (int32_t i = 0; i < (int32_t)grid_area(&level->grid); i++) {
        struct point p = grid_point(&level->grid, i);
        int32_t id = rooms_at(rooms, p);
        ASSERT_QUIETLY(id <= highest + 1 && (id < 0 || grid_walkable(&level->grid, p)),
                       "room %d is out of order or in a wall", id);
        highest = int_max(highest, id);
        for (enum dir dir = DIR_E; dir < DIR_COUNT && id >= 0; dir += 2) {
            int32_t beside = rooms_at(rooms, point_step(p, dir));
            ASSERT_QUIETLY(beside < 0 || beside == id, "two rooms touch at %d:%d", p.x, p.y);
        }
    }
    ck_assert_int_eq(highest + 1, rooms->count);
}

/* Whether following `next` leads from one room to another. */
static bool tour_visits(const struct rooms *rooms, int32_t from, int32_t to)
{
    for (int32_t i = 0; i < rooms->count && from != to; i++)
        from = rooms->rooms[from].next;
    return from == to;
}

static void check_graph(const struct rooms *rooms)
{
    int32_t ends = 0;

    for (int32_t id = 0; id < rooms->count; id++) {
        ASSERT_QUIETLY(rooms_at(rooms, rooms->rooms[id].centre) == id, "a centre is outside");
        for (int32_t nth = 0; nth < rooms->rooms[id].door_count; nth++, ends++) {
            const struct doorway *doorway = rooms_doorway(rooms, id, nth);
            int32_t beyond = doorway_beyond(doorway, id);
            ASSERT_QUIETLY(beyond != id && doorway_beyond(doorway, beyond) == id &&
                               rooms_at(rooms, doorway->at) < 0 && tour_visits(rooms, id, beyond),
                           "the doorway at %d:%d", doorway->at.x, doorway->at.y);
        }
    }
    ck_assert_int_eq(ends, 2 * rooms->doorway_count);
}

START_TEST(the_room_graph_is_sound_on_random_maps)
{
    for (uint32_t seed = 1; seed <= 100; seed++) {
        struct level *level = random_level(seed, varied_recipe(seed));
        check_tiles(level);
        check_graph(&level->rooms);
        level_free(level);
    }
}
END_TEST

SUITE(a_doorway_is_a_door_or_a_gap_one_or_two_tiles_wide, a_corridor_is_one_segment,
      pillars_and_crates_make_no_doorway, a_lattice_of_64_small_rooms_gives_64,
      the_room_graph_is_sound_on_random_maps)
