#include "app/editor/map_file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "mapfile/map_draft.h"
#include "os/atomic_write.h"
#include "os/file.h"
#include "store/store_io.h"
#include "store/store_write.h"

/* Unsaved work is this, the hash of the file that it began from, a newline, and the map's bytes. */
#define UNSAVED_HEAD "footpad unsaved 1 "

enum { UNSAVED_MOST_BYTES = MAP_MOST_BYTES + 64 };

static uint64_t hash_of(struct span bytes)
{
    return hash_bytes(HASH_START, bytes.at, bytes.length);
}

/* The same from any working folder, and whether or not the file exists yet. */
static uint64_t hash_of_place(const char *path)
{
    char *folder = path_folder(path);
    char *real = realpath(folder, NULL);
    char *whole = string_printf("%s/%s", real ? real : folder, path_name(path));
    uint64_t hash = hash_of(span_of(whole));

    free(whole);
    free(real);
    free(folder);
    return hash;
}

void map_file_init(struct map_file *file, struct home *home, const char *path, const char *label)
{
    *file = (struct map_file){
        .home = home,
        .path = alloc_string(path),
        .label = alloc_string(label),
        .unsaved_path = store_path(home, "unsaved/%016" PRIx64, hash_of_place(path)),
    };
}

void map_file_free(struct map_file *file)
{
    free(file->path);
    free(file->label);
    free(file->unsaved_path);
    text_free(&file->bytes);
}

static void remember(struct map_file *file, struct span bytes, bool exists)
{
    text_free(&file->bytes);
    text_add_span(&file->bytes, bytes);
    file->exists = exists;
    file->is_disputed = false;
}

bool map_file_read(struct map_file *file)
{
    struct text bytes = {0};
    bool exists = file_exists(file->path);
    bool is_plain = !exists || file_facts(file->path).is_plain;
    bool is_read = is_plain && (!exists || file_read(file->path, MAP_MOST_BYTES, &bytes));

    if (is_read)
        remember(file, text_span(&bytes), exists);
    else
        home_say(file->home, "Could not open %s: %s", file->label,
                 !is_plain        ? "it is not a plain file"
                 : errno == EFBIG ? "it is larger than the limit of 8 MiB"
                                  : strerror(errno));
    text_free(&bytes);
    return is_read;
}

bool map_file_write(struct map_file *file, struct span bytes)
{
    if (file->home->host) {
        if (!store_write(file->home, "the map", file->path, bytes))
            return false;
    } else if (!atomic_write(file->path, bytes)) {
        home_say(file->home, "Could not save %s: %s", file->label, strerror(errno));
        return false;
    }
    remember(file, bytes, true);
    return true;
}

bool map_file_holds(const struct map_file *file, struct span bytes)
{
    return bytes.length == file->bytes.length &&
           memcmp(bytes.at, text_string(&file->bytes), bytes.length) == 0;
}

bool map_file_has_changed(const struct map_file *file)
{
    struct text now = {0};
    bool is_same = !file->is_disputed && file_facts(file->path).is_plain &&
                   file_read(file->path, MAP_MOST_BYTES, &now) &&
                   map_file_holds(file, text_span(&now));

    text_free(&now);
    return !is_same && file_exists(file->path);
}

bool map_file_keep_unsaved(const struct map_file *file, struct span bytes)
{
    struct text kept = {0};

    text_printf(&kept, UNSAVED_HEAD "%016" PRIx64 "\n",
                file->is_disputed ? 0 : hash_of(text_span(&file->bytes)));
    text_add_span(&kept, bytes);

    bool is_kept =
        store_write(file->home, "your unsaved work", file->unsaved_path, text_span(&kept));
    text_free(&kept);
    return is_kept;
}

void map_file_drop_unsaved(const struct map_file *file)
{
    if (file->unsaved_path)
        (void)remove(file->unsaved_path);
}

bool map_file_find_unsaved(const struct map_file *file, struct text *bytes, bool *is_stale)
{
    struct text kept = {0};
    uint64_t began_from = 0;

    if (file->unsaved_path && !file_read(file->unsaved_path, UNSAVED_MOST_BYTES, &kept))
        text_free(&kept);

    struct span rest = text_span(&kept);
    struct span head = span_cut(&rest, "\n");
    bool is_found = span_starts(head, UNSAVED_HEAD) &&
                    span_hex(span_after(head, strlen(UNSAVED_HEAD)), &began_from) &&
                    !map_file_holds(file, rest);
    if (is_found)
        text_add_span(bytes, rest);
    *is_stale = began_from != hash_of(text_span(&file->bytes));
    text_free(&kept);
    return is_found;
}
