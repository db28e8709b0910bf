#include "store/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "import/load.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/gallery.h"
#include "store/input_file.h"
#include "store/missions.h"
#include "store/names.h"

#define MAP_SUFFIX ".map"

static void add(struct catalog *catalog, struct catalog_map map)
{
    catalog->maps = alloc_grow(catalog->maps, (size_t)catalog->count, sizeof map);
    catalog->maps[catalog->count++] = map;
}

/* An install under ~/.local puts the missions' files among the player's own. */
static bool is_copy_of_mission(const char *path)
{
    int32_t mission = mission_find(path_name(path));
    struct text bytes = {0};
    bool is_copy = false;

    if (mission >= 0 && file_read(path, MAP_MOST_BYTES, &bytes)) {
        for (int32_t version = 1; version <= RULES_NEWEST; version++) {
            const char *released = mission_text_under(mission, rules_of_version(version));
            is_copy |= released && strcmp(released, text_string(&bytes)) == 0;
        }
    }
    text_free(&bytes);
    return is_copy;
}

static void add_file(struct catalog *catalog, enum map_source source, const char *path,
                     const char *author)
{
    if (source == SOURCE_OWN && is_copy_of_mission(path))
        return;

    const char *file = path_name(path);
    char *name = string_printf("%.*s", (int)(strlen(file) - strlen(MAP_SUFFIX)), file);

    if (catalog_find(catalog, name)) {
        free(name);
        if (source == SOURCE_INSTALLED || source == SOURCE_PLAYERS)
            return;
        name = alloc_string(file);
    }
    add(catalog, (struct catalog_map){source, name, alloc_string(path), NULL,
                                      author ? alloc_string(author) : NULL});
}

static void add_folder(struct catalog *catalog, enum map_source source, const char *folder,
                       const char *author)
{
    struct paths paths = folder ? folder_list(folder, MAP_SUFFIX) : (struct paths){0};

    for (int32_t i = 0; i < paths.count; i++)
        if (path_name(paths.at[i])[0] != '.' && file_facts(paths.at[i]).is_plain)
            add_file(catalog, source, paths.at[i], author);
    paths_free(&paths);
}

static void add_players_maps(struct catalog *catalog, const struct home *home)
{
    struct names names = names_read(home->host);
    struct gallery gallery = gallery_read(home->host);
    char *drafts = gallery_drafts_folder(home->host, home->id);

    add_folder(catalog, SOURCE_OWN, drafts, names_of(&names, home->id));
    for (int32_t i = 0; i < gallery.count; i++) {
        char *path = gallery_listed_path(home->host, gallery.at[i].name);
        const char *author = names_of(&names, gallery.at[i].author.text);
        add_file(catalog, SOURCE_PLAYERS, path, author ? author : "");
        free(path);
    }
    free(drafts);
    gallery_free(&gallery);
    names_free(&names);
}

struct catalog catalog_list(const struct home *home)
{
    return catalog_list_under(home, rules_newest());
}

struct catalog catalog_list_under(const struct home *home, const struct rules *rules)
{
    struct catalog catalog = {0};

    for (int32_t i = 0; i < mission_count_under(rules); i++)
        add(&catalog, (struct catalog_map){SOURCE_MISSION, alloc_string(missions[i].name), NULL,
                                           mission_text_under(i, rules), NULL});
    add_folder(&catalog, home->host ? SOURCE_HOST : SOURCE_OWN, home->maps, NULL);
    if (home->host)
        add_players_maps(&catalog, home);
    add_folder(&catalog, SOURCE_INSTALLED, home->installed_maps, NULL);
    return catalog;
}

void catalog_free(struct catalog *catalog)
{
    for (int32_t i = 0; i < catalog->count; i++) {
        free(catalog->maps[i].name);
        free(catalog->maps[i].path);
        free(catalog->maps[i].author);
    }
    free(catalog->maps);
    *catalog = (struct catalog){0};
}

const struct catalog_map *catalog_find(const struct catalog *catalog, const char *name)
{
    for (int32_t i = 0; i < catalog->count; i++) {
        const struct catalog_map *map = &catalog->maps[i];
        if (strcmp(map->name, name) == 0 || (map->path && strcmp(path_name(map->path), name) == 0))
            return map;
    }

    int32_t mission = mission_find(name);
    return mission >= 0 && mission < catalog->count && catalog->maps[mission].text
               ? &catalog->maps[mission]
               : NULL;
}

bool catalog_read(const struct catalog_map *map, struct text *out, struct report *report)
{
    if (map->path)
        return input_read(map->path, MAP_MOST_BYTES, out, report);
    text_add(out, map->text);
    return true;
}

struct level *catalog_open(const struct catalog_map *map, struct report *report)
{
    struct text bytes = {0};
    struct level *level =
        catalog_read(map, &bytes, report) ? load_map(text_span(&bytes), MAP_TO_PLAY, report) : NULL;

    if (level && map->author) {
        free(level->author);
        level->author = alloc_string(map->author);
    }
    text_free(&bytes);
    return level;
}
