#include "store/table_maps.h"

#include "mapfile/map.h"

struct level *table_map_open(int32_t index)
{
    struct report report;

    report_init(&report, table_maps[index].name);

    struct level *level = map_parse(span_of(table_maps[index].map), MAP_TO_PLAY, &report);
    report_free(&report);
    return level;
}

int32_t table_map_named(const char *name)
{
    for (int32_t i = 0; i < table_map_count; i++)
        if (span_is(span_of(name), table_maps[i].name))
            return i;
    return -1;
}

int32_t table_map_find(const char *name)
{
    int32_t wanted = span_lookup(span_of(name), mode_names);

    if (wanted < 0)
        return table_map_named(name);
    for (int32_t i = 0; i < table_map_count; i++) {
        struct level *level = table_map_open(i);
        enum mode mode = table_map_mode(level);
        level_free(level);
        if (mode == (enum mode)wanted)
            return i;
    }
    return -1;
}
