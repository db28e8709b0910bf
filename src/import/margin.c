#include "import/margin.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "import/line.h"

enum { LEAST_NUMBERED = 3 };

struct lines {
    struct span *at;
    size_t count;
};

static void skip_bytes(struct lines lines, size_t length)
{
    for (size_t i = 0; i < lines.count; i++)
        lines.at[i] =
            span_after(lines.at[i], length < lines.at[i].length ? length : lines.at[i].length);
}

/* What all the lines that are not empty begin with. One that has lost its trailing spaces still
 * counts. */
static struct span common_prefix(struct lines lines)
{
    struct span prefix = {NULL, 0};

    for (size_t i = 0; i < lines.count; i++)
        if (lines.at[i].length > prefix.length)
            prefix = lines.at[i];
    for (size_t i = 0; i < lines.count; i++) {
        struct span line = lines.at[i];
        size_t same = line.length > 0 ? 0 : prefix.length;
        while (same < prefix.length &&
               (same < line.length ? line.at[same] == prefix.at[same] : prefix.at[same] == ' '))
            same++;
        prefix.length = same;
    }
    return prefix;
}

static void dedent(struct lines lines)
{
    skip_bytes(lines, line_run(common_prefix(lines), " \t"));
}

static size_t number_end(struct span line)
{
    size_t indent = line_run(line, " \t");

    return indent + line_run(span_after(line, indent), DIGITS);
}

/* Numbers in a column of their own, as a sheet has them, are left to the splitting of cells. */
static bool are_numbered(struct lines lines)
{
    int32_t ends[2] = {0, 0}; /* the first number, and the latest */

    for (size_t i = 0; i < lines.count; i++) {
        size_t end = number_end(lines.at[i]);
        struct span rest = span_after(lines.at[i], end);
        int32_t number = 0;
        if (!span_int32(span_trim((struct span){lines.at[i].at, end}), 0, INT32_MAX, &number) ||
            span_starts(rest, ",") || span_starts(rest, ";") ||
            (span_starts(rest, "\t") && span_has(span_after(rest, 1), "\t")))
            return false;
        ends[0] = i == 0 ? number : ends[0];
        if (i > 0 && (int_abs(number - ends[1]) != 1 || (size_t)int_abs(number - ends[0]) != i))
            return false;
        ends[1] = number;
    }
    return lines.count >= LEAST_NUMBERED;
}

/* A bar after the number is the grid's west wall if the rows have others. */
static void remove_separator(struct lines lines)
{
    static const char *const separators[] = {":", ")", ". ", "| ", "|", "\xe2\x94\x82 "};
    struct span prefix = common_prefix(lines);
    struct span middle = span_trim(lines.at[lines.count / 2]);
    size_t indent = line_run(prefix, " \t");

    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (span_starts(span_after(prefix, indent), separators[i]) &&
            !(strcmp(separators[i], "|") == 0 && span_has(span_after(middle, 1), "|"))) {
            skip_bytes(lines, indent + strlen(separators[i]));
            return;
        }
    }
}

/* Unless the numbers are set to the right, the rows move over where they gain a digit. */
static void remove_numbers(struct lines lines)
{
    for (size_t first = 0, next = 0; first < lines.count; first = next) {
        size_t end = number_end(lines.at[first]);
        while (next < lines.count && number_end(lines.at[next]) == end)
            next++;

        struct lines group = {lines.at + first, next - first};
        skip_bytes(group, end);
        remove_separator(group);
        dedent(group);
    }
}

/* In "# # # #", the first "# " is a cell. */
static bool are_spaced(struct lines lines)
{
    for (size_t i = 0; i < lines.count; i++)
        if (lines.at[i].length > 3 && lines.at[i].at[3] != ' ')
            return false;
    return true;
}

/* The length of a comment's mark, a mail's quotation mark or a key, or 0. */
static size_t prefix_length(struct lines lines)
{
    static const char *const marks[] = {"> ", ">> ", "// ", "/// ", "-- ", "* ", "# ", "% "};
    struct span prefix = common_prefix(lines);
    size_t key = 0;

    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (span_starts(prefix, marks[i]) && (strchr(">/", marks[i][0]) || !are_spaced(lines)))
            return strlen(marks[i]);
    while (key < prefix.length && char_is_letter(prefix.at[key]))
        key++;

    size_t end = key + line_run(span_after(prefix, key), " ");
    return key > 0 && end < prefix.length && strchr(":=", prefix.at[end]) ? end + 1 : 0;
}

static struct lines without_empty_ends(struct lines lines)
{
    while (lines.count > 0 && lines.at[lines.count - 1].length == 0)
        lines.count--;
    for (; lines.count > 0 && lines.at[0].length == 0; lines.count--)
        lines.at++;
    return lines;
}

/* Returns what it took off, or NULL. Leading tabs stay in a sheet, where they are empty cells. */
static const char *remove_margins(struct lines lines)
{
    const char *removed = NULL;

    if (!span_starts(common_prefix(lines), "\t") || !span_has(span_trim(lines.at[0]), "\t"))
        dedent(lines);
    if (are_numbered(lines)) {
        remove_numbers(lines);
        removed = "line numbers";
    }
    for (size_t length; (length = prefix_length(lines)) > 0; removed = "a common prefix") {
        skip_bytes(lines, length);
        dedent(lines);
    }
    return removed;
}

void margin_remove(struct rows *rows)
{
    struct lines all = {NULL, 0};
    struct text kept = {0};

    for (struct span rest = text_span(&rows->text); rest.length > 0; all.count++) {
        all.at = alloc_grow(all.at, all.count, sizeof *all.at);
        all.at[all.count] = span_cut(&rest, "\n");
    }

    struct lines lines = without_empty_ends(all);
    if (lines.count > 0) {
        size_t length = lines.at[lines.count / 2].length;
        rows->wrapper = remove_margins(lines);
        rows->place.column += (int32_t)(length - lines.at[lines.count / 2].length);
        lines = without_empty_ends(lines);
        rows->place.line += (int32_t)(lines.at - all.at);
    }
    for (size_t i = 0; i < lines.count; i++) {
        text_add_span(&kept, lines.at[i]);
        text_add_char(&kept, '\n');
    }
    free(all.at);
    text_free(&rows->text);
    rows->text = kept;
}
