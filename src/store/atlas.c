#include "store/atlas.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "store/input.h"
#include "store/missions.h"
#include "sys/file.h"
#include "sys/folder.h"

#define MAP_SUFFIX ".map"

static void add(struct atlas *atlas, struct atlas_map map)
{
    atlas->maps = alloc_grow(atlas->maps, (size_t)atlas->count, sizeof map);
    atlas->maps[atlas->count++] = map;
}

static void add_file(struct atlas *atlas, enum shelf shelf, const char *path)
{
    const char *file = path_name(path);
    char *name = string_printf("%.*s", (int)(strlen(file) - strlen(MAP_SUFFIX)), file);

    if (atlas_find(atlas, name)) {
        free(name);
        if (shelf == SHELF_INSTALLED)
            return;
        name = alloc_string(file);
    }
    add(atlas, (struct atlas_map){shelf, name, alloc_string(path)});
}

static void add_folder(struct atlas *atlas, enum shelf shelf, const char *folder)
{
    struct paths paths = folder ? folder_list(folder, MAP_SUFFIX) : (struct paths){0};

    for (int32_t i = 0; i < paths.count; i++)
        if (path_name(paths.at[i])[0] != '.' && file_facts(paths.at[i]).is_plain)
            add_file(atlas, shelf, paths.at[i]);
    paths_free(&paths);
}

struct atlas atlas_list(const struct home *home)
{
    struct atlas atlas = {0};

    for (int32_t i = 0; i < mission_count; i++)
        add(&atlas, (struct atlas_map){SHELF_MISSION, alloc_string(missions[i].name), NULL});
    add_folder(&atlas, home->host ? SHELF_HOST : SHELF_OWN, home->maps);
    add_folder(&atlas, SHELF_INSTALLED, home->installed_maps);
    return atlas;
}

void atlas_free(struct atlas *atlas)
{
    for (int32_t i = 0; i < atlas->count; i++) {
        free(atlas->maps[i].name);
        free(atlas->maps[i].path);
    }
    free(atlas->maps);
    *atlas = (struct atlas){0};
}

const struct atlas_map *atlas_find(const struct atlas *atlas, const char *name)
{
    for (int32_t i = 0; i < atlas->count; i++) {
        const struct atlas_map *map = &atlas->maps[i];
        if (strcmp(map->name, name) == 0 || (map->path && strcmp(path_name(map->path), name) == 0))
            return map;
    }

    int32_t mission = mission_find(name);
    return mission >= 0 && mission < atlas->count ? &atlas->maps[mission] : NULL;
}

bool atlas_read(const struct atlas_map *map, struct text *out, struct report *report)
{
    if (map->path)
        return input_read(map->path, MAP_MOST_BYTES, out, report);
    text_add(out, missions[mission_find(map->name)].map);
    return true;
}

struct level *atlas_open(const struct atlas_map *map, struct report *report)
{
    struct text bytes = {0};
    struct level *level =
        atlas_read(map, &bytes, report) ? map_parse(text_span(&bytes), MAP_TO_PLAY, report) : NULL;

    text_free(&bytes);
    return level;
}
