/* What a sound map means. */
#include <stdlib.h>
#include <string.h>

#include "import/load.h"
#include "mapfile/glyph.h"
#include "mapfile/map.h"
#include "support/levels.h"
#include "support/suite.h"

static void assert_grid(const char *map, const char *expected)
{
    struct level *level = level_from(map);
    char *glyphs = glyphs_of_level(level);
    struct text out = {0};

    glyphs_write(glyphs, &level->grid, &out);
    ck_assert_str_eq(text_string(&out), expected);
    text_free(&out);
    free(glyphs);
    level_free(level);
}

static void assert_point(struct point p, int32_t x, int32_t y)
{
    ck_assert_msg(p.x == x && p.y == y, "%d:%d is not %d:%d", p.x, p.y, x, y);
}

START_TEST(every_glyph_is_what_the_table_says)
{
    static const char map[] = "#.,_:~.+.'%=&\"\n@>$kbo*SGgW09.\n";
    static const enum tile tiles[] = {TILE_WALL,  TILE_FLOOR,  TILE_FLOOR, TILE_FLOOR,  TILE_FLOOR,
                                      TILE_FLOOR, TILE_FLOOR,  TILE_DOOR,  TILE_FLOOR,  TILE_ARCH,
                                      TILE_DOOR,  TILE_WINDOW, TILE_CRATE, TILE_FOLIAGE};
    static const enum surface surfaces[] = {SURFACE_STONE, SURFACE_GRASS, SURFACE_WOOD,
                                            SURFACE_CARPET, SURFACE_WATER};
    static const enum fixture_kind things[] = {FIXTURE_EXIT,    FIXTURE_LOOT,   FIXTURE_KEY,
                                               FIXTURE_BATTERY, FIXTURE_PEBBLE, FIXTURE_LAMP};
    struct level *level = level_from(map);

    for (size_t x = 0; x < COUNT_OF(tiles); x++)
        ck_assert_int_eq(level->grid.tiles[x], tiles[x]);
    for (size_t i = 0; i < COUNT_OF(surfaces); i++)
        ck_assert_int_eq(level->grid.surfaces[1 + i], surfaces[i]);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(things); i++)
        ck_assert(grid_has(&level->grid, (struct point){1 + i, 1}, things[i]));
    ck_assert(grid_has(&level->grid, (struct point){10, 0}, FIXTURE_LOCK));
    assert_point(level->start, 0, 1);
    level_free(level);
    assert_grid(map, map);
}
END_TEST

START_TEST(lines_boxes_and_blocks_are_walls)
{
    assert_grid("╔═╤█\n|@.▒\n╰--┘\n", "####\n#@.#\n####\n");
}
END_TEST

START_TEST(spaces_are_solid_outside_and_stone_inside)
{
    assert_grid("  ####\n###  #\n#@,  #\n### ##\n", "######\n######\n#@,###\n######\n");
    assert_grid("  ####\n###  #\n#@,  #\n######\n", "######\n###..#\n#@,..#\n######\n");
}
END_TEST

START_TEST(with_no_floor_glyphs_the_start_finds_the_floor)
{
    assert_grid("#####\n#@  #\n## ##\n", "#####\n#@..#\n##.##\n");
    assert_grid(" #####\n #@+ #\n #####\n", "######\n##@+.#\n######\n");
}
END_TEST

START_TEST(a_plus_is_a_door_only_between_open_tiles)
{
    assert_grid("+--+--+\n|@.+..|\n+-++--+\n|..|..|\n+--+--+\n",
                "#######\n#@.+..#\n##+####\n#..#..#\n#######\n");
    assert_grid("@.++..\n", "@.++..\n");
    assert_grid("@.+&.+=\n", "@.#&.#=\n");
}
END_TEST

START_TEST(a_thing_stands_on_the_commonest_surface_around_it)
{
    static const struct {
        const char *map;
        enum surface surface;
    } cases[] = {
        {"::_\n:@_\n,,.\n", SURFACE_CARPET}, {"::_\n#@_\n###\n", SURFACE_WOOD},
        {"~#,\n#@#\n###\n", SURFACE_GRASS},  {"\"\"_\n#@#\n###\n", SURFACE_GRASS},
        {"###\n#@#\n###\n", SURFACE_STONE},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct level *level = level_from(cases[i].map);
        ck_assert_int_eq(grid_surface(&level->grid, level->start), cases[i].surface);
        level_free(level);
    }
}
END_TEST

START_TEST(goal_and_light_are_inferred_unless_given)
{
    static const struct {
        const char *map;
        enum goal goal;
        int32_t seconds;
        bool daylight;
    } cases[] = {
        {"@.$>", GOAL_LOOT, 0, true},
        {"@.$*", GOAL_SURVIVE, 60, false},
        {"goal: escape\nlight: dark\n@.$>", GOAL_ESCAPE, 0, false},
        {"goal: survive 1:30\nlight: lit\n@*>", GOAL_SURVIVE, 90, true},
        {"GOAL = Survive 45 seconds\n@.", GOAL_SURVIVE, 45, true},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct level *level = level_from(cases[i].map);
        ck_assert_int_eq(level->goal, cases[i].goal);
        ck_assert_int_eq(level->survive_seconds, cases[i].seconds);
        ck_assert(level->grid.daylight == cases[i].daylight);
        ck_assert_int_eq(level->headstart_seconds, 0);
        level_free(level);
    }
}
END_TEST

START_TEST(settings_keep_their_text_wherever_they_stand)
{
    struct level *level = level_from("; name: not this\nname: A=B: c ; d\nbrief: One.\nformat: 1\n"
                                     "[map]\n@.>\nauthor = Zo\xeb\n[enemies]\nbrief: Two %s.\n"
                                     "par: 1:10\nheadstart: 5s\n");

    ck_assert_str_eq(level->name, "A=B: c ; d");
    ck_assert_str_eq(level->author, "Zoë");
    ck_assert_str_eq(level->brief, "One. Two %s.");
    ck_assert_int_eq(level->par_seconds, 70);
    ck_assert_int_eq(level->headstart_seconds, 5);
    ck_assert_int_eq(level->grid.height, 1);
    level_free(level);
}
END_TEST

START_TEST(an_empty_name_and_a_missing_par_have_defaults)
{
    struct level *level = level_from("name:\n@...$..>\n");

    ck_assert_str_eq(level->name, MAP_UNTITLED);
    ck_assert_int_eq(level->par_seconds, 20 + 4 + 3);
    level_free(level);
}
END_TEST

START_TEST(rows_that_spell_words_are_still_rows)
{
    assert_grid("book:,,\n@.goo.>\n", "book:,,\n@.goo.>\n");
    assert_grid("~~~\n~@~\n~~~\n", "~~~\n~@~\n~~~\n");
    assert_grid("~~~\n~@.>\n", "~~~#\n~@.>\n");
}
END_TEST

START_TEST(enemies_are_named_in_reading_order_and_take_orders)
{
    struct level *level = level_from("@#g.S.G1\n.#W.G2.1\n[enemies]\n"
                                     "g2 = ROUTE=2, 1, 3:0 ammo=5\nG@4:1: post, facing=North-West\n"
                                     "S1: facing=ssw\nS1 route = 1\n");
    const struct orders *enemies = level->enemies;
    static const char *const names[] = {"G1", "S1", "G2", "W1", "G3"};

    ck_assert_int_eq(level->enemy_count, 5);
    for (size_t id = 0; id < COUNT_OF(names); id++)
        ck_assert_str_eq(enemies[id].name, names[id]);
    ck_assert(!enemies[0].armed && enemies[2].armed && enemies[4].post);
    ck_assert_int_eq(enemies[2].ammo, 5);
    ck_assert_int_eq(enemies[2].waypoint_count, 3);
    assert_point(enemies[2].waypoints[0], 5, 1);
    assert_point(enemies[2].waypoints[1], 7, 0);
    assert_point(enemies[2].waypoints[2], 3, 0);
    ck_assert_int_eq(enemies[4].facing, dir_notch(DIR_NW));
    ck_assert_int_eq(enemies[1].facing, 5);
    ck_assert_int_eq(enemies[1].waypoint_count, 1);
    level_free(level);
}
END_TEST

START_TEST(without_orders_a_guard_keeps_to_its_room_and_a_seeker_roams)
{
    struct level *level = level_from("2...1#....\n....G+.S.3\n@...>#....\n");
    const struct orders *guard = &level->enemies[0];

    ck_assert_int_eq(guard->facing, dir_notch(DIR_W));
    ck_assert_int_eq(guard->waypoint_count, 2);
    assert_point(guard->waypoints[0], 4, 0);
    assert_point(guard->waypoints[1], 0, 0);
    ck_assert_int_eq(level->enemies[1].waypoint_count, 3);
    level_free(level);
}
END_TEST

START_TEST(hints_have_a_tile_and_text)
{
    struct level *level = level_from("@..>\n[Hints]\n1:0 Press {paint}; wait.\n2:0:  \033[2J\n");

    ck_assert_int_eq(level->hint_count, 2);
    assert_point(level->hints[1].at, 2, 0);
    ck_assert_str_eq(level->hints[0].text, "Press {paint}; wait.");
    ck_assert_str_eq(level->hints[1].text, "^[[2J");
    level_free(level);
}
END_TEST

START_TEST(a_map_to_inspect_needs_no_start_or_exit)
{
    struct report report;

    report_init(&report, "m");

    struct level *level = load_map(span_of("goal: loot\n#..#\n"), MAP_TO_INSPECT, &report);
    ck_assert_ptr_nonnull(level);
    ck_assert_int_eq(report.kept, 0);
    level_free(level);
    report_free(&report);
}
END_TEST

SUITE(every_glyph_is_what_the_table_says, lines_boxes_and_blocks_are_walls,
      spaces_are_solid_outside_and_stone_inside, with_no_floor_glyphs_the_start_finds_the_floor,
      a_plus_is_a_door_only_between_open_tiles, a_thing_stands_on_the_commonest_surface_around_it,
      goal_and_light_are_inferred_unless_given, settings_keep_their_text_wherever_they_stand,
      an_empty_name_and_a_missing_par_have_defaults, rows_that_spell_words_are_still_rows,
      enemies_are_named_in_reading_order_and_take_orders,
      without_orders_a_guard_keeps_to_its_room_and_a_seeker_roams, hints_have_a_tile_and_text,
      a_map_to_inspect_needs_no_start_or_exit)
