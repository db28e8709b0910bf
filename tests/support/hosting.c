#include "support/hosting.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/account.h"
#include "host/guest.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/process.h"
#include "support/loopback.h"
#include "support/pty_player.h"

enum { GLANCE_MS = 10, PORT_TRIES = 3 };

static const char *account_name(void)
{
    return geteuid() == 0 ? getenv("FOOTPAD_TEST_USER") : NULL;
}

char *hosting_obstacle(void)
{
    static const char *const tools[] = {"sshd", "ssh", "sftp", "ssh-keygen"};
    struct site site = {0};
    struct text problem = {0};

    for (size_t i = 0; i < COUNT_OF(tools); i++) {
        char *path = process_find(tools[i]);

        if (!path)
            return string_printf("%s is missing (Debian: openssh-server)", tools[i]);
        free(path);
    }
    if (geteuid() == 0 && !account_name())
        return alloc_string("as root, set FOOTPAD_TEST_USER to an account for players to run as");

    bool can = account_find(&site.account, account_name(), &problem) &&
               account_can_give_terminals(&problem);
    site_free(&site);
    return can ? NULL : text_release(&problem);
}

void hosting_require(void)
{
    char *obstacle = hosting_obstacle();
    char reason[512] = "";

    emulator_require();
    if (!obstacle)
        return;
    snprintf(reason, sizeof reason, "%s", obstacle);
    free(obstacle);
    suite_skip(reason);
}

struct hosting hosting_open(void)
{
    struct hosting hosting = {.box = sandbox_open()};
    struct site site = {0};
    struct text problem = {0};

    ck_assert(account_find(&site.account, account_name(), &problem));
    snprintf(hosting.user, sizeof hosting.user, "%s", site.account.name);
    site_free(&site);
    hosting.program = sandbox_at(&hosting.box, "footpad");
    ck_assert_int_eq(
        sandbox_run(&hosting.box, NULL, "cp footpad $BOX && chmod 755 $BOX $BOX/footpad"), 0);
    return hosting;
}

void hosting_make_key(const struct hosting *hosting, const char *name)
{
    if (!file_exists(sandbox_at(&hosting->box, name).path))
        ck_assert_int_eq(
            sandbox_run(&hosting->box, NULL, "ssh-keygen -q -t ed25519 -N '' -f $BOX/%s", name), 0);
}

/* False if the host ends first. */
static bool await_log(const struct hosting *hosting, const char *text, int32_t times)
{
    for (int64_t give_up_us = pty_patience();; poll(NULL, 0, GLANCE_MS)) {
        bool ended = !hosting->pid || process_has_ended(hosting->pid);
        char *log = sandbox_read(&hosting->box, "log");
        int32_t seen = 0;

        for (const char *at = strstr(log, text); at; at = strstr(at + 1, text))
            seen++;
        ASSERT_QUIETLY(clock_now_us() < give_up_us, "never logged: %s\n%.3000s", text, log);
        free(log);
        if (seen >= times || ended)
            return seen >= times;
    }
}

void hosting_await_log(const struct hosting *hosting, const char *text, int32_t times)
{
    ck_assert_msg(await_log(hosting, text, times), "never logged: %s\n%.3000s", text,
                  sandbox_read(&hosting->box, "log"));
}

void hosting_serve(struct hosting *hosting, const char *options)
{
    /* Another test may take the port before sshd does. */
    for (int32_t tries = 0; tries < PORT_TRIES; tries++) {
        hosting->port = loopback_free_port();

        char *line = string_printf(
            "BOX=%s; exec $BOX/footpad host $BOX/site --port %d --user %s %s >$BOX/log 2>&1",
            hosting->box.path, hosting->port, hosting->user, options);
        sandbox_write(&hosting->box, "log", "");
        hosting->pid = process_start((const char *[]){"sh", "-c", line, NULL}, STDERR_FILENO);
        free(line);
        ck_assert_int_gt(hosting->pid, 0);
        if (await_log(hosting, "Ctrl-C", 1))
            return;
        process_wait(hosting->pid);
    }
    ck_abort_msg("the host did not start:\n%.3000s", sandbox_read(&hosting->box, "log"));
}

void hosting_stop(struct hosting *hosting)
{
    kill(hosting->pid, SIGTERM);
    ck_assert_int_eq(process_wait(hosting->pid), 0);
    hosting->pid = 0;
}

void hosting_close(struct hosting *hosting)
{
    if (hosting->pid)
        hosting_stop(hosting);
    sandbox_close(&hosting->box);
}

char *hosting_client_options(const struct hosting *hosting, const char *key)
{
    const char *box = hosting->box.path;

    hosting_make_key(hosting, key);
    /* The default exchange costs a quarter of a second of processor time. */
    return string_printf("-F /dev/null -o Port=%d -o User=%s -i %s/%s -o IdentitiesOnly=yes "
                         "-o IdentityAgent=none -o BatchMode=yes -o UserKnownHostsFile=%s/known "
                         "-o GlobalKnownHostsFile=/dev/null -o StrictHostKeyChecking=accept-new "
                         "-o HostKeyAlias=footpad -o KexAlgorithms=curve25519-sha256",
                         hosting->port, hosting->user, box, key, box);
}

int hosting_ssh(const struct hosting *hosting, const char *key, const char *words,
                struct text *output)
{
    char *options = hosting_client_options(hosting, key);
    int status = sandbox_run(&hosting->box, output, "ssh %s 127.0.0.1 %s", options, words);

    free(options);
    return status;
}

struct pty *hosting_connect(const struct hosting *hosting, const char *key, const char *words)
{
    char *options = hosting_client_options(hosting, key);
    char *line = string_printf("ssh -t %s 127.0.0.1 %s", options, words);
    /* A Ctrl-C that is meant for the game must not kill an ssh that is already on its way out. */
    struct pty *pty = pty_start((struct pty_options){.command = line,
                                                     .width = hosting->size.x,
                                                     .height = hosting->size.y,
                                                     .ignores_interrupt = true});

    free(line);
    free(options);
    return pty;
}

struct pty *hosting_join(const struct hosting *hosting, const char *key, const char *words)
{
    struct pty *pty = hosting_connect(hosting, key, words);

    pty_await(pty, CUE_NAME);
    pty_type(pty, key);
    pty_type(pty, "\r");
    pty_await_gone(pty, CUE_NAME);
    return pty;
}

struct sandbox hosting_folder(const struct hosting *hosting, const char *key)
{
    struct sandbox players = sandbox_at(&hosting->box, "site/players");
    struct fingerprint fingerprint;
    struct text problem = {0};

    hosting_make_key(hosting, key);
    ck_assert_msg(fingerprint_read(sandbox_at(&hosting->box, key).path, &fingerprint, &problem),
                  "%s", text_string(&problem));
    return sandbox_at(&players, fingerprint.id);
}

void hosting_enrol(const struct hosting *hosting, const char *key, const char *settings)
{
    struct sandbox folder = hosting_folder(hosting, key);

    ck_assert(folder_make(folder.path));
    sandbox_write(&folder, "config", settings);
    ck_assert_int_eq(
        sandbox_run(&hosting->box, NULL, "chown -R %s '%s'", hosting->user, folder.path), 0);
}

void hosting_admin(const struct hosting *hosting, const char *words, int status, const char *says)
{
    char *line = string_printf("$BOX/footpad admin $BOX/site %s", words);

    sandbox_expect(&hosting->box, line, status, says);
    free(line);
}

void hosting_expect(const struct hosting *hosting, const char *key, const char *words, int status,
                    const char *says)
{
    struct text output = {0};
    int got = hosting_ssh(hosting, key, words, &output);

    ck_assert_msg(got == status, "%s: status %d: %.3000s", words, got, text_string(&output));
    ASSERT_SAYS(output, says);
    text_free(&output);
}

void hosting_add_map(const struct hosting *hosting, const char *file, const char *map)
{
    struct sandbox maps = sandbox_at(&hosting->box, "site/maps");

    sandbox_write(&maps, file, map);
    ck_assert_int_eq(chmod(sandbox_at(&maps, file).path, 0644), 0);
}
