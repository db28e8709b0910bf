/* Running a host from day to day, against a real sshd: backups, faults and clients' habits. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/file.h"
#include "support/hosting.h"
#include "support/pty_player.h"

#define STEP_MAP "name: One Step\n####\n#@>#\n####\n"

static void run(const struct hosting *host, const char *line)
{
    sandbox_expect(&host->box, line, 0, "");
}

static bool has_logged(const struct hosting *host, const char *text)
{
    char *log = sandbox_read(&host->box, "log");
    bool found = strstr(log, text) != NULL;

    free(log);
    return found;
}

static struct hosting serve_with_a_score(void)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "step.map", STEP_MAP);

    struct pty *pty = hosting_join(&host, "ada", "step");
    pty_player_begin(pty);
    pty_player_press(pty, "d", CUE_WON);
    pty_player_leave(pty);
    return host;
}

/* The client has recorded the host's key, and would refuse another. */
static void assert_remembers(const struct hosting *host)
{
    struct text output = {0};

    ck_assert_int_eq(hosting_ssh(host, "ada", "scores", &output), 0);
    ASSERT_SAYS(output, "  ada  ");
    text_free(&output);

    struct pty *pty = hosting_connect(host, "ada", "");
    pty_await(pty, CUE_TITLE);
    pty_player_leave(pty);
}

START_TEST(a_backup_made_while_it_runs_restores_all)
{
    struct hosting host = serve_with_a_score();

    run(&host, "tar -C $BOX -czf $BOX/backup.tgz site");
    hosting_stop(&host);
    run(&host, "rm -r $BOX/site && tar -C $BOX -xpzf $BOX/backup.tgz");
    hosting_serve(&host, "--open");
    ck_assert(!has_logged(&host, "warning"));
    assert_remembers(&host);
    hosting_close(&host);
}
END_TEST

/* Only root's copy changes the owner. */
START_TEST(a_copy_with_the_wrong_owner_is_mended_by_the_command_given)
{
    struct hosting host = serve_with_a_score();

    hosting_stop(&host);
    run(&host, "mv $BOX/site $BOX/old && cp -r $BOX/old $BOX/site");
    hosting_serve(&host, "--open");
    ck_assert_int_eq(has_logged(&host, "does not belong to"), geteuid() == 0);
    run(&host, "sed -n 's/.*as root run: //p' $BOX/log | sh");
    assert_remembers(&host);
    hosting_close(&host);
}
END_TEST

START_TEST(faulty_maps_and_bad_keys_are_logged_as_they_come)
{
    struct hosting host = hosting_open();

    hosting_make_key(&host, "ada");
    run(&host,
        "cd $BOX && { echo '# friends'; cat ada.pub; cut -c1-50 ada.pub; "
        "echo \"ada: $(cat ada.pub)\"; echo \"no-pty $(cat ada.pub)\"; } >keys && chmod 644 keys");
    hosting_serve(&host, "--keys $BOX/keys");
    hosting_await_log(&host, "/keys:3: this line admits nobody", 1);
    hosting_await_log(&host, "/keys:4: ", 1);
    hosting_add_map(&host, "fine.map", STEP_MAP);
    hosting_add_map(&host, "typo.map", "#####\n#@X>#\n#####\n");
    hosting_await_log(&host, "/maps/typo.map:2:3: unknown glyph", 1);
    run(&host, "echo oops >>$BOX/keys");
    hosting_await_log(&host, "/keys:6: ", 1);
    ck_assert(!has_logged(&host, "/keys:2:") && !has_logged(&host, "/keys:5:"));
    ck_assert(!has_logged(&host, "fine.map"));
    hosting_close(&host);
}
END_TEST

START_TEST(someone_with_a_key_gets_no_advice_to_make_one)
{
    struct hosting host = hosting_open();
    struct text output = {0};

    hosting_serve(&host, "--open");
    hosting_stop(&host);
    sandbox_write(&host.box, "site/banner", "If you have no SSH key, run ssh-keygen.\n");
    hosting_serve(&host, "--open");
    ck_assert_int_ne(sandbox_run(&host.box, NULL, "test -e $BOX/site/banner"), 0);
    ck_assert_int_eq(hosting_ssh(&host, "ada", "scores", &output), 0);
    ASSERT_SAYS(output, "No scores yet");
    ck_assert_ptr_null(strstr(text_string(&output), "keygen"));
    text_free(&output);
    hosting_close(&host);
}
END_TEST

/* The real folder is the whole machine's, so sshd is wrapped in a script that asks for another. */
START_TEST(the_folder_that_sshd_needs_is_made_again)
{
    struct hosting host = hosting_open();
    char *path = string_printf("%s/bin:%s", host.box.path, getenv("PATH"));

    hosting_serve(&host, "--open");
    hosting_stop(&host);
    run(&host, "mkdir $BOX/bin && cat >$BOX/bin/sshd <<END && chmod 755 $BOX/bin/sshd\n"
               "#!/bin/sh\n"
               "[ -d $BOX/empty ] && exec $(PATH=$PATH:/usr/sbin; command -v sshd) \"\\$@\"\n"
               "echo 'Missing privilege separation directory: '$BOX/empty; exit 255\n"
               "END\n");
    setenv("PATH", path, 1);
    hosting_serve(&host, "--open");
    run(&host, "rmdir $BOX/empty");
    hosting_await_log(&host, "/empty again", 1);
    ck_assert(file_facts(sandbox_at(&host.box, "empty").path).is_folder);
    free(path);
    hosting_close(&host);
}
END_TEST

START_TEST(a_shared_connection_carries_a_game_and_the_scores_at_once)
{
    struct hosting host = hosting_open();
    struct text output = {0};
    char *share = string_printf("-M -S %s/share", host.box.path);

    hosting_serve(&host, "--open");

    struct pty *pty = hosting_join(&host, "ada", share);
    ck_assert_int_eq(
        hosting_ssh(&host, "ada", "-S $BOX/share -o ProxyCommand=false scores", &output), 0);
    ASSERT_SAYS(output, "No scores yet");
    pty_player_leave(pty);
    free(share);
    text_free(&output);
    hosting_close(&host);
}
END_TEST

static bool has_sent(const struct pty *pty, const char *bytes)
{
    return strstr(text_string(&pty->output), bytes) != NULL;
}

START_TEST(colours_and_the_locale_come_through_if_they_are_plain)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "z.map", "name: Zoë\n####\n#@>#\n####\n");
    hosting_enrol(&host, "ada", "name = Ada\n");

    struct pty *pty =
        hosting_connect(&host, "ada", "-o 'SetEnv LANG=C.UTF-8 COLORTERM=truecolor' z");
    PTY_UNTIL(pty, has_sent(pty, "Zoë") && has_sent(pty, "38;2;"));
    pty_player_leave(pty);
    pty = hosting_connect(&host, "ada", "-o 'SetEnv LANG=/tmp/C.UTF-8 NO_COLOR=1' z");
    PTY_UNTIL(pty, has_sent(pty, "Zoe") && has_sent(pty, "38;5;"));
    pty_player_leave(pty);
    hosting_close(&host);
}
END_TEST

START_TEST(a_name_in_any_script_reaches_the_board_in_line)
{
    struct hosting host = serve_with_a_score();
    struct text output = {0};
    struct pty *pty = hosting_connect(&host, "zoe", "-o SetEnv=LANG=C.UTF-8 step");

    pty_await(pty, CUE_NAME);
    pty_type(pty, "Zoë猫真\177");
    PTY_UNTIL(pty, has_sent(pty, "猫"));
    pty_type(pty, "\r");
    pty_player_begin(pty);
    pty_player_press(pty, "d", CUE_WON);
    pty_player_leave(pty);
    ck_assert_int_eq(hosting_ssh(&host, "zoe", "-o SetEnv=LANG=C.UTF-8 scores", &output), 0);

    /* Each name is padded to the six columns of the heading, before a score of four digits. */
    ASSERT_SAYS(output, "  ada       2");
    ASSERT_SAYS(output, "  Zoë猫     2");
    text_free(&output);
    hosting_close(&host);
}
END_TEST

/* The login runs on the test's own pty, whose output can be stopped. */
START_TEST(a_blocked_player_gives_up_the_seat_at_the_idle_limit)
{
    struct hosting host = hosting_open();
    const char *box = host.box.path;

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "hall.map", HALL_MAP);
    hosting_enrol(&host, "ada", "name = Ada\n");

    struct pty *pty = pty_run("env SSH_USER_AUTH=%s/ada.pub SSH_ORIGINAL_COMMAND=hall ./footpad "
                              "host %s/site --login --max-idle 4",
                              box, box);
    pty_player_begin(pty);
    pty_player_move(pty, "d", 1);
    ck_assert_int_eq(tcflow(pty->slave, TCOOFF), 0);
    hosting_await_log(&host, " left ", 1);
    ck_assert_int_eq(pty_wait(pty), 0);

    struct save save = pty_player_saved(hosting_folder(&host, "ada").path);
    ck_assert_int_eq(save.round->commands.count, 1);
    save_free(&save);
    pty_free(pty);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(a_name_in_any_script_reaches_the_board_in_line,
              a_blocked_player_gives_up_the_seat_at_the_idle_limit,
              a_backup_made_while_it_runs_restores_all,
              a_copy_with_the_wrong_owner_is_mended_by_the_command_given,
              faulty_maps_and_bad_keys_are_logged_as_they_come,
              someone_with_a_key_gets_no_advice_to_make_one,
              the_folder_that_sshd_needs_is_made_again,
              a_shared_connection_carries_a_game_and_the_scores_at_once,
              colours_and_the_locale_come_through_if_they_are_plain)
