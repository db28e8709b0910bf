#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "host/account.h"
#include "host/log.h"
#include "host/seats.h"
#include "host/status.h"
#include "os/file.h"
#include "store/board.h"
#include "store/bulletin.h"
#include "store/gallery.h"
#include "store/names.h"

struct order {
    const char *folder;
    int seats;
    struct named player; /* for a verb whose first operand names one */
    const char *rest;    /* the other operands, with spaces between */
};

/* Prints what was done, and logs it. */
static PRINTF_LIKE(2, 3) enum exit_status done(const struct order *order, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *line = unicode_harmless_vprintf(format, arguments);
    va_end(arguments);
    puts(line);
    log_line(order->folder, "admin: %s", line);
    free(line);
    return EXIT_DONE;
}

static enum exit_status cannot_write(const struct order *order)
{
    return complain("cannot write in %s: %s", order->folder, strerror(errno));
}

static enum exit_status status(const struct order *order)
{
    struct text out = {0};

    status_write(order->folder, order->seats, &out);
    print_text(&out);
    text_free(&out);
    return EXIT_DONE;
}

static enum exit_status say(const struct order *order)
{
    if (unicode_length(span_of(order->rest)) > LONGEST_MESSAGE)
        return complain("a message may have at most %d characters", LONGEST_MESSAGE);
    if (!bulletin_set_message(order->folder, order->rest))
        return cannot_write(order);
    return *order->rest ? done(order, "The message is now: %s", order->rest)
                        : done(order, "There is now no message.");
}

static enum exit_status send_away(const struct order *order, const char *deed)
{
    if (!seats_dismiss_player(order->seats, order->player.id.text))
        return complain("%s was told to go, but their game has not ended", order->player.name);
    return done(order, "%s %s.", deed, order->player.name);
}

static enum exit_status kick(const struct order *order)
{
    if (!seats_has_player(order->seats, order->player.id.text))
        return complain("%s is not connected", order->player.name);
    if (!player_mark(order->folder, order->player.id.text, MARK_KICKED, order->rest))
        return cannot_write(order);
    return send_away(order, "Kicked");
}

static enum exit_status ban(const struct order *order)
{
    if (!player_mark(order->folder, order->player.id.text, MARK_BANNED, order->rest))
        return cannot_write(order);
    bulletin_retract(order->folder, order->player.id.text, NULL);
    return send_away(order, "Banned");
}

static enum exit_status unban(const struct order *order)
{
    if (!player_is_marked(order->folder, order->player.id.text, MARK_BANNED))
        return complain("%s is not banned", order->player.name);
    if (!player_mark(order->folder, order->player.id.text, MARK_BANNED, NULL))
        return cannot_write(order);
    return done(order, "%s may play again.", order->player.name);
}

static enum exit_status rename_player(const struct order *order)
{
    char given[LABEL_SIZE];

    if (unicode_length(span_of(order->rest)) > PLAYER_NAME_LENGTH)
        return complain("a name may have at most %d characters", PLAYER_NAME_LENGTH);
    switch (names_claim(order->folder, order->player.id.text, order->rest, given)) {
    case NAMING_DONE:
        return done(order, "%s is now called %s.", order->player.name, given);
    case NAMING_TAKEN:
        return complain("another player is called %s", given);
    case NAMING_BLANK:
        return complain("a name cannot be blank");
    default:
        return cannot_write(order);
    }
}

static enum exit_status strike(const struct order *order)
{
    int32_t count = board_strike(order->folder, order->player.id.text, order->rest);

    if (count == 0)
        return complain("%s has no score on '%s'", order->player.name, order->rest);
    return done(order, "Struck %d score%s by %s on %s; unstrike undoes it.", count,
                count == 1 ? "" : "s", order->player.name, order->rest);
}

static enum exit_status unstrike(const struct order *order)
{
    int32_t count = board_unstrike(order->folder, order->player.id.text, order->rest);

    if (count == 0)
        return complain("%s has no struck score on '%s'", order->player.name, order->rest);
    return done(order, "Put back %d score%s by %s on %s.", count, count == 1 ? "" : "s",
                order->player.name, order->rest);
}

static enum exit_status remove_map(const struct order *order)
{
    if (!*gallery_author_of(order->folder, order->rest).text)
        return complain(
            "no player has a map called '%s'; to remove one of your own, move it out of %s/maps",
            order->rest, order->folder);
    if (!gallery_remove(order->folder, order->rest, true))
        return cannot_write(order);
    return done(order, "Moved %s and its scores to %s/board/lobby/removed.", order->rest,
                order->folder);
}

static const struct admin_verb {
    const char *name, *operands;
    bool names_player;
    int32_t least, most; /* operands */
    enum exit_status (*run)(const struct order *order);
} verbs[] = {
    {"status", "nothing more", false, 0, 0, status},
    {"say", "[TEXT]", false, 0, ANY_NUMBER, say},
    {"kick", "NAME [REASON]", true, 1, ANY_NUMBER, kick},
    {"ban", "NAME [REASON]", true, 1, ANY_NUMBER, ban},
    {"unban", "NAME", true, 1, 1, unban},
    {"rename", "OLD NEW", true, 2, 2, rename_player},
    {"strike", "NAME MAP", true, 2, 2, strike},
    {"unstrike", "NAME MAP", true, 2, 2, unstrike},
    {"remove", "MAP", false, 1, 1, remove_map},
};

/* Root gives way to the players' account, so that what it writes is theirs, and no link among their
 * files can lead it anywhere that they could not go. */
static bool enter(struct order *order)
{
    char *players = site_path(order->folder, "players");
    struct stat owner;
    bool is_host = stat(players, &owner) == 0;

    free(players);
    if (is_host && account_become(&(struct account){.uid = owner.st_uid, .gid = owner.st_gid}))
        order->seats = seats_open(order->folder);
    if (order->seats < 0 && errno == EACCES)
        complain("cannot open the host in %s; run this as root, or as the players' account",
                 order->folder);
    else if (order->seats < 0)
        complain("%s is not a host's folder; footpad host makes one", order->folder);
    return order->seats >= 0;
}

static bool find_player(struct order *order, const char *name)
{
    struct names names = names_read(order->folder);
    const struct named *found = names_find(&names, name);
    bool is_found = found != NULL;

    if (found)
        order->player = *found;
    else
        complain("no player here is called '%s'", name);
    names_free(&names);
    return is_found;
}

static enum exit_status carry_out(const struct admin_verb *verb, const char *folder,
                                  char *const *operands, int32_t count)
{
    struct order order = {.folder = folder, .seats = -1};
    struct text rest = {0};
    enum exit_status result = EXIT_FAULT;

    for (int32_t i = verb->names_player; i < count; i++)
        text_printf(&rest, "%s%s", rest.length ? " " : "", operands[i]);
    order.rest = text_string(&rest);
    if (enter(&order) && (!verb->names_player || find_player(&order, operands[0])))
        result = verb->run(&order);
    if (order.seats >= 0)
        close(order.seats);
    text_free(&rest);
    return result;
}

static enum exit_status run(const struct call *call)
{
    int32_t count = call->operand_count - 2;

    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (strcmp(call->operands[1], verbs[i].name) != 0)
            continue;
        if (count < verbs[i].least || count > verbs[i].most)
            return call_misused(call, "%s takes %s", verbs[i].name, verbs[i].operands);
        return carry_out(&verbs[i], call->operands[0], call->operands + 2, count);
    }
    return call_misused(call, "'%s' is not one of the verbs", call->operands[1]);
}

const struct subcommand admin_command = {
    .name = "admin",
    .operands = "DIR VERB...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "Look after a host, whether or not it is running",
    .details = "  status               who is playing, the bans, the maps and the storage\n"
               "  say [TEXT]           show a message now and on the title, or clear it\n"
               "  kick NAME [REASON]   save their round and disconnect them\n"
               "  ban NAME [REASON]    kick them, and refuse their keys\n"
               "  unban NAME           let them in again\n"
               "  rename OLD NEW       their scores and maps take the new name too\n"
               "  strike NAME MAP      take their scores on a map off the board\n"
               "  unstrike NAME MAP    put those back\n"
               "  remove MAP           take down a player's map, with its scores\n\n"
               "See footpad-host(8).",
    .example = "footpad admin /var/lib/footpad say 'Back at nine, after an upgrade.'",
    .run = run,
};
