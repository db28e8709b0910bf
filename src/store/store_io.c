#include "store/store_io.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "os/file.h"
#include "os/folder.h"

char *store_path(const struct home *home, const char *format, ...)
{
    struct text path = {0};
    va_list arguments;

    if (!home->state)
        return NULL;
    text_printf(&path, "%s/", home->state);
    va_start(arguments, format);
    text_vprintf(&path, format, arguments);
    va_end(arguments);
    return text_release(&path);
}

const char *store_shown(const struct home *home, const char *path)
{
    return home->host ? path_name(path) : path;
}

static bool set_aside(struct home *home, const char *path, const char *cause)
{
    char *aside = string_printf("%s.damaged", path);

    for (int32_t number = 2; file_exists(aside); number++) {
        free(aside);
        aside = string_printf("%s.damaged-%d", path, number);
    }

    bool moved = rename(path, aside) == 0;
    if (moved)
        home_say(home, "Set aside a damaged file (%s): %s", cause, store_shown(home, aside));
    else
        home_say(home, "Cannot use a damaged file (%s): %s", cause, store_shown(home, path));
    free(aside);
    return moved;
}

static enum finding judge(struct home *home, const char *path, struct span bytes,
                          store_parser *parse, void *result)
{
    enum finding finding = FINDING_UNTOUCHABLE;
    struct report report;

    report_init(&report, path_name(path));

    enum stored_state state = parse(bytes, result, &report);
    if (state == STORED_SOUND)
        finding = FINDING_SOUND;
    else if (state == STORED_NEWER)
        home_say(home, "Left alone a file from a newer footpad: %s", store_shown(home, path));
    else if (set_aside(home, path, report.faults[0].message))
        finding = FINDING_ABSENT;
    report_free(&report);
    return finding;
}

static enum finding read_start(struct home *home, const char *path, size_t most,
                               store_parser *parse, void *result)
{
    enum finding finding = FINDING_ABSENT;
    struct text bytes = {0};

    if (!path)
        return finding;
    if (file_read_start(path, most, &bytes)) {
        finding = judge(home, path, text_span(&bytes), parse, result);
    } else if (errno != ENOENT && errno != ENOTDIR) {
        home_say(home, "Could not read a file (%s): %s", strerror(errno), store_shown(home, path));
        finding = FINDING_UNTOUCHABLE;
    }
    text_free(&bytes);
    return finding;
}

enum finding store_read(struct home *home, const char *path, store_parser *parse, void *result)
{
    return read_start(home, path, STORED_MOST_BYTES, parse, result);
}

bool store_open(struct home *home, const char *path, store_parser *parse, void *result)
{
    if (file_exists(path))
        return store_read(home, path, parse, result) == FINDING_SOUND;
    home_say(home, "That round is no longer there.");
    return false;
}

struct peek {
    enum stored_kind kind;
    struct summary summary;
};

static enum stored_state parse_head(struct span bytes, void *result, struct report *report)
{
    struct peek *peek = result;

    return summary_peek(bytes, peek->kind, &peek->summary, report);
}

struct listing store_list(struct home *home, const char *folder, enum stored_kind kind)
{
    static const char *const suffixes[] = {
        [STORED_REPLAY] = ".replay", [STORED_SAVE] = ".save", [STORED_SCORE] = ".score"};
    struct paths paths = folder ? folder_list(folder, suffixes[kind]) : (struct paths){0};
    struct listing listing = {0};

    for (int32_t i = 0; i < paths.count; i++) {
        struct peek peek = {.kind = kind};
        if (read_start(home, paths.at[i], SUMMARY_PEEK_BYTES, parse_head, &peek) == FINDING_SOUND)
            listing_add(&listing, (struct entry){alloc_string(paths.at[i]), peek.summary});
    }
    paths_free(&paths);
    return listing;
}

void listing_add(struct listing *listing, struct entry entry)
{
    listing->entries = alloc_grow(listing->entries, (size_t)listing->count, sizeof entry);
    listing->entries[listing->count++] = entry;
}

void listing_sort(struct listing *listing, int (*compare)(const void *, const void *))
{
    if (listing->count > 1)
        qsort(listing->entries, (size_t)listing->count, sizeof *listing->entries, compare);
}

int entry_newest_first(const void *a, const void *b)
{
    const struct entry *first = a;
    const struct entry *second = b;

    if (first->summary.when != second->summary.when)
        return first->summary.when > second->summary.when ? -1 : 1;
    return strcmp(second->path, first->path);
}
