/* Racing a replay, through the real binary. */
#include "support/navigate.h"
#include "support/pty_player.h"

START_TEST(a_replay_is_raced_and_then_the_best_score)
{
    struct sandbox box = pty_player_sandbox();

    ck_assert_int_eq(sandbox_run(&box, NULL,
                                 "echo 'move e 24' | ./footpad sim $BOX/hall.map --script - "
                                 "--record $BOX/rival"),
                     0);

    struct pty *pty =
        pty_run("./footpad %s/hall.map --race %s/rival --clock turns", box.path, box.path);
    pty_await(pty, "Racing   the replay");
    visit_press(pty, "\r", "Level with the replay");
    visit_press(pty, "    ", "1.0 s behind the replay");
    pty_await(pty, "{@");
    visit_press(pty, "gl", "1.0 s behind the replay.");
    visit_quit(pty);

    pty = pty_run("./footpad --clock turns");
    visit_choose(pty, "Scores", "r race it");
    visit_press(pty, "r", "Racing   your best");
    visit_press(pty, "\rgl", "1.0 s ahead of your best.");
    visit_quit(pty);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_replay_of_another_map_is_refused)
{
    struct sandbox box = pty_player_sandbox();

    sandbox_expect(&box,
                   "./footpad solve $BOX/hall.map --record $BOX/rival && "
                   "./footpad play 01 --race $BOX/rival",
                   1, "a round of 'The Hall'");
    sandbox_expect(&box, "./footpad play 01 --race $BOX/hall.map", 1, "hall.map");
    sandbox_expect(&box, "./footpad play --race $BOX/rival", 2, "needs the MAP");
    sandbox_close(&box);
}
END_TEST

START_TEST(a_raced_daily_keeps_its_seed_and_so_verifies)
{
    struct sandbox box = sandbox_open();

    sandbox_expect(&box,
                   "mkdir -p $BOX/state/footpad/scores && cp " SOURCE_DIR
                   "/tests/data/format1/state/scores/daily-* $BOX/state/footpad/scores",
                   0, "");

    struct pty *pty = pty_run("./footpad --seed 9 --clock turns");
    visit_choose(pty, "Scores", "r race it");
    visit_press(pty, "r", "Racing   your best");
    visit_press(pty, "\r    ", "0:01/");
    visit_quit(pty);
    sandbox_expect(&box, "./footpad replay --verify $BOX/state/footpad/saves/*.save", 0,
                   "Daily 2026-12-25, normal, seed 1");
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_replay_is_raced_and_then_the_best_score, a_raced_daily_keeps_its_seed_and_so_verifies,
          a_replay_of_another_map_is_refused)
