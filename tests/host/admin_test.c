/* `footpad admin`, on a real host whose folder the first release made. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "os/file.h"
#include "support/hosting.h"
#include "support/pty_player.h"

/* The keys are first, second and third, who gave their names in that order: Ada, ada and Bob. */
static struct hosting inherit(void)
{
    static const char *const keys[] = {"first", "second", "third"};
    struct hosting host = hosting_open();

    ck_assert_int_eq(sandbox_run(&host.box, NULL,
                                 "cp -r " SOURCE_DIR
                                 "/tests/data/host1 $BOX/site && chmod -R u+w,go=rX $BOX/site"),
                     0);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        ck_assert_int_eq(
            sandbox_run(
                &host.box, NULL,
                "key=%s id='%s'; cd $BOX/site && touch -t 20260101000%zu players/$key/config && "
                "mv players/$key players/$id && cd board/file-* && mv $key.score $id.score",
                keys[i], path_name(hosting_folder(&host, keys[i]).path), i),
            0);
    ck_assert_int_eq(
        sandbox_run(&host.box, NULL, "chown -R %s $BOX/site/players $BOX/site/board", host.user),
        0);
    hosting_serve(&host, "--open");
    return host;
}

static bool board_has(const struct hosting *host, const char *words)
{
    struct text output = {0};

    ck_assert_int_eq(hosting_ssh(host, "visitor", "scores", &output), 0);

    bool has = strstr(text_string(&output), words) != NULL;
    text_free(&output);
    return has;
}

START_TEST(an_old_folder_carries_on_and_names_that_clash_are_told_apart)
{
    struct hosting host = inherit();

    ck_assert(board_has(&host, "  Ada  ") && board_has(&host, "  ada 2  ") &&
              board_has(&host, "  Bob  "));

    struct pty *pty = hosting_connect(&host, "second", "");
    pty_await(pty, "now called ada 2");
    pty_player_press(pty, "\r", "Continue");
    pty_player_press(pty, "\r", CUE_PAUSED);
    pty_type(pty, "p");
    PTY_UNTIL(pty, pty_player_progress(pty) == 1);
    pty_player_leave(pty);
    pty = hosting_connect(&host, "first", "");
    pty_await(pty, CUE_TITLE);
    pty_player_leave(pty);
    hosting_await_log(&host, " as \"Ada\" after ", 1);
    hosting_close(&host);
}
END_TEST

static struct pty *bob_in_hall(const struct hosting *host)
{
    struct pty *pty = hosting_connect(host, "third", "hall");

    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    return pty;
}

static void assert_sent_away(struct pty *pty, const char *why)
{
    ck_assert_int_eq(pty_wait(pty), 0);
    ASSERT_SAYS(pty->output, "Your round is saved");
    ASSERT_SAYS(pty->output, why);
    pty_finish(pty);
}

START_TEST(a_player_hears_the_message_and_is_told_why_they_must_go)
{
    struct hosting host = inherit();
    struct pty *pty = bob_in_hall(&host);

    hosting_admin(&host, "status", 0, "robbing The Hall");
    hosting_admin(&host, "say \"$(printf 'Tea\\033[2J')\" at four", 0, "is now");
    pty_await(pty, "The host: Tea^[[2J at four");
    hosting_admin(&host, "kick bob too loud", 0, "Kicked Bob");
    assert_sent_away(pty, "admin has disconnected you: too loud");
    hosting_admin(&host, "kick bob", 1, "not connected");

    pty = hosting_connect(&host, "third", "hall");
    pty_player_continue(pty);
    hosting_admin(&host, "ban bob still too loud", 0, "Banned Bob");
    assert_sent_away(pty, "banned from this host: still too loud");
    hosting_expect(&host, "third", "scores", 1, "banned from this host: still too loud");
    hosting_admin(&host, "status", 0, "Banned:\nBob: still too loud");
    hosting_admin(&host, "unban bob", 0, "may play again");

    pty = hosting_connect(&host, "third", "");
    pty_await(pty, "Tea^[[2J at four");
    hosting_admin(&host, "say", 0, "no message");
    pty_await_gone(pty, "Tea");
    pty_player_leave(pty);
    hosting_await_log(&host, "admin: Kicked Bob", 1);
    hosting_close(&host);
}
END_TEST

START_TEST(the_verbs_work_while_the_host_is_stopped)
{
    struct hosting host = inherit();

    hosting_admin(&host, "status", 0, "is running");
    hosting_stop(&host);
    hosting_admin(&host, "status", 0, "not running.\nPlayers: 3.");
    hosting_admin(&host, "rename Bob ADA", 1, "another player is called");
    hosting_admin(&host, "rename Bob Robert", 0, "now called Robert");
    hosting_admin(&host, "strike 'ada 2' hall", 1, "no score");
    hosting_admin(&host, "strike 'ada 2' step", 0, "Struck 1 score ");
    hosting_admin(&host, "ban Ada", 0, "Banned Ada");
    hosting_admin(&host, "say Welcome back.", 0, "Welcome back.");
    hosting_admin(&host, "remove step", 1, "move it out of");
    hosting_admin(&host, "rename Robert", 2, "rename takes OLD NEW");
    hosting_admin(&host, "dance", 2, "not one of the verbs");
    sandbox_expect(&host.box, "./footpad admin $BOX status", 1, "not a host's folder");

    hosting_serve(&host, "--open");
    ck_assert(board_has(&host, "  Robert  ") && !board_has(&host, "Bob") &&
              !board_has(&host, "ada 2"));
    hosting_expect(&host, "first", "who", 1, "banned");
    hosting_admin(&host, "unstrike 'ada 2' 'one step'", 0, "Put back 1 score ");
    ck_assert(board_has(&host, "  ada 2  "));

    struct pty *pty = hosting_connect(&host, "third", "");
    pty_await(pty, "now called Robert");
    pty_player_press(pty, "\r", "Welcome back.");
    pty_player_leave(pty);
    hosting_close(&host);
}
END_TEST

START_TEST(an_old_score_is_raced_under_its_players_new_name)
{
    struct hosting host = inherit();

    hosting_admin(&host, "rename Ada Countess", 0, "now called Countess");

    struct pty *pty = hosting_join(&host, "dan", "");
    pty_await(pty, CUE_TITLE);
    pty_player_choose(pty, "Scores");
    pty_await(pty, "1. Countess");
    pty_player_press(pty, "r", CUE_BRIEFING);
    pty_await(pty, "Countess");
    pty_player_begin(pty);
    pty_player_press(pty, "d", CUE_WON);
    pty_player_leave(pty);
    ck_assert(board_has(&host, "  dan  "));
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(an_old_score_is_raced_under_its_players_new_name,
              an_old_folder_carries_on_and_names_that_clash_are_told_apart,
              a_player_hears_the_message_and_is_told_why_they_must_go,
              the_verbs_work_while_the_host_is_stopped)
