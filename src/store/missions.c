#include "store/missions.h"

#include "mapfile/map.h"

struct level *mission_open(int32_t mission)
{
    struct report report;

    report_init(&report, missions[mission].name);

    struct level *level = map_parse(span_of(missions[mission].map), MAP_TO_PLAY, &report);
    report_free(&report);
    return level;
}

int32_t mission_find(const char *name)
{
    struct span wanted = span_of(name);
    int32_t number = 0;

    if (span_int32(wanted, 1, mission_count, &number))
        return number - 1;
    for (int32_t i = 0; i < mission_count; i++) {
        struct span full = span_of(missions[i].name);
        struct span suffix = span_after(wanted, full.length);
        if (span_starts(wanted, full.at) && (suffix.length == 0 || span_is(suffix, ".map")))
            return i;
        span_cut(&full, "-");
        if (span_is(wanted, full.at))
            return i;
    }
    return -1;
}
