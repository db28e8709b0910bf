#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/common.h"
#include "cli/host_login.h"
#include "host/account.h"
#include "host/config.h"
#include "host/guest.h"
#include "host/seats.h"
#include "host/server.h"
#include "host/setup.h"

static const struct flag flag_keys = {
    .name = "keys", .value = "FILE", .help = "admit the public keys in this file"};
static const struct flag flag_open = {.name = "open", .help = "admit any key"};
static const struct flag flag_port = {
    .name = "port", .value = "N", .help = "the port (default: 2222)", .least = 1, .most = 65535};
static const struct flag flag_listen = {
    .name = "listen", .value = "ADDRESS", .help = "where to listen (default: 127.0.0.1)"};
static const struct flag flag_user = {
    .name = "user", .value = "NAME", .help = "the account that players run as; root must name one"};
static const struct flag flag_players = {.name = "max-players",
                                         .value = "N",
                                         .help = "players at once (default: 50)",
                                         .least = 1,
                                         .most = MOST_SEATS};
static const struct flag flag_idle = {.name = "max-idle",
                                      .value = "SECONDS",
                                      .help = "time with no key pressed (default: 900)",
                                      .least = 1,
                                      .most = ANY_NUMBER};
static const struct flag flag_storage = {.name = "max-storage",
                                         .value = "KIB",
                                         .help = "disk space for each key (default: 8192)",
                                         .least = 1,
                                         .most = ANY_NUMBER};
static const struct flag flag_total = {.name = "max-total",
                                       .value = "KIB",
                                       .help = "disk space for all (default: 1048576)",
                                       .least = 1,
                                       .most = ANY_NUMBER};
static const struct flag flag_print_config = {
    .name = "print-config", .help = "set up DIR, and print a block for your own sshd"};
static const struct flag flag_login = {.name = "login",
                                       .help = "serve one player; this is what sshd runs"};

static struct limits limits_of(const struct call *call)
{
    return (struct limits){.players = (int32_t)call_number(call, &flag_players, 50),
                           .idle_seconds = (int32_t)call_number(call, &flag_idle, 900),
                           .each_kib = (int32_t)call_number(call, &flag_storage, 8192),
                           .all_kib = (int32_t)call_number(call, &flag_total, 1048576)};
}

static bool is_loopback(const char *address)
{
    return span_starts(span_of(address), "127.") || strcmp(address, "::1") == 0 ||
           span_is(span_of(address), "localhost");
}

static void print_invitation(const struct site *site, const struct fingerprint *host_key)
{
    char own_name[256] = "";
    bool everywhere = strcmp(site->address, "0.0.0.0") == 0 || strcmp(site->address, "::") == 0;
    bool named = everywhere && gethostname(own_name, sizeof own_name - 1) == 0;

    printf("footpad is open to %s%s. Players connect with:\n\n",
           site->keys ? "the keys in " : "anyone with an SSH key", site->keys ? site->keys : "");
    printf("    ssh -t -p %d %s@%s\n\n", site->port, site->account.name,
           named ? own_name : site->address);
    printf("Anyone who is told \"Permission denied\" needs a key%s: ssh-keygen makes one.\n",
           site->keys ? " on the list" : "");
    printf("The host key's fingerprint is %s (ED25519).\n", host_key->text);
    if (is_loopback(site->address))
        printf("Only this machine can connect. To let others in, add --listen 0.0.0.0.\n");
    printf("Ctrl-C saves every round and stops.\n");
    fflush(stdout);
}

static bool invite(const struct site *site, struct text *problem)
{
    char *path = site_path(site->folder, SITE_HOST_KEY);
    struct fingerprint host_key;
    bool known = fingerprint_read(path, &host_key, problem);

    if (known)
        print_invitation(site, &host_key);
    free(path);
    return known;
}

static bool serve(const struct site *site, struct text *problem)
{
    struct server server;

    if (!account_can_play(site, problem) || !account_can_give_terminals(problem) ||
        !server_start(&server, site, problem))
        return false;

    bool served = invite(site, problem) && server_serve(&server, problem);
    return server_stop(&server, problem) && served;
}

/* The other sshd may have its own ways of letting the account in, so a doubt is only a warning. */
static void print_config(const struct site *site)
{
    struct text text = {0};

    if (!account_can_play(site, &text))
        complain("warning: %s", text_string(&text));
    text_truncate(&text, 0);
    config_write_match(site, &text);
    print_text(&text);
    text_free(&text);
}

static void warn_unless(bool (*check)(const struct site *, struct text *), const struct site *site)
{
    struct text doubt = {0};

    if (!check(site, &doubt))
        complain("warning: %s", text_string(&doubt));
    text_free(&doubt);
}

static enum exit_status host(const struct call *call, struct site *site)
{
    struct text problem = {0};
    bool done = account_find(&site->account, call_text(call, &flag_user), &problem) &&
                setup_folder(site, call->operands[0], call_text(call, &flag_keys), &problem);

    if (done) {
        warn_unless(setup_has_keys, site);
        warn_unless(setup_has_right_owner, site);
    }
    if (done && call_has(call, &flag_print_config))
        print_config(site);
    else if (done)
        done = serve(site, &problem);
    if (!done)
        complain("%s", text_string(&problem));
    text_free(&problem);
    site_free(site);
    return done ? EXIT_DONE : EXIT_FAULT;
}

static enum exit_status run(const struct call *call)
{
    struct site site = {
        .address = call_has(call, &flag_listen) ? call_text(call, &flag_listen) : "127.0.0.1",
        .port = (int32_t)call_number(call, &flag_port, 2222),
        .limits = limits_of(call),
    };

    if (call_has(call, &flag_login))
        return host_login(call->operands[0], site.limits);
    if (call_has(call, &flag_keys) == call_has(call, &flag_open))
        return call_misused(call, "say who may play: either --keys FILE for friends, or --open "
                                  "for anyone with a key");
    if (geteuid() == 0 && !call_has(call, &flag_user))
        return call_misused(call, "as root, name the account that players run as: --user NAME");
    if (!config_is_address(site.address))
        return call_misused(call, "--listen takes an address with no port, not '%s'", site.address);
    return host(call, &site);
}

const struct subcommand host_command = {
    .name = "host",
    .operands = "DIR",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Serve the game over SSH",
    .details = "Runs the system's sshd with a key and a configuration of its own, kept in DIR.\n"
               "Players get the game and nothing else, and are known by their public keys.\n"
               "Maps in DIR/maps join the menu. See footpad-host(8).",
    .example = "footpad host ~/footpad-host --keys friends.pub --listen 0.0.0.0",
    .flags = {&flag_keys, &flag_open, &flag_port, &flag_listen, &flag_user, &flag_players,
              &flag_idle, &flag_storage, &flag_total, &flag_print_config, &flag_login},
    .run = run,
};
