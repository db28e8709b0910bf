/* The keys of play, and what the screen says about them, through the real binary. */
#include "support/navigate.h"
#include "support/pty.h"
#include "support/sandbox.h"

static const char rooms[] = "name: Rooms\n"
                            "#############\n"
                            "#...#...#...#\n"
                            "#.@.'.$.%..>#\n"
                            "#...#...#...#\n"
                            "#############\n"
                            "[hints]\n2:2 Off you go.\n6:2 Press {paint} for 100%s {cover}.\n";

START_TEST(a_hint_pauses_once_and_names_the_players_key)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, rooms, "");

    pty_await(pty, "Off you go.");
    visit_press(pty, "\rlll", "Press [c] for 100%s {cover}.");
    pty_await(pty, "Hint (paused)");
    visit_press(pty, "\rp", "0 restart");
    visit_press(pty, "0", "Space wait");
    visit_press(pty, "lll", "Press [c]");
    ck_assert(!pty_shows(pty, "paused"));
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_hint_takes_the_key_that_it_names_and_no_other)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, rooms, "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rlll", "Hint (paused)");
    visit_press(pty, "tlc", "Painted to match");
    ck_assert(!pty_shows(pty, "paused") && pty_shows(pty, "Pebbles 2"));
    visit_quit(pty);
    pty = visit_map(&box, "brief: Press {throw}.\n#####\n#@.>#\n#####\n", "");
    pty_await(pty, "Press [t].");
    visit_press(pty, "t", "Pebbles 1");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(empty_pockets_say_so_and_a_win_can_be_raced)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, "######\n#>@S.#\n######\n[enemies]\nS1: post facing=e\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\re", "Those pockets are empty.");
    visit_press(pty, "h", "c race this run");
    visit_insist(pty, "c", "your last run");
    pty_free(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_note_and_a_hint_for_one_tile_pause_once_and_then_show_underfoot)
{
    struct sandbox box = sandbox_open();
    struct pty *pty =
        visit_map(&box,
                  "########\n#@.n..>#\n########\n"
                  "[things]\n3:1 text=\"Tom dozes.\"\n[hints]\nat 5:1 Mind the step.\n",
                  "");

    pty_await(pty, "Enter start");
    ck_assert(!pty_shows(pty, "Mind the step."));
    visit_press(pty, "\rll", "A note (paused)");
    pty_await(pty, "Tom dozes.");
    visit_press(pty, "\rll", "Hint (paused)");
    pty_await(pty, "Mind the step.");
    visit_press(pty, "\rhh", "Tom dozes.");
    ck_assert(!pty_shows(pty, "paused") && !pty_shows(pty, "Mind the step."));
    pty_type(pty, "h");
    pty_await_gone(pty, "Tom dozes.");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_hint_that_has_been_read_gives_way_to_a_chase)
{
    static const char map[] =
        "######################\n#>@.................S#\n######################\n"
        "[hints]\nat 3:1 Mind the step.\n";
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, map, "--omniscient");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rl", "Hint (paused)");
    visit_press(pty, "\r", "Space wait");
    pty_await(pty, "S!");
    pty_await_gone(pty, "Mind the step.");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_heist_is_briefed_and_a_knock_is_heard)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box,
                                "kit: pebbles=0 paint=off\n###########\n#!%>@.k.G.#\n###########\n"
                                "[things]\n1:1 name=\"the pearls\"\n2:1 lock=brass\n6:1 key=brass\n"
                                "[enemies]\nG1: post facing=e\n",
                                "");

    pty_await(pty, "Take the pearls ($$) and reach EX");
    pty_await(pty, "0 pebbles, no paint");
    visit_press(pty, "\rc", "You have no paint");
    visit_press(pty, "h", "Not without the prize.");
    visit_press(pty, "h", "Find the brass key.");
    visit_press(pty, "v ", "G?");
    visit_quit(pty);
    pty = visit_map(&box, rooms, "--rules 1");
    pty_await(pty, "by rules 1");
    visit_press(pty, "\rv", "These rules have no knocking.");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(where_a_pebble_would_land_shows_while_there_is_one)
{
    struct sandbox box = sandbox_open();
    struct pty *pty =
        visit_map(&box, "kit: pebbles=1\n##############\n#@..........>#\n##############\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\r", ".o");
    PTY_UNTIL(pty, pty_find(pty, ".o").x - pty_find(pty, "@>").x == 2 * 8);
    visit_press(pty, "txh", "@<");
    for (int32_t i = 0; i < 8; i++)
        pty_type(pty, " ");
    pty_await(pty, " 0:02/");
    pty_await_gone(pty, ".o");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(by_turns_one_key_slides_all_the_way_into_a_doorway)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, "#####\n#@###\n#.>.#\n#####\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rl", "GETAWAY");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(the_designer_pans_reads_coordinates_and_is_not_caught)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box,
                                "name: Long\n"
                                "##################################################\n"
                                "#@..S...........................................>#\n"
                                "##################################################\n"
                                "[enemies]\nS1: post facing=w\n",
                                "--designer");

    pty_await(pty, "Enter start");
    visit_press(pty, "\r", "1:1  Long");
    ck_assert(!pty_shows(pty, "EX#"));
    visit_press(pty, "mjrllllll", "49:2  Long");
    pty_await(pty, "EX#");
    visit_press(pty, "mf", "1:1  Long");
    for (int32_t i = 0; i < 4 * 10; i++)
        pty_type(pty, " ");
    pty_await(pty, " 0:10/");
    pty_await(pty, "Tension ||||||||||");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_refused_command_says_why)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, "#######\n#$>@~%.#\n#######\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\re", "No door or burning lamp");
    visit_press(pty, "ttt", "No pebbles left.");
    visit_press(pty, "lc", "will not take in water");
    visit_press(pty, "l", "Locked.");
    visit_press(pty, "hh", "Not without all the loot.");
    visit_press(pty, "x", "FACE WHICH WAY?");
    visit_press(pty, "k", "@^");
    visit_press(pty, "m", "Overview (paused)");
    pty_await(pty, "#$@~~%");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(empty_pockets_say_so_and_a_win_can_be_raced, a_hint_pauses_once_and_names_the_players_key,
          a_hint_takes_the_key_that_it_names_and_no_other,
          a_note_and_a_hint_for_one_tile_pause_once_and_then_show_underfoot,
          a_hint_that_has_been_read_gives_way_to_a_chase, a_heist_is_briefed_and_a_knock_is_heard,
          where_a_pebble_would_land_shows_while_there_is_one,
          by_turns_one_key_slides_all_the_way_into_a_doorway,
          the_designer_pans_reads_coordinates_and_is_not_caught, a_refused_command_says_why)
