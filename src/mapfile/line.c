#include "mapfile/line.h"

#include <string.h>

#include "base/unicode.h"

struct place map_place(struct map_line line, struct span part)
{
    struct span before = {line.text.at, (size_t)(part.at - line.text.at)};

    return (struct place){line.number, 1 + line.indent + (int32_t)unicode_length(before)};
}

struct span map_setting_key(struct span line)
{
    struct span key = {span_trim(line).at, 0};

    line = span_trim(line);
    while (key.length < line.length && (char_is_letter(line.at[key.length]) ||
                                        (key.length > 0 && strchr("_- ", line.at[key.length]))))
        key.length++;
    line = span_after(line, key.length);
    if (!span_starts(line, ":") && !span_starts(line, "="))
        key.length = 0;
    return span_trim_end(key);
}

struct span map_setting_value(struct span line)
{
    span_cut(&line, ":=");
    return span_trim(line);
}

static bool is_quoted(struct span name)
{
    struct span inside = span_after(name, 1);

    return name.length > 2 && name.at[0] == '"' &&
           span_cut(&inside, "\"").length == name.length - 2;
}

void line_check_name(struct map_line line, struct span name, struct report *report)
{
    if (is_quoted(name)) {
        report_warning(report, map_place(line, name), "these quotes will show as part of the name");
        report_suggest(report, "a setting needs none");
    }
    for (struct span rest = name; rest.length > 0; rest = span_after(rest, 1)) {
        if (span_starts(rest, " ; ") || span_starts(rest, " # ")) {
            report_warning(report, map_place(line, span_after(rest, 1)),
                           "this will show as part of the name");
            report_suggest(report, "a comment needs a line of its own, starting with ';'");
            return;
        }
    }
}

bool line_is_heading(struct span line)
{
    line = span_trim(line);

    struct span name = span_trim(span_after(line, 1));
    return span_starts(line, "[") && name.length > 0 && char_is_letter(name.at[0]);
}

struct span line_heading_name(struct span line)
{
    struct span rest = span_after(span_trim(line), 1);

    return span_trim(span_cut(&rest, "]"));
}

bool line_is_comment(struct span line)
{
    line = span_trim(line);
    return span_starts(line, ";") || span_starts(line, "```");
}

struct span line_take(struct span *rest, bool letters, const char *others)
{
    struct span taken = {rest->at, 0};

    while (taken.length < rest->length && ((letters && char_is_letter(rest->at[taken.length])) ||
                                           strchr(others, rest->at[taken.length])))
        taken.length++;
    *rest = span_after(*rest, taken.length);
    return taken;
}
