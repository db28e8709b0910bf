#include <stdlib.h>
#include <string.h>

#include "sense/sight.h"
#include "support/levels.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "support/test_screen.h"
#include "view/ground.h"

#define AT(x, y) ((struct point){(x), (y)})

static struct test_screen *drawn(const char *map, const char *script)
{
    struct test_screen *screen = test_screen_new(map, 1);

    test_screen_act(screen, script);
    test_screen_draw(screen);
    return screen;
}

static void expect(struct test_screen *screen, struct point tile, const char *glyphs)
{
    ck_assert_msg(test_screen_shows(screen, tile, glyphs), "no '%s' at %d:%d in\n%s", glyphs,
                  tile.x, tile.y, test_screen_text(screen));
}

START_TEST(each_tile_has_its_own_two_characters)
{
    static const char *const row[] = {
        "##", ". ", ", ", "_ ", ": ", "~ ", "\"\"", "==", "&&", "$ ", "k ", "b ", "o ", "EX", "##"};
    struct test_screen *screen = drawn("light: lit\n"
                                       "###############\n"
                                       "#.,_:~\"=&$kbo>#\n"
                                       "#.............#\n"
                                       "#.............#\n"
                                       "#......@......#\n"
                                       "###+###'###%###\n"
                                       "#.............#\n"
                                       "###############\n",
                                       "");

    for (int32_t x = 0; x < (int32_t)COUNT_OF(row); x++)
        expect(screen, AT(x, 1), row[x]);
    expect(screen, AT(7, 5), ". ");
    test_screen_act(screen, "move w 4");
    test_screen_draw(screen);
    expect(screen, AT(3, 5), "[]");
    test_screen_act(screen, "move e 8");
    test_screen_draw(screen);
    expect(screen, AT(11, 5), "%%");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_player_shows_the_nearest_of_four_facings)
{
    static const char *const wanted[DIR_COUNT] = {"@>", "@>", "@v", "@<", "@<", "@<", "@^", "@>"};
    struct test_screen *screen = drawn("###\n#@#\n###\n", "");

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        session_command(&screen->session, (struct command){VERB_FACE, dir});
        test_screen_draw(screen);
        expect(screen, AT(1, 1), wanted[dir]);
    }
    test_screen_free(screen);
}
END_TEST

START_TEST(no_two_states_of_a_kind_look_alike)
{
    for (enum enemy_kind kind = ENEMY_SEEKER; kind < ENEMY_KIND_COUNT; kind++) {
        for (int32_t facing = 0; facing < NOTCH_COUNT; facing++) {
            char used[STATE_COUNT + 1] = "";
            for (enum enemy_state state = STATE_PATROL; state < STATE_COUNT; state++) {
                struct frame_enemy enemy = {.state = state, .facing = facing, .armed = true};
                struct look look = look_of_enemy(kind, &enemy);
                if (!enemy_kind_has_state(kind, state))
                    continue;
                ck_assert_int_eq(look.left, "SGW"[kind]);
                ck_assert_int_gt(look.right, ' ');
                ck_assert_ptr_null(strchr(used, look.right));
                used[strlen(used)] = look.right;
            }
        }
    }
}
END_TEST

static const char dark_hall[] = "light: dark\n"
                                "#########################\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#@.....................>#\n"
                                "#.......................#\n"
                                "#.......................#\n"
                                "#########################\n";

static struct ground_style style_at(struct test_screen *screen, struct point tile)
{
    return ground_of_paper(test_screen_cells(screen, tile)->paper);
}

START_TEST(the_plan_is_known_and_dimmer_out_of_sight)
{
    struct test_screen *screen = drawn(dark_hall, "");

    expect(screen, AT(18, 2), ". ");
    expect(screen, AT(24, 2), "##");
    ck_assert(style_at(screen, AT(2, 3)).in_sight && !style_at(screen, AT(18, 2)).in_sight);
    test_screen_act(screen, "move e 17\nwait 1");
    test_screen_draw(screen);
    ck_assert(!style_at(screen, AT(2, 3)).in_sight && style_at(screen, AT(18, 2)).in_sight);
    test_screen_free(screen);
}
END_TEST

START_TEST(thick_walls_are_solid_and_the_outside_is_blank)
{
    struct test_screen *screen = drawn(
        "##########\n#@......##\n#.#####.##\n#.#####.##\n#.#####.##\n#......>##\n##########\n", "");

    expect(screen, AT(4, 3), "##");
    expect(screen, AT(8, 3), "##");
    expect(screen, AT(9, 3), "  ");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_beam_is_characters_that_thin_with_distance)
{
    struct test_screen *screen = drawn(dark_hall, "face e\nlight on");

    expect(screen, AT(2, 3), ".x");
    expect(screen, AT(3, 1), ".x");
    expect(screen, AT(6, 3), ".+");
    expect(screen, AT(9, 3), ".-");
    expect(screen, AT(2, 1), ". ");
    ck_assert(!test_screen_shows(screen, AT(10, 3), ".-"));
    test_screen_act(screen, "light off");
    test_screen_draw(screen);
    expect(screen, AT(2, 3), ". ");
    test_screen_free(screen);
}
END_TEST

START_TEST(lamplight_shows_with_no_colour)
{
    struct test_screen *screen = drawn("##############\n#*@.........>#\n##############\n", "");

    screen->colors = COLORS_NONE;
    test_screen_draw(screen);
    expect(screen, AT(1, 1), "* ");
    expect(screen, AT(4, 1), "..");
    test_screen_act(screen, "use");
    test_screen_draw(screen);
    expect(screen, AT(1, 1), "i ");
    expect(screen, AT(4, 1), ". ");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_cone_leaves_the_surface_and_stops_at_cover)
{
    struct test_screen *screen = drawn("############\n"
                                       "#.......@..#\n"
                                       "#..S..&...>#\n"
                                       "#..........#\n"
                                       "############\n"
                                       "[enemies]\nS1: post facing=e\n",
                                       "wait 0.05");

    expect(screen, AT(3, 2), "S>");
    expect(screen, AT(5, 2), "./");
    expect(screen, AT(2, 1), ". ");
    expect(screen, AT(7, 2), ". ");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_watcher_beyond_the_edge_gets_a_marker)
{
    struct text map = {0};

    text_add(&map, "[map]\n#####\n#.S.#\n");
    for (int32_t y = 2; y < 40; y++)
        text_add(&map, y == 22 ? "#.@.#\n" : "#...#\n");
    text_add(&map, "#.>.#\n#####\n[enemies]\nS1: post facing=s\n");

    struct test_screen *screen = drawn(map.data, "wait 0.05");
    ck_assert(screen->session.memory.frame->enemies[0].in_view);
    expect(screen, AT(2, screen->camera.origin.y), "^S");
    expect(screen, AT(2, screen->camera.origin.y + screen->camera.height - 1), "vE");
    test_screen_free(screen);
    text_free(&map);
}
END_TEST

static const char two_corridors[] = "###########\n"
                                    "#..@.....>#\n"
                                    "#########+#\n"
                                    "#1.G.....2#\n"
                                    "###########\n";

START_TEST(a_guard_is_heard_through_a_wall)
{
    struct test_screen *screen = drawn(two_corridors, "wait 0.3");

    expect(screen, screen->session.memory.frame->enemies[0].at, "(G");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_x_ray_shows_minds_and_routes)
{
    struct test_screen *screen = drawn(two_corridors, "wait 0.3");

    ck_assert_ptr_null(strstr(test_screen_text(screen), "G1 idle"));
    screen->x_ray = true;
    ASSERT_SHOWN(test_screen_draw(screen), "G1 idle 0%");
    ASSERT_SHOWN(test_screen_text(screen), "><");
    ASSERT_SHOWN(test_screen_text(screen), "g2");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_noise_shows_its_reach_briefly)
{
    struct test_screen *screen =
        drawn("###############\n#_____@______>#\n###############\n", "move e");

    expect(screen, AT(10, 1), "_)");
    expect(screen, AT(4, 1), "_(");
    expect(screen, AT(11, 1), "_ ");
    test_screen_act(screen, "wait 1");
    test_screen_draw(screen);
    expect(screen, AT(10, 1), "_ ");
    test_screen_free(screen);
}
END_TEST

START_TEST(an_aim_is_a_line_and_a_lost_trail_leaves_a_guess)
{
    struct test_screen *screen = drawn("###########\n"
                                       "#@......G>#\n"
                                       "#.#########\n"
                                       "#.#\n"
                                       "###\n"
                                       "[enemies]\nG1: post facing=w\n",
                                       "light on");
    const struct frame_enemy *guard = &screen->session.memory.frame->enemies[0];

    while (!guard->striking)
        session_tick(&screen->session);
    test_screen_draw(screen);
    expect(screen, guard->at, "G=");
    for (int32_t x = 2; x < guard->at.x; x++)
        expect(screen, AT(x, 1), "--");
    test_screen_act(screen, "move s");
    test_screen_draw(screen);
    expect(screen, AT(1, 1), "??");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_walkers_marker_fades_and_a_sentrys_stays)
{
    struct test_screen *screen = drawn("light: dark\n"
                                       "##################################\n"
                                       "#@...........S.......G1.........2#\n"
                                       "#.################################\n"
                                       "#>#\n"
                                       "###\n"
                                       "[enemies]\nS1: post facing=e\n",
                                       "move s\nwait 0.5");
    struct point walker = screen->session.memory.sightings[1].at;

    expect(screen, AT(13, 1), "{S");
    expect(screen, walker, "{G");
    ck_assert_int_eq(test_screen_cells(screen, walker)->ink, INK_GUARD);
    test_screen_act(screen, "wait 5");
    test_screen_draw(screen);
    ck_assert_int_eq(test_screen_cells(screen, walker)->ink, INK_MEMORY);
    test_screen_act(screen, "wait 30");
    test_screen_draw(screen);
    expect(screen, AT(13, 1), "{S");
    expect(screen, AT(15, 1), ".'");
    ck_assert_ptr_null(strstr(test_screen_text(screen), "{G"));
    test_screen_free(screen);
}
END_TEST

START_TEST(with_no_colour_light_shows_on_foliage_and_under_a_cone)
{
    struct test_screen *screen = drawn("##########\n#\"*@.S..>#\n##########\n"
                                       "[enemies]\nS1: post facing=e\n",
                                       "wait 0.05");

    screen->colors = COLORS_NONE;
    test_screen_draw(screen);
    expect(screen, AT(1, 1), "\"\"");
    expect(screen, AT(6, 1), "./");
    test_screen_act(screen, "use");
    test_screen_draw(screen);
    expect(screen, AT(1, 1), "\" ");
    expect(screen, AT(6, 1), ".'");
    scene_put(&screen->canvas, (struct scene[]){test_screen_scene(screen)}, AT(6, 1),
              look_of_last_seen(ENEMY_SEEKER, false));
    expect(screen, AT(6, 1), "{'");
    test_screen_free(screen);
}
END_TEST

START_TEST(with_no_colour_a_chase_is_uncluttered_and_the_culprit_goes_by_name)
{
    struct test_screen *screen = drawn("################\n#>____@_______S#\n################\n"
                                       "[enemies]\nS1: name=Maud post facing=w\n",
                                       "light on");

    screen->colors = COLORS_NONE;
    while (!round_memory_is_chase(&screen->session.memory))
        session_tick(&screen->session);
    test_screen_act(screen, "light off\nrun w");
    test_screen_draw(screen);
    for (int32_t x = 2; x < 5; x++)
        expect(screen, AT(x, 1), "_/");
    for (int32_t slot = 0; slot < REMEMBERED_NOISES; slot++)
        ck_assert_int_eq(ground_noise_phase((struct scene[]){test_screen_scene(screen)}, slot), -1);
    scene_draw_label(&screen->canvas, (struct scene[]){test_screen_scene(screen)}, 0);
    ASSERT_SHOWN(test_screen_text(screen), "Maud, chasing, 100%");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_label_keeps_clear_of_other_bodies)
{
    struct test_screen *screen =
        drawn("##############\n"
              "#............#\n"
              "#...G........#\n"
              "#.S..........#\n"
              "#....@......>#\n"
              "##############\n"
              "[enemies]\nS1: name=Maud post facing=w\nG1: post facing=n\n",
              "");
    struct scene scene = test_screen_scene(screen);

    scene.marked = 1;
    scene_draw_bodies(&screen->canvas, &scene);
    ASSERT_SHOWN(test_screen_text(screen), "v Maud, calm, 0%");
    expect(screen, AT(2, 1), "v ");
    test_screen_free(screen);
}
END_TEST

START_TEST(at_the_screens_edge_a_label_still_points_at_its_body)
{
    static const char *const names[] = {"Maud", "Maude"};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *map = string_printf("########################################\n"
                                  "#......................................#\n"
                                  "#>@..................................S.#\n"
                                  "########################################\n"
                                  "[enemies]\nS1: name=%s post facing=e\n",
                                  names[i]);
        struct test_screen *screen = drawn(map, "");
        struct scene scene = test_screen_scene(screen);

        scene_draw_label(&screen->canvas, &scene, 0);
        ASSERT_SHOWN(test_screen_text(screen), names[i]);
        expect(screen, AT(37, 1), " v");
        test_screen_free(screen);
        free(map);
    }
}
END_TEST

START_TEST(a_pebbles_landing_shows_before_the_throw)
{
    struct test_screen *screen = drawn(dark_hall, "face e");

    screen->throw_range = rules_newest()->player.throw_range;
    test_screen_draw(screen);
    test_screen_act(screen, "throw");
    ck_assert_int_eq(screen->session.memory.noises[1].event.detail, NOISE_PEBBLE);
    expect(screen, screen->session.memory.noises[1].event.at, ".o");
    test_screen_free(screen);
}
END_TEST

START_TEST(a_noise_spreads_only_with_motion_on)
{
    struct test_screen *screen = drawn(dark_hall, "face e\nthrow");

    expect(screen, AT(16, 3), ".)");
    screen->motion = true;
    test_screen_draw(screen);
    expect(screen, AT(16, 3), ". ");
    expect(screen, AT(11, 3), ".)");
    test_screen_act(screen, "wait 0.3");
    test_screen_draw(screen);
    expect(screen, AT(16, 3), ".)");
    test_screen_free(screen);
}
END_TEST

START_TEST(the_camera_holds_still_and_then_jumps)
{
    struct level *level = random_level(1, (struct map_recipe){120, 12, 0, 0, 0, 0, NULL});
    struct camera camera = {0};
    int32_t jumps = 0;

    camera_follow(&camera, &level->grid, AT(0, 5), 80, 24);
    ck_assert_int_eq(camera.width, 40);
    ck_assert_int_eq(camera.height, 20);
    for (int32_t x = 0; x < 120; x++) {
        int32_t before = camera.origin.x;
        camera_follow(&camera, &level->grid, AT(x, 5), 80, 24);
        jumps += camera.origin.x != before;
        ck_assert(camera_shows(&camera, AT(int_min(x + 7, 119), 5)));
    }
    ck_assert_int_eq(jumps, 7);
    camera_follow(&camera, &level->grid, AT(119, 5), 300, 100);
    ck_assert(camera_shows(&camera, AT(0, 0)));
    level_free(level);
}
END_TEST

SUITE(with_no_colour_light_shows_on_foliage_and_under_a_cone,
      with_no_colour_a_chase_is_uncluttered_and_the_culprit_goes_by_name,
      each_tile_has_its_own_two_characters, the_player_shows_the_nearest_of_four_facings,
      no_two_states_of_a_kind_look_alike, the_plan_is_known_and_dimmer_out_of_sight,
      thick_walls_are_solid_and_the_outside_is_blank, a_walkers_marker_fades_and_a_sentrys_stays,
      a_label_keeps_clear_of_other_bodies, at_the_screens_edge_a_label_still_points_at_its_body,
      a_pebbles_landing_shows_before_the_throw, a_noise_spreads_only_with_motion_on,
      the_beam_is_characters_that_thin_with_distance, lamplight_shows_with_no_colour,
      a_cone_leaves_the_surface_and_stops_at_cover, a_watcher_beyond_the_edge_gets_a_marker,
      a_guard_is_heard_through_a_wall, the_x_ray_shows_minds_and_routes,
      a_noise_shows_its_reach_briefly, an_aim_is_a_line_and_a_lost_trail_leaves_a_guess,
      the_camera_holds_still_and_then_jumps)
