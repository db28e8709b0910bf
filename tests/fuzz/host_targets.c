/* The targets for what a host reads: its lobby's files, and the words that follow `ssh HOST`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "fuzz/targets.h"
#include "host/guest.h"
#include "host/key_link.h"
#include "os/folder.h"
#include "store/bulletin.h"
#include "store/gallery.h"
#include "store/names.h"
#include "support/exercise.h"

static const char *const lobby_files[] = {"names", "latest", "gallery", "message", "codes"};

static void put_file(const char *host, const char *name, struct span bytes)
{
    char *path = lobby_path(host, "%s", name);
    FILE *file = fopen(path, "w");

    REQUIRE(file && (bytes.length == 0 || fwrite(bytes.at, bytes.length, 1, file) == 1));
    REQUIRE(fclose(file) == 0);
    free(path);
}

static void remove_lobby(const char *host)
{
    char *lobby = lobby_path(host, "%s", "");
    char *board = string_printf("%s/board", host);

    for (size_t i = 0; i < COUNT_OF(lobby_files); i++) {
        char *path = lobby_path(host, "%s", lobby_files[i]);
        unlink(path);
        free(path);
    }
    REQUIRE(rmdir(lobby) == 0 && rmdir(board) == 0 && rmdir(host) == 0);
    free(board);
    free(lobby);
}

static int32_t read_names(const char *host)
{
    struct names names = names_read(host);
    int32_t count = names.count;

    for (int32_t i = 0; i < count; i++) {
        trial_harmless(span_of(names.at[i].name));
        REQUIRE(!strpbrk(names.at[i].id.text, "/."));
    }
    names_free(&names);
    return count;
}

static int32_t read_bulletin(const char *host)
{
    struct bulletin bulletin;
    char *message = bulletin_message(host);

    trial_harmless(span_of(message));
    free(message);
    bulletin_read(host, &bulletin);
    for (int32_t i = 0; i < bulletin.count; i++) {
        trial_harmless(span_of(bulletin.notices[i].map));
        trial_harmless(span_of(bulletin.notices[i].label));
    }
    return bulletin.count;
}

static int32_t read_gallery(const char *host)
{
    struct gallery gallery = gallery_read(host);
    int32_t count = gallery.count;

    for (int32_t i = 0; i < count; i++)
        REQUIRE(!strpbrk(gallery.at[i].name, "/.") && gallery_find(&gallery, gallery.at[i].name));
    gallery_free(&gallery);
    return count;
}

/* No code is of this form, so whatever the file holds, none may pass. */
static void read_codes(const char *host)
{
    struct text why = {0};

    REQUIRE(!key_link_redeem(host, "key", "?", &why));
    text_free(&why);
}

/* The same bytes stand for each file. They are taken if any row of any is. */
bool try_lobby(struct span bytes)
{
    char host[] = "/tmp/footpad-fuzz-XXXXXX";

    REQUIRE(mkdtemp(host));

    char *folder = lobby_path(host, "%s", "");
    REQUIRE(folder_make(folder));
    free(folder);
    for (size_t i = 0; i < COUNT_OF(lobby_files); i++)
        put_file(host, lobby_files[i], bytes);

    int32_t rows = read_names(host);
    rows += read_bulletin(host);
    rows += read_gallery(host);
    read_codes(host);
    remove_lobby(host);
    return rows > 0;
}

bool try_request(struct span bytes)
{
    char *command = string_printf("%.*s", (int)bytes.length, bytes.length ? bytes.at : "");
    const struct catalog_map *map = NULL;
    enum request request = guest_request(command, &(struct catalog){0}, &map);

    REQUIRE(request < REQUEST_COUNT && request != REQUEST_MAP && !map);
    REQUIRE(strlen(guest_operand(command)) <= strlen(command));
    REQUIRE(!guest_value_is_plain(command) || !strchr(command, '/'));
    REQUIRE(!gallery_name_is_plain(command) || !strpbrk(command, "/."));
    free(command);
    return request != REQUEST_REFUSED;
}
