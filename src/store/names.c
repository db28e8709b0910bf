#include "store/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "format/settings.h"
#include "os/file.h"
#include "os/folder.h"

#define TABLE "names"

enum { MOST_CONFIG_BYTES = 1 << 16 };

static bool is_blank(uint32_t c)
{
    return c == ' ' || unicode_is_fixed_space(c) || (c >= 0x2000 && c <= 0x200d) || c == 0x3000;
}

/* The next character that tells names apart, or 0 at the end. */
static uint32_t take_folded(struct span *rest)
{
    while (rest->length > 0) {
        uint32_t c = unicode_take(rest);
        char plain = unicode_to_ascii(c);
        if (!is_blank(c))
            return plain == '?' ? c : (uint32_t)char_lower(plain);
    }
    return 0;
}

static bool are_alike(const char *a, const char *b)
{
    struct span first = span_of(a);
    struct span second = span_of(b);

    for (uint32_t c = 0; (c = take_folded(&first)) == take_folded(&second);)
        if (c == 0)
            return true;
    return false;
}

static struct named *find_id(const struct names *names, const char *id)
{
    for (int32_t i = 0; names->at && i < names->count; i++)
        if (strcmp(names->at[i].id.text, id) == 0)
            return &names->at[i];
    return NULL;
}

static const struct named *find_alike(const struct names *names, const char *name)
{
    for (int32_t i = 0; i < names->count; i++)
        if (are_alike(names->at[i].name, name))
            return &names->at[i];
    return NULL;
}

const char *names_of(const struct names *names, const char *id)
{
    const struct named *named = find_id(names, id);

    return named ? named->name : NULL;
}

const struct named *names_find(const struct names *names, const char *name)
{
    char id[PLAYER_ID_SIZE];

    snprintf(id, sizeof id, "%s",
             name + (span_starts(span_of(name), "SHA256:") ? strlen("SHA256:") : 0));
    for (char *slash = id; (slash = strchr(slash, '/'));)
        *slash = '_';
    return find_id(names, id) ? find_id(names, id) : find_alike(names, name);
}

static void add(struct names *names, struct span id, struct span name)
{
    struct named named = {player_id_of(id), ""};

    stored_set_text(named.name, sizeof named.name, name);
    if (!*named.id.text || !*named.name)
        return;
    names->at = alloc_grow(names->at, (size_t)names->count, sizeof named);
    names->at[names->count++] = named;
}

static bool is_taken(const struct names *names, const char *id, const char *name)
{
    const struct named *holder = find_alike(names, name);

    return holder && strcmp(holder->id.text, id) != 0;
}

static void fit(const char *name, char fitted[LABEL_SIZE])
{
    struct settings settings = settings_standard();

    settings_set_name(&settings, span_trim(span_of(name)));
    memcpy(fitted, settings.name, LABEL_SIZE);
}

/* The name is cut short where the number needs the room. */
static void number_until_free(const struct names *names, const char *id, char name[LABEL_SIZE])
{
    char *stem = alloc_string(name);

    for (int32_t number = 2; is_taken(names, id, name); number++) {
        struct span rest = span_of(stem);
        for (int32_t room = PLAYER_NAME_LENGTH - snprintf(NULL, 0, " %d", number);
             room > 0 && rest.length; room--)
            unicode_take(&rest);
        snprintf(name, LABEL_SIZE, "%.*s %d", (int)(rest.at - stem), stem, number);
    }
    free(stem);
}

struct veteran {
    struct named named;
    int64_t since;
};

static int earliest_first(const void *a, const void *b)
{
    const struct veteran *first = a;
    const struct veteran *second = b;

    if (first->since != second->since)
        return first->since < second->since ? -1 : 1;
    return strcmp(first->named.id.text, second->named.id.text);
}

static struct veteran read_veteran(const char *folder)
{
    char *path = string_printf("%s/config", folder);
    struct veteran veteran = {{player_id_of(span_of(path_name(folder))), ""},
                              file_facts(path).changed};
    struct settings settings = settings_standard();
    struct text bytes = {0};
    struct report report;

    report_init(&report, path);
    if (file_read_start(path, MOST_CONFIG_BYTES, &bytes) &&
        settings_parse(text_span(&bytes), &settings, &report) == STORED_SOUND)
        memcpy(veteran.named.name, settings.name, LABEL_SIZE);
    report_free(&report);
    text_free(&bytes);
    free(path);
    return veteran;
}

/* Every name that can be kept is, before any number is given out. */
static struct names gather(const char *host)
{
    char *players = string_printf("%s/players", host);
    struct paths folders = folder_list(players, "");
    struct veteran *veterans = alloc_zeroed((size_t)folders.count + 1, sizeof *veterans);
    struct names names = {0};

    for (int32_t i = 0; i < folders.count; i++)
        veterans[i] = read_veteran(folders.at[i]);
    qsort(veterans, (size_t)folders.count, sizeof *veterans, earliest_first);
    for (int32_t i = 0; i < 2 * folders.count; i++) {
        struct named *named = &veterans[i % folders.count].named;
        if (i >= folders.count)
            number_until_free(&names, named->id.text, named->name);
        if (!find_alike(&names, named->name))
            add(&names, span_of(named->id.text), span_of(named->name));
    }
    free(veterans);
    paths_free(&folders);
    free(players);
    return names;
}

static bool write_table(const char *host, const struct names *names)
{
    struct text table = {0};

    for (int32_t i = 0; i < names->count; i++)
        if (*names->at[i].name)
            text_printf(&table, "%s\t%s\n", names->at[i].id.text, names->at[i].name);

    bool written = lobby_write(host, TABLE, text_span(&table));
    text_free(&table);
    return written;
}

static bool has_table(const char *host)
{
    char *path = lobby_path(host, TABLE);
    bool is_there = file_exists(path);

    free(path);
    return is_there;
}

struct names names_read(const char *host)
{
    if (!has_table(host))
        return gather(host);

    struct text table = lobby_read(host, TABLE);
    struct names names = {0};
    for (struct span rest = text_span(&table); rest.length;) {
        struct span line = span_cut(&rest, "\r\n");
        struct span id = span_cut(&line, "\t");
        add(&names, id, line);
    }
    text_free(&table);
    return names;
}

void names_free(struct names *names)
{
    free(names->at);
    *names = (struct names){0};
}

/* A name of "" removes the player. */
static bool set_name(const char *host, struct names *names, const char *id, const char *name)
{
    struct named *named = find_id(names, id);

    if (named && strcmp(named->name, name) == 0 && has_table(host))
        return true;
    if (named)
        snprintf(named->name, sizeof named->name, "%s", name);
    else
        add(names, span_of(id), span_of(name));
    return write_table(host, names);
}

static enum naming claim(const char *host, const char *id, char name[LABEL_SIZE], bool may_number)
{
    if (are_alike(name, ""))
        return NAMING_BLANK;

    struct lobby_lock lock = lobby_lock(host, TABLE);
    struct names names = names_read(host);
    enum naming naming = NAMING_TAKEN;
    if (may_number)
        number_until_free(&names, id, name);
    if (!is_taken(&names, id, name))
        naming = set_name(host, &names, id, name) ? NAMING_DONE : NAMING_FAILED;
    names_free(&names);
    lobby_unlock(lock);
    return naming;
}

enum naming names_claim(const char *host, const char *id, const char *name, char given[LABEL_SIZE])
{
    fit(name, given);
    return claim(host, id, given, false);
}

enum naming names_claim_like(const char *host, const char *id, const char *name,
                             char given[LABEL_SIZE])
{
    fit(name, given);
    return claim(host, id, given, true);
}

bool names_release(const char *host, const char *id)
{
    struct lobby_lock lock = lobby_lock(host, TABLE);
    struct names names = names_read(host);
    bool done = set_name(host, &names, id, "");

    names_free(&names);
    lobby_unlock(lock);
    return done;
}
