#include <string.h>

#include "base/unicode.h"
#include "format/settings.h"

static const char preface[] =
    "; A line such as 'speed = 80' or 'key.paint = c v' changes a setting.\n"
    "; See footpad(6).\n";

static void write_keys(const keycode *keys, struct text *out)
{
    if (keys[0] == KEYCODE_NONE)
        text_add(out, "none");
    for (int32_t i = 0; keys[i]; i++)
        text_printf(out, "%s%s", i ? " " : "", setting_key_name(keys[i]).text);
}

/* Reading takes one pair of quotes off. */
static void write_name(const char *name, struct text *out)
{
    const char *quote = setting_unquoted(span_of(name)).length < strlen(name) ? "\"" : "";

    text_printf(out, "%s%s%s", quote, name, quote);
}

static void write_value(const struct settings *settings, int32_t setting, struct text *out)
{
    if (setting == SETTING_DIFFICULTY)
        text_add(out, difficulty_names[settings->difficulty]);
    else if (setting == SETTING_SPEED)
        text_printf(out, "%d", settings->speed);
    else if (setting == SETTING_CLOCK)
        text_add(out, pace_names[settings->clock]);
    else if (setting == SETTING_COLORS)
        text_add(out, colors_names[settings->colors]);
    else if (setting == SETTING_MOTION)
        text_add(out, switch_names[settings->motion]);
    else if (setting == SETTING_NAME)
        write_name(settings->name, out);
    else
        write_keys(settings->bindings.keys[setting - SETTING_KEYS], out);
}

static bool agree_on(const struct settings *a, const struct settings *b, int32_t setting)
{
    struct text first = {0};
    struct text second = {0};

    write_value(a, setting, &first);
    write_value(b, setting, &second);

    bool agree = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return agree;
}

/* A line that still lists a key which a later one has taken would draw a warning at every start. */
static bool line_agrees(const struct settings *settings, int32_t setting, const char *decider)
{
    struct settings alone;
    struct report report;

    if (!decider)
        return true;
    report_init(&report, "");
    settings_parse((struct span){decider, strcspn(decider, "\n")}, &alone, &report);
    report_free(&report);
    return agree_on(settings, &alone, setting);
}

/* Changes the value on the line that begins at `decider`, or adds a line if that is NULL. */
static void write_edited(const struct settings *settings, int32_t setting, struct span file,
                         const char *decider, struct text *out)
{
    if (decider) {
        struct span rest = span_after(file, (size_t)(decider - file.at));
        struct span value = setting_line_split(span_cut(&rest, "\n")).value;
        text_add_span(out, (struct span){file.at, (size_t)(value.at - file.at)});
        write_value(settings, setting, out);
        text_add_span(out, span_after(file, (size_t)(value.at - file.at) + value.length));
        return;
    }
    text_add_span(out, file);
    if (setting < SETTING_KEYS)
        text_printf(out, "%s = ", setting_names[setting]);
    else
        text_printf(out, KEY_PREFIX "%s = ", action_names[setting - SETTING_KEYS]);
    write_value(settings, setting, out);
    text_add_char(out, '\n');
}

/* Mends one setting that the file has wrong. False if there is none. */
static bool mend_one(const struct settings *settings, bool mended[SETTING_COUNT], struct text *file)
{
    const char *deciders[SETTING_COUNT];
    struct settings given;
    struct report report;
    int32_t setting = 0;

    report_init(&report, "");
    settings_trace(text_span(file), &given, deciders, &report);
    while (setting < SETTING_COUNT &&
           (mended[setting] || (agree_on(settings, &given, setting) &&
                                line_agrees(settings, setting, deciders[setting]))))
        setting++;
    if (setting < SETTING_COUNT) {
        mended[setting] = true;
        text_truncate(file, 0);
        write_edited(settings, setting, text_span(&report.source), deciders[setting], file);
    }
    report_free(&report);
    return setting < SETTING_COUNT;
}

static bool has_title(struct span file)
{
    for (; file.length; span_cut(&file, "\n"))
        if (stored_format(file, STORED_CONFIG))
            return true;
    return false;
}

void settings_write(const struct settings *settings, struct span old, struct text *out)
{
    bool mended[SETTING_COUNT] = {false};
    struct text decoded = {0};
    struct text file = {0};

    unicode_decode(old, &decoded);
    if (!has_title(text_span(&decoded)))
        stored_begin(STORED_CONFIG, STORED_NEWEST, &file);
    text_add(&file, decoded.length ? decoded.data : preface);
    if (file.data[file.length - 1] != '\n')
        text_add_char(&file, '\n');
    /* Giving a key to one action takes it from another, so the file is read anew each time. */
    for (bool more = true; more;)
        more = mend_one(settings, mended, &file);
    text_add_span(out, text_span(&file));
    text_free(&decoded);
    text_free(&file);
}
