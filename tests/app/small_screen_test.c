/* Phones' sizes, the cursor that screen readers follow, and the surroundings in words, through the
 * real binary. */
#include <string.h>

#include "base/alloc.h"
#include "support/navigate.h"
#include "support/pty.h"
#include "support/sandbox.h"

static const struct point sizes[] = {{40, 20}, {54, 25}, {50, 40}};

static const char house[] = "name: Lodge\n"
                            "##########\n"
                            "#@.$.>+.S#\n"
                            "##########\n"
                            "[enemies]\nS1: post facing=w\n";

static struct pty *start_at(struct point size, const char *command)
{
    return pty_start((struct pty_options){.command = command, .width = size.x, .height = size.y});
}

static void await_cursor_on(struct pty *pty, const char *text)
{
    PTY_UNTIL(pty, point_equal(emulator_cursor(pty->emulator), pty_find(pty, text)));
}

static void visit_and_return(struct pty *pty, const char *label, const char *text)
{
    char wanted[32] = "> ";

    strncat(wanted, label, sizeof wanted - 3);
    visit_choose(pty, label, text);
    pty_await(pty, "Esc back");
    visit_press(pty, "q", wanted);
    await_cursor_on(pty, wanted);
}

START_TEST(every_menu_shows_its_rows_and_its_keys)
{
    struct sandbox box = sandbox_open();

    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct pty *pty = start_at(sizes[i], "./footpad");
        pty_await(pty, "0 of 16 won");
        pty_await(pty, "Quit");
        visit_and_return(pty, "Missions", " 10  ");
        visit_and_return(pty, "Random house", "tier 5");
        visit_and_return(pty, "Open a map", "Type a path");
        visit_and_return(pty, "Replays", "No rounds yet");
        visit_and_return(pty, "Scores", "No scores yet");
        visit_and_return(pty, "Settings", "normal");
        visit_choose(pty, "Help", "Step south-east");
        visit_press(pty, "\x1b[F", "Save and quit");
        visit_quit(pty);
    }
    sandbox_close(&box);
}
END_TEST

START_TEST(a_round_is_won_lost_explained_and_replayed)
{
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct sandbox box = sandbox_open();
        sandbox_write(&box, "lodge.map", house);

        struct pty *pty = start_at(sizes[i], "./footpad \"$HOME/lodge.map\" --clock turns");
        pty_await(pty, "Take 1 $ and reach EX");
        visit_press(pty, "\rp", "q quit");
        pty_await(pty, "0 restart");
        visit_press(pty, "p", "Tension ..........");
        visit_press(pty, "ll ll", "GETAWAY");
        pty_await(pty, "q leave");
        visit_insist(pty, "v", "Replay 0:0");
        visit_press(pty, "q", "GETAWAY");
        visit_press(pty, "\rlllllf", "Tension");
        visit_insist(pty, "lh", "The last five");
        visit_press(pty, " ", "CAUGHT");
        pty_await(pty, "v replay");
        pty_await(pty, "q leave");
        visit_quit(pty);
        pty = start_at(sizes[i], "./footpad");
        visit_choose(pty, "Replays", "Lodge");
        pty_await(pty, "caught");
        visit_quit(pty);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(the_cursor_rests_on_the_chosen_row_and_on_the_thief)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = pty_run("./footpad --clock turns");

    sandbox_write(&box, "lodge.map", house);
    pty_await(pty, "> Missions");
    await_cursor_on(pty, "> Missions");
    visit_choose(pty, "Open a map", "> Type a path");
    await_cursor_on(pty, "> Type a path");
    visit_press(pty, "\r~/lodge.map\r", "Enter start");
    await_cursor_on(pty, "Goal");
    visit_press(pty, "\r", "@>");
    await_cursor_on(pty, "@>");
    visit_press(pty, "lh", "@<");
    await_cursor_on(pty, "@<");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(by_turns_one_key_describes_the_surroundings)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "hall.map",
                  "#######+##\n#..@....S#\n#>########\n[enemies]\nS1: post facing=e\n");

    struct pty *pty = pty_run("./footpad %s/hall.map --clock turns", box.path);
    pty_await(pty, "Enter start");
    visit_press(pty, "\r", "i describe");
    visit_press(pty, "i", "Seeker 5 m east, calm");
    await_cursor_on(pty, "Seeker 5 m");
    pty_await(pty, "Lit");
    pty_await(pty, "Exit");
    visit_press(pty, "hi", "Seeker 6 m east");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(every_menu_shows_its_rows_and_its_keys, a_round_is_won_lost_explained_and_replayed,
          the_cursor_rests_on_the_chosen_row_and_on_the_thief,
          by_turns_one_key_describes_the_surroundings)
