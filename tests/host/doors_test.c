/* Who gets in, and what they cannot do there, against a real sshd. */
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/file.h"
#include "support/hosting.h"
#include "support/loopback.h"
#include "support/pty_player.h"

START_TEST(the_invitation_has_the_line_and_the_fingerprint)
{
    struct hosting host = hosting_open();
    struct text output = {0};

    hosting_serve(&host, "--open");

    char *line = string_printf("ssh -t -p %d %s@127.0.0.1\n", host.port, host.user);
    hosting_await_log(&host, line, 1);
    hosting_await_log(&host, "Only this machine can connect", 1);
    free(line);

    /* What the client has recorded is what was announced, and it outlasts a restart. */
    for (int32_t start = 0; start < 2; start++) {
        ck_assert_int_eq(hosting_ssh(&host, "ada", "scores", &output), 0);
        ASSERT_SAYS(output, "No scores yet");
        ck_assert_int_eq(
            sandbox_run(&host.box, NULL,
                        "grep -F -e \"is $(ssh-keygen -lf $BOX/known | cut -d' ' -f2) \" $BOX/log"),
            0);
        hosting_stop(&host);
        ck_assert_int_eq(hosting_ssh(&host, "ada", "scores", &output), 255);
        hosting_serve(&host, "--open");
    }
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(only_listed_keys_get_in_and_the_list_is_read_afresh)
{
    struct hosting host = hosting_open();
    struct text output = {0};

    hosting_make_key(&host, "ada");
    sandbox_run(&host.box, NULL,
                "cp $BOX/ada.pub \"$BOX/100%%u [old] friends*\"; chmod 644 $BOX/100*");
    hosting_serve(&host, "--keys \"$BOX/100%u [old] friends*\"");
    ck_assert_int_eq(hosting_ssh(&host, "ada", "scores", &output), 0);
    ck_assert_int_eq(hosting_ssh(&host, "bob", "scores", &output), 255);
    ASSERT_SAYS(output, "Permission denied (publickey)");

    /* An option on a listed key gives it no more than the others have. */
    sandbox_run(
        &host.box, NULL,
        "echo \"command=\\\"echo out\\\" $(cat $BOX/bob.pub)\" >\"$BOX/100%%u [old] friends*\"");
    ck_assert_int_eq(hosting_ssh(&host, "bob", "scores", &output), 0);
    ASSERT_SAYS(output, "No scores yet");
    ck_assert_int_eq(hosting_ssh(&host, "ada", "scores", &output), 255);
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(the_invitation_has_advice_for_someone_with_no_key)
{
    struct hosting host = hosting_open();
    struct text output = {0};

    hosting_serve(&host, "--open");
    ck_assert_int_eq(hosting_ssh(&host, "ada", "-o PubkeyAuthentication=no", &output), 255);
    hosting_await_log(&host, "needs a key: ssh-keygen makes one", 1);
    ASSERT_SAYS(output, "Permission denied (publickey)");
    text_free(&output);
    hosting_close(&host);
}
END_TEST

/* With --keys, no `restrict` on the key stands behind the configuration. */
static struct hosting serve_a_friend(void)
{
    struct hosting host = hosting_open();

    hosting_make_key(&host, "ada");
    sandbox_run(&host.box, NULL, "chmod 644 $BOX/ada.pub; mkdir -m 777 $BOX/drop");
    hosting_serve(&host, "--keys $BOX/ada.pub");
    return host;
}

START_TEST(a_shell_a_command_and_a_path_are_refused)
{
    static const char *const commands[] = {
        "-tt sh",
        "touch $BOX/drop/mark",
        "\"scores; touch $BOX/drop/mark\"",
        "-tt $BOX/site/maps/yard.map",
        "-tt ../maps/yard.map",
        "-tt -- yard --record $BOX/drop/mark",
    };
    struct hosting host = serve_a_friend();
    struct text output = {0};

    sandbox_write(&host.box, "site/maps/yard.map", "#####\n#@.>#\n#####\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        ck_assert_int_eq(hosting_ssh(&host, "ada", commands[i], &output), 1);
        ASSERT_SAYS(output, "offers only the game");
    }
    ck_assert_int_eq(hosting_ssh(&host, "ada", "-T", &output), 1);
    ASSERT_SAYS(output, "ssh -t");
    ck_assert(!file_exists(sandbox_at(&host.box, "drop/mark").path));
    hosting_await_log(&host, " refused SHA256:", COUNT_OF(commands) + 1);
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(file_transfer_and_forwarding_are_refused)
{
    struct hosting host = serve_a_friend();
    struct text output = {0};
    char *options = hosting_client_options(&host, "ada");
    char *outward = string_printf("-W 127.0.0.1:%d", host.port);
    char *inward = string_printf("-N -o ExitOnForwardFailure=yes -R 127.0.0.1:%d:127.0.0.1:%d",
                                 loopback_free_port(), host.port);

    ck_assert_int_ne(sandbox_run(&host.box, &output, "sftp %s 127.0.0.1", options), 0);
    ASSERT_SAYS(output, "subsystem request failed");
    ck_assert_int_eq(hosting_ssh(&host, "ada", outward, &output), 255);
    ASSERT_SAYS(output, "administratively prohibited");
    ck_assert_int_eq(hosting_ssh(&host, "ada", inward, &output), 255);
    ASSERT_SAYS(output, "remote port forwarding failed");
    ck_assert_int_eq(hosting_ssh(&host, "ada",
                                 "-N -o ExitOnForwardFailure=yes -R $BOX/drop/in:$BOX/drop/out",
                                 &output),
                     255);
    ASSERT_SAYS(output, "remote port forwarding failed");
    free(options);
    free(outward);
    free(inward);
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(a_host_that_cannot_start_says_why)
{
    static const struct {
        const char *words, *says;
        int status;
    } cases[] = {
        {"$BOX/new", "--keys FILE", 2},
        {"$BOX/new --open --keys $BOX/log", "--keys FILE", 2},
        {"$BOX/new --open --listen 127.0.0.1:22", "no port", 2},
        {"$BOX/new --keys $BOX/nothing", "nothing: No such file", 1},
        {"$BOX/new --open --user root", "must not run as root", 1},
        {"$BOX/new --open --user no-such-account", "no account called", 1},
        {"\"$BOX/it's\" --open", "a quote", 1},
        {"$BOX/log --open", "not a folder", 1},
        {"$BOX/drop --open", "chmod go-w", 1},
        {"$BOX/site --open", "another footpad host", 1},
        {"$BOX/new --open", "try --port", 1},
        {"$BOX/site --login", "is for sshd to run", 1},
    };
    struct hosting host = serve_a_friend();
    struct text output = {0};

    unsetenv("SSH_USER_AUTH");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int status = sandbox_run(&host.box, &output, "$BOX/footpad host --port %d --user %s %s",
                                 host.port, host.user, cases[i].words);

        ASSERT_SAYS(output, cases[i].says);
        ck_assert_int_eq(status, cases[i].status);
    }
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(a_list_that_admits_nobody_is_warned_of)
{
    static const struct {
        const char *file, *says;
    } lists[] = {{"ada", "is a private key"}, {"empty", "has no public key"}};
    struct hosting host = hosting_open();
    struct text output = {0};

    hosting_make_key(&host, "ada");
    sandbox_write(&host.box, "empty", "# my friends\n");
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        ck_assert_int_eq(
            sandbox_run(&host.box, &output,
                        "$BOX/footpad host $BOX/site --user %s --keys $BOX/%s --print-config",
                        host.user, lists[i].file),
            0);
        ASSERT_SAYS(output, lists[i].says);
    }
    text_free(&output);
    hosting_close(&host);
}
END_TEST

static bool terminals_belong_to_tty_group(void)
{
    const struct group *tty = getgrnam("tty");
    struct pty *pty = pty_run("true");
    struct stat status;

    ck_assert_int_eq(fstat(pty->slave, &status), 0);
    pty_free(pty);
    return !tty || status.st_gid == tty->gr_gid;
}

/* Which half of this runs depends on how the machine has mounted /dev/pts. */
START_TEST(an_ordinary_user_hosts_or_is_told_why_not)
{
    struct hosting host = hosting_open();
    const struct passwd *account = getpwnam(host.user);
    struct text output = {0};

    ck_assert_int_eq(sandbox_run(&host.box, NULL, "chown -R %s $BOX", host.user), 0);
    ck_assert(geteuid() != 0 || (setgid(account->pw_gid) == 0 && setuid(account->pw_uid) == 0));
    if (terminals_belong_to_tty_group()) {
        hosting_serve(&host, "--open");
        pty_player_leave(hosting_join(&host, "ada", ""));
    } else {
        ck_assert_int_eq(sandbox_run(&host.box, &output,
                                     "$BOX/footpad host $BOX/site --open --port %d",
                                     loopback_free_port()),
                         1);
        ASSERT_SAYS(output, "/dev/pts is mounted without the tty group");
    }
    text_free(&output);
    hosting_close(&host);
}
END_TEST

START_TEST(the_printed_block_binds_one_account_and_no_other)
{
    static const char probe[] = "PATH=$PATH:/usr/sbin; sshd -T -f $BOX/own -h $BOX/site/host_key "
                                "-C host=h,addr=127.0.0.1,user=";
    static const char in_lower_case[] = "| tr A-Z a-z"; /* as only some versions print it */
    struct hosting host = hosting_open();
    struct text output = {0};

    hosting_serve(&host, "--open");
    ck_assert_int_eq(sandbox_run(&host.box, NULL,
                                 "$BOX/footpad host \"$BOX/my site\" --open --user %s "
                                 "--max-players 7 --print-config >$BOX/block && "
                                 "echo 'AcceptEnv *' | cat - $BOX/block >$BOX/own",
                                 host.user),
                     0);
    ck_assert_int_eq(sandbox_run(&host.box, &output, "%s%s %s", probe, host.user, in_lower_case),
                     0);
    ASSERT_SAYS(output, "/my site' --login --max-players 7 ");
    ASSERT_SAYS(output, "\ndisableforwarding yes\n");
    ASSERT_SAYS(output, "\npasswordauthentication no\n");
    ASSERT_SAYS(output, "\npermituserrc no\n");
    ASSERT_SAYS(output, "\nacceptenv colorterm\n");
    ck_assert_ptr_null(strstr(text_string(&output), "acceptenv *"));
    ck_assert_int_eq(sandbox_run(&host.box, &output, "%sroot %s", probe, in_lower_case), 0);
    ASSERT_SAYS(output, "\nforcecommand none\n");
    ASSERT_SAYS(output, "\nauthorizedkeyscommand none\n");
    text_free(&output);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(the_invitation_has_the_line_and_the_fingerprint,
              only_listed_keys_get_in_and_the_list_is_read_afresh,
              the_invitation_has_advice_for_someone_with_no_key,
              a_shell_a_command_and_a_path_are_refused, file_transfer_and_forwarding_are_refused,
              a_host_that_cannot_start_says_why, a_list_that_admits_nobody_is_warned_of,
              an_ordinary_user_hosts_or_is_told_why_not,
              the_printed_block_binds_one_account_and_no_other)
