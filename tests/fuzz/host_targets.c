/* The targets for what a host reads: the files that its players share, and what comes with a login.
 */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "fuzz/scratch.h"
#include "fuzz/targets.h"
#include "host/guest.h"
#include "host/key_link.h"
#include "host/presence.h"
#include "host/ration.h"
#include "os/lock.h"
#include "store/bulletin.h"
#include "store/gallery.h"
#include "store/names.h"
#include "support/exercise.h"
#include "table/directory.h"

#define ADA "abc123"

static void require_one_line(const struct text *text)
{
    trial_harmless(text_span(text));
    REQUIRE(strcspn(text_string(text), "\n") + 1 == text->length);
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
    static const char *const files[] = {"names", "latest", "gallery", "message", "codes"};
    struct scratch scratch = scratch_open();
    const char *host = scratch.path;

    for (size_t i = 0; i < COUNT_OF(files); i++)
        scratch_put(lobby_path(host, "%s", files[i]), bytes);

    int32_t rows = read_names(host);
    rows += read_bulletin(host);
    rows += read_gallery(host);
    read_codes(host);
    scratch_close(&scratch);
    return rows > 0;
}

/* The record of what a connected player is doing. */
bool try_presence(struct span bytes)
{
    struct scratch host = scratch_open();
    struct presence_post post = presence_enter(host.path, ADA);
    struct names names = {&(struct named){{ADA}, "Ada"}, 1};
    struct text lines = {0};

    scratch_put(alloc_string(post.path), bytes);

    struct attendance attendance = presence_list(host.path, &names);
    bool taken = attendance.count == 1;
    attendance_write(&attendance, &lines);
    require_one_line(&lines);
    attendance_free(&attendance);
    presence_leave(&post);
    text_free(&lines);
    scratch_close(&host);
    return taken;
}

/* The card in a table's lock. */
bool try_card(struct span bytes)
{
    struct scratch folder = scratch_open();
    char *path = table_path(folder.path, "den", ".lock");
    int lock = lock_take(path, false);

    scratch_put(alloc_string(path), bytes);

    struct table_cards cards = table_cards_read(folder.path);
    for (int32_t i = 0; i < cards.count; i++) {
        struct text line = {0};
        table_card_describe(&cards.at[i], &line);
        text_add_char(&line, '\n');
        require_one_line(&line);
        text_free(&line);
    }
    lock_release(path, lock);
    free(path);
    scratch_close(&folder);
    return cards.count == 1;
}

static void require_plain_owner(const char *host, const char *key)
{
    struct player_id owner = key_link_owner(host, key);

    REQUIRE(*owner.text && !strpbrk(owner.text, "/."));
}

/* The first line is the code that a key gives. The rest stands for the table of codes, and for the
 * file that says whose another key is. They are taken if the code is, which then never works again.
 */
bool try_link(struct span bytes)
{
    struct scratch host = scratch_open();
    struct span line = span_cut(&bytes, "\n");
    char *code = string_printf("%.*s", (int)line.length, line.length ? line.at : "");
    struct text why = {0};

    scratch_put(lobby_path(host.path, "codes"), bytes);
    scratch_put(lobby_path(host.path, "keys/old"), bytes);
    require_plain_owner(host.path, "old");

    bool taken = key_link_redeem(host.path, "second", code, &why);
    REQUIRE(taken == (why.length == 0));
    REQUIRE(taken == (strcmp(key_link_owner(host.path, "second").text, "second") != 0));
    require_plain_owner(host.path, "second");
    REQUIRE(!taken || !key_link_redeem(host.path, "third", code, &why));
    text_free(&why);
    free(code);
    scratch_close(&host);
    return taken;
}

/* The same bytes stand for each mark in a player's folder, and for a config from before there was a
 * table of names. They are taken if they give a name. */
bool try_player(struct span bytes)
{
    static const char *const files[] = {MARK_BANNED, MARK_WORK, "config"};
    struct scratch host = scratch_open();
    struct home home;

    for (size_t i = 0; i < COUNT_OF(files); i++)
        scratch_put(player_path(host.path, ADA, files[i]), bytes);
    home_init_hosted(&home, host.path, ADA, (struct caps){0});

    char *reason = player_read_mark(host.path, ADA, MARK_BANNED);
    int32_t wait = ration_ask(&home);
    bool taken = read_names(host.path) == 1;
    trial_harmless(span_of(reason));
    REQUIRE(!strchr(reason, '\n') && wait >= 0 && wait <= 3600);
    free(reason);
    home_free(&home);
    scratch_close(&host);
    return taken;
}

/* What ssh-keygen prints of a key, whose comment is the player's own. */
bool try_fingerprint(struct span bytes)
{
    struct fingerprint fingerprint;

    if (!fingerprint_parse(bytes, &fingerprint))
        return false;
    trial_harmless(span_of(fingerprint.text));
    REQUIRE(*fingerprint.id &&
            strcmp(player_id_of(span_of(fingerprint.id)).text, fingerprint.id) == 0);
    return true;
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
