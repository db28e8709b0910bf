#include "store/bulletin.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "os/clock.h"
#include "os/file.h"

#define MESSAGE "message"
#define TABLE "latest"

static const char *const deed_names[DEED_COUNT + 1] = {"caught", "won", "record", "map", NULL};

char *bulletin_message(const char *host)
{
    struct text contents = lobby_read(host, MESSAGE);
    struct span rest = text_span(&contents);
    char *message = unicode_harmless(span_cut(&rest, "\r\n"));

    text_free(&contents);
    return message;
}

bool bulletin_set_message(const char *host, const char *message)
{
    char *line = unicode_harmless(span_of(message));
    bool written = lobby_write(host, MESSAGE, span_of(line));

    free(line);
    return written;
}

uint64_t bulletin_message_stamp(const char *host)
{
    char *path = lobby_path(host, MESSAGE);
    uint64_t stamp = file_stamp(path);

    free(path);
    return stamp;
}

static bool parse_notice(struct span line, struct notice *notice)
{
    bool is_dated = span_integer(span_cut(&line, "\t"), 0, INT64_MAX / 2, &notice->when);

    notice->who = player_id_of(span_cut(&line, "\t"));

    int32_t deed = span_lookup(span_cut(&line, "\t"), deed_names);
    if (!is_dated || deed < 0 || !span_int32(span_cut(&line, "\t"), 0, INT32_MAX, &notice->amount))
        return false;
    notice->deed = (enum deed)deed;
    stored_set_text(notice->map, sizeof notice->map, span_cut(&line, "\t"));
    stored_set_text(notice->label, sizeof notice->label, span_cut(&line, "\t"));
    return true;
}

void bulletin_read(const char *host, struct bulletin *bulletin)
{
    struct text table = lobby_read(host, TABLE);

    bulletin->count = 0;
    for (struct span rest = text_span(&table); rest.length && bulletin->count < BULLETIN_LENGTH;)
        bulletin->count +=
            parse_notice(span_cut(&rest, "\r\n"), &bulletin->notices[bulletin->count]);
    text_free(&table);
}

static void write_notice(const struct notice *notice, struct text *out)
{
    text_printf(out, "%" PRId64 "\t%s\t%s\t%d\t%s\t%s\n", notice->when, notice->who.text,
                deed_names[notice->deed], notice->amount, notice->map, notice->label);
}

static bool is_about(const struct notice *notice, const char *id, const char *map)
{
    return (!id || strcmp(notice->who.text, id) == 0) && (!map || strcmp(notice->map, map) == 0);
}

/* Without `fresh`, it drops all that are about the player and the map. */
static void rewrite(const char *host, const struct notice *fresh, const char *id, const char *map)
{
    struct lobby_lock lock = lobby_lock(host, TABLE);
    struct bulletin bulletin;
    struct text table = {0};

    bulletin_read(host, &bulletin);
    if (fresh)
        write_notice(fresh, &table);
    for (int32_t i = 0; i < bulletin.count; i++) {
        const struct notice *old = &bulletin.notices[i];
        if (!is_about(old, id, map) ||
            (fresh && old->deed != fresh->deed && old->deed != DEED_CAUGHT))
            write_notice(old, &table);
    }
    lobby_write(host, TABLE, text_span(&table));
    text_free(&table);
    lobby_unlock(lock);
}

void bulletin_post(const char *host, const char *id, enum deed deed, int32_t amount,
                   const struct attempt *attempt)
{
    struct notice notice = {clock_calendar(), player_id_of(span_of(id)), deed, amount, "", ""};
    struct attempt listed = attempt_as_listed(*attempt);

    memcpy(notice.map, attempt->name, sizeof notice.map);
    memcpy(notice.label, listed.label, sizeof notice.label);
    rewrite(host, &notice, id, attempt->name);
}

void bulletin_retract(const char *host, const char *id, const char *map)
{
    rewrite(host, NULL, id, map);
}
