#include "format/settings.h"

#include <string.h>

#include "base/unicode.h"
#include "format/field.h"

struct settings settings_standard(void)
{
    return (struct settings){.difficulty = DIFFICULTY_NORMAL,
                             .speed = FULL_SPEED,
                             .motion = true,
                             .bindings = standard_bindings};
}

void settings_set_name(struct settings *settings, struct span name)
{
    char whole[LABEL_SIZE];

    stored_set_text(whole, sizeof whole, name);

    struct span rest = span_of(whole);
    for (int32_t i = 0; i < PLAYER_NAME_LENGTH && rest.length; i++)
        unicode_take(&rest);
    stored_set_text(settings->name, sizeof settings->name,
                    (struct span){whole, (size_t)(rest.at - whole)});
}

static keycode key_spelled(struct span word)
{
    if (word.length > 1 && word.at[word.length - 1] == ',')
        word.length--;
    word = setting_unquoted(word);
    if (span_is(word, "semicolon"))
        return ';';
    return span_is(word, "hash") ? '#' : key_named(word);
}

struct config_reader {
    struct field_reader faults;
    struct settings *settings;
    const char **deciders;
};

static bool read_choice(struct field_reader faults, struct setting_line line,
                        const char *const *choices, int32_t *choice)
{
    *choice = span_lookup(line.value, choices);
    if (*choice >= 0)
        return true;
    field_fault(faults, line.value, "%s cannot be '%.*s'", setting_names[line.setting],
                SPAN_ARGS(line.value));
    report_suggest_word(faults.report, line.value, choices);
    return false;
}

static bool read_speed(struct field_reader faults, struct span value, int32_t *speed)
{
    if (value.length && value.at[value.length - 1] == '%')
        value.length--;
    return span_int32(span_trim(value), LEAST_SPEED, MOST_SPEED, speed) ||
           field_fault(faults, value, "speed must be a whole number from %d to %d", LEAST_SPEED,
                       MOST_SPEED);
}

/* As in "c" "v", where the quotes at the ends are not a pair. */
static bool is_quoted_key_by_key(struct span value)
{
    struct span first = span_word(&value);

    return first.length > 2 && memchr(first.at + 1, first.at[0], first.length - 1);
}

/* Returns how many there are, or -1. */
static int32_t read_key_list(struct field_reader faults, struct span value, keycode *keys)
{
    int32_t count = 0;

    if (!is_quoted_key_by_key(value) || !span_has(value, " \t"))
        value = setting_unquoted(value);
    if (span_is(value, "none"))
        return 0;
    do {
        struct span word = span_word(&value);
        if (count == ACTION_MOST_KEYS) {
            field_fault(faults, word, "an action can have at most %d keys", ACTION_MOST_KEYS);
            return -1;
        }
        keys[count] = key_spelled(word);
        if (keys[count++] == KEYCODE_NONE) {
            field_fault(faults, word, "there is no key called '%.*s'", SPAN_ARGS(word));
            report_suggest(faults.report,
                           "write a character, none, or one of: space tab enter esc backspace up "
                           "down left right home end pgup pgdn delete semicolon hash");
            return -1;
        }
    } while (value.length);
    return count;
}

static bool read_keys(const struct config_reader *reader, struct setting_line line)
{
    struct bindings *bindings = &reader->settings->bindings;
    enum action action = (enum action)(line.setting - SETTING_KEYS);
    keycode keys[ACTION_MOST_KEYS];
    int32_t count = read_key_list(reader->faults, line.value, keys);

    if (count < 0)
        return false;
    bindings_clear(bindings, action);
    while (count-- > 0) {
        struct report *report = reader->faults.report;
        enum action loser = bindings_owner(bindings, keys[count]);
        if (report && loser != ACTION_NONE && loser != action &&
            reader->deciders[SETTING_KEYS + loser])
            report_warning(report, report_place(report, line.value.at),
                           "'%s' is given to both %s and %s; this line wins",
                           key_name(keys[count]).text, action_names[loser], action_names[action]);
        bindings_bind(bindings, action, keys[count]);
    }
    return true;
}

/* A line that a later one has overruled must take no key from another action, so the keys are bound
 * afresh from the lines that stand. Their faults have been reported. */
static void bind_again(struct config_reader reader, struct span rest)
{
    reader.faults.report = NULL;
    reader.settings->bindings = standard_bindings;
    while (rest.length) {
        struct span text = span_cut(&rest, "\n");
        struct setting_line line = setting_line_split(text);
        if (line.setting >= SETTING_KEYS && reader.deciders[line.setting] == text.at)
            read_keys(&reader, line);
    }
}

static void read_name(const struct config_reader *reader, struct span value)
{
    struct report *report = reader->faults.report;

    settings_set_name(reader->settings, value);
    if (unicode_length(value) > PLAYER_NAME_LENGTH)
        report_warning(report, report_place(report, value.at),
                       "only the first %d characters of a name are used", PLAYER_NAME_LENGTH);
}

static bool read_setting(const struct config_reader *reader, struct setting_line line)
{
    struct settings *settings = reader->settings;
    int32_t choice = 0;

    if (line.setting < SETTING_KEYS)
        line.value = setting_unquoted(line.value);

    switch (line.setting) {
    case SETTING_DIFFICULTY:
        if (read_choice(reader->faults, line, difficulty_names, &choice))
            settings->difficulty = (enum difficulty)choice;
        break;
    case SETTING_CLOCK:
        if (read_choice(reader->faults, line, pace_names, &choice))
            settings->clock = (enum pace)choice;
        break;
    case SETTING_COLORS:
        if (read_choice(reader->faults, line, colors_names, &choice))
            settings->colors = (enum colors)choice;
        break;
    case SETTING_MOTION:
        if (read_choice(reader->faults, line, switch_names, &choice))
            settings->motion = choice != 0;
        break;
    case SETTING_SPEED:
        return read_speed(reader->faults, line.value, &settings->speed);
    case SETTING_NAME:
        read_name(reader, line.value);
        break;
    default:
        return read_keys(reader, line);
    }
    return choice >= 0;
}

static void report_unknown(struct field_reader faults, struct span name)
{
    field_fault(faults, name, "unknown setting '%.*s'", SPAN_ARGS(name));
    if (span_starts(name, KEY_PREFIX))
        report_suggest_word(faults.report, span_after(name, strlen(KEY_PREFIX)), action_names);
    else if (span_lookup(name, action_names) >= 0)
        report_suggest(faults.report, "did you mean '" KEY_PREFIX "%.*s'?", SPAN_ARGS(name));
    else
        report_suggest_word(faults.report, name, setting_names);
}

static void read_line(const struct config_reader *reader, struct span text)
{
    struct setting_line line = setting_line_split(text);
    struct report *report = reader->faults.report;

    if (line.name.length == 0 && !line.has_sign)
        return;
    if (!line.has_sign) {
        field_fault(reader->faults, line.name, "expected a line such as 'speed = 80'");
    } else if (line.setting < 0) {
        report_unknown(reader->faults, line.name);
    } else if (read_setting(reader, line)) {
        if (reader->deciders[line.setting])
            report_warning(report, report_place(report, line.name.at),
                           "'%.*s' is set twice; this line wins", SPAN_ARGS(line.name));
        reader->deciders[line.setting] = text.at;
    }
}

enum stored_state settings_trace(struct span bytes, struct settings *settings,
                                 const char *deciders[SETTING_COUNT], struct report *report)
{
    struct config_reader reader = {{.report = report}, settings, deciders};
    enum stored_state state = STORED_SOUND;

    *settings = settings_standard();
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        deciders[i] = NULL;
    if (!report_read(report, bytes))
        return STORED_DAMAGED;
    for (struct span rest = text_span(&report->source); rest.length && state == STORED_SOUND;) {
        /* The title may be left out of a file that is written by hand, or follow a comment. */
        if (stored_format(rest, STORED_CONFIG))
            state = stored_take_title(&rest, STORED_CONFIG, report);
        else
            read_line(&reader, span_cut(&rest, "\n"));
    }
    bind_again(reader, text_span(&report->source));
    return state;
}

enum stored_state settings_parse(struct span bytes, struct settings *settings,
                                 struct report *report)
{
    const char *deciders[SETTING_COUNT];

    return settings_trace(bytes, settings, deciders, report);
}
