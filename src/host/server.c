#include "host/server.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "host/log.h"
#include "host/seats.h"
#include "host/setup.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/process.h"

#define NO_PRIVSEP_FOLDER "Missing privilege separation directory: "

#define DROP_UNUSED "-oUnusedConnectionTimeout=30"

#define USUAL_PRIVSEP_FOLDER "/run/sshd"

enum { START_POLL_MS = 20, UPKEEP_MS = 1000, DISMISS_EVERY_MS = 200, STOP_WAIT_US = 30000000 };

/* SIGPIPE is caught so that a closed log stops nobody's game. The list is taken from its second
 * entry under nohup. */
static const int caught[] = {SIGHUP, SIGINT, SIGTERM, SIGCHLD, SIGPIPE, 0};

static bool ignores_hang_up(void)
{
    struct sigaction action;

    return sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

/* Sleeps until a signal comes, a player's game logs a line, or the time is up. */
static void wait_for_event(struct server *server, int milliseconds)
{
    struct pollfd watched[] = {{.fd = server->log, .events = POLLIN},
                               {.fd = server->signals.fd, .events = POLLIN}};

    poll(watched, COUNT_OF(watched), milliseconds);
    signals_settle(&server->signals);
    log_relay(server->log);
    if (signals_take(SIGTERM) || signals_take(SIGINT) || signals_take(SIGHUP))
        server->asked_to_stop = true;
}

/* An sshd that is root needs an empty folder, and names it only if it is missing. NULL if there is
 * none. */
static char *find_privsep_folder(const char *sshd, const char *config)
{
    const char *const test[] = {sshd, "-t", "-f", config, NULL};
    struct text output = {0};
    const char *complaint =
        process_run(test, &output) ? NULL : strstr(text_string(&output), NO_PRIVSEP_FOLDER);
    char *folder = NULL;

    if (complaint) {
        const char *name = complaint + strlen(NO_PRIVSEP_FOLDER);
        folder = string_printf("%.*s", (int)strcspn(name, "\r\n"), name);
    } else if (geteuid() == 0 && file_exists(USUAL_PRIVSEP_FOLDER)) {
        folder = alloc_string(USUAL_PRIVSEP_FOLDER);
    }
    text_free(&output);
    return folder;
}

/* The system's own ssh service makes it on starting, and removes it on stopping. True if it was
 * missing. */
static bool provide_privsep_folder(const struct server *server)
{
    return server->privsep_folder && mkdir(server->privsep_folder, 0755) == 0;
}

/* A client that logs in and asks for no game takes no seat, and could stay for ever. Only OpenSSH
 * 9.2 and later can end it, and an older sshd will not start if it is told to. */
static bool can_drop_unused(const char *sshd, const char *config)
{
    const char *const test[] = {sshd, "-t", "-f", config, DROP_UNUSED, NULL};
    struct text output = {0};
    bool can = process_run(test, &output);

    text_free(&output);
    return can;
}

static pid_t start_sshd(struct server *server, const char *sshd, const char *config)
{
    server->privsep_folder = find_privsep_folder(sshd, config);
    provide_privsep_folder(server);

    const char *extra = can_drop_unused(sshd, config) ? DROP_UNUSED : NULL;
    const char *const run[] = {sshd, "-D", "-e", "-f", config, extra, NULL};
    return process_start(run, STDERR_FILENO);
}

/* sshd writes its pid file once it is listening. */
static bool launch(struct server *server, const char *sshd, struct text *problem)
{
    char *config = site_path(server->site->folder, SITE_CONFIG);
    char *pid_file = site_path(server->site->folder, SITE_PID);
    unlink(pid_file);
    server->sshd = start_sshd(server, sshd, config);
    while (server->sshd > 0 && !file_exists(pid_file) && !process_has_ended(server->sshd) &&
           !server->asked_to_stop)
        wait_for_event(server, START_POLL_MS);

    bool listening = file_exists(pid_file);
    if (server->sshd < 0)
        text_printf(problem, "cannot run %s: %s", sshd, strerror(errno));
    else if (!listening)
        text_printf(problem, "sshd did not start on %s port %d; if that is in use, try --port",
                    server->site->address, server->site->port);
    free(pid_file);
    free(config);
    return listening;
}

static void end_sshd(struct server *server)
{
    if (server->sshd > 0) {
        kill(server->sshd, SIGTERM);
        process_wait(server->sshd);
    }
    server->sshd = -1;
}

static void release(struct server *server)
{
    free(server->privsep_folder);
    audit_free(&server->audit);
    if (server->seats >= 0)
        close(server->seats);
    if (server->log >= 0)
        close(server->log);
}

static bool claim_site(struct server *server, struct text *problem)
{
    const char *folder = server->site->folder;

    server->seats = seats_open(folder);
    server->log = server->seats < 0 ? -1 : log_listen(folder);
    if (server->log < 0)
        text_printf(problem, "cannot open the files in %s: %s", folder, strerror(errno));
    else if (!seats_claim_site(server->seats))
        text_printf(problem, "another footpad host is serving %s", folder);
    else
        return true;
    return false;
}

static bool run_sshd(struct server *server, const char *sshd, struct text *problem)
{
    if (!signals_listen(&server->signals, caught + ignores_hang_up())) {
        text_printf(problem, "cannot catch signals: %s", strerror(errno));
        return false;
    }
    if (launch(server, sshd, problem))
        return true;
    end_sshd(server);
    signals_release(&server->signals);
    return false;
}

bool server_start(struct server *server, const struct site *site, struct text *problem)
{
    char *sshd = process_find("sshd");

    *server = (struct server){.site = site, .sshd = -1, .seats = -1, .log = -1};
    if (!sshd)
        text_add(problem, "hosting needs OpenSSH's sshd (Debian: openssh-server)");

    bool started = sshd && claim_site(server, problem) && setup_sshd(site, problem) &&
                   run_sshd(server, sshd, problem);
    if (!started)
        release(server);
    free(sshd);
    return started;
}

static void keep_up(struct server *server)
{
    if (clock_now_us() < server->upkeep_us)
        return;
    if (provide_privsep_folder(server))
        log_line(server->site->folder, "made %s again; sshd admits nobody without it",
                 server->privsep_folder);
    audit_run(&server->audit, server->site);
    server->upkeep_us = clock_now_us() + (int64_t)UPKEEP_MS * 1000;
}

bool server_serve(struct server *server, struct text *problem)
{
    while (!server->asked_to_stop && !process_has_ended(server->sshd)) {
        keep_up(server);
        wait_for_event(server, UPKEEP_MS);
    }
    wait_for_event(server, 0); /* Ctrl-C reaches sshd too, and may end it first */
    if (!server->asked_to_stop)
        text_add(problem, "sshd has ended; its own message above may say why");
    return server->asked_to_stop;
}

bool server_stop(struct server *server, struct text *problem)
{
    int64_t give_up_us = clock_now_us() + STOP_WAIT_US;
    int32_t playing = 0;

    seats_begin_closing(server->seats);
    end_sshd(server);
    while ((playing = seats_dismiss(server->seats)) > 0 && clock_now_us() < give_up_us)
        wait_for_event(server, DISMISS_EVERY_MS);
    log_relay(server->log);
    if (playing > 0)
        text_printf(problem, "%s%d games did not end when asked", problem->length ? "; " : "",
                    playing);
    signals_release(&server->signals);
    release(server);
    return playing == 0;
}
