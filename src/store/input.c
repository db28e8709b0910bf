#include "store/input.h"

#include <errno.h>
#include <string.h>

#include "import/load.h"
#include "os/file.h"
#include "store/catalog.h"
#include "store/missions.h"
#include "store/table_maps.h"

static void refuse_name(const char *name, const struct catalog *catalog, struct report *report)
{
    report_error(report, WHOLE_FILE, "no such file or mission");
    for (int32_t i = 0; i < catalog->count; i++) {
        const char *full = catalog->maps[i].name;
        const char *unnumbered = catalog->maps[i].path ? NULL : strchr(full, '-') + 1;
        if (span_nearest(span_of(name), (const char *const[]){full, unnumbered, NULL})) {
            report_suggest(report, "did you mean '%s'?", full);
            return;
        }
    }
    report_suggest(report, "'footpad maps' lists the missions");
}

static bool read_listed_map(const char *name, const struct rules *rules, struct text *out,
                            struct report *report)
{
    struct home home;

    home_init(&home);

    struct catalog catalog = catalog_list_under(&home, rules);
    const struct catalog_map *map = catalog_find(&catalog, name);
    int32_t table_map = table_map_named(name);
    bool read = false;
    if (map) {
        read = catalog_read(map, out, report);
    } else if (table_map >= 0) {
        text_add(out, table_maps[table_map].map);
        read = true;
    } else if (file_exists(name)) {
        read = input_read(name, MAP_MOST_BYTES, out, report);
    } else if (mission_find(name) >= 0) {
        report_error(report, WHOLE_FILE, "this mission came after rules version %d",
                     rules->version);
    } else {
        refuse_name(name, &catalog, report);
    }
    catalog_free(&catalog);
    home_free(&home);
    return read;
}

bool input_read_map(const char *name, struct text *out, struct report *report)
{
    return input_read_map_under(name, rules_newest(), out, report);
}

bool input_read_map_under(const char *name, const struct rules *rules, struct text *out,
                          struct report *report)
{
    /* A folder does not hide the mission that shares its name. */
    bool is_file = file_exists(name) ? !file_facts(name).is_folder : errno != ENOENT;

    return is_file || strcmp(name, "-") == 0 ? input_read(name, MAP_MOST_BYTES, out, report)
                                             : read_listed_map(name, rules, out, report);
}

struct level *input_open_map(const char *name, enum map_use use, struct report *report)
{
    struct text bytes = {0};
    struct level *level =
        input_read_map(name, &bytes, report) ? load_map(text_span(&bytes), use, report) : NULL;

    text_free(&bytes);
    return level;
}

static bool is_text_of_mission(int32_t mission, const char *source)
{
    for (int32_t version = 1; version <= RULES_NEWEST; version++) {
        const char *text = mission_text_under(mission, rules_of_version(version));
        if (text && strcmp(text, source) == 0)
            return true;
    }
    return false;
}

struct attempt input_attempt(const char *name, const struct level *level)
{
    int32_t mission = mission_find(name);
    const char *file = path_name(input_label(name));

    if (mission >= 0 && is_text_of_mission(mission, level->source))
        return attempt_new(ORIGIN_MISSION, missions[mission].name, level->name);
    return attempt_new(ORIGIN_FILE, file, strcmp(level->name, MAP_UNTITLED) ? level->name : file);
}

bool input_open_replay(const char *path, struct replay *replay, struct report *report)
{
    struct text bytes = {0};
    bool opened = input_read(path, STORED_MOST_BYTES, &bytes, report) &&
                  replay_parse(text_span(&bytes), replay, report) == STORED_SOUND;

    text_free(&bytes);
    return opened;
}
