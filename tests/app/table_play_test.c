/* Tables between terminals of one account: real games on ptys, and the table's own process. */
#include <signal.h>
#include <string.h>

#include "support/navigate.h"
#include "support/pty_player.h"
#include "support/table_player.h"

static struct sandbox open_box(void)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "yard.map", YARD_MAP);
    sandbox_write(&box, "closet.map", CLOSET_MAP);
    return box;
}

static struct pty *sit(const struct sandbox *box, const char *name, const char *words)
{
    return pty_run("env USER=%s ./footpad table den %s%s%s", name, *words ? box->path : "",
                   *words ? "/" : "", words);
}

static struct pty *start_alone(const struct sandbox *box)
{
    struct pty *ada = sit(box, "Ada", "yard.map");

    pty_await(ada, CUE_LOBBY);
    visit_press(ada, "\r", CUE_AT_TABLE);
    return ada;
}

static struct sandbox tables_of(const struct sandbox *box)
{
    return sandbox_at(box, "state/footpad/tables");
}

/* Killing a game would hold its seat, and keep the table alive after the test. */
static void await_no_table(const struct sandbox *box)
{
    sandbox_expect(box,
                   "n=0; while [ -e $BOX/state/footpad/tables/den.lock ]; do "
                   "n=$((n+1)); [ $n -lt 600 ] || exit 1; sleep 0.1; done",
                   0, "");
}

static void assert_replays_verify(const struct sandbox *box, const char *count)
{
    sandbox_expect(
        box,
        "n=0; for f in $BOX/state/footpad/replays/*; do "
        "./footpad replay --verify $f >/dev/null || exit 1; n=$((n+1)); done; echo $n replays",
        0, count);
}

START_TEST(a_crew_is_joined_in_mid_round_and_plays_to_the_end)
{
    struct sandbox box = open_box();
    struct pty *ada = start_alone(&box);
    struct pty *bob = sit(&box, "Bob", "");

    table_player_until(PTYS(ada, bob), "", "The Yard");
    table_player_until(PTYS(bob), "", "@1Ada @2YOU");
    table_player_until(PTYS(ada), "", "@1YOU @2Bob");
    table_player_until(PTYS(ada, bob), "d", CUE_SCORES);
    ck_assert(pty_shows(bob, "4 of 4 got away") && pty_shows(bob, "Round  Total"));
    pty_type(ada, "\r");
    table_player_until(PTYS(ada, bob), "", "The next round starts in");
    ck_assert(!pty_shows(ada, "another round") && pty_shows(bob, "another round"));
    visit_press(bob, "p", "Leave the table?");
    visit_press(bob, "x", "another round");
    pty_type(bob, "\r");
    pty_await_gone(ada, CUE_SCORES);
    pty_await_gone(bob, CUE_SCORES);
    table_player_until(PTYS(ada, bob), "d", CUE_SCORES);
    table_player_leave(ada);
    table_player_leave(bob);
    await_no_table(&box);
    assert_replays_verify(&box, "4 replays");
    sandbox_close(&box);
}
END_TEST

/* The list says so, and the viewer agrees with it at the end of each. */
static void assert_one_replay_won_and_one_lost(void)
{
    struct pty *pty = pty_run("./footpad");

    visit_choose(pty, "Replays", " won ");
    pty_await(pty, " lost ");

    bool first_won = pty_find(pty, " won ").y < pty_find(pty, " lost ").y;
    visit_press(pty, "\r", "leave");
    visit_press(pty, "\x1b[F", first_won ? "%  won" : "%  lost");
    visit_press(pty, "q", "Replays");
    visit_press(pty, "\x1b[B\r", "leave");
    visit_press(pty, "\x1b[F", first_won ? "%  lost" : "%  won");
    visit_quit(pty);
}

START_TEST(a_person_seeks_a_person_and_the_found_seek_too)
{
    struct sandbox box = open_box();
    struct pty *ada = sit(&box, "Ada", "closet.map --mode hide");

    pty_await(ada, CUE_LOBBY);

    struct pty *bob = sit(&box, "Bob", "");
    table_player_until(PTYS(ada, bob), "", "Bob");
    table_player_until(PTYS(ada, bob), "\r", "S1");
    table_player_until(PTYS(ada, bob), "e", CUE_SCORES);
    ck_assert(pty_shows(ada, "The seekers win") && pty_shows(bob, "Round 1 of 4"));
    table_player_leave(ada);
    table_player_leave(bob);
    await_no_table(&box);
    assert_replays_verify(&box, "2 replays");
    sandbox_expect(&box,
                   "for f in $BOX/state/footpad/replays/*; do ./footpad replay --verify $f; done",
                   0, "the seekers won in");
    assert_one_replay_won_and_one_lost();
    sandbox_close(&box);
}
END_TEST

static int32_t seconds_shown(struct pty *pty)
{
    const char *slash = strchr(pty_screen(pty), '/');

    return slash ? 60 * (slash[-4] - '0') + 10 * (slash[-2] - '0') + slash[-1] - '0' : -1;
}

/* That the others lose no tick is shown by a clock that runs on, and exactly by table_test. */
START_TEST(a_frozen_seat_holds_nobody_up_and_one_who_hangs_up_gets_it_back)
{
    struct sandbox box = open_box();
    struct pty *ada = start_alone(&box);
    struct pty *bob = sit(&box, "Bob", "");

    table_player_until(PTYS(ada, bob), "", "@3Moss");
    ck_assert_int_eq(kill(bob->pid, SIGSTOP), 0);

    int32_t seconds = seconds_shown(ada);
    PTY_UNTIL(ada, seconds_shown(ada) >= seconds + 3);
    ck_assert_int_eq(kill(bob->pid, SIGCONT), 0);
    PTY_UNTIL(bob, seconds_shown(bob) >= seconds + 3);

    struct pty *cyd = sit(&box, "Cyd", "");
    table_player_until(PTYS(cyd), "", "@3YOU");
    pty_type(bob, "q");
    pty_await(bob, "Leave the table?");
    table_player_leave(bob);
    pty_hang_up(cyd);
    pty_await(ada, "Cyd has lost the link");
    pty_wait(cyd);
    pty_free(cyd);
    table_player_until(PTYS(ada), "", "@2Wren @3Cyd");
    cyd = sit(&box, "Cyd", "");
    table_player_until(PTYS(cyd), "", "@2Wren @3YOU");
    table_player_until(PTYS(ada, cyd), "d", CUE_SCORES);
    table_player_leave(ada);
    table_player_leave(cyd);
    await_no_table(&box);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_bot_minds_a_stalled_terminal_until_it_answers_again)
{
    struct sandbox box = open_box();
    struct pty *ada = start_alone(&box);

    PTY_UNTIL(ada, seconds_shown(ada) >= 2);
    ada->withholding = true;
    pty_await(ada, "a bot is minding you");
    ada->withholding = false;
    pty_await_gone(ada, "a bot is minding you");
    table_player_until(PTYS(ada), "d", CUE_SCORES);
    table_player_leave(ada);
    await_no_table(&box);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_bot_minds_a_terminal_that_is_too_small)
{
    struct sandbox box = open_box();
    struct pty *ada = start_alone(&box);
    struct pty *bob = sit(&box, "Bob", "");

    table_player_until(PTYS(ada, bob), "", "The Yard");
    pty_resize(bob, 30, 10);
    PTY_UNTIL(ada, (pty_take(bob, 0), pty_shows(ada, "Bob has lost the link")));
    pty_resize(bob, 80, 24);
    PTY_UNTIL(ada, (pty_take(bob, 0), pty_shows(ada, "Bob is back")));
    table_player_until(PTYS(ada, bob), "d", CUE_SCORES);
    table_player_leave(ada);
    table_player_leave(bob);
    await_no_table(&box);
    sandbox_close(&box);
}
END_TEST

START_TEST(the_help_scrolls_on_a_small_screen_and_any_other_key_closes_it)
{
    struct sandbox box = open_box();
    struct pty *ada = sit(&box, "Ada", "yard.map");

    pty_await(ada, CUE_LOBBY);
    pty_resize(ada, 40, 20);
    visit_press(ada, "?", "A table does not pause");
    ck_assert(!pty_shows(ada, "! help"));
    visit_insist(ada, "\x1b[B", "! help");
    pty_type(ada, "x");
    pty_await_gone(ada, "A table does not pause");
    table_player_leave(ada);
    await_no_table(&box);
    sandbox_close(&box);
}
END_TEST

START_TEST(when_the_table_dies_each_seat_says_so_and_can_set_up_another)
{
    struct sandbox box = open_box();
    struct pty *ada = start_alone(&box);

    struct pty *bob = pty_run("./footpad");
    pty_await(bob, "1 open");
    visit_choose(bob, "Tables", "crew, The Yard, 1 of 4");
    visit_press(bob, "\r", CUE_AT_TABLE);
    ck_assert_int_eq(kill(table_player_process(tables_of(&box).path), SIGKILL), 0);
    table_player_until(PTYS(ada, bob), "", "has died");
    visit_press(ada, "\r", CUE_TITLE);
    visit_quit(ada);
    visit_press(bob, "\r", "New table");
    visit_choose(bob, "New table: hide", "The Walled Garden");
    visit_press(bob, "\r", CUE_LOBBY);
    visit_press(bob, "q", "New table");
    visit_quit(bob);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_bad_name_or_map_is_refused_before_the_screen_opens)
{
    struct sandbox box = open_box();

    sandbox_expect(&box, "./footpad table ../den", 2, "letters, digits");
    sandbox_expect(&box, "./footpad table den --mode tag", 2, "hide");
    sandbox_expect(&box, "./footpad table den $BOX/none.map", 1, "none.map");
    sandbox_expect(&box, "printf '2: move e\\n' | ./footpad sim $BOX/yard.map --thieves 2 --last",
                   0, "\"status\":\"free\",\"carrying\":0},{\"x\":2,\"y\":2");
    sandbox_expect(&box, "printf '3: move e\\n' | ./footpad sim $BOX/yard.map --thieves 2", 1,
                   "no thief 3");
    sandbox_expect(&box,
                   "printf 'move e 8\\n2: run e 8\\n' | ./footpad sim $BOX/yard.map --thieves 2 "
                   "--record $BOX/r --last && ./footpad replay --verify $BOX/r",
                   0, "\"won\"");
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_crew_is_joined_in_mid_round_and_plays_to_the_end,
          a_person_seeks_a_person_and_the_found_seek_too,
          a_frozen_seat_holds_nobody_up_and_one_who_hangs_up_gets_it_back,
          a_bot_minds_a_stalled_terminal_until_it_answers_again,
          a_bot_minds_a_terminal_that_is_too_small,
          the_help_scrolls_on_a_small_screen_and_any_other_key_closes_it,
          when_the_table_dies_each_seat_says_so_and_can_set_up_another,
          a_bad_name_or_map_is_refused_before_the_screen_opens)
