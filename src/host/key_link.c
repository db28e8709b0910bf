#include "host/key_link.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/names.h"

#define CODES "codes" /* a table of code, player and time of expiry */

struct player_id key_link_owner(const char *host, const char *key)
{
    char *name = string_printf("keys/%s", key);
    struct text link = lobby_read(host, name);
    struct span rest = text_span(&link);
    struct player_id owner = player_id_of(span_cut(&rest, "\r\n"));

    text_free(&link);
    free(name);
    return *owner.text ? owner : player_id_of(span_of(key));
}

/* 50 bits, in letters and digits that are not mistaken for each other. */
static struct key_code draw_code(void)
{
    static const char alphabet[] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    struct key_code code = {""};
    struct text noise = {0};

    if (file_read_start("/dev/urandom", sizeof code.text, &noise) &&
        noise.length == sizeof code.text) {
        for (size_t i = 0; i + 1 < sizeof code.text; i++)
            code.text[i] = alphabet[(unsigned char)noise.data[i] % (sizeof alphabet - 1)];
        code.text[sizeof code.text / 2 - 1] = '-';
    }
    text_free(&noise);
    return code;
}

static bool is_same_code(struct span stored, const char *typed)
{
    for (size_t i = 0; i < stored.length; i++) {
        typed += strspn(typed, "- ");
        if (stored.at[i] != '-' && char_lower(stored.at[i]) != char_lower(*typed++))
            return false;
    }
    return stored.length > 0 && !*typed;
}

/* Copies the table without the codes that have expired, are this player's, or are this code.
 * Returns the player whose code it is, or "". */
static struct player_id sift_codes(const char *host, const char *id, const char *code,
                                   struct text *kept)
{
    struct text table = lobby_read(host, CODES);
    struct player_id found = {""};

    for (struct span rest = text_span(&table); rest.length;) {
        struct span line = span_cut(&rest, "\n");
        struct span fields = line;
        struct span stored = span_cut(&fields, "\t");
        struct player_id player = player_id_of(span_cut(&fields, "\t"));
        int64_t expiry = 0;
        if (!span_integer(fields, clock_calendar(), INT64_MAX / 2, &expiry) ||
            strcmp(player.text, id) == 0)
            continue;
        if (is_same_code(stored, code))
            found = player;
        else
            text_printf(kept, "%.*s\n", (int)line.length, line.at);
    }
    text_free(&table);
    return found;
}

struct key_code key_link_offer(const char *host, const char *id)
{
    struct lobby_lock lock = lobby_lock(host, CODES);
    struct key_code code = draw_code();
    struct text table = {0};

    sift_codes(host, id, "", &table);
    text_printf(&table, "%s\t%s\t%" PRId64 "\n", code.text, id,
                clock_calendar() + (int64_t)KEY_CODE_MINUTES * 60);
    if (!lobby_write(host, CODES, text_span(&table)))
        code = (struct key_code){""};
    text_free(&table);
    lobby_unlock(lock);
    return code;
}

static bool has_played(const char *host, const char *key)
{
    static const char *const folders[] = {"saves", "replays", "scores", "maps"};
    int64_t bytes = 0;

    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *path = player_path(host, key, folders[i]);
        bytes += folder_bytes(path);
        free(path);
    }
    return bytes > 0;
}

static bool use_code(const char *host, const char *key, const char *code, struct text *why)
{
    struct text table = {0};
    struct player_id owner = sift_codes(host, "", code, &table);
    char *name = string_printf("keys/%s", key);
    size_t before = why->length;

    if (!*owner.text)
        text_printf(
            why, "that code is wrong, used, or more than %d minutes old; Settings gives a new one",
            KEY_CODE_MINUTES);
    else if (strcmp(owner.text, key_link_owner(host, key).text) == 0)
        text_add(why, "this key is yours already; give the code from the other one");
    else if (!lobby_write(host, CODES, text_span(&table)) ||
             !lobby_write(host, name, span_of(owner.text)))
        text_add(why, "sorry, this server could not store the key");
    free(name);
    text_free(&table);
    return why->length == before;
}

bool key_link_redeem(const char *host, const char *key, const char *code, struct text *why)
{
    if (has_played(host, key)) {
        text_add(why, "this key has rounds of its own here, which would be lost; add a key that "
                      "has not played");
        return false;
    }

    struct lobby_lock lock = lobby_lock(host, CODES);
    bool is_linked = use_code(host, key, code, why);
    lobby_unlock(lock);
    if (is_linked)
        names_release(host, key);
    return is_linked;
}
