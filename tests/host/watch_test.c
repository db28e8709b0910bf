/* Players who meet on a real host: the title screen, watching, names and second keys. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/presence.h"
#include "net/socket.h"
#include "os/file.h"
#include "support/hosting.h"
#include "support/pty_player.h"

#define CUE_WATCHING "Watching ada"

static struct hosting serve(void)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "hall.map", HALL_MAP);
    hosting_add_map(&host, "step.map", "name: One Step\n####\n#@>#\n####\n");
    return host;
}

static struct pty *watch_ada(struct hosting *host, const char *name, struct point size)
{
    host->size = size;

    struct pty *pty = hosting_join(host, name, "watch Ada");
    host->size = (struct point){0, 0};
    return pty;
}

/* It stands for a watcher whose game has stopped, and reads nothing. */
static int connect_deaf(const struct hosting *host)
{
    char *path = presence_socket_path(sandbox_at(&host->box, "site").path,
                                      path_name(hosting_folder(host, "ada").path));
    int fd = socket_connect(path);

    ck_assert_int_ge(fd, 0);
    free(path);
    return fd;
}

/* True if none of ada's ticks was late. */
static bool play_before_watchers(void)
{
    struct hosting host = serve();
    struct pty *ada = hosting_join(&host, "ada", "hall");

    pty_player_begin(ada);
    pty_player_move(ada, "d", 1);
    pty_player_press(ada, "p", CUE_PAUSED);

    struct pty *bob = watch_ada(&host, "bob", (struct point){120, 40});
    struct pty *cat = watch_ada(&host, "cat", (struct point){60, 20});
    PTY_UNTIL(bob, pty_player_progress(bob) == 1 && pty_shows(bob, CUE_WATCHING));
    PTY_UNTIL(cat, pty_player_progress(cat) == 1);
    kill(cat->pid, SIGSTOP);

    int deaf = connect_deaf(&host);
    pty_player_press(ada, "p", "3 watching");
    for (int32_t i = 0; i < 4; i++)
        pty_player_move(ada, "d", 1);
    pty_player_press(ada, "p", CUE_PAUSED);
    PTY_UNTIL(bob, pty_player_progress(bob) == 5 && pty_shows(bob, CUE_WATCHING "  paused"));
    kill(cat->pid, SIGCONT);
    PTY_UNTIL(cat, pty_player_progress(cat) == 5);
    pty_player_leave(ada);
    pty_await(bob, "They have left.");
    hosting_await_log(&host, " as \"ada\" after ", 1);

    char *log = sandbox_read(&host.box, "log");
    bool is_punctual = strstr(log, " ticks, 0 late") != NULL;
    free(log);
    close(deaf);
    pty_player_leave(bob);
    pty_player_leave(cat);
    hosting_close(&host);
    return is_punctual;
}

/* A busy machine makes a tick late by itself, but not in every round. */
START_TEST(watchers_of_two_sizes_follow_a_round_and_a_frozen_one_delays_nothing)
{
    for (int32_t tries = 1; !play_before_watchers(); tries++)
        ck_assert_msg(tries < 6, "a tick was late in each of %d rounds", tries);
}
END_TEST

START_TEST(a_watcher_follows_from_round_to_round_until_refused)
{
    struct hosting host = serve();
    struct pty *ada = hosting_join(&host, "ada", "");
    struct pty *bob = hosting_join(&host, "bob", "");

    pty_await(bob, "ada is in the menus");
    pty_player_choose(bob, "Watch");
    pty_await(bob, "You see what they see");
    pty_player_press(bob, "\r", "between rounds");
    pty_player_choose(ada, "Open a map");
    pty_await(ada, "One Step");
    pty_type(ada, "j\r");
    pty_await(bob, "getting ready");
    hosting_expect(&host, "cat", "who", 0, "robbing One Step (1 watching)");
    pty_player_begin(ada);
    pty_player_press(ada, "d", CUE_WON);
    pty_await(bob, "Got away!");
    while (
        !pty_shows(ada, CUE_PLAYING)) { /* the first may only cut short the counting of the score */
        pty_type(ada, "\r");
        pty_idle(ada, 300);
    }
    pty_await_gone(bob, "Got away!");
    pty_player_press(ada, "p", "refuse watchers");
    pty_player_press(ada, "\t", "allow watchers");
    pty_await(bob, "rather not be");
    pty_player_press(bob, "\r", "no watchers");
    pty_player_press(bob, "q", "ada scored ");
    pty_player_leave(ada);
    pty_player_leave(bob);
    hosting_expect(&host, "cat", "-tt watch ada", 1, "nobody called 'ada' is here");
    hosting_close(&host);
}
END_TEST

START_TEST(todays_house_is_dark_to_one_who_has_not_played_it)
{
    struct hosting host = serve();
    struct pty *ada = hosting_join(&host, "ada", "daily");

    pty_await(ada, CUE_BRIEFING);

    struct pty *bob = watch_ada(&host, "bob", (struct point){0, 0});
    pty_await(bob, "today's house");
    ck_assert_ptr_null(strstr(text_string(&bob->output), "Tension"));
    pty_player_leave(bob);
    ck_assert_int_eq(
        sandbox_run(&host.box, NULL, "date -u +%%F >'%s/daily'", hosting_folder(&host, "bob").path),
        0);
    hosting_enrol(&host, "bob", "name = bob\n");
    bob = hosting_connect(&host, "bob", "watch ada");
    pty_await(bob, CUE_WATCHING);
    pty_player_leave(bob);
    pty_player_leave(ada);
    hosting_close(&host);
}
END_TEST

START_TEST(a_name_is_unique_and_a_second_key_joins_it_by_a_code)
{
    struct hosting host = serve();
    struct pty *ada = hosting_join(&host, "ada", "");
    struct pty *other = hosting_connect(&host, "laptop", "");

    pty_await(other, CUE_NAME);
    pty_player_press(other, "A DA\r", "already called");
    pty_player_leave(other);
    pty_await(ada, CUE_TITLE);
    pty_player_choose(ada, "Settings");
    pty_player_choose(ada, "Add an SSH key");
    pty_await(ada, "The code works once");

    char *words = string_printf("%.16s", strstr(pty_screen(ada), "link "));
    hosting_expect(&host, "laptop", "link AAAAA-AAAAA", 1, "wrong, used");
    hosting_expect(&host, "laptop", words, 0, "now plays as ada");
    hosting_expect(&host, "thief", words, 1, "wrong, used");
    other = hosting_connect(&host, "laptop", "");
    pty_await(other, "Only you");
    ck_assert_int_eq(pty_wait(ada), 0);
    hosting_await_log(&host, " as \"ada\"\n", 1);
    pty_free(ada);
    pty_player_leave(other);
    hosting_admin(&host, "ban ada", 0, "Banned");
    hosting_expect(&host, "laptop", "who", 1, "banned");
    free(words);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(watchers_of_two_sizes_follow_a_round_and_a_frozen_one_delays_nothing,
              a_watcher_follows_from_round_to_round_until_refused,
              todays_house_is_dark_to_one_who_has_not_played_it,
              a_name_is_unique_and_a_second_key_joins_it_by_a_code)
