#include "store/input.h"

#include <errno.h>
#include <string.h>

#include "store/atlas.h"
#include "store/missions.h"
#include "sys/file.h"

const char *input_label(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

bool input_read(const char *path, size_t most, struct text *out, struct report *report)
{
    if (file_read(path, most, out))
        return true;
    if (errno == EFBIG)
        report_error(report, WHOLE_FILE, "the file is larger than the limit of %zu MiB",
                     most >> 20);
    else if (errno == EISDIR)
        report_error(report, WHOLE_FILE, "this is a folder, not a file");
    else
        report_error(report, WHOLE_FILE, "cannot read it: %s", strerror(errno));
    return false;
}

static bool read_listed_map(const char *name, struct text *out, struct report *report)
{
    struct home home;

    home_init(&home);

    struct atlas atlas = atlas_list(&home);
    const struct atlas_map *map = atlas_find(&atlas, name);
    bool read = map && atlas_read(map, out, report);
    if (!map) {
        report_error(report, WHOLE_FILE, "no such file or mission");
        report_suggest(report, "'footpad maps' lists the missions");
    }
    atlas_free(&atlas);
    home_free(&home);
    return read;
}

bool input_read_map(const char *name, struct text *out, struct report *report)
{
    if (strcmp(name, "-") == 0 || file_exists(name) || errno != ENOENT)
        return input_read(name, MAP_MOST_BYTES, out, report);

    return read_listed_map(name, out, report);
}

struct level *input_open_map(const char *name, enum map_use use, struct report *report)
{
    struct text bytes = {0};
    struct level *level =
        input_read_map(name, &bytes, report) ? map_parse(text_span(&bytes), use, report) : NULL;

    text_free(&bytes);
    return level;
}

struct attempt input_attempt(const char *name, const struct level *level)
{
    int32_t mission = mission_find(name);
    const char *file = path_name(input_label(name));

    if (mission >= 0 && strcmp(missions[mission].map, level->source) == 0)
        return attempt_new(ORIGIN_MISSION, missions[mission].name, level->name);
    return attempt_new(ORIGIN_FILE, file, strcmp(level->name, MAP_UNTITLED) ? level->name : file);
}
