/* A round from briefing to debrief, through the real binary. */
#include <signal.h>
#include <string.h>

#include "support/navigate.h"
#include "support/pty.h"
#include "support/sandbox.h"

static const char trap[] = "name: Trap\n"
                           "############\n"
                           "#@.......S>#\n"
                           "############\n"
                           "[enemies]\nS1: post facing=w\n";

static const char rooms[] = "name: Rooms\n"
                            "#############\n"
                            "#...#...#...#\n"
                            "#.@.'.$.%..>#\n"
                            "#...#...#...#\n"
                            "#############\n"
                            "[hints]\n2:2 Off you go.\n6:2 Press {paint} for 100%s {cover}.\n";

static struct pty *start(const struct sandbox *box, const char *map, const char *flags)
{
    sandbox_write(box, "test.map", map);
    return pty_run("./footpad %s/test.map --clock turns %s", box->path, flags);
}

START_TEST(a_loss_is_shown_again_explained_and_can_be_rewound)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, trap, "--seed 7");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rf", "seen: beam");
    visit_insist(pty, "lh", "The last five seconds");
    pty_await(pty, "v S1 ");
    visit_press(pty, " ", "You were seen");
    pty_await(pty, "normal, seed 7");
    visit_press(pty, "z", "no longer scored");
    pty_await(pty, "Tension ..........");
    visit_press(pty, "\rf", "seen: beam");
    visit_insist(pty, "lh", "The last five seconds");
    visit_press(pty, "\r", "Space wait");
    pty_await(pty, " 0:00/");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_hint_pauses_once_and_names_the_players_key)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, rooms, "");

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
    struct pty *pty = start(&box, rooms, "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rlll", "Hint (paused)");
    visit_press(pty, "tlc", "Painted to match");
    ck_assert(!pty_shows(pty, "paused") && pty_shows(pty, "Pebbles 2"));
    visit_quit(pty);
    pty = start(&box, "brief: Press {throw}.\n#####\n#@.>#\n#####\n", "");
    pty_await(pty, "Press [t].");
    visit_press(pty, "t", "Pebbles 1");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_note_and_a_hint_for_one_tile_pause_once_and_then_show_underfoot)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box,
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

START_TEST(a_heist_is_briefed_and_a_knock_is_heard)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box,
                            "kit: pebbles=0 paint=off\n###########\n#!%>@.k.G.#\n###########\n"
                            "[things]\n1:1 name=\"the pearls\"\n2:1 lock=brass\n6:1 key=brass\n"
                            "[enemies]\nG1: post facing=e\n",
                            "");

    pty_await(pty, "Take the pearls (!) and reach EX");
    pty_await(pty, "0 pebbles, no paint");
    visit_press(pty, "\rc", "You have no paint");
    visit_press(pty, "h", "Not without the prize.");
    visit_press(pty, "h", "Find the brass key.");
    visit_press(pty, "v ", "G?");
    visit_quit(pty);
    pty = start(&box, rooms, "--rules 1");
    pty_await(pty, "by rules 1");
    visit_press(pty, "\rv", "These rules have no knocking.");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(where_a_pebble_would_land_shows_while_there_is_one)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, "kit: pebbles=1\n##############\n#@..........>#\n##############\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\r", "()");
    PTY_UNTIL(pty, pty_find(pty, "()").x - pty_find(pty, "@>").x == 2 * 8);
    visit_press(pty, "txh", "@<");
    for (int32_t i = 0; i < 8; i++)
        pty_type(pty, " ");
    pty_await(pty, " 0:02/");
    pty_await_gone(pty, "()");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_round_that_is_paused_at_every_moment_keeps_its_clock_and_is_listed_apart)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "test.map", "#####\n#@.>#\n#####\n");

    struct pty *pty = pty_run("./footpad %s/test.map", box.path);
    pty_await(pty, "Enter start");
    visit_press(pty, "\rpppppppppppppppppppppppp", " 0:01/");
    visit_insist(pty, "l", "paused often");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(by_turns_one_key_slides_all_the_way_into_a_doorway)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, "#####\n#@###\n#.>.#\n#####\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rl", "GETAWAY");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(the_designer_pans_reads_coordinates_and_is_not_caught)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box,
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

START_TEST(by_turns_one_wait_takes_the_loot_and_leaving_early_is_told)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, "#######\n#@$$.>#\n#######\n", "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rll", "You left the $ behind.");
    visit_press(pty, " ", "Loot 1/2");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

/* The step and the key that quits arrive together, so no tick comes between them. */
START_TEST(by_turns_a_round_that_was_left_in_mid_step_goes_on)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "test.map", "######\n#@.>.#\n######\n");

    struct pty *pty = pty_run("./footpad %s/test.map --speed 10", box.path);
    pty_await(pty, "Enter start");
    visit_press(pty, "\rlq", "save and quit");
    pty_type(pty, "\r");
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
    pty = pty_run("./footpad %s/test.map --clock turns", box.path);
    pty_await(pty, "Continue?");
    visit_press(pty, "\r\rl", "GETAWAY");
    kill(pty->pid, SIGTERM);
    ck_assert_int_eq(pty_wait(pty), 0);
    pty_free(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_refused_command_says_why)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, "#######\n#$>@~%.#\n#######\n", "");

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

START_TEST(quitting_saves_and_the_next_start_offers_to_continue)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, rooms, "");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rlt", "Pebbles 1");
    visit_press(pty, "q", "Quit?");
    pty_type(pty, "\r");
    ck_assert_int_eq(pty_wait(pty), 0);
    ck_assert_ptr_nonnull(strstr(pty->output.data, "Your round is saved."));
    pty_finish(pty);

    pty = pty_run("./footpad");
    visit_choose(pty, "Continue", "Paused");
    pty_await(pty, "Pebbles 1");
    visit_press(pty, "qt", "> Continue");
    visit_quit(pty);

    pty = start(&box, rooms, "");
    pty_await(pty, "You have a saved round of Rooms");
    visit_press(pty, "n", "Pebbles 2");
    visit_quit(pty);
    pty = pty_run("./footpad");
    pty_await(pty, "> Missions");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_killed_game_goes_on_from_its_last_quarter_minute)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, rooms, "");

    pty_await(pty, "Enter start");
    pty_type(pty, "\r");
    for (int32_t i = 0; i < 4 * 17; i++)
        pty_type(pty, " ");
    pty_await(pty, " 0:17/");
    while (sandbox_run(&box, NULL, "ls $BOX/state/footpad/saves/*.save") != 0)
        pty_idle(pty, 10);
    pty_free(pty);
    pty = start(&box, rooms, "");
    pty_await(pty, "0:15 in");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_watched_map_reloads_and_a_broken_save_keeps_the_last_good_one)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, trap, "--watch");

    pty_await(pty, "Enter start");
    sandbox_write(&box, "new.map", "name: Renamed over\n#####\n#@.>#\n#####\n");
    ck_assert_int_eq(sandbox_run(&box, NULL, "mv $BOX/new.map $BOX/test.map"), 0);
    pty_await(pty, "Reloaded.");
    pty_await(pty, "Renamed over");
    sandbox_write(&box, "test.map", "name: Broken\n#####\n#@Z>#\n#####\n");
    pty_await(pty, "the last good map stays");
    pty_await(pty, ":3:3: error");
    visit_press(pty, "\r", "@>. EX");
    visit_press(pty, "\t", "r0");
    visit_press(pty, "\rll", "Not scored: the designer's view");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_replay_pauses_steps_seeks_and_shows_minds)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "trap.map", trap);
    ck_assert_int_eq(
        sandbox_run(&box, NULL, "echo 'wait 8' | ./footpad sim $BOX/trap.map --record $BOX/r"), 0);

    struct pty *pty = pty_run("./footpad replay %s/r", box.path);
    pty_await(pty, "Replay 0:0");
    visit_press(pty, " \x1b[H", "0:00.00 of 0:08");
    pty_await(pty, "100%  paused |");
    ck_assert(pty_find(pty, "Replay").y == 0 && pty_find(pty, "paused").y == 23);
    visit_press(pty, "...,", "0:00.10 of");
    visit_press(pty, KEY_RIGHT_BYTES, "0:05.10 of");
    visit_press(pty, "\t", "S1 patrol 27%");
    visit_press(pty, "h", "S1 patrol 0%");
    visit_press(pty, "kkk ", "800%  ends");
    pty_await(pty, "0:08.00 of 0:08");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_finish(pty), 0);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_played_round_is_recorded_and_verifies)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = start(&box, "#####\n#@.>#\n#####\n", "--record \"$HOME/round\"");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rfll", "A CLEAN GETAWAY");
    visit_quit(pty);
    ck_assert_int_eq(sandbox_run(&box, NULL, "./footpad replay --verify $BOX/round"), 0);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(where_a_pebble_would_land_shows_while_there_is_one, a_round_that_is_paused_at_every_moment_keeps_its_clock_and_is_listed_apart,a_note_and_a_hint_for_one_tile_pause_once_and_then_show_underfoot,
          a_heist_is_briefed_and_a_knock_is_heard, a_hint_takes_the_key_that_it_names_and_no_other,
          by_turns_one_key_slides_all_the_way_into_a_doorway,
          the_designer_pans_reads_coordinates_and_is_not_caught,
          by_turns_one_wait_takes_the_loot_and_leaving_early_is_told,
          by_turns_a_round_that_was_left_in_mid_step_goes_on,
          a_loss_is_shown_again_explained_and_can_be_rewound,
          a_hint_pauses_once_and_names_the_players_key, a_refused_command_says_why,
          quitting_saves_and_the_next_start_offers_to_continue,
          a_killed_game_goes_on_from_its_last_quarter_minute,
          a_watched_map_reloads_and_a_broken_save_keeps_the_last_good_one,
          a_replay_pauses_steps_seeks_and_shows_minds, a_played_round_is_recorded_and_verifies)
