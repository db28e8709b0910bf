/* One line of a map or a campaign, and the shapes that both kinds of file share. */
#ifndef FOOTPAD_MAPFILE_LINE_H
#define FOOTPAD_MAPFILE_LINE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"

enum { LINE_LONGEST_TEXT = 4096 };

/* A line of a report's source, without its trailing spaces. */
struct map_line {
    struct span text;
    int32_t number;
    int32_t indent; /* the characters that stand before `text` on its line */
};

/* The place of a part of the line. */
struct place map_place(struct map_line line, struct span part);

/* The key of a line that has the shape "key: value" or "key = value"; otherwise empty. */
struct span map_setting_key(struct span line);
struct span map_setting_value(struct span line);

/* Warns if a name has what other formats would take for quoting or a comment, as here it shows. */
void line_check_name(struct map_line line, struct span name, struct report *report);

/* Whether a line is "[name]", or begins like one, and that name. */
bool line_is_heading(struct span line);
struct span line_heading_name(struct span line);

/* A comment, or a Markdown code fence. */
bool line_is_comment(struct span line);

/* Takes the longest run of these bytes, and of ASCII letters if `letters` is set. */
struct span line_take(struct span *rest, bool letters, const char *others);

#define DIGITS "0123456789"

#endif
