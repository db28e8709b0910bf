#include "store/store_write.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/atomic_write.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/caps.h"
#include "store/store_io.h"

/* No write takes this long, so an older draft was left by a kill. */
enum { STALE_DRAFT_SECONDS = 3600 };

static void sweep_drafts(const char *folder)
{
    struct paths drafts = folder_list(folder, DRAFT_SUFFIX);

    for (int32_t i = 0; i < drafts.count; i++)
        if (file_facts(drafts.at[i]).changed < clock_calendar() - STALE_DRAFT_SECONDS)
            unlink(drafts.at[i]);
    paths_free(&drafts);
}

static bool keep_failed(struct home *home, const char *what, const char *path)
{
    if (path)
        home_say(home, "Could not keep %s (%s): %s", what, strerror(errno),
                 store_shown(home, path));
    else
        home_say(home, "Could not keep %s: HOME is not set.", what);
    return false;
}

static bool make_way(struct home *home, const char *what, const char *path, size_t bytes)
{
    if (!path || bytes > STORED_MOST_BYTES) {
        errno = EFBIG;
        return keep_failed(home, what, path);
    }

    char *folder = path_folder(path);
    sweep_drafts(folder);

    bool ready = caps_make_room(home, what, path, (int64_t)bytes) &&
                 (folder_make(folder) || keep_failed(home, what, folder));
    free(folder);
    return ready;
}

static bool write_failed(struct home *home, const char *what, const char *path)
{
    int cause = errno;
    char *folder = path_folder(path);

    errno = cause;
    keep_failed(home, what, folder);
    free(folder);
    return false;
}

bool store_write(struct home *home, const char *what, const char *path, struct span bytes)
{
    return make_way(home, what, path, bytes.length) &&
           (atomic_write(path, bytes) || write_failed(home, what, path));
}

bool store_write_in_background(struct home *home, const char *what, const char *path,
                               struct byte_source source, size_t estimate, int64_t *writer)
{
    return make_way(home, what, path, estimate) &&
           (atomic_write_in_background(path, source, writer) || write_failed(home, what, path));
}

struct summary store_summary(const struct home *home, const struct attempt *attempt,
                             const struct round *round)
{
    struct summary summary = summary_of(round, attempt);

    summary.when = clock_calendar();
    memcpy(summary.player, home->player, sizeof summary.player);
    return summary;
}
