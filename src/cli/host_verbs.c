#include "cli/host_verbs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/host_upload.h"
#include "cli/maps.h"
#include "cli/scores.h"
#include "host/key_link.h"
#include "host/log.h"
#include "host/presence.h"
#include "store/gallery.h"

static enum exit_status print_and_free(struct text *text)
{
    print_text(text);
    text_free(text);
    return EXIT_DONE;
}

static enum exit_status help(const struct verb_call *call)
{
    struct text out = {0};

    (void)call;
    text_add(&out, "usage: ssh [-t] HOST [COMMAND]\n\nWith no command, it opens the title screen. "
                   "To play or watch, ssh needs -t.\n\n");
    guest_list_verbs(&out);
    text_add(&out, "\nExample:\n  ssh HOST upload old-mill < old-mill.map\n");
    return print_and_free(&out);
}

static enum exit_status scores(const struct verb_call *call)
{
    scores_print(call->home, false);
    return EXIT_DONE;
}

static enum exit_status maps(const struct verb_call *call)
{
    maps_print(call->home);
    return EXIT_DONE;
}

static enum exit_status who(const struct verb_call *call)
{
    struct names names = names_read(call->home->host);
    struct attendance attendance = presence_list(call->home->host, &names);
    struct text out = {0};

    attendance_write(&attendance, &out);
    attendance_free(&attendance);
    names_free(&names);
    return print_and_free(&out);
}

/* A map may need its tabs and newlines. No other control character can be part of what it plays as.
 */
static void add_as_text(struct span rest, struct text *out)
{
    while (rest.length > 0) {
        struct span piece = span_cut(&rest, "\t\n");
        unicode_add_harmless(out, piece);
        if (piece.at + piece.length < rest.at)
            text_add_char(out, piece.at[piece.length]);
    }
}

/* A report would name the host's files, so it is not shown. */
static enum exit_status get(const struct verb_call *call)
{
    const struct catalog_map *map = catalog_find(call->catalog, call->operand);
    struct text bytes = {0};
    struct text out = {0};
    struct report report;

    if (!map)
        return complain("there is no map called '%.40s'; 'maps' lists them", call->operand);
    report_init(&report, map->name);

    bool is_text = catalog_read(map, &bytes, &report) && report_read(&report, text_span(&bytes));
    if (is_text)
        add_as_text(text_span(&report.source), &out);
    report_free(&report);
    text_free(&bytes);
    return is_text ? print_and_free(&out) : complain("sorry, that map cannot be read");
}

static enum exit_status remove_own(const struct verb_call *call)
{
    const struct home *home = call->home;

    if (strcmp(gallery_author_of(home->host, call->operand).text, home->id) != 0)
        return complain("you have no map called '%.40s'", call->operand);
    if (!gallery_remove(home->host, call->operand, false))
        return complain("sorry, this server could not remove it");
    log_line(home->host, "\"%s\" removed their map %s", home->player, call->operand);
    printf("Removed %s, and its scores.\n", call->operand);
    return EXIT_DONE;
}

static enum exit_status link_key(const struct verb_call *call)
{
    const char *host = call->home->host;
    struct text why = {0};

    if (!key_link_redeem(host, call->key, call->operand, &why)) {
        complain("%s", text_string(&why));
        text_free(&why);
        return EXIT_FAULT;
    }

    struct names names = names_read(host);
    const char *name = names_of(&names, key_link_owner(host, call->key).text);
    log_line(host, "linked the key %s to \"%s\"", call->key, name ? name : "");
    printf("This key now plays as %s.\n", name ? name : "that player");
    names_free(&names);
    return EXIT_DONE;
}

static enum exit_status upload(const struct verb_call *call)
{
    return host_upload(call->home, call->operand);
}

host_verb *host_verb_for(enum request request)
{
    static host_verb *const verbs[REQUEST_COUNT] = {
        [REQUEST_HELP] = help,         [REQUEST_SCORES] = scores, [REQUEST_MAPS] = maps,
        [REQUEST_WHO] = who,           [REQUEST_GET] = get,       [REQUEST_UPLOAD] = upload,
        [REQUEST_REMOVE] = remove_own, [REQUEST_LINK] = link_key,
    };

    return verbs[request];
}
