#include "host/status.h"

#include <inttypes.h>
#include <stdlib.h>

#include "host/presence.h"
#include "host/seats.h"
#include "host/site.h"
#include "os/folder.h"
#include "store/bulletin.h"
#include "store/gallery.h"

static int64_t kib_in(const char *folder, const char *name)
{
    char *path = site_path(folder, name);
    int64_t bytes = folder_bytes(path);

    free(path);
    return (bytes + 1023) / 1024;
}

static void write_players(const char *folder, const struct names *names, struct text *out)
{
    struct attendance attendance = presence_list(folder, names);

    text_add(out, "\nHere now:\n");
    attendance_write(&attendance, out);
    attendance_free(&attendance);
}

static void write_bans(const char *folder, const struct names *names, struct text *out)
{
    const char *heading = "\nBanned:\n";

    for (int32_t i = 0; i < names->count; i++) {
        if (!player_is_marked(folder, names->at[i].id.text, MARK_BANNED))
            continue;

        char *reason = player_read_mark(folder, names->at[i].id.text, MARK_BANNED);
        text_printf(out, "%s%s%s%s\n", heading, names->at[i].name, *reason ? ": " : "", reason);
        heading = "";
        free(reason);
    }
}

static void write_maps(const char *folder, const struct names *names, struct text *out)
{
    struct gallery gallery = gallery_read(folder);

    text_add(out, gallery.count > 0 ? "\nPlayers' maps:\n" : "");
    for (int32_t i = 0; i < gallery.count; i++) {
        const char *author = names_of(names, gallery.at[i].author.text);
        text_printf(out, "%s, version %d, by %s\n", gallery.at[i].name, gallery.at[i].version,
                    author ? author : gallery.at[i].author.text);
    }
    gallery_free(&gallery);
}

void status_write(const char *folder, int seats, struct text *out)
{
    struct names names = names_read(folder);
    char *message = bulletin_message(folder);

    text_printf(out, "footpad host is %s.\n",
                seats_site_is_claimed(seats) ? "running" : "not running");
    text_printf(out, "Players: %d. Storage: %" PRId64 " KiB.\n", names.count,
                kib_in(folder, "players") + kib_in(folder, "board"));
    if (*message)
        text_printf(out, "Message: %s\n", message);
    write_players(folder, &names, out);
    write_bans(folder, &names, out);
    write_maps(folder, &names, out);
    free(message);
    names_free(&names);
}
