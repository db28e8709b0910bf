/* Grids that nothing sets off: lines of drawing that follow one another, among titles, comments
 * and lines of numbers. */
#include "base/unicode.h"
#include "import/finder.h"
#include "import/line.h"
#include "import/margin.h"
#include "import/sokoban.h"
#include "mapfile/prose.h"

enum {
    LEAST_ROCK_ROW = 8, /* a row of spaces is solid rock if it is this long, like its neighbour */
    LEAST_CELLS = 3,
};

#define SEPARATORS " \t,;"

/* Without the tags that Sokoban's XML files put around it. */
static struct span untagged(struct span line)
{
    struct span tagged = span_trim(line);

    return span_starts(tagged, "<L>") ? line_before(span_after(tagged, 3), "<") : line;
}

static size_t count_fields(struct span line)
{
    size_t count = 0;

    while (line.length > 0)
        count += span_cut(&line, SEPARATORS).length > 0;
    return count;
}

static bool is_numbers(struct span line)
{
    return span_has(line, DIGITS) && line_uses_only(line, DIGITS SEPARATORS "x");
}

static bool is_mostly_digits(struct span line)
{
    size_t digits = 0;
    size_t marks = 0;

    for (size_t i = 0; i < line.length; i++) {
        digits += char_is_digit(line.at[i]);
        marks += !line_uses_only((struct span){line.at + i, 1}, SEPARATORS);
    }
    return digits >= 2 && 3 * digits > marks;
}

/* Whether a line of numbers is a row like its neighbour, and not a size or a level's number. */
static bool is_like(struct span numbers, struct span neighbour)
{
    size_t fields = count_fields(numbers);

    numbers = span_trim(numbers);
    neighbour = span_trim(neighbour);
    return is_mostly_digits(neighbour) && numbers.length >= LEAST_CELLS &&
           (fields >= LEAST_CELLS
                ? 2 * fields > count_fields(neighbour)
                : count_fields(neighbour) == fields || numbers.length > fields * LEAST_CELLS + 1);
}

/* Sokoban collections have the first two kinds. A sheet's row may open with an empty cell. */
static bool is_comment(struct span line)
{
    bool is_sheet = span_starts(line, ";") && span_has(span_after(line, 1), ";") &&
                    !span_has(line, " ") && !line_uses_only(line, ";");

    return (span_starts(line, ";") && !is_sheet) || span_starts(line, "::") ||
           span_starts(line, "/*") || span_is(line, "*/");
}

static bool is_emoji(struct span line)
{
    while (line.length > 0) {
        uint32_t character = unicode_take(&line);
        if (character < 0x2600 || (character >= 0x2c00 && character < 0xfe00) ||
            character > 0x1faff)
            return false;
    }
    return true;
}

static bool is_drawn(struct span line)
{
    line = span_trim(line);
    return line.length > 0 && !is_numbers(line) && !is_comment(line) && !line_is_fence(line) &&
           (!line_is_prose(line) || is_emoji(line)) &&
           !(line.length <= 3 && line_uses_only(line, "[]{}();,"));
}

/* Between two rows, words are a room's name unless they open as a title or a comment does. */
static bool is_label(struct span line)
{
    return span_trim(line).length > 0 && !line_is_fence(line) && !char_is_digit(line.at[0]) &&
           line.at[0] == char_lower(line.at[0]) && !is_comment(line) && line.at[0] != '\'';
}

/* Whether a line could be a row of a grid that is drawn in letters. A title has spaces, or else a
 * capital and then a word. */
static bool is_lettered(struct span line)
{
    line = span_trim(line);

    bool capitalised = line.length > 1 && line.at[0] != char_lower(line.at[0]) &&
                       line.at[1] >= 'a' && line.at[1] <= 'z' && !span_has(line, ".");
    return line.length > 0 && !capitalised && !span_has(line, " \t:#`=") &&
           (char_is_letter(line.at[0]) || span_has(line, "."));
}

/* A row that happens to spell a word still has the length and the side walls of the one above. */
static bool has_same_frame(struct span line, struct span above)
{
    line = span_trim_end(line);
    above = span_trim_end(above);
    return line.length == above.length && line.length >= LEAST_CELLS && line.at[0] == above.at[0] &&
           line.at[line.length - 1] == above.at[line.length - 1] && !line_is_fence(line);
}

static bool row_comes_next(struct scanner scanner, struct span above)
{
    struct span line = scanner_take(&scanner);
    struct span below = scanner_peek(scanner);

    if (span_trim(line).length == 0)
        return span_has(line, "\t")
                   ? span_has(above, "\t") && span_trim(below).length > 0
                   : line.length >= LEAST_ROCK_ROW &&
                         (line.length == above.length || line.length == below.length);
    if (has_same_frame(line, above))
        return true;
    if (is_numbers(line))
        return is_like(line, above) || is_like(line, below);
    if (is_lettered(line) && (is_lettered(above) || is_lettered(below)))
        return true;
    return is_drawn(line) || (above.length > 0 && is_label(line) && is_drawn(below));
}

/* The rule under a title, which is not the grid's north wall if the next row is unlike it. */
static bool underlines(struct scanner scanner, struct span title)
{
    struct span rule = span_trim(scanner_take(&scanner));
    struct span below = span_trim(scanner_peek(scanner));

    return rule.length > 0 && (line_uses_only(rule, "=") || line_uses_only(rule, "-")) &&
           rule.length != below.length && rule.length == span_trim(title).length;
}

/* Returns how many of the lines have something on them. */
static int32_t take_lines(struct scanner *scanner, struct rows *rows)
{
    int32_t drawn = 0;

    rows_begin(rows, scanner);
    for (struct span line = {0}; row_comes_next(*scanner, line);) {
        line = scanner_take(scanner);
        drawn += span_trim(line).length > 0;
        rows_add(rows, untagged(line));
    }
    return drawn;
}

bool find_drawing(struct scanner *scanner, struct rows *rows)
{
    while (scanner->rest.length > 0) {
        int32_t drawn = take_lines(scanner, rows);
        if (drawn > 0)
            margin_remove(rows);
        if (drawn > 0 && sokoban_expand(&rows->text)) {
            rows->wrapper = "run lengths";
            rows->shares_lines = true;
            return true;
        }
        if (drawn >= 2 && rows->text.length > 0)
            return true;

        struct span title = scanner_take(scanner);
        if (underlines(*scanner, title))
            scanner_take(scanner);
    }
    return false;
}
