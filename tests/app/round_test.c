/* A round from briefing to debrief, through the real binary. */
#include <signal.h>
#include <string.h>

#include "store/saves.h"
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

START_TEST(a_loss_is_shown_again_explained_and_can_be_rewound)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, trap, "--seed 7");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rf", "seen: beam");
    visit_insist(pty, "lh", "The last five seconds");
    pty_await(pty, "v Seeker, chasing");
    visit_press(pty, " ", "Seeker caught you");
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

START_TEST(a_rewound_round_can_go_further_back)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, trap, "--seed 7");

    pty_await(pty, "Enter start");
    visit_press(pty, "\r", "Space wait");
    for (int32_t turn = 0; turn < 56; turn++)
        pty_type(pty, " ");
    pty_await(pty, " 0:14/");
    visit_press(pty, "f", "seen: beam");
    visit_insist(pty, "lh", "The last five seconds");
    visit_press(pty, "z", "no longer scored");
    pty_await(pty, "z rewind");
    ck_assert(!pty_shows(pty, " 0:00/"));
    visit_press(pty, "z", " 0:00/");
    pty_await_gone(pty, "z rewind");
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

START_TEST(by_turns_one_wait_takes_the_loot_and_leaving_early_is_told)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, "#######\n#@$$.>#\n#######\n", "");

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

START_TEST(quitting_saves_and_the_next_start_offers_to_continue)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, rooms, "");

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

    pty = visit_map(&box, rooms, "");
    pty_await(pty, "You have a saved round of Rooms");
    visit_press(pty, "n", "Pebbles 2");
    visit_quit(pty);
    pty = pty_run("./footpad");
    pty_await(pty, "> Missions");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

/* A save is not on offer until the child that wrote it has gone too. */
static int32_t count_saves_on_offer(void)
{
    struct home home;

    home_init(&home);

    struct listing saves = saves_list(&home);
    int32_t count = saves.count;
    listing_free(&saves);
    home_free(&home);
    return count;
}

START_TEST(a_killed_game_goes_on_from_its_last_quarter_minute)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, rooms, "");

    pty_await(pty, "Enter start");
    pty_type(pty, "\r");
    for (int32_t i = 0; i < 4 * 17; i++)
        pty_type(pty, " ");
    pty_await(pty, " 0:17/");
    pty_free(pty);
    UNREAD_UNTIL(count_saves_on_offer() > 0);
    pty = visit_map(&box, rooms, "");
    pty_await(pty, "0:15 in");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_watched_map_reloads_and_a_broken_save_keeps_the_last_good_one)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, trap, "--watch");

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

START_TEST(a_reloaded_map_must_fit_the_rules_in_use)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, trap, "--watch --rules 1");

    pty_await(pty, "Enter start");
    sandbox_write(&box, "test.map", "#####\n#@H>#\n#####\n");
    pty_await(pty, "the last good map stays");
    visit_press(pty, "\r", "S<EX");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(by_turns_a_hunted_run_says_that_it_waits_for_each_step)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = visit_map(&box, trap, "--seed 7");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rf", "seen: beam");
    visit_insist(pty, " ", "S!");
    visit_press(pty, "rl", "HUNTED: RUN ONE STEP");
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
    struct pty *pty = visit_map(&box, "#####\n#@.>#\n#####\n", "--record \"$HOME/round\"");

    pty_await(pty, "Enter start");
    visit_press(pty, "\rfll", "A CLEAN GETAWAY");
    visit_quit(pty);
    ck_assert_int_eq(sandbox_run(&box, NULL, "./footpad replay --verify $BOX/round"), 0);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_reloaded_map_must_fit_the_rules_in_use,
          by_turns_a_hunted_run_says_that_it_waits_for_each_step,
          a_loss_is_shown_again_explained_and_can_be_rewound, a_rewound_round_can_go_further_back,
          a_round_that_is_paused_at_every_moment_keeps_its_clock_and_is_listed_apart,
          by_turns_one_wait_takes_the_loot_and_leaving_early_is_told,
          by_turns_a_round_that_was_left_in_mid_step_goes_on,
          quitting_saves_and_the_next_start_offers_to_continue,
          a_killed_game_goes_on_from_its_last_quarter_minute,
          a_watched_map_reloads_and_a_broken_save_keeps_the_last_good_one,
          a_replay_pauses_steps_seeks_and_shows_minds, a_played_round_is_recorded_and_verifies)
