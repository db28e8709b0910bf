#include "store/missions.h"

#include "base/alloc.h"
#include "mapfile/map.h"

struct mission_set {
    const struct mission *missions;
    const int32_t *count;
};

static struct mission_set set_under(const struct rules *rules)
{
    /* From rules version 1. Any later version has the current missions. */
    static const struct mission_set released[] = {
        {rules1_missions, &rules1_mission_count},
    };
    size_t index = (size_t)rules->version - 1;

    return index < COUNT_OF(released) ? released[index]
                                      : (struct mission_set){missions, &mission_count};
}

int32_t mission_count_under(const struct rules *rules)
{
    return *set_under(rules).count;
}

const char *mission_text_under(int32_t mission, const struct rules *rules)
{
    return mission < mission_count_under(rules) ? set_under(rules).missions[mission].map : NULL;
}

struct level *mission_open_under(int32_t mission, const struct rules *rules)
{
    const char *text = mission_text_under(mission, rules);
    struct report report;

    if (!text)
        return NULL;
    report_init(&report, missions[mission].name);

    struct level *level = map_parse(span_of(text), MAP_TO_PLAY, &report);
    report_free(&report);
    return level;
}

struct level *mission_open(int32_t mission)
{
    return mission_open_under(mission, rules_newest());
}

bool mission_is_level(int32_t mission, const struct level *level)
{
    bool found = false;

    for (int32_t version = RULES_NEWEST; version >= 1 && !found; version--) {
        struct level *released = mission_open_under(mission, rules_of_version(version));
        found = released && level_hash(released) == level_hash(level);
        level_free(released);
    }
    return found;
}

struct campaign mission_campaign(void)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, CAMPAIGN_FILE);
    campaign_parse(span_of(mission_campaign_text), &campaign, &report);
    report_free(&report);
    return campaign;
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
