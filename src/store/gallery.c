#include "store/gallery.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "import/load.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/bulletin.h"
#include "store/store_io.h"
#include "store/store_write.h"

#define TABLE "gallery"

bool gallery_name_is_plain(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");

    return length > 0 && length <= GALLERY_LONGEST_NAME && !name[length] && name[0] != '-';
}

static bool parse_exhibit(struct span line, struct exhibit *exhibit)
{
    stored_set_text(exhibit->name, sizeof exhibit->name, span_cut(&line, "\t"));
    exhibit->author = player_id_of(span_cut(&line, "\t"));
    return gallery_name_is_plain(exhibit->name) && *exhibit->author.text &&
           span_int32(span_cut(&line, "\t"), 1, INT32_MAX - 1, &exhibit->version) &&
           span_hex(span_cut(&line, "\t"), &exhibit->hash);
}

struct gallery gallery_read(const char *host)
{
    struct text table = lobby_read(host, TABLE);
    struct gallery gallery = {0};

    for (struct span rest = text_span(&table); rest.length;) {
        struct exhibit exhibit;
        if (parse_exhibit(span_cut(&rest, "\r\n"), &exhibit)) {
            gallery.at = alloc_grow(gallery.at, (size_t)gallery.count, sizeof exhibit);
            gallery.at[gallery.count++] = exhibit;
        }
    }
    text_free(&table);
    return gallery;
}

void gallery_free(struct gallery *gallery)
{
    free(gallery->at);
    *gallery = (struct gallery){0};
}

const struct exhibit *gallery_find(const struct gallery *gallery, const char *name)
{
    for (int32_t i = 0; i < gallery->count; i++) {
        size_t length = strlen(gallery->at[i].name);
        if (strncmp(gallery->at[i].name, name, length) == 0 &&
            (!name[length] || strcmp(name + length, ".map") == 0))
            return &gallery->at[i];
    }
    return NULL;
}

char *gallery_listed_path(const char *host, const char *name)
{
    return lobby_path(host, "maps/%s.map", name);
}

char *gallery_drafts_folder(const char *host, const char *id)
{
    return player_path(host, id, "maps");
}

char *gallery_draft_path(const char *host, const char *id, const char *name)
{
    return string_printf("%s/players/%s/maps/%s.map", host, id, name);
}

static struct player_id find_draft(const char *host, const char *name)
{
    char *players = string_printf("%s/players", host);
    struct paths folders = folder_list(players, "");
    struct player_id author = {""};

    for (int32_t i = 0; i < folders.count && !*author.text; i++) {
        char *draft = gallery_draft_path(host, path_name(folders.at[i]), name);
        if (file_exists(draft))
            author = player_id_of(span_of(path_name(folders.at[i])));
        free(draft);
    }
    paths_free(&folders);
    free(players);
    return author;
}

struct player_id gallery_author_of(const char *host, const char *name)
{
    if (!gallery_name_is_plain(name))
        return (struct player_id){""};

    struct gallery gallery = gallery_read(host);
    const struct exhibit *listed = gallery_find(&gallery, name);
    struct player_id author = listed ? listed->author : find_draft(host, name);
    gallery_free(&gallery);
    return author;
}

bool gallery_admits(const struct level *level, struct text *why)
{
    if (level->grid.width > GALLERY_MOST_SIDE || level->grid.height > GALLERY_MOST_SIDE)
        text_printf(why, "it is %dx%d, and a map here may be at most %dx%d", level->grid.width,
                    level->grid.height, GALLERY_MOST_SIDE, GALLERY_MOST_SIDE);
    else if (level->enemy_count > GALLERY_MOST_ENEMIES)
        text_printf(why, "it has %d enemies, and a map here may have at most %d",
                    level->enemy_count, GALLERY_MOST_ENEMIES);
    else if (strlen(level->source) > GALLERY_MOST_BYTES)
        text_printf(why, "a map here may be at most %d KiB", GALLERY_MOST_BYTES / 1024);
    else
        return true;
    return false;
}

static void write_exhibit(const struct exhibit *exhibit, struct text *out)
{
    text_printf(out, "%s\t%s\t%d\t%016" PRIx64 "\n", exhibit->name, exhibit->author.text,
                exhibit->version, exhibit->hash);
}

/* Without the map of that name, and with `fresh` unless it is NULL. */
static bool write_table(const char *host, const struct gallery *gallery, const char *name,
                        const struct exhibit *fresh)
{
    struct text table = {0};

    if (fresh)
        write_exhibit(fresh, &table);
    for (int32_t i = 0; i < gallery->count; i++)
        if (strcmp(gallery->at[i].name, name) != 0)
            write_exhibit(&gallery->at[i], &table);

    bool written = lobby_write(host, TABLE, text_span(&table));
    text_free(&table);
    return written;
}

static void announce(struct home *home, const struct exhibit *exhibit, const char *path,
                     const struct level *level)
{
    struct attempt attempt =
        attempt_new(ORIGIN_FILE, path_name(path),
                    strcmp(level->name, MAP_UNTITLED) ? level->name : exhibit->name);

    bulletin_post(home->host, home->id, DEED_MAP, exhibit->version, &attempt);
    if (exhibit->version == 1)
        home_say(home, "Your map is now listed for everyone, as %s.", exhibit->name);
    else
        home_say(home, "Version %d of %s is now listed, and starts a new board.", exhibit->version,
                 exhibit->name);
}

static void list(struct home *home, const struct gallery *gallery, const char *name,
                 const struct level *level)
{
    const struct exhibit *old = gallery_find(gallery, name);
    struct exhibit fresh = {"", player_id_of(span_of(home->id)), old ? old->version + 1 : 1,
                            level_hash(level)};
    char *path = gallery_listed_path(home->host, name);

    snprintf(fresh.name, sizeof fresh.name, "%s", name);
    if (old && strcmp(old->author.text, home->id) != 0)
        home_say(home, "Your map is not listed, as another player's is now called %s.", name);
    else if (store_write(home, "the listed copy of your map", path, span_of(level->source)) &&
             (!old || old->hash != fresh.hash) && write_table(home->host, gallery, name, &fresh))
        announce(home, &fresh, path, level);
    free(path);
}

static struct level *open_draft(const struct home *home, const char *name)
{
    char *path = gallery_draft_path(home->host, home->id, name);
    struct level *level = NULL;
    struct text bytes = {0};
    struct report report;

    report_init(&report, name);
    if (gallery_name_is_plain(name) && file_read(path, MAP_MOST_BYTES, &bytes))
        level = load_map(text_span(&bytes), MAP_TO_PLAY, &report);
    report_free(&report);
    text_free(&bytes);
    free(path);
    return level;
}

void gallery_note_win(struct home *home, const char *name, uint64_t hash)
{
    struct level *level = open_draft(home, name);
    struct text why = {0};

    if (level && level_hash(level) == hash && gallery_admits(level, &why)) {
        struct lobby_lock lock = lobby_lock(home->host, TABLE);
        struct gallery gallery = gallery_read(home->host);
        list(home, &gallery, name, level);
        gallery_free(&gallery);
        lobby_unlock(lock);
    }
    if (why.length > 0)
        home_say(home, "Your map is not listed: %s.", text_string(&why));
    text_free(&why);
    level_free(level);
}

/* With no folder, it deletes the file. It frees `path`. */
static void move_into(const char *folder, char *path, const char *prefix)
{
    char *to = folder ? string_printf("%s/%s%s", folder, prefix, path_name(path)) : NULL;

    if (!to)
        unlink(path);
    else if (file_exists(path) && folder_make(folder))
        rename(path, to);
    free(to);
    free(path);
}

static void move_scores(const char *host, const char *file, const char *folder)
{
    struct home home;

    home_init_hosted(&home, host, "", (struct caps){0});

    struct paths contests = folder_list(home.board, "");
    for (int32_t i = 0; i < contests.count; i++) {
        struct listing scores = store_list(&home, contests.at[i], STORED_SCORE);
        char *prefix = string_printf("%s-", path_name(contests.at[i]));
        for (int32_t s = 0; s < scores.count; s++) {
            const struct attempt *attempt = &scores.entries[s].summary.attempt;
            if (attempt->origin == ORIGIN_FILE && strcmp(attempt->name, file) == 0)
                move_into(folder, alloc_string(scores.entries[s].path), prefix);
        }
        free(prefix);
        listing_free(&scores);
    }
    paths_free(&contests);
    home_free(&home);
}

bool gallery_remove(const char *host, const char *name, bool keeps_copy)
{
    struct player_id author = gallery_author_of(host, name);

    if (!*author.text)
        return false;

    struct lobby_lock lock = lobby_lock(host, TABLE);
    struct gallery gallery = gallery_read(host);
    char *folder = keeps_copy ? lobby_path(host, "removed/%s", name) : NULL;
    char *file = string_printf("%s.map", name);
    bool done = write_table(host, &gallery, name, NULL);
    if (done) {
        move_into(folder, gallery_listed_path(host, name), "");
        move_into(folder, gallery_draft_path(host, author.text, name), "draft-");
        move_scores(host, file, folder);
        bulletin_retract(host, NULL, file);
    }
    free(file);
    free(folder);
    gallery_free(&gallery);
    lobby_unlock(lock);
    return done;
}
