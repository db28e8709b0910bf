#include "store/saves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/atomic_write.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "store/store_io.h"
#include "store/store_write.h"

/* A save is replaced each time that it is written, so its lock is a file beside it. */
static char *lock_path(const char *path)
{
    return string_printf("%s.lock", path);
}

/* A folder that cannot hold a lock cannot be written to, so the save needs none. */
static bool hold(struct slot *slot, const char *path)
{
    char *lock = lock_path(path);
    int held = lock_take(lock, false);

    free(lock);
    if (held != LOCK_BUSY)
        *slot = (struct slot){.path = alloc_string(path), .lock = held};
    return held != LOCK_BUSY;
}

static bool hold_listed(struct home *home, struct slot *slot, const char *path)
{
    if (hold(slot, path))
        return true;
    home_say(home, "That round is being played in another game.");
    return false;
}

void slot_release(struct slot *slot)
{
    if (!slot->path)
        return;

    char *lock = lock_path(slot->path);
    atomic_write_collect(&slot->writer, true);
    lock_release(lock, slot->lock);
    free(lock);
    free(slot->path);
    *slot = (struct slot){0};
}

void slot_discard(struct slot *slot)
{
    atomic_write_collect(&slot->writer, true);
    if (slot->path)
        unlink(slot->path);
    slot_release(slot);
}

struct listing saves_list(struct home *home)
{
    char *folder = store_path(home, "saves");
    struct listing all = store_list(home, folder, STORED_SAVE);
    struct listing idle = {0};

    for (int32_t i = 0; i < all.count; i++) {
        char *lock = lock_path(all.entries[i].path);
        if (!lock_is_held(lock)) {
            listing_add(&idle, all.entries[i]);
            all.entries[i].path = NULL;
        }
        free(lock);
    }
    listing_sort(&idle, entry_newest_first);
    listing_free(&all);
    free(folder);
    return idle;
}

static enum stored_state parse_save(struct span bytes, void *result, struct report *report)
{
    return save_parse(bytes, result, report);
}

bool saves_take_up(struct home *home, const char *path, struct slot *slot, struct save *save)
{
    *save = (struct save){0};
    if (!hold_listed(home, slot, path))
        return false;
    if (store_open(home, path, parse_save, save))
        return true;
    slot_release(slot);
    return false;
}

bool saves_delete(struct home *home, const char *path)
{
    struct slot slot = {0};

    if (!hold_listed(home, &slot, path))
        return false;

    bool deleted = unlink(path) == 0 || errno == ENOENT;
    if (!deleted)
        home_say(home, "Could not delete the save (%s): %s", strerror(errno),
                 store_shown(home, path));
    slot_release(&slot);
    return deleted;
}

/* Holds a name that no other round has. */
static void claim(const struct home *home, struct slot *slot)
{
    char *folder = store_path(home, "saves");

    /* If this fails then so will the write, which says why. */
    folder_make(folder);
    for (int32_t number = 1; !slot->path; number++) {
        char *path =
            string_printf("%s/%lld-%03d.save", folder, (long long)clock_calendar(), number);
        if (!file_exists(path) && hold(slot, path) && file_exists(path))
            slot_release(slot);
        free(path);
    }
    free(folder);
}

static void push_out_oldest(struct home *home)
{
    struct listing idle = saves_list(home);

    for (int32_t i = MOST_SAVES - 1; i < idle.count; i++)
        if (saves_delete(home, idle.entries[i].path))
            home_say(home, "Only %d rounds are kept, so the oldest has gone: %s", MOST_SAVES,
                     idle.entries[i].summary.attempt.label);
    listing_free(&idle);
}

struct saving {
    struct summary summary;
    const struct round *round;
    const struct recording *recording;
};

static bool make_save(const void *subject, struct text *out)
{
    const struct saving *saving = subject;

    save_write(&saving->summary, saving->round, saving->recording, out);
    errno = EFBIG;
    return out->length <= STORED_MOST_BYTES;
}

static bool write_save(struct home *home, struct slot *slot, const struct saving *saving,
                       enum urgency urgency)
{
    struct text file = {0};

    if (urgency == SAVE_MEANWHILE)
        return store_write_in_background(
            home, "the round", slot->path, (struct byte_source){make_save, saving},
            save_estimate_size(saving->round, saving->recording), &slot->writer);
    save_write(&saving->summary, saving->round, saving->recording, &file);

    bool kept = store_write(home, "the round", slot->path, text_span(&file));
    text_free(&file);
    return kept;
}

bool slot_save(struct home *home, struct slot *slot, const struct attempt *attempt,
               const struct round *round, const struct recording *recording, enum urgency urgency)
{
    struct saving saving = {store_summary(home, attempt, round), round, recording};
    bool is_first = !slot->path;

    /* After a failure in the child, write where a second would be seen. */
    if (!atomic_write_collect(&slot->writer, urgency == SAVE_NOW))
        urgency = SAVE_NOW;
    if (slot->writer)
        return true;
    if (is_first && home->state)
        claim(home, slot);

    bool kept = write_save(home, slot, &saving, urgency);
    if (is_first && kept)
        push_out_oldest(home);
    else if (is_first)
        slot_release(slot);
    return kept;
}
