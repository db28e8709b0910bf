/* The "key: value" lines of a map. */
#include <stdlib.h>
#include <string.h>

#include "base/action.h"
#include "base/alloc.h"
#include "base/unicode.h"
#include "mapfile/map_parts.h"

typedef void fault_reporter(struct report *report, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* A map that format 1 loaded may use a later setting's key for anything, and must still load. */
static fault_reporter *fault_for(struct map_line line)
{
    return span_lookup(map_setting_key(line.text), map_setting_names) >= MAP_SETTING_ENDING
               ? report_warning
               : report_error;
}

/* `before` is the length of the text that the value adds to. */
static bool fits(struct map_reader *reader, struct map_line line, struct span value, size_t before)
{
    if (before + value.length > LINE_LONGEST_TEXT)
        fault_for(line)(reader->report, map_place(line, value),
                        "this text is longer than the limit of %d bytes", LINE_LONGEST_TEXT);
    return before + value.length <= LINE_LONGEST_TEXT;
}

static void read_text(struct map_reader *reader, struct map_line line, struct span value,
                      char **field)
{
    if (value.length > 0 && fits(reader, line, value, 0)) {
        line_check_name(line, value, reader->report);
        free(*field);
        *field = unicode_harmless(value);
    }
}

void map_check_braces(struct map_reader *reader, struct map_line line, struct span words)
{
    for (struct span rest = words; span_cut(&rest, "{"), span_has(rest, "}");) {
        struct span name = span_cut(&rest, "}");
        if (span_lookup(name, action_names) < 0 && span_nearest(name, action_names)) {
            report_warning(reader->report, map_place(line, name), "{%.*s} names no key",
                           SPAN_ARGS(name));
            report_suggest_word(reader->report, name, action_names);
        }
    }
}

char *map_read_prose(struct map_reader *reader, struct map_line line, struct span words)
{
    if (!fits(reader, line, words, 0))
        return alloc_string("");
    map_check_braces(reader, line, words);
    return unicode_harmless(words);
}

/* Each line of a brief or an ending adds to those before it. */
static void add_prose(struct map_reader *reader, struct map_line line, struct span value,
                      char **field)
{
    const char *before = *field ? *field : "";

    if (value.length == 0 || !fits(reader, line, value, strlen(before)))
        return;

    char *more = map_read_prose(reader, line, value);
    char *whole = string_printf("%s%s%s", before, *before ? " " : "", more);
    free(more);
    free(*field);
    *field = whole;
}

/* "70", "70s", "70 seconds" or "1:10". */
static bool parse_time(struct span value, int32_t *seconds)
{
    static const char *const units[] = {"", "s", "sec", "secs", "second", "seconds", NULL};
    struct span whole = value;
    int32_t minutes = 0;

    while (value.length > 0 && char_is_letter(value.at[value.length - 1]))
        value.length--;
    if (span_lookup(span_after(whole, value.length), units) < 0)
        return false;
    value = span_trim_end(value);
    if (!span_has(value, ":"))
        return span_int32(value, 0, LEVEL_MOST_SECONDS, seconds);
    if (!span_int32(span_cut(&value, ":"), 0, LEVEL_MOST_SECONDS / 60 - 1, &minutes) ||
        !span_int32(value, 0, 59, seconds))
        return false;
    *seconds += 60 * minutes;
    return true;
}

static int32_t read_time(struct map_reader *reader, struct map_line line, struct span value,
                         int32_t least)
{
    int32_t seconds = 0;

    if (!parse_time(value, &seconds) || seconds < least) {
        report_error(reader->report, map_place(line, value),
                     "expected a time of %d to %d seconds, not '%.*s'", least, LEVEL_MOST_SECONDS,
                     SPAN_ARGS(value));
        report_suggest(reader->report,
                       "write whole seconds, as in 70, or minutes and seconds, as in 1:10");
    }
    return int_max(seconds, least);
}

static int32_t read_choice(struct map_reader *reader, struct map_line line, struct span word,
                           const char *const *choices)
{
    int32_t found = span_lookup(word, choices);

    if (found < 0) {
        struct span key = map_setting_key(line.text);
        fault_for(line)(reader->report, map_place(line, word), "unknown %.*s '%.*s'",
                        SPAN_ARGS(key), SPAN_ARGS(word));
        report_suggest_word(reader->report, word, choices);
    }
    return found;
}

static void read_goal(struct map_reader *reader, struct map_line line, struct span value)
{
    struct span word = span_word(&value);
    int32_t goal = read_choice(reader, line, word, goal_names);

    if (goal < 0)
        return;
    value = span_trim(value);
    reader->draft.goal_given = true;
    reader->goal_place = map_place(line, word);
    reader->level->goal = (enum goal)goal;
    if (goal == GOAL_PRIZE)
        map_note_need(reader, reader->goal_place, "prize");
    reader->level->survive_seconds = goal == GOAL_SURVIVE ? read_time(reader, line, value, 1) : 0;
    if (goal != GOAL_SURVIVE && value.length > 0) {
        report_error(reader->report, map_place(line, value), "nothing may follow the goal '%s'",
                     goal_names[goal]);
        report_suggest(reader->report, "a comment needs a line of its own, starting with ';'");
    }
}

static void read_format(struct map_reader *reader, struct map_line line, struct span value)
{
    int32_t format = 0;

    if (!span_int32(value, 1, INT32_MAX, &format)) {
        report_error(reader->report, map_place(line, value), "'%.*s' is not a format number",
                     SPAN_ARGS(value));
        report_suggest(reader->report, "write 'format: %d', or leave the line out", MAP_FORMAT);
    } else if (format > MAP_FORMAT) {
        report_error(reader->report, map_place(line, value),
                     "this map is in format %d, and this footpad reads up to %d", format,
                     MAP_FORMAT);
        report_suggest(reader->report, "it needs a newer footpad");
    }
}

static void read_value(struct map_reader *reader, struct map_line line, enum map_setting setting,
                       struct span value)
{
    static const char *const lights[] = {"lit", "dark", NULL};
    static const char *const plans[] = {"known", "unknown", NULL};
    static const char *const alarms[] = {"on", "off", NULL};
    struct level *level = reader->level;

    switch (setting) {
    case MAP_SETTING_NAME:
        read_text(reader, line, value, &level->name);
        break;
    case MAP_SETTING_AUTHOR:
        read_text(reader, line, value, &level->author);
        break;
    case MAP_SETTING_BRIEF:
        add_prose(reader, line, value, &level->brief);
        break;
    case MAP_SETTING_GOAL:
        read_goal(reader, line, value);
        break;
    case MAP_SETTING_HEADSTART:
        level->headstart_seconds = read_time(reader, line, value, 0);
        break;
    case MAP_SETTING_PAR:
        level->par_seconds = read_time(reader, line, value, 1);
        reader->draft.par_given = true;
        break;
    case MAP_SETTING_LIGHT:
        reader->daylight = read_choice(reader, line, value, lights) == 0;
        reader->draft.light_given = true;
        break;
    case MAP_SETTING_FORMAT:
        read_format(reader, line, value);
        break;
    case MAP_SETTING_ENDING:
        add_prose(reader, line, value, &level->ending);
        break;
    case MAP_SETTING_KIT:
        map_read_kit(reader, line, value);
        break;
    case MAP_SETTING_PLAN:
        level->plan_unknown = read_choice(reader, line, value, plans) == 1;
        break;
    case MAP_SETTING_ALARM:
        level->alarm_off = read_choice(reader, line, value, alarms) == 1;
        break;
    }
}

void map_read_setting(struct map_reader *reader, struct map_line line)
{
    struct span key = map_setting_key(line.text);
    int32_t setting = map_layout_setting(&reader->layout, line.text);

    if (setting < 0) {
        report_warning(reader->report, map_place(line, key), "unknown setting '%.*s'",
                       SPAN_ARGS(key));
        report_suggest_word(reader->report, key, map_setting_names);
        return;
    }
    if (reader->settings_seen >> setting & 1 && setting != MAP_SETTING_BRIEF &&
        setting != MAP_SETTING_ENDING && setting != MAP_SETTING_KIT)
        report_warning(reader->report, map_place(line, key),
                       "'%s' is set twice, and this later one counts", map_setting_names[setting]);
    reader->settings_seen |= 1U << setting;
    read_value(reader, line, (enum map_setting)setting, map_setting_value(line.text));
}
