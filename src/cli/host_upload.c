#include "cli/host_upload.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/check.h"
#include "host/log.h"
#include "host/map_name.h"
#include "host/ration.h"
#include "import/load.h"
#include "os/file.h"
#include "store/gallery.h"
#include "store/store_write.h"

enum { MOST_SENDING_SECONDS = 60, CLOSING_MS = 50 };

static void check_ration(const struct home *home, struct text *why)
{
    int32_t wait = ration_ask(home);

    if (wait > 0)
        text_printf(why, "you have kept this host busy, and others share it; try again in %d s",
                    wait);
}

static bool may_begin(const struct home *home, const char *name, struct text *why)
{
    if (!*home->player)
        text_add(why,
                 "a map bears its author's name, and you have none yet; connect once with ssh -t");
    else if (isatty(STDIN_FILENO))
        text_add(why, "upload reads the map from standard input, so leave out -t: ssh HOST upload "
                      "NAME < FILE");
    else if (map_name_is_allowed(home, name, why))
        check_ration(home, why);
    return why->length == 0;
}

static bool receive(struct text *bytes, struct text *why)
{
    alarm(MOST_SENDING_SECONDS);
    if (!file_read("-", GALLERY_MOST_BYTES, bytes))
        text_printf(why,
                    errno == EFBIG ? "a map here may be at most %d KiB"
                                   : "cannot read the map, which may be up to %d KiB",
                    GALLERY_MOST_BYTES / 1024);
    alarm(0);
    return why->length == 0;
}

/* The input ends in the same way when the link breaks, and the start of a map may be a sound map.
 * But then sshd closes the output too, a moment later. */
static bool link_outlasts_input(const struct home *home, const char *name)
{
    struct pollfd output = {.fd = STDOUT_FILENO};

    if (poll(&output, 1, CLOSING_MS) <= 0 || !(output.revents & (POLLERR | POLLHUP)))
        return true;
    log_line(home->host, "\"%s\" was cut off while uploading %s", home->player, name);
    return false;
}

/* NULL if it is past the limits, or if the check has printed an error. */
static struct level *examine(const char *name, struct span bytes, struct text *why)
{
    struct report report;

    report_init(&report, name);

    struct level *level = load_map(bytes, MAP_TO_PLAY, &report);
    report_free(&report);
    if ((!level || gallery_admits(level, why)) && check_print(name, bytes))
        return level;
    level_free(level);
    return NULL;
}

static void tell_next_step(struct home *home, const char *name, const struct level *level)
{
    struct gallery gallery = gallery_read(home->host);
    const struct exhibit *listed = gallery_find(&gallery, name);

    if (listed && listed->hash == level_hash(level)) {
        gallery_note_win(home, name, listed->hash);
        printf("Kept as %s. It plays as before, so it stays listed and keeps its board.\n", name);
    } else {
        printf("Kept as %s. %s: ssh -t HOST %s\n", name,
               listed ? "Win it to replace the listed version, which starts a new board"
                      : "Win it, and it is listed for everyone",
               name);
    }
    gallery_free(&gallery);
}

/* The name is asked for again under a lock, as another player may have taken it meanwhile. */
static bool keep(struct home *home, const char *name, struct span bytes, struct text *why)
{
    struct lobby_lock lock = lobby_lock(home->host, "uploads");
    char *path = gallery_draft_path(home->host, home->id, name);
    bool kept = map_name_is_allowed(home, name, why) && store_write(home, "the map", path, bytes);

    free(path);
    lobby_unlock(lock);
    return kept;
}

enum exit_status host_upload(struct home *home, const char *name)
{
    struct text why = {0};
    struct text bytes = {0};
    bool has_map =
        may_begin(home, name, &why) && receive(&bytes, &why) && link_outlasts_input(home, name);
    struct level *level = has_map ? examine(name, text_span(&bytes), &why) : NULL;
    bool kept = level && keep(home, name, text_span(&bytes), &why);

    if (kept) {
        log_line(home->host, "\"%s\" uploaded %s", home->player, name);
        tell_next_step(home, name, level);
    }
    for (char *message = NULL; (message = home_take_message(home)); free(message))
        complain("%s", message);
    if (!kept)
        complain("not kept%s%s", why.length ? ": " : "", text_string(&why));
    if (has_map)
        ration_charge(home, ration_spent_us());
    level_free(level);
    text_free(&bytes);
    text_free(&why);
    return kept ? EXIT_DONE : EXIT_FAULT;
}
