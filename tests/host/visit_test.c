/* Players' visits to a real host, with a real ssh client. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "store/missions.h"
#include "support/hosting.h"
#include "support/pty_player.h"

#define STEP_MAP "name: One Step\n####\n#@>#\n####\n"

/* The maps come after the host has started. */
static struct hosting serve(const char *options)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, options);
    hosting_add_map(&host, "hall.map", HALL_MAP);
    hosting_add_map(&host, "step.map", STEP_MAP);
    return host;
}

static struct pty *step_into_hall(const struct hosting *host, const char *name)
{
    struct pty *pty = hosting_join(host, name, "hall");

    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    return pty;
}

static void assert_saved_in_hall(const struct hosting *host, const char *name)
{
    struct save save = pty_player_saved(hosting_folder(host, name).path);

    ck_assert_int_eq(save.round->world->thieves[FIRST_THIEF].at.x, save.level->start.x + 1);
    save_free(&save);
}

static void win_a_step(struct pty *pty)
{
    pty_player_begin(pty);
    pty_player_press(pty, "d", CUE_WON);
}

static const char *first_step_of(int32_t mission)
{
    static const char *const keys[DIR_COUNT] = {
        [DIR_E] = "d", [DIR_S] = "s", [DIR_W] = "a", [DIR_N] = "w"};
    struct level *level = mission_open(mission);
    enum dir dir = DIR_E;

    while (!grid_allows_step(&level->grid, level->start, dir))
        dir = dir_turn(dir, 2);
    level_free(level);
    return keys[dir];
}

static bool stands_elsewhere(struct pty *pty, struct point cell)
{
    return pty_shows(pty, "@") && !point_equal(pty_find(pty, "@"), cell);
}

START_TEST(a_player_whose_client_is_killed_continues_where_they_were)
{
    struct hosting host = serve("--open");
    struct pty *pty = hosting_join(&host, "ada", "01");

    pty_player_begin(pty);

    struct point cell = pty_find(pty, "@");
    pty_type(pty, first_step_of(0));
    PTY_UNTIL(pty, stands_elsewhere(pty, cell));
    cell = pty_find(pty, "@");
    pty_free(pty);
    hosting_await_log(&host, " left SHA256:", 1);

    pty = hosting_connect(&host, "ada", "");
    pty_await(pty, "Continue");
    pty_player_press(pty, "\r", CUE_PAUSED);
    pty_type(pty, "p");
    PTY_UNTIL(pty, !pty_shows(pty, CUE_PAUSED) && point_equal(pty_find(pty, "@"), cell));
    pty_player_leave(pty);
    hosting_await_log(&host, " from 127.0.0.1 as \"ada\"\n", 1);
    hosting_await_log(&host, " as \"ada\" after ", 2);
    hosting_close(&host);
}
END_TEST

START_TEST(a_second_key_sees_the_first_ones_score_and_nothing_else)
{
    struct hosting host = serve("--open");
    struct pty *pty = hosting_join(&host, "ada", "step");

    win_a_step(pty);
    pty_player_leave(pty);
    pty = hosting_connect(&host, "ada", "hall");
    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    pty_player_quit(pty);

    pty = hosting_join(&host, "bob", "");
    pty_await(pty, CUE_TITLE);
    ck_assert(!pty_shows(pty, "Continue"));
    pty_player_choose(pty, "Replays");
    pty_await(pty, "No rounds yet");
    pty_player_press(pty, "q", CUE_TITLE);
    pty_player_choose(pty, "Scores");
    pty_await(pty, "1. ada");
    ck_assert(pty_shows(pty, "One Step"));
    pty_player_press(pty, "\r", "Replay 0:00");
    pty_player_leave(pty);
    assert_saved_in_hall(&host, "ada");
    hosting_close(&host);
}
END_TEST

START_TEST(a_name_with_escape_sequences_stays_text)
{
    struct hosting host = serve("--open");
    struct text output = {0};
    struct pty *pty = hosting_connect(&host, "eve", "step");

    pty_await(pty, CUE_NAME);
    pty_type(pty, "E\033[31mv\033]0;title\007e\302\233%n\r");
    win_a_step(pty);
    pty_player_leave(pty);

    /* No key can put one in a name, so this one is put in its file. */
    hosting_enrol(&host, "mal", "name = M\033[2J\302\233al\n");
    pty = hosting_connect(&host, "mal", "step");
    win_a_step(pty);
    pty_player_leave(pty);
    ck_assert_int_eq(hosting_ssh(&host, "bob", "scores", &output), 0);
    ASSERT_SAYS(output, "  Eve%n  ");
    ASSERT_SAYS(output, "[2J");
    hosting_await_log(&host, " left ", 2);

    char *log = sandbox_read(&host.box, "log");
    text_add(&output, log);
    ck_assert_ptr_null(strpbrk(text_string(&output), "\033\007\233"));
    free(log);
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(a_guest_has_the_hosts_maps_but_no_path_and_no_suspend)
{
    struct hosting host = serve("--open");
    struct pty *pty = hosting_join(&host, "ada", "");

    pty_await(pty, CUE_TITLE);
    pty_player_choose(pty, "Open a map");
    pty_await(pty, "One Step");
    ck_assert(!pty_shows(pty, "path"));
    pty_player_choose(pty, "> The Hall");
    pty_player_begin(pty);
    pty_player_move(pty, "\032d", 1);
    pty_player_quit(pty);

    hosting_add_map(&host, "faulty.map", "#####\n#@Z>#\n#####\n");
    pty = hosting_connect(&host, "ada", "faulty");
    ck_assert_int_eq(pty_wait(pty), 1);
    ASSERT_SAYS(pty->output, "has a fault");
    ck_assert_ptr_null(strstr(text_string(&pty->output), "site/maps"));
    hosting_await_log(&host, "site/maps/faulty.map", 1);
    pty_free(pty);
    hosting_close(&host);
}
END_TEST

START_TEST(someone_who_gives_no_name_is_given_one_and_can_ask_for_the_daily)
{
    struct hosting host = serve("--open");
    struct pty *pty = hosting_connect(&host, "shy", "daily");

    pty_await(pty, CUE_NAME);
    pty_player_press(pty, "no\033", CUE_BRIEFING);
    pty_player_leave(pty);
    hosting_await_log(&host, " as \"a footpad\" after ", 1);
    hosting_close(&host);
}
END_TEST

START_TEST(connecting_again_takes_over_from_a_dead_link)
{
    struct hosting host = serve("--open --max-players 1");
    struct pty *dead = step_into_hall(&host, "ada");

    pty_player_press(dead, "p", CUE_PAUSED);
    kill(dead->pid, SIGSTOP);

    struct pty *pty = hosting_connect(&host, "ada", "hall");
    pty_player_continue(pty);
    ck_assert_int_eq(pty_player_progress(pty), 1);
    pty_player_quit(pty);
    pty_free(dead);
    hosting_close(&host);
}
END_TEST

START_TEST(an_earlier_game_says_why_it_ends_and_the_log_has_the_latest_name)
{
    struct hosting host = serve("--open");
    struct pty *first = step_into_hall(&host, "ada");

    hosting_admin(&host, "rename ada Adele", 0, "now called Adele");

    struct pty *second = hosting_connect(&host, "ada", "hall");
    ck_assert_int_eq(pty_wait(first), 0);
    ASSERT_SAYS(first->output, "You have connected again");
    hosting_await_log(&host, " as \"Adele\" after ", 1);
    pty_free(first);
    pty_await(second, "You are now called Adele");
    hosting_stop(&host);
    pty_wait(second);
    ck_assert(pty_shows(second, "shutting down") && !pty_shows(second, "connected again"));
    pty_free(second);
    hosting_close(&host);
}
END_TEST

START_TEST(an_untitled_map_has_one_name_in_every_list)
{
    struct hosting host = serve("--open");

    hosting_add_map(&host, "tiny.map", "####\n#@>#\n####\n");

    struct pty *pty = hosting_join(&host, "ada", "tiny");
    win_a_step(pty);
    hosting_admin(&host, "status", 0, "robbing tiny\n");
    pty_player_leave(pty);
    hosting_expect(&host, "ada", "scores", 0, "tiny  ada");
    hosting_close(&host);
}
END_TEST

START_TEST(a_full_host_asks_the_next_player_to_come_back)
{
    struct hosting host = serve("--open --max-players 1");
    struct pty *ada = hosting_join(&host, "ada", "");
    struct pty *bob = hosting_connect(&host, "bob", "");

    ck_assert_int_eq(pty_wait(bob), 1);
    ASSERT_SAYS(bob->output, "this server is full just now; please try again");
    pty_free(bob);
    hosting_await_log(&host, ": no seat is free", 1);
    pty_player_leave(ada);
    pty_player_leave(hosting_join(&host, "bob", ""));
    hosting_close(&host);
}
END_TEST

START_TEST(an_idle_player_is_saved_and_let_go)
{
    struct hosting host = serve("--open --max-idle 2");
    struct pty *pty = step_into_hall(&host, "ada");

    ck_assert_int_eq(pty_wait(pty), 0);
    ASSERT_SAYS(pty->output, "You were idle for 0:02");
    pty_finish(pty);
    assert_saved_in_hall(&host, "ada");
    hosting_close(&host);
}
END_TEST

START_TEST(a_player_is_told_when_storage_is_full)
{
    static const struct {
        const char *options, *says;
    } caps[] = {{"--open --max-storage 1", "your storage here is full"},
                {"--open --max-total 1", "this server's storage is full"}};

    for (size_t i = 0; i < COUNT_OF(caps); i++) {
        struct hosting host = serve(caps[i].options);
        struct pty *pty = step_into_hall(&host, "ada");

        pty_type(pty, "\003");
        ck_assert_int_eq(pty_wait(pty), 1);
        ASSERT_SAYS(pty->output, caps[i].says);
        pty_finish(pty);
        hosting_close(&host);
    }
}
END_TEST

START_TEST(stopping_the_host_saves_every_round)
{
    static const char *const names[] = {"ada", "bob"};
    struct hosting host = serve("--open");
    struct pty *ptys[COUNT_OF(names)];

    ptys[0] = step_into_hall(&host, names[0]);
    pty_player_press(ptys[0], "p", CUE_PAUSED);
    ptys[1] = step_into_hall(&host, names[1]);
    hosting_stop(&host);
    hosting_await_log(&host, " left ", COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_saved_in_hall(&host, names[i]);
        ck_assert_int_eq(pty_wait(ptys[i]), 0);
        ASSERT_SAYS(ptys[i]->output, "Your round is saved. Connect again");
        ASSERT_SAYS(ptys[i]->output, "This host is shutting down.");
        pty_free(ptys[i]);
    }
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(a_player_whose_client_is_killed_continues_where_they_were,
              a_second_key_sees_the_first_ones_score_and_nothing_else,
              a_name_with_escape_sequences_stays_text,
              a_guest_has_the_hosts_maps_but_no_path_and_no_suspend,
              someone_who_gives_no_name_is_given_one_and_can_ask_for_the_daily,
              connecting_again_takes_over_from_a_dead_link,
              an_earlier_game_says_why_it_ends_and_the_log_has_the_latest_name,
              an_untitled_map_has_one_name_in_every_list,
              a_full_host_asks_the_next_player_to_come_back, an_idle_player_is_saved_and_let_go,
              a_player_is_told_when_storage_is_full, stopping_the_host_saves_every_round)
