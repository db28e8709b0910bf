/* The title screen and all that it leads to, through the real binary. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/navigate.h"
#include "support/pty.h"
#include "support/sandbox.h"
#include "support/test_screen.h"

static const char corridor[] = "name: Corridor\n#######\n#@...>#\n#######\n";

START_TEST(a_newcomer_reaches_the_first_mission_with_enter)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = pty_run("./footpad");

    pty_await(pty, "0 of 16 won");
    ck_assert(!pty_shows(pty, "Continue"));
    visit_press(pty, "\r", ">    1  ");
    visit_press(pty, "\r", "Against  1 Seeker");
    visit_press(pty, "?", "Help 1/4");
    visit_press(pty, KEY_RIGHT_BYTES, "heard, not seen");
    visit_press(pty, KEY_RIGHT_BYTES, "The Ghost");
    visit_press(pty, KEY_RIGHT_BYTES, "[v] brings them");
    pty_await(pty, "Swift: within par.");
    visit_press(pty, "\r", "Enter start");
    visit_press(pty, "\r", "arrows move");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_win_is_listed_and_can_be_watched)
{
    struct sandbox box = sandbox_open();
    ck_assert_int_eq(sandbox_run(&box, NULL, "mkdir -p $BOX/data/footpad/maps"), 0);
    sandbox_write(&box, "data/footpad/maps/mine.map", corridor);

    struct pty *pty = pty_run("./footpad --clock turns");
    visit_choose(pty, "Scores", "No scores yet");
    visit_press(pty, "q", "> Scores");
    visit_choose(pty, "Open a map", "Type a path");
    visit_choose(pty, "Corridor", "Enter start");
    visit_press(pty, "\r", "Space wait");
    visit_press(pty, "gl", "Your first win here");
    visit_insist(pty, "v", "Replay 0:0");
    visit_press(pty, "q", "Your first win here");
    visit_press(pty, "q", "Type a path");
    visit_press(pty, "q", "> Open a map");
    visit_choose(pty, "Scores", "Corridor (assisted)");
    visit_press(pty, "\r", " won ");
    visit_press(pty, "q", "Best scores");
    visit_press(pty, "q", "> Scores");
    visit_choose(pty, "Replays", "Corridor");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

/* Beside a long name, the HUD has room only for the glyph. */
static void await_pebbles(struct pty *pty, int32_t count)
{
    char in_full[24];
    char brief[24];

    snprintf(in_full, sizeof in_full, "Pebbles %d", count);
    snprintf(brief, sizeof brief, "  o%d ", count);
    PTY_UNTIL(pty, pty_shows(pty, in_full) || pty_shows(pty, brief));
}

START_TEST(the_daily_house_is_offered_again_and_a_random_one_is_new)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = pty_run("./footpad daily --clock turns");

    pty_await(pty, "Enter start");
    pty_type(pty, "\rt");
    await_pebbles(pty, 1);
    visit_quit(pty);
    pty = pty_run("./footpad --clock turns");
    pty_await(pty, "Daily 2");
    visit_choose(pty, "Random house", "tier 5");
    visit_choose(pty, "A stroll", "Enter start");
    visit_press(pty, "\r", "Space wait"); /* in some houses the briefing covers the top row */
    await_pebbles(pty, 2);
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_typed_path_is_opened_or_its_fault_is_shown)
{
    struct sandbox box = sandbox_open();
    sandbox_write(&box, "good.map", corridor);
    sandbox_write(&box, "bad.map", "#####\n#@Z>#\n#####\n");

    struct pty *pty = pty_run("./footpad");
    visit_choose(pty, "Open a map", "Type a path");
    visit_press(pty, "\r~/bad.mapp\x7f\r", "~/bad.map:2:3: error");
    visit_press(pty, "\r\r~/good.map\r", "Corridor");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(settings_reach_the_file_and_the_game)
{
    struct sandbox box = sandbox_open();
    sandbox_write(&box, "corridor.map", corridor);

    struct pty *pty = pty_run("./footpad --speed 50");
    visit_choose(pty, "Settings", "> Difficulty");
    visit_press(pty, KEY_RIGHT_BYTES, "hard");
    visit_choose(pty, "Clock", "turns");
    visit_choose(pty, "Colours", "full");
    visit_choose(pty, "Paint yourself", "Press the new key");
    visit_press(pty, "Z", "z c");
    visit_quit(pty);

    char *config = sandbox_read(&box, "config/footpad/config");
    ASSERT_SHOWN(config, "hard");
    ck_assert_ptr_null(strstr(config, "50"));
    free(config);
    pty = pty_run("./footpad %s/corridor.map", box.path);
    pty_await(pty, "hard, by turns");
    visit_press(pty, "\r", "z paint");
    visit_press(pty, "z", "Painted to match");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(menus_still_work_with_their_keys_unbound)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = pty_run("./footpad");

    visit_choose(pty, "Settings", "> Difficulty");
    visit_point_at(pty, "Step south ");
    visit_press(pty, "\x7f", "none");
    visit_choose(pty, "Put back the usual keys", "> Put back");
    visit_point_at(pty, "Step south ");
    pty_await(pty, "Down s j 2");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_mistake_in_the_config_is_told_and_the_game_starts)
{
    struct sandbox box = sandbox_open();
    ck_assert_int_eq(sandbox_run(&box, NULL, "mkdir -p $BOX/config/footpad"), 0);
    sandbox_write(&box, "config/footpad/config", "clock: turns\ndifficulty: brutal\n");

    struct pty *pty = pty_run("./footpad 01");
    pty_await(pty, "config:2:");
    visit_press(pty, "\r", "normal, by turns");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_newcomer_reaches_the_first_mission_with_enter, a_win_is_listed_and_can_be_watched,
          the_daily_house_is_offered_again_and_a_random_one_is_new,
          a_typed_path_is_opened_or_its_fault_is_shown, settings_reach_the_file_and_the_game,
          menus_still_work_with_their_keys_unbound,
          a_mistake_in_the_config_is_told_and_the_game_starts)
