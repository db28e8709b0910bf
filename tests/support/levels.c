#include "support/levels.h"

#include <check.h>

#include "format/script.h"
#include "mapfile/map.h"
#include "store/missions.h"

static void expect_no_errors(struct report *report)
{
    struct text faults = {0};

    report_write(report, &faults);
    if (report->errors > 0)
        ck_abort_msg("%.1000s", text_string(&faults));
    text_free(&faults);
    report_free(report);
}

struct level *level_from(const char *map)
{
    struct report report;

    report_init(&report, "map");

    struct level *level = map_parse(span_of(map), MAP_TO_INSPECT, &report);
    expect_no_errors(&report);
    return level;
}

struct round *round_on(const char *map, struct setup setup)
{
    return round_new(level_from(map), rules_newest(), setup);
}

struct round *round_on_first_release(const char *mission)
{
    const struct rules *rules = rules_of_version(1);

    return round_new(mission_open_under(mission_find(mission), rules), rules, NORMAL_SETUP(1));
}

void round_end(struct round *round)
{
    union {
        const struct level *borrowed;
        struct level *owned;
    } level = {round->level};

    round_free(round);
    level_free(level.owned);
}

void round_act(struct round *round, const char *script)
{
    struct report report;
    struct script parsed;
    struct actor actor = {.script = &parsed};

    report_init(&report, "script");
    script_parse(span_of(script), &parsed, &report);
    expect_no_errors(&report);
    while (actor_tick(&actor, round))
        continue;
    script_free(&parsed);
}
