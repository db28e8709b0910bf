#include "host/presence.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/columns.h"
#include "format/settings.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"

#define SUFFIX ".here"

/* The record has one size, so that one write replaces it. */
enum { RECORD_BYTES = 128 };

static const char *const activity_names[ACTIVITY_COUNT + 1] = {"playing",  "table", "editing",
                                                               "watching", "menus", NULL};

void doing_describe(const struct doing *doing, struct text *out)
{
    static const char *const words[ACTIVITY_COUNT] = {"robbing ", "at table ", "drawing a map",
                                                      "watching ", "in the menus"};

    text_printf(out, "%s%s", words[doing->activity], doing->subject);
}

char *presence_socket_path(const char *host, const char *id)
{
    return lobby_path(host, "live/%s.socket", id);
}

struct presence_post presence_enter(const char *host, const char *id)
{
    char *folder = lobby_path(host, "live");
    struct presence_post post = {lobby_path(host, "live/%s" SUFFIX, id),
                                 presence_socket_path(host, id), LOCK_UNAVAILABLE};

    if (folder_make(folder))
        post.fd = lock_take(post.path, true);
    free(folder);
    return post;
}

void presence_tell(const struct presence_post *post, const struct doing *doing)
{
    char record[RECORD_BYTES] = "";

    snprintf(record, sizeof record, "%s\t%d\t%d\t%s\n", activity_names[doing->activity],
             doing->watchers, doing->is_private, doing->subject);
    if (post->fd >= 0 && pwrite(post->fd, record, sizeof record, 0) < 0)
        unlink(post->path); /* better absent than out of date */
}

void presence_leave(struct presence_post *post)
{
    if (post->fd >= 0)
        unlink(post->socket_path);
    lock_release(post->path, post->fd);
    free(post->path);
    free(post->socket_path);
    *post = (struct presence_post){.fd = LOCK_UNAVAILABLE};
}

static bool read_doing(const char *path, struct doing *doing)
{
    struct text record = {0};
    bool is_read = lock_is_held(path) && file_read_start(path, RECORD_BYTES, &record);
    struct span rest = span_of(text_string(&record));
    int32_t activity = span_lookup(span_cut(&rest, "\t"), activity_names);

    is_read = is_read && activity >= 0 &&
              span_int32(span_cut(&rest, "\t"), 0, INT32_MAX, &doing->watchers);
    doing->activity = (enum activity)int_max(activity, 0);
    doing->is_private = span_is(span_cut(&rest, "\t"), "1");
    stored_set_text(doing->subject, sizeof doing->subject, span_cut(&rest, "\n"));
    text_free(&record);
    return is_read;
}

static int busiest_first(const void *a, const void *b)
{
    const struct attendee *first = a;
    const struct attendee *second = b;
    int order = (int)first->doing.activity - (int)second->doing.activity;

    return order ? order : strcmp(first->who.name, second->who.name);
}

struct attendance presence_list(const char *host, const struct names *names)
{
    char *folder = lobby_path(host, "live");
    struct paths paths = folder_list(folder, SUFFIX);
    struct attendance attendance = {alloc_zeroed((size_t)paths.count + 1, sizeof *attendance.at),
                                    0};

    for (int32_t i = 0; i < paths.count; i++) {
        struct attendee *attendee = &attendance.at[attendance.count];
        struct span file = span_of(path_name(paths.at[i]));
        attendee->who.id = player_id_of(span_cut(&file, "."));

        const char *name = names_of(names, attendee->who.id.text);
        if (name && read_doing(paths.at[i], &attendee->doing)) {
            memcpy(attendee->who.name, name, LABEL_SIZE);
            attendance.count++;
        }
    }
    qsort(attendance.at, (size_t)attendance.count, sizeof *attendance.at, busiest_first);
    paths_free(&paths);
    free(folder);
    return attendance;
}

void attendance_free(struct attendance *attendance)
{
    free(attendance->at);
    *attendance = (struct attendance){0};
}

void attendance_write(const struct attendance *attendance, struct text *out)
{
    if (attendance->count == 0)
        text_add(out, "Nobody is playing just now.\n");
    for (int32_t i = 0; i < attendance->count; i++) {
        const struct doing *doing = &attendance->at[i].doing;
        columns_add_padded(out, attendance->at[i].who.name, PLAYER_NAME_LENGTH);
        text_add(out, "  ");
        doing_describe(doing, out);
        if (doing->watchers > 0)
            text_printf(out, " (%d watching)", doing->watchers);
        text_add(out, doing->is_private ? " (no watchers)\n" : "\n");
    }
}
