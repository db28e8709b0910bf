
#include "app/play/controls.h"
#include "app/tick_timer.h"
#include "support/suite.h"
#include "support/test_screen.h"

static const char field[] = "##############################\n"
                            "#@...........................#\n"
                            "#............................#\n"
                            "#............................#\n"
                            "##############################\n";

/* A player at the keys, with a clock of its own. */
struct seat {
    struct test_screen *screen;
    struct controls controls;
    int64_t ms;
};

static const struct frame_player *player_of(const struct seat *seat)
{
    return &seat->screen->session.memory.frame->player;
}

static void give_next_command(struct seat *seat)
{
    struct session *session = &seat->screen->session;
    struct command command;

    while (controls_next(&seat->controls, &session->memory, session_can_step(session), &command))
        if (session_command(session, command) != VERDICT_DONE && verb_is_step(command.verb))
            controls_step_failed(&seat->controls);
}

static void pass(struct seat *seat, int32_t ms)
{
    while (ms-- > 0) {
        if (++seat->ms % TICK_MS == 0) {
            session_tick(&seat->screen->session);
            give_next_command(seat);
        }
    }
}

static void type(struct seat *seat, const char *keys)
{
    for (; *keys; keys++) {
        controls_press(&seat->controls, bindings_action(&standard_bindings, *keys), 1000 * seat->ms,
                       &seat->screen->session.memory);
        give_next_command(seat);
    }
}

/* Types the keys, waits ten seconds, and checks where the player is. */
static void expect_end(const char *map, const char *keys, struct point end)
{
    struct seat seat = {.screen = test_screen_new(map, 1)};

    type(&seat, keys);
    pass(&seat, 10000);
    ck_assert_msg(point_equal(player_of(&seat)->at, end), "'%s' ends at %d:%d", keys,
                  player_of(&seat)->at.x, player_of(&seat)->at.y);
    test_screen_free(seat.screen);
}

START_TEST(a_tap_steps_at_once_and_two_more_queue)
{
    struct seat seat = {.screen = test_screen_new(field, 1)};

    type(&seat, "l");
    ck_assert_int_eq(player_of(&seat)->at.x, 2);
    test_screen_free(seat.screen);
    expect_end(field, "L", (struct point){2, 1});
    expect_end(field, "lll", (struct point){4, 1});
    expect_end(field, "ljljl", (struct point){3, 2});
    expect_end(field, "lll ", (struct point){2, 1});
}
END_TEST

START_TEST(letting_go_of_a_held_key_overshoots_by_one_tile_at_most)
{
    for (int32_t trial = 0; trial < 200; trial++) {
        struct seat seat = {.screen = test_screen_new(field, 1)};
        struct random random = random_seeded((uint32_t)trial, STREAM_BOTS);
        int32_t repeats = random_between(&random, 1, 60);

        type(&seat, "l");
        pass(&seat, random_between(&random, 250, 660));
        for (int32_t i = 0; i < repeats; i++) {
            /* Every other trial is over a link that bunches the repeats. */
            pass(&seat, trial % 2 ? 33 : 100 * (i % 3 == 0));
            type(&seat, "l");
        }

        int32_t released_at = player_of(&seat)->at.x;
        pass(&seat, 2000);
        ASSERT_QUIETLY(player_of(&seat)->at.x <= released_at + 1 && released_at >= 3 + repeats / 10,
                       "trial %d let go at %d and ended at %d", trial, released_at,
                       player_of(&seat)->at.x);
        test_screen_free(seat.screen);
    }
}
END_TEST

START_TEST(action_keys_are_never_dropped)
{
    struct seat seat = {.screen = test_screen_new(field, 1)};
    const struct command_log *commands = &seat.screen->round->commands;
    int32_t turns = 0;

    type(&seat, "lllllt");
    ck_assert_int_eq(player_of(&seat)->pebbles, 1);
    type(&seat, "jl");
    for (int32_t i = 0; i < 40; i++)
        type(&seat, "xk");
    type(&seat, "jjc");
    pass(&seat, 3000);
    for (int32_t i = 0; i < commands->count; i++)
        turns += commands->entries[i].command.verb == VERB_FACE;
    ck_assert_int_eq(turns, 40);
    ck_assert_int_eq(commands->entries[commands->count - 1].command.verb, VERB_PAINT);
    test_screen_free(seat.screen);
}
END_TEST

START_TEST(a_latched_walk_stops_where_the_player_would)
{
    expect_end(field, "gl", (struct point){28, 1});
    expect_end(field, "rl", (struct point){28, 1});
    expect_end(field, "glc", (struct point){2, 1});
    expect_end(field, "glj", (struct point){2, 3});
    expect_end("###########\n#....#....#\n#@...'....#\n#....#....#\n###########\n", "gl",
               (struct point){5, 2});
    expect_end("###########\n#@........#\n#.........#\n####+######\n#.........#\n###########\n",
               "jgl", (struct point){4, 2});
    expect_end("###########\n#@....$..>#\n###########\n", "gl", (struct point){6, 1});
    expect_end("#####################\n#@..............*...#\n#####################\n", "gl",
               (struct point){9, 1});
    expect_end("light: dark\n################\n#@............S#\n################\n[enemies]\nS1: "
               "post facing=w\n",
               "gl", (struct point){9, 1});
}
END_TEST

START_TEST(a_turn_pressed_early_is_kept_for_its_opening)
{
    expect_end("########\n#@.....#\n####.###\n####.###\n####.###\n########\n", "glj",
               (struct point){4, 4});
}
END_TEST

START_TEST(a_step_into_a_wall_slides_into_the_opening_beside_it)
{
    static const char doorway[] = "#######\n#@#...#\n#.+...#\n#.#...#\n#.#...#\n#######\n";

    expect_end(doorway, "l", (struct point){2, 2});
    expect_end(doorway, "jjl", (struct point){2, 2});
    expect_end(doorway, "n", (struct point){2, 2});
    expect_end(doorway, "h", (struct point){1, 1});
    expect_end(doorway, "rl", (struct point){2, 2});
    expect_end("#####\n#@#.#\n#.#.#\n#...#\n#####\n", "l", (struct point){1, 1});
}
END_TEST

START_TEST(no_slide_guesses_goes_round_a_crate_or_leaves_cover)
{
    expect_end("#####\n#...#\n#@#.#\n#...#\n#####\n", "l", (struct point){1, 2});
    expect_end("#####\n#@&.#\n#...#\n#####\n", "l", (struct point){1, 1});
    expect_end("########\n#@######\n#.....S#\n########\n[enemies]\nS1: post facing=w\n", "l",
               (struct point){1, 1});
    expect_end("########\n#@######\n#.....S#\n########\n[enemies]\nS1: post facing=e\n", "l",
               (struct point){2, 2});
}
END_TEST

START_TEST(a_slide_that_bumps_into_a_watcher_is_over)
{
    expect_end("#####\n#@###\n#S..#\n#...#\n#####\n[enemies]\nS1: post facing=s\n", "l",
               (struct point){1, 1});
}
END_TEST

START_TEST(a_slide_finds_a_crawlway_and_a_latched_walk_stops_short_of_a_passage)
{
    expect_end("#####\n#@#.#\n#.^.#\n#####\n", "l", (struct point){2, 2});
    expect_end("light: dark\n#######\n#@..#.#\n#...?.#\n#######\n", "gl", (struct point){3, 1});
    expect_end("#####\n#..##\n#@?.#\n#####\n", "l", (struct point){2, 2});
    expect_end("########\n#@..H..#\n########\n", "gl", (struct point){3, 1});
    expect_end("########\n#@H....#\n########\n", "gl", (struct point){2, 1});
    expect_end("########\n#@^^^..#\n########\n", "gl", (struct point){6, 1});
}
END_TEST

START_TEST(only_walls_stop_a_hunted_player)
{
    struct seat seat = {
        .screen = test_screen_new(
            "##########################\n#W........@..$..'..$....>#\n##########################\n",
            1)};

    pass(&seat, 100);
    ck_assert(controls_is_hunted(&seat.screen->session.memory));
    type(&seat, "rl");
    pass(&seat, 2200);
    ck_assert_int_eq(player_of(&seat)->at.x, 24);
    test_screen_free(seat.screen);
}
END_TEST

START_TEST(the_flashlight_turns_to_a_near_ghost)
{
    struct seat seat = {.screen = test_screen_new("############\n#W.....@...#\n############\n", 1)};

    type(&seat, "f");
    ck_assert(player_of(&seat)->flashlight && player_of(&seat)->facing == DIR_W);
    type(&seat, "xlf");
    ck_assert(player_of(&seat)->flashlight && player_of(&seat)->facing == DIR_W);
    type(&seat, "f");
    ck_assert(!player_of(&seat)->flashlight);
    test_screen_free(seat.screen);
}
END_TEST

START_TEST(the_flashlight_goes_off_once_the_ghost_has_fled)
{
    struct seat seat = {.screen = test_screen_new("############\n#W.....@...#\n############\n", 1)};

    type(&seat, "f");
    pass(&seat, 100);
    type(&seat, "xlf");
    ck_assert(!player_of(&seat)->flashlight && player_of(&seat)->facing == DIR_E);
    test_screen_free(seat.screen);
}
END_TEST

START_TEST(the_tick_timer_never_catches_up_more_than_two_ticks)
{
    struct tick_timer timer = tick_timer_start(100, 0);

    ck_assert_int_eq(tick_timer_take(&timer, 49999), 0);
    ck_assert_int_eq(tick_timer_take(&timer, 60000), 1);
    ck_assert_int_eq(timer.next_us, 100000);
    ck_assert_int_eq(tick_timer_take(&timer, 9000000), 2);
    ck_assert_int_eq(timer.next_us, 9050000);
    ck_assert_int_eq(tick_timer_start(50, 0).next_us, 100000);
}
END_TEST

SUITE(a_slide_that_bumps_into_a_watcher_is_over, a_tap_steps_at_once_and_two_more_queue,
      letting_go_of_a_held_key_overshoots_by_one_tile_at_most, action_keys_are_never_dropped,
      a_latched_walk_stops_where_the_player_would, a_turn_pressed_early_is_kept_for_its_opening,
      a_step_into_a_wall_slides_into_the_opening_beside_it,
      no_slide_guesses_goes_round_a_crate_or_leaves_cover,
      a_slide_finds_a_crawlway_and_a_latched_walk_stops_short_of_a_passage,
      only_walls_stop_a_hunted_player, the_flashlight_turns_to_a_near_ghost,
      the_flashlight_goes_off_once_the_ghost_has_fled,
      the_tick_timer_never_catches_up_more_than_two_ticks)
