#include "store/caps.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/results_list.h"
#include "store/store_io.h"

/* Walking a busy host's folders at every save would cost more than the game does. In between, the
 * host can pass its cap by what its other players add, each within their own. */
enum { MEASURE_SECONDS = 600 };

static int64_t others_bytes(struct home *home, int64_t own)
{
    int64_t now = clock_calendar();

    if (now - home->others_measured >= MEASURE_SECONDS || now < home->others_measured) {
        char *players = path_folder(home->state);
        home->others_bytes = folder_bytes(players) + folder_bytes(home->board) - own;
        home->others_measured = now;
        free(players);
    }
    return home->others_bytes;
}

/* In the order in which they go. Moves the paths out of `from`. */
static void add_spares(struct listing *spares, struct listing from, bool scores, const char *except)
{
    for (int32_t i = from.count - 1; i >= 0; i--) {
        struct entry *entry = &from.entries[i];
        enum origin origin = entry->summary.attempt.origin;
        if ((!scores || origin == ORIGIN_HOUSE || origin == ORIGIN_DAILY) &&
            strcmp(entry->path, except) != 0) {
            listing_add(spares, *entry);
            entry->path = NULL;
        }
    }
    listing_free(&from);
}

static void drop(struct home *home, const struct entry *entry, bool is_score)
{
    unlink(entry->path);
    if (is_score) {
        char *shared = results_board_path(home, &entry->summary);
        unlink(shared);
        free(shared);
    }
}

static bool free_up(struct home *home, int64_t needed, const char *except)
{
    struct listing scores = results_scores(home);
    struct listing spares = {0};
    int32_t going = 0;

    add_spares(&spares, results_replays(home), false, except);

    int32_t replays = spares.count;
    listing_sort(&scores, entry_newest_first);
    add_spares(&spares, scores, true, except);
    while (needed > 0 && going < spares.count)
        needed -= file_facts(spares.entries[going++].path).bytes;
    for (int32_t i = 0; needed <= 0 && i < going; i++)
        drop(home, &spares.entries[i], i >= replays);
    listing_free(&spares);
    return needed <= 0;
}

bool caps_make_room(struct home *home, const char *what, const char *path, int64_t bytes)
{
    int64_t growth = bytes - file_facts(path).bytes;

    if (!home->host || growth <= 0)
        return true;

    /* A score on the board is a copy of the player's own, so it counts for the host alone. */
    bool is_shared = strncmp(path, home->board, strlen(home->board)) == 0;
    int64_t own = folder_bytes(home->state);
    int64_t over_each = home->caps.each && !is_shared ? own + growth - home->caps.each : 0;
    int64_t over_all = home->caps.all ? others_bytes(home, own) + own + growth - home->caps.all : 0;
    int64_t over = over_each > over_all ? over_each : over_all;
    if (over <= 0 || free_up(home, over, path)) {
        home->others_bytes += is_shared ? growth : 0;
        return true;
    }
    home_say(home, "Sorry, there is no room for %s: %s", what,
             over_all > 0 ? "this server's storage is full."
                          : "your storage here is full. Finish or delete a saved round.");
    return false;
}
