#include <stdlib.h>
#include <string.h>

#include "sense/sight.h"
#include "support/chance.h"
#include "support/levels.h"
#include "support/picture.h"
#include "support/suite.h"

#define AT(x, y) ((struct point){(x), (y)})

static struct picture *drawn(const char *map, const char *script)
{
    struct picture *picture = picture_new(map, 1);

    picture_act(picture, script);
    picture_draw(picture);
    return picture;
}

static void expect(struct picture *picture, struct point tile, const char *glyphs)
{
    ck_assert_msg(picture_shows(picture, tile, glyphs), "no '%s' at %d:%d in\n%s", glyphs, tile.x,
                  tile.y, picture_text(picture));
}

START_TEST(each_tile_has_its_own_two_characters)
{
    static const char *const row[] = {
        "##", ". ", ", ", "_ ", ": ", "~ ", "\"\"", "==", "&&", "$ ", "k ", "b ", "o ", "EX", "##"};
    struct picture *picture = drawn("light: lit\n"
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
        expect(picture, AT(x, 1), row[x]);
    expect(picture, AT(7, 5), ". ");
    picture_act(picture, "move w 4");
    picture_draw(picture);
    expect(picture, AT(3, 5), "[]");
    picture_act(picture, "move e 8");
    picture_draw(picture);
    expect(picture, AT(11, 5), "%%");
    picture_free(picture);
}
END_TEST

START_TEST(the_player_shows_eight_facings)
{
    static const char *const wanted[DIR_COUNT] = {"@>", "@J", "@v", "@L", "@<", "@F", "@^", "@7"};
    struct picture *picture = drawn("###\n#@#\n###\n", "");

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        bout_command(&picture->bout, (struct command){VERB_FACE, dir});
        picture_draw(picture);
        expect(picture, AT(1, 1), wanted[dir]);
    }
    picture_free(picture);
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

START_TEST(dark_tiles_are_unknown_then_seen_then_remembered)
{
    struct picture *picture = drawn(dark_hall, "");
    struct point cell = camera_cell(&picture->camera, AT(2, 3));
    const struct cell *near = &picture->canvas.cells[cell.y * 80 + cell.x];

    ck_assert_int_eq(near->ink, INK_STONE);
    expect(picture, AT(18, 2), "  ");
    expect(picture, AT(23, 3), "EX");
    picture_act(picture, "move e 17\nwait 1");
    picture_draw(picture);
    expect(picture, AT(18, 2), ". ");
    expect(picture, AT(2, 3), "  ");
    expect(picture, AT(3, 3), ". ");
    ck_assert_int_eq(picture->canvas.cells[cell.y * 80 + cell.x + 2].ink, INK_MEMORY);
    picture_free(picture);
}
END_TEST

START_TEST(the_beam_is_characters_that_thin_with_distance)
{
    struct picture *picture = drawn(dark_hall, "face e\nlight on");

    expect(picture, AT(2, 3), "xx");
    expect(picture, AT(3, 1), "xx");
    expect(picture, AT(6, 3), "++");
    expect(picture, AT(9, 3), " +");
    expect(picture, AT(2, 1), ". ");
    ck_assert(!picture_shows(picture, AT(10, 3), " +"));
    picture_act(picture, "light off");
    picture_draw(picture);
    expect(picture, AT(2, 3), ". ");
    picture_free(picture);
}
END_TEST

START_TEST(lamplight_shows_with_no_colour)
{
    struct picture *picture = drawn("##############\n#*@.........>#\n##############\n", "");

    expect(picture, AT(1, 1), "* ");
    expect(picture, AT(4, 1), "..");
    picture_act(picture, "use");
    picture_draw(picture);
    expect(picture, AT(1, 1), "i ");
    expect(picture, AT(4, 1), ". ");
    picture_free(picture);
}
END_TEST

static bool is_drawn_watched(const struct picture *picture, struct point tile)
{
    struct point cell = camera_cell(&picture->camera, tile);
    uint8_t paper = picture->canvas.cells[cell.y * picture->canvas.width + cell.x].paper;

    return paper == PAPER_GAZE || paper == PAPER_ALARM;
}

/* The ground under the player is drawn as watched exactly when the rules have them in view. */
START_TEST(the_drawn_cone_is_the_one_that_detects)
{
    int32_t watched_ticks = 0;

    for (uint32_t seed = 1; seed <= 12; seed++) {
        char *map = random_map(seed, (struct map_recipe){36, 18, 2, 3, 0, 5, NULL});
        struct picture *picture = drawn(map, "");
        struct round *round = picture->bout.round;
        struct monkey monkey = monkey_seeded(seed);
        struct scene scene = {
            &picture->bout.story, &picture->camera, &picture->noise, COLORS_256, false, -1};

        while (!round_is_over(round) && round->world->tick < 300) {
            bool in_view = false;
            monkey_tick(&monkey, round);
            story_tell(&picture->bout.story, round->frame);
            canvas_reset(&picture->canvas, 80, 24);
            scene_draw_ground(&picture->canvas, &scene);
            for (int32_t id = 0; id < round->frame->enemy_count; id++)
                in_view |= round->frame->enemies[id].in_view;
            ASSERT_QUIETLY(is_drawn_watched(picture, round->frame->player.at) == in_view,
                           "seed %u, tick %d", seed, round->world->tick);
            watched_ticks += in_view;
        }
        picture_free(picture);
        free(map);
    }
    ck_assert_int_gt(watched_ticks, 100);
}
END_TEST

START_TEST(a_cone_replaces_the_floor_and_stops_at_cover)
{
    struct picture *picture = drawn("############\n"
                                    "#.......@..#\n"
                                    "#..S..&...>#\n"
                                    "#..........#\n"
                                    "############\n"
                                    "[enemies]\nS1: post facing=e\n",
                                    "wait 0.05");

    expect(picture, AT(3, 2), "S>");
    expect(picture, AT(5, 2), " /");
    expect(picture, AT(2, 1), ". ");
    expect(picture, AT(7, 2), ". ");
    picture_free(picture);
}
END_TEST

START_TEST(a_watcher_beyond_the_edge_gets_a_marker)
{
    struct text map = {0};

    text_add(&map, "[map]\n#####\n#.S.#\n");
    for (int32_t y = 2; y < 40; y++)
        text_add(&map, y == 22 ? "#.@.#\n" : "#...#\n");
    text_add(&map, "#.>.#\n#####\n[enemies]\nS1: post facing=s\n");

    struct picture *picture = drawn(map.data, "wait 0.05");
    ck_assert(picture->bout.story.frame->enemies[0].in_view);
    expect(picture, AT(2, picture->camera.origin.y), "^S");
    expect(picture, AT(2, picture->camera.origin.y + picture->camera.height - 1), "vE");
    picture_free(picture);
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
    struct picture *picture = drawn(two_corridors, "wait 0.3");

    expect(picture, picture->bout.story.frame->enemies[0].at, "(G");
    picture_free(picture);
}
END_TEST

START_TEST(the_x_ray_shows_minds_and_routes)
{
    struct picture *picture = drawn(two_corridors, "wait 0.3");

    ck_assert_ptr_null(strstr(picture_text(picture), "G1 idle"));
    picture->x_ray = true;
    ASSERT_SHOWN(picture_draw(picture), "G1 idle 0%");
    ASSERT_SHOWN(picture_text(picture), "><");
    ASSERT_SHOWN(picture_text(picture), "g2");
    picture_free(picture);
}
END_TEST

START_TEST(a_noise_shows_its_reach_briefly)
{
    struct picture *picture =
        drawn("###############\n#_____@______>#\n###############\n", "move e");

    expect(picture, AT(10, 1), "_)");
    expect(picture, AT(4, 1), "_(");
    expect(picture, AT(11, 1), "_ ");
    picture_act(picture, "wait 1");
    picture_draw(picture);
    expect(picture, AT(10, 1), "_ ");
    picture_free(picture);
}
END_TEST

START_TEST(an_aim_is_a_line_and_a_lost_trail_leaves_a_guess)
{
    struct picture *picture = drawn("###########\n"
                                    "#@......G>#\n"
                                    "#.#########\n"
                                    "#.#\n"
                                    "###\n"
                                    "[enemies]\nG1: post facing=w\n",
                                    "light on");
    const struct frame_enemy *guard = &picture->bout.story.frame->enemies[0];

    while (!guard->striking)
        bout_tick(&picture->bout);
    picture_draw(picture);
    expect(picture, guard->at, "G=");
    for (int32_t x = 2; x < guard->at.x; x++)
        expect(picture, AT(x, 1), "--");
    picture_act(picture, "move s");
    picture_draw(picture);
    expect(picture, AT(1, 1), "??");
    picture_free(picture);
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

SUITE(each_tile_has_its_own_two_characters, the_player_shows_eight_facings,
      no_two_states_of_a_kind_look_alike, dark_tiles_are_unknown_then_seen_then_remembered,
      the_beam_is_characters_that_thin_with_distance, lamplight_shows_with_no_colour,
      the_drawn_cone_is_the_one_that_detects, a_cone_replaces_the_floor_and_stops_at_cover,
      a_watcher_beyond_the_edge_gets_a_marker, a_guard_is_heard_through_a_wall,
      the_x_ray_shows_minds_and_routes, a_noise_shows_its_reach_briefly,
      an_aim_is_a_line_and_a_lost_trail_leaves_a_guess, the_camera_holds_still_and_then_jumps)
