#include "cli/provenance.h"

#include <stdlib.h>
#include <string.h>

#include "forge/generate.h"
#include "mapfile/map.h"
#include "store/missions.h"

#define DAILY_LABEL "Daily "

static bool is_title_of_mission(int32_t mission, const char *label)
{
    bool found = false;

    for (int32_t version = RULES_NEWEST; version >= 1 && !found; version--) {
        struct level *released = mission_open_under(mission, rules_of_version(version));
        found = released && span_is(span_of(label), released->name);
        level_free(released);
    }
    return found;
}

static bool check_mission(const struct replay *replay, struct report *report)
{
    const struct attempt *attempt = &replay->summary.attempt;
    int32_t mission = mission_find(attempt->name);

    if (mission < 0 || strcmp(missions[mission].name, attempt->name) != 0)
        report_error(report, WHOLE_FILE,
                     "it claims the mission '%s', and there is none of that name", attempt->name);
    else if (!mission_is_level(mission, replay->level))
        report_error(report, WHOLE_FILE, "its map is not the mission %s, as any release has had it",
                     attempt->name);
    else if (!is_title_of_mission(mission, attempt->label))
        report_error(report, WHOLE_FILE, "it is labelled '%s', which is not the mission %s",
                     attempt->label, attempt->name);
    else
        return true;
    return false;
}

static bool is_leap_year(int32_t year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

/* The days from 1 January 1970 to a date written as "2031-01-31", or -1 if it is none. */
static int64_t day_of(const char *date)
{
    int32_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    struct span rest = span_of(date);
    int32_t year = 0;
    int32_t month = 0;
    int32_t day = 0;

    if (!span_int32(span_cut(&rest, "-"), 1970, 9999, &year) ||
        !span_int32(span_cut(&rest, "-"), 1, 12, &month))
        return -1;
    lengths[1] += is_leap_year(year);
    if (!span_int32(rest, 1, lengths[month - 1], &day))
        return -1;
    while (--month > 0)
        day += lengths[month - 1];
    while (--year >= 1970)
        day += 365 + is_leap_year(year);
    return day - 1;
}

static bool is_round_of_day(const struct replay *replay, int64_t day)
{
    struct daily daily = daily_for_day(day);
    struct report faults;

    daily.order.rules = rules_of_version(replay->summary.rules_version);
    report_init(&faults, "house");

    char *map = generate_house(&daily.order);
    struct level *house = map_parse(span_of(map), MAP_TO_PLAY, &faults);
    bool same = level_hash(house) == level_hash(replay->level) &&
                daily.round_seed == replay->summary.setup.seed;
    level_free(house);
    report_free(&faults);
    free(map);
    return same;
}

/* Each version of the rules builds the houses that it was released with, so an old daily is held to
 * its house as a new one is. */
static bool check_daily(const struct replay *replay, struct report *report)
{
    const struct attempt *attempt = &replay->summary.attempt;
    struct span label = span_of(attempt->label);
    int64_t day = day_of(attempt->name);

    if (day < 0 || !span_starts(label, DAILY_LABEL) ||
        !span_is(span_after(label, strlen(DAILY_LABEL)), attempt->name)) {
        report_error(report, WHOLE_FILE, "a daily house cannot be named '%s' and labelled '%s'",
                     attempt->name, attempt->label);
        return false;
    }
    if (is_round_of_day(replay, day))
        return true;
    report_error(report, WHOLE_FILE, "its map and seed are not those of the daily house of %s",
                 attempt->name);
    return false;
}

/* Whether the label is that of a daily house, or of a mission that has another map. */
static bool has_borrowed_label(const struct replay *replay)
{
    const char *label = replay->summary.attempt.label;

    for (int32_t i = 0; i < mission_count; i++)
        if (is_title_of_mission(i, label))
            return !mission_is_level(i, replay->level);
    return span_starts(span_of(label), DAILY_LABEL) && day_of(label + strlen(DAILY_LABEL)) >= 0;
}

/* Anyone may give their own map a mission's title, but then the map itself says so. */
static bool check_other(const struct replay *replay, struct text *caveat, struct report *report)
{
    const char *label = replay->summary.attempt.label;

    if (!has_borrowed_label(replay))
        return true;
    if (strcmp(label, replay->level->name) == 0) {
        text_add(caveat, " (somebody's own map, not the game's of that name)");
        return true;
    }
    report_error(report, WHOLE_FILE, "it is labelled '%s', and its map is not that one", label);
    return false;
}

/* Only a week's work gives kit, and its houses are generated. */
static bool check_gear(const struct replay *replay, struct text *caveat, struct report *report)
{
    if (gear_is_usual(&replay->summary.setup.gear))
        return true;
    if (replay->summary.attempt.origin != ORIGIN_HOUSE) {
        report_error(report, WHOLE_FILE, "it brings kit to a map that is not of a week's work");
        return false;
    }
    text_add(caveat, " (with the kit of a week's work)");
    return true;
}

bool provenance_check(const struct replay *replay, struct text *caveat, struct report *report)
{
    if (!check_gear(replay, caveat, report))
        return false;
    switch (replay->summary.attempt.origin) {
    case ORIGIN_MISSION:
        return check_mission(replay, report);
    case ORIGIN_DAILY:
        return check_daily(replay, report);
    default:
        return check_other(replay, caveat, report);
    }
}
