#include "cli/host_login.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/app.h"
#include "base/grapheme.h"
#include "cli/common.h"
#include "cli/scores.h"
#include "host/config.h"
#include "host/guest.h"
#include "host/log.h"
#include "host/seats.h"
#include "os/clock.h"
#include "store/config.h"
#include "store/input.h"
#include "term/term.h"

struct visit {
    const char *folder;
    struct limits limits;
    struct fingerprint key;
    struct span address;
    struct home home;
    enum request request;
    const struct catalog_map *map;
    struct timekeeping timekeeping;
};

static enum exit_status refuse(const struct visit *visit, const char *reason, const char *message)
{
    log_line(visit->folder, "refused %s from %.*s: %s", visit->key.text, SPAN_ARGS(visit->address),
             reason);
    return complain("%s", message);
}

/* The faults name the host's files, so they are for the log alone. */
static bool open_requested_map(const struct visit *visit, struct app_options *options)
{
    const char *name = visit->map->path ? visit->map->path : visit->map->name;
    struct report report;

    report_init(&report, name);
    options->level = catalog_open(visit->map, &report);
    report_free(&report);
    if (options->level)
        options->attempt = input_attempt(name, options->level);
    else
        log_line(visit->folder, "cannot load %s; footpad check will say why", name);
    return options->level != NULL;
}

static enum exit_status play(struct visit *visit)
{
    static const enum opening openings[] = {[REQUEST_TITLE] = OPENING_TITLE,
                                            [REQUEST_DAILY] = OPENING_DAILY,
                                            [REQUEST_MAP] = OPENING_LEVEL};
    struct app_options options = {.home = &visit->home,
                                  .opening = openings[visit->request],
                                  .is_guest = true,
                                  .idle_seconds = visit->limits.idle_seconds,
                                  .timekeeping = &visit->timekeeping};
    struct text farewell = {0};

    if (visit->map && !open_requested_map(visit, &options))
        return complain("sorry, that map has a fault in it, and cannot be played");

    bool is_well = app_run(&options, &farewell);
    term_print_last(text_string(&farewell));
    text_free(&farewell);
    return is_well ? EXIT_DONE : EXIT_FAULT;
}

/* The game reads the settings for itself, and would otherwise report each mistake twice. */
static void recall_name(struct home *home)
{
    home_load_settings(home);
    text_truncate(&home->messages, 0);
}

static enum exit_status stay(struct visit *visit)
{
    int64_t arrived_us = clock_now_us();

    recall_name(&visit->home);
    log_line(visit->folder, "arrived %s from %.*s as \"%s\"", visit->key.text,
             SPAN_ARGS(visit->address), visit->home.player);

    enum exit_status status = play(visit);
    log_line(visit->folder,
             "left %s as \"%s\" after %" PRId64 " s; %" PRId64 " ticks, %" PRId64 " late",
             visit->key.text, visit->home.player, (clock_now_us() - arrived_us) / 1000000,
             visit->timekeeping.ticks, visit->timekeeping.late);
    return status;
}

static enum exit_status take_seat(struct visit *visit)
{
    int seats = seats_open(visit->folder);
    enum exit_status status = EXIT_FAULT;

    if (seats < 0)
        return refuse(visit, strerror(errno), "sorry, this server is not set up properly");
    if (!seats_claim_player(seats, visit->key.id))
        refuse(visit, "their last game has not ended",
               "your last game here is still being saved; please try again in a minute");
    else if (!seats_take(seats, visit->limits.players))
        refuse(visit, "no seat is free",
               "sorry, this server is full just now; please try again in a few minutes");
    else
        status = stay(visit);
    close(seats);
    return status;
}

static enum exit_status grant(struct visit *visit)
{
    if (visit->request == REQUEST_REFUSED)
        return refuse(visit, "asked for something else",
                      "this server offers only the game; after its address put nothing, 'daily', "
                      "'scores', or the name of a map from its menu");
    if (visit->request == REQUEST_SCORES) {
        scores_print(&visit->home, false);
        return EXIT_DONE;
    }
    if (!isatty(STDIN_FILENO))
        return refuse(visit, "no terminal", "playing needs a terminal; connect with ssh -t");
    return take_seat(visit);
}

static bool identify(struct visit *visit)
{
    const char *proof = getenv("SSH_USER_AUTH");
    const char *connection = getenv("SSH_CONNECTION");
    struct span ends = span_of(connection ? connection : "nowhere");
    struct text problem = {0};
    bool known = proof && fingerprint_read(proof, &visit->key, &problem);

    visit->address = span_word(&ends);
    if (!proof)
        complain("--login is for sshd to run, with ExposeAuthInfo on; see footpad-host(8)");
    else if (!known)
        refuse(visit, text_string(&problem), "sorry, this server could not read your key");
    text_free(&problem);
    return known;
}

/* Whoever has got this far has a key. Spaces do on any terminal, and no harm where there is none.
 */
static void wipe_banner(void)
{
    fprintf(stderr, "\r%*s\r", (int)strlen(CONFIG_BANNER), "");
}

enum exit_status host_login(const char *folder, struct limits limits)
{
    struct visit visit = {.folder = folder, .limits = limits};
    struct caps caps = {(int64_t)limits.each_kib * 1024, (int64_t)limits.all_kib * 1024};

    wipe_banner();
    guest_clean_environment();
    grapheme_use_locale();
    if (!identify(&visit))
        return EXIT_FAULT;
    home_init_hosted(&visit.home, folder, visit.key.id, caps);

    struct catalog catalog = catalog_list(&visit.home);
    visit.request = guest_request(getenv("SSH_ORIGINAL_COMMAND"), &catalog, &visit.map);

    enum exit_status status = grant(&visit);
    catalog_free(&catalog);
    home_free(&visit.home);
    return status;
}
