#include "format/setting_line.h"

#include <string.h>

const char *const setting_names[SETTING_KEYS + 1] = {"difficulty", "speed",  "clock", "colors",
                                                     "name",       "motion", NULL};

const char *const switch_names[3] = {"off", "on", NULL};

struct key_name setting_key_name(keycode key)
{
    if (key == ';')
        return (struct key_name){"semicolon"};
    if (key == '#')
        return (struct key_name){"hash"};
    return key_name(key);
}

struct span setting_unquoted(struct span value)
{
    if (value.length < 2 || (value.at[0] != '"' && value.at[0] != '\'') ||
        value.at[value.length - 1] != value.at[0])
        return value;
    return span_trim((struct span){value.at + 1, value.length - 2});
}

static struct span without_comment(struct span text)
{
    for (size_t i = 0; i < text.length; i++)
        if ((text.at[i] == ';' || text.at[i] == '#') &&
            (i == 0 || text.at[i - 1] == ' ' || text.at[i - 1] == '\t'))
            text.length = i;
    return span_trim_end(text);
}

static int32_t setting_named(struct span name)
{
    if (!span_starts(name, KEY_PREFIX))
        return span_is(name, "colours") ? SETTING_COLORS : span_lookup(name, setting_names);

    int32_t action = span_lookup(span_after(name, strlen(KEY_PREFIX)), action_names);
    return action < 0 ? -1 : SETTING_KEYS + action;
}

struct setting_line setting_line_split(struct span line)
{
    struct span content = without_comment(span_trim(line));
    struct span name = span_cut(&content, "=:");
    struct setting_line parts = {.name = span_trim(name),
                                 .setting = setting_named(span_trim(name))};
    struct span rest = span_after(line, (size_t)(name.at - line.at) + name.length);

    parts.has_sign = span_starts(rest, "=") || span_starts(rest, ":");
    parts.value = span_trim(span_after(rest, parts.has_sign));
    /* A name may hold any character. */
    if (parts.setting != SETTING_NAME)
        parts.value = without_comment(parts.value);
    return parts;
}
