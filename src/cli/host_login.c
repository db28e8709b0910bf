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
#include "cli/host_verbs.h"
#include "host/guest.h"
#include "host/key_link.h"
#include "host/log.h"
#include "host/presence.h"
#include "host/ration.h"
#include "host/seats.h"
#include "os/clock.h"
#include "store/config.h"
#include "store/input.h"
#include "store/table_maps.h"
#include "table/directory.h"
#include "term/term.h"

#define BANNED "You are banned from this host"

struct visit {
    const char *folder;
    struct limits limits;
    struct fingerprint key;
    const char *command; /* the words after the host's address, or NULL */
    struct named watched;
    char table[TABLE_LONGEST_NAME + 1];
    int32_t table_map; /* in case that table is new */
    int seats;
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

/* Adds a sentence with the reason that the admin gave, if the player has that mark. */
static void explain_mark(const struct home *home, const char *mark, const char *words,
                         struct text *out)
{
    char *reason = player_read_mark(home->host, home->id, mark);

    if (player_is_marked(home->host, home->id, mark))
        text_printf(out, "%s%s%s\n", words, *reason ? ": " : ".", reason);
    free(reason);
}

static void explain_ending(const struct visit *visit, struct text *out)
{
    if (seats_are_closing(visit->seats))
        text_add(out, "This host is shutting down.\n");
    if (seats_player_is_wanted(visit->seats, visit->home.id))
        text_add(out, "You have connected again, so this earlier game has ended.\n");
    explain_mark(&visit->home, MARK_KICKED, "The host's admin has disconnected you", out);
    explain_mark(&visit->home, MARK_BANNED, BANNED, out);
    player_mark(visit->folder, visit->home.id, MARK_KICKED, NULL);
}

static enum exit_status play(struct visit *visit)
{
    static const enum opening openings[] = {
        [REQUEST_TITLE] = OPENING_TITLE,   [REQUEST_DAILY] = OPENING_DAILY,
        [REQUEST_CAREER] = OPENING_CAREER, [REQUEST_WATCH] = OPENING_WATCH,
        [REQUEST_TABLE] = OPENING_TABLE,   [REQUEST_MAP] = OPENING_LEVEL};
    struct app_options options = {.home = &visit->home,
                                  .opening = openings[visit->request],
                                  .followed = &visit->watched,
                                  .is_guest = true,
                                  .idle_seconds = visit->limits.idle_seconds,
                                  .timekeeping = &visit->timekeeping};
    struct text farewell = {0};

    if (visit->map && !open_requested_map(visit, &options))
        return complain("sorry, that map has a fault in it, and cannot be played");

    if (visit->request == REQUEST_TABLE) {
        options.table = visit->table;
        options.level = table_map_open(visit->table_map);
        options.mode = table_map_mode(options.level);
        options.attempt = attempt_new(ORIGIN_FILE, "table", options.level->name);
    }
    if (visit->map && guest_is_verb(visit->command))
        home_say(&visit->home, "This is the map called %s. For the command, put a slash first: /%s",
                 visit->command, visit->command);

    bool is_well = app_run(&options, &farewell);
    explain_ending(visit, &farewell);
    term_print_last(text_string(&farewell));
    text_free(&farewell);
    return is_well ? EXIT_DONE : EXIT_FAULT;
}

/* The admin may change a name at any time. */
static void refresh_name(struct home *home)
{
    struct names names = names_read(home->host);

    if (names_of(&names, home->id))
        memcpy(home->player, names_of(&names, home->id), sizeof home->player);
    names_free(&names);
}

/* The game reads the settings for itself, and would otherwise report each mistake twice. */
static void recall_name(struct home *home)
{
    home_load_settings(home);
    text_truncate(&home->messages, 0);
    refresh_name(home);
}

static enum exit_status stay(struct visit *visit)
{
    int64_t arrived_us = clock_now_us();

    player_mark(visit->folder, visit->home.id, MARK_KICKED, NULL);
    log_line(visit->folder, "arrived %s from %.*s as \"%s\"", visit->key.text,
             SPAN_ARGS(visit->address), visit->home.player);

    enum exit_status status = play(visit);
    refresh_name(&visit->home);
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

    visit->seats = seats;
    if (seats < 0)
        return refuse(visit, strerror(errno), "sorry, this server is not set up properly");
    if (!seats_claim_player(seats, visit->home.id))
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

static bool find_watched(struct visit *visit)
{
    const char *name = guest_operand(visit->command);
    struct names names = names_read(visit->folder);
    struct attendance attendance = presence_list(visit->folder, &names);
    const struct named *named = names_find(&names, name);
    bool is_self = named && strcmp(named->id.text, visit->home.id) == 0;

    for (int32_t i = 0; named && !is_self && i < attendance.count; i++)
        if (strcmp(attendance.at[i].who.id.text, named->id.text) == 0)
            visit->watched = *named;
    if (is_self)
        complain("that is you, and you can have only one game here at a time");
    else if (!*visit->watched.name)
        complain("nobody called '%.40s' is here just now; 'who' lists those who are", name);
    attendance_free(&attendance);
    names_free(&names);
    return *visit->watched.name;
}

/* After the table's name may come a mode, or one of the maps that were drawn for tables. */
static bool read_table(struct visit *visit)
{
    const char *words = guest_operand(visit->command);
    const char *map = guest_operand(words);
    size_t length = strcspn(words, " ");

    if (length < sizeof visit->table)
        memcpy(visit->table, words, length);
    visit->table_map = table_map_find(*map ? map : mode_names[MODE_CREW]);
    if (!table_name_is_valid(visit->table))
        complain("a table's name is up to %d letters, digits, - and _", TABLE_LONGEST_NAME);
    else if (visit->table_map < 0)
        complain("after the table's name put nothing, 'crew' or 'hide'; the menu has more maps");
    return table_name_is_valid(visit->table) && visit->table_map >= 0;
}

static enum exit_status refuse_banned(const struct visit *visit)
{
    struct text words = {0};

    explain_mark(&visit->home, MARK_BANNED, BANNED, &words);
    text_truncate(&words, strcspn(text_string(&words), "\n"));
    refuse(visit, "banned", text_string(&words));
    text_free(&words);
    return EXIT_FAULT;
}

static enum exit_status grant(struct visit *visit, const struct catalog *catalog)
{
    enum { MOST_VERB_SECONDS = 20 };
    host_verb *verb = host_verb_for(visit->request);

    if (player_is_marked(visit->folder, visit->home.id, MARK_BANNED))
        return refuse_banned(visit);
    if (visit->request == REQUEST_REFUSED)
        return refuse(visit, "asked for something else",
                      "this server offers only the game; after its address put nothing, the name "
                      "of a map, or 'help' for the rest");
    recall_name(&visit->home);
    if (verb) {
        ration_lower_priority(MOST_VERB_SECONDS);
        return verb(&(struct verb_call){&visit->home, catalog, visit->key.id,
                                        guest_operand(visit->command)});
    }
    if (!isatty(STDIN_FILENO))
        return refuse(visit, "no terminal", "playing needs a terminal; connect with ssh -t");
    if (visit->request == REQUEST_WATCH && !find_watched(visit))
        return EXIT_FAULT;
    if (visit->request == REQUEST_TABLE && !read_table(visit))
        return EXIT_FAULT;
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

enum exit_status host_login(const char *folder, struct limits limits)
{
    struct visit visit = {
        .folder = folder, .limits = limits, .command = getenv("SSH_ORIGINAL_COMMAND")};
    struct caps caps = {(int64_t)limits.each_kib * 1024, (int64_t)limits.all_kib * 1024};

    guest_clean_environment();
    grapheme_use_locale();
    if (!identify(&visit))
        return EXIT_FAULT;
    home_init_hosted(&visit.home, folder, key_link_owner(folder, visit.key.id).text, caps);

    struct catalog catalog = catalog_list(&visit.home);
    visit.request = guest_request(visit.command, &catalog, &visit.map);

    enum exit_status status = grant(&visit, &catalog);
    catalog_free(&catalog);
    home_free(&visit.home);
    return status;
}
