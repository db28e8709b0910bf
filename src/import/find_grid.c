/* Finds the grids in a file: after a Moving AI header, inside the wrappers of NetHack and Crawl, or
 * else wherever lines of drawing follow one another. */
#include "import/foreign_parts.h"
#include "mapfile/prose.h"

/* A row of nothing but spaces is solid rock if it is this long, and as long as its neighbour. */
enum { LEAST_ROCK_ROW = 8 };

struct scanner {
    struct span rest;
    int32_t line;     /* of the latest that was taken */
    enum style style; /* as far as the headers have told */
};

/* Each finds the next grid, or returns false. */
typedef bool finder(struct scanner *scanner, struct excerpt *excerpt);

static struct span take_line(struct scanner *scanner)
{
    scanner->line++;
    return span_cut(&scanner->rest, "\n");
}

static struct span peek_line(struct scanner scanner)
{
    return take_line(&scanner);
}

struct span foreign_take_row(struct span *rows)
{
    struct span row = span_cut(rows, "\n");
    struct span tagged = span_trim(row);

    if (!span_starts(tagged, "<L>"))
        return row;
    tagged = span_after(tagged, 3);
    return span_cut(&tagged, "<");
}

static void open_excerpt(const struct scanner *scanner, struct excerpt *excerpt, bool marked)
{
    *excerpt = (struct excerpt){.rows = {scanner->rest.at, 0},
                                .line = scanner->line + 1,
                                .style = scanner->style,
                                .marked = marked};
}

static void extend_excerpt(struct excerpt *excerpt, struct span row)
{
    excerpt->rows.length = (size_t)(row.at + row.length - excerpt->rows.at);
}

static bool is_fence(struct span line)
{
    return span_starts(span_trim(line), "```");
}

static bool find_benchmark(struct scanner *scanner, struct excerpt *excerpt)
{
    static const char *const keys[] = {"type", "height", "width", NULL};
    int32_t header_lines = 0;

    while (scanner->rest.length > 0) {
        struct span line = span_trim(take_line(scanner));
        if (span_is(line, "map"))
            break;
        if (span_lookup(span_word(&line), keys) >= 0)
            header_lines++;
        else if (header_lines > 0 && line.length > 0)
            return false;
    }
    scanner->style = STYLE_MOVINGAI;
    open_excerpt(scanner, excerpt, true);
    while (span_trim(peek_line(*scanner)).length > 0 && !is_fence(peek_line(*scanner)))
        extend_excerpt(excerpt, take_line(scanner));
    return header_lines >= 2 && excerpt->rows.length > 0;
}

/* The closer may share a line with the last row. */
static bool take_rows_until(struct scanner *scanner, struct excerpt *excerpt, const char *closer)
{
    open_excerpt(scanner, excerpt, true);
    while (scanner->rest.length > 0) {
        struct span line = take_line(scanner);
        struct span row = {line.at, 0};
        while (row.length < line.length && !span_starts(span_after(line, row.length), closer))
            row.length++;
        if (row.length == line.length || span_trim(row).length > 0)
            extend_excerpt(excerpt, row);
        if (row.length < line.length)
            return true;
    }
    return false;
}

/* Both games write MAP and ENDMAP in their .des files, under different headers. */
static bool find_des_map(struct scanner *scanner, struct excerpt *excerpt)
{
    while (scanner->rest.length > 0) {
        struct span line = span_trim(take_line(scanner));
        if (span_starts(line, "MAZE:") || span_starts(line, "LEVEL:") ||
            span_starts(line, "GEOMETRY:"))
            scanner->style = STYLE_NETHACK;
        else if (span_starts(line, "NAME:") && scanner->style == STYLE_AUTO)
            scanner->style = STYLE_CRAWL;
        else if (span_is(line, "MAP"))
            return take_rows_until(scanner, excerpt, "ENDMAP");
    }
    return false;
}

/* As in "des.map([[" and "map = [[". */
static bool opens_lua_map(struct span line)
{
    if (line.length < 2 || !span_is(span_after(line, line.length - 2), "[["))
        return false;
    while (line.length > 0 && !span_starts(line, "map"))
        line = span_after(line, 1);
    return line.length > 0;
}

static bool find_lua_map(struct scanner *scanner, struct excerpt *excerpt)
{
    scanner->style = STYLE_NETHACK;
    while (scanner->rest.length > 0)
        if (opens_lua_map(span_trim(take_line(scanner))))
            return take_rows_until(scanner, excerpt, "]]");
    return false;
}

static bool is_number(struct span line)
{
    for (size_t i = 0; i < line.length; i++)
        if (!char_is_digit(line.at[i]) && line.at[i] != ' ')
            return false;
    return true;
}

/* Sokoban collections have both kinds. */
static bool is_comment(struct span line)
{
    return span_starts(line, ";") || span_starts(line, "::");
}

static bool is_drawn(struct span line)
{
    line = span_trim(line);
    return !is_number(line) && !is_comment(line) && !is_fence(line) && !line_is_prose(line);
}

/* Between two rows, words are a room's name unless they open as a title or a comment does. */
static bool is_label(struct span line)
{
    return span_trim(line).length > 0 && !is_fence(line) && !char_is_digit(line.at[0]) &&
           line.at[0] == char_lower(line.at[0]) && !is_comment(line) && line.at[0] != '\'';
}

/* Whether a line could be a row of a grid that is drawn in letters. A title has spaces, or else a
 * capital and then a word. */
static bool is_lettered(struct span line)
{
    line = span_trim(line);

    bool capitalised = line.length > 1 && line.at[0] != char_lower(line.at[0]) &&
                       line.at[1] >= 'a' && line.at[1] <= 'z' && !span_has(line, ".");
    return line.length > 0 && !capitalised && !span_has(line, " \t:#`") &&
           (char_is_letter(line.at[0]) || span_has(line, "."));
}

static bool row_comes_next(struct scanner scanner, struct span above)
{
    struct span line = take_line(&scanner);

    if (span_trim(line).length == 0)
        return line.length >= LEAST_ROCK_ROW &&
               (line.length == above.length || line.length == peek_line(scanner).length);
    if (is_lettered(line) && (is_lettered(above) || is_lettered(peek_line(scanner))))
        return true;
    return is_drawn(line) || (above.length > 0 && is_label(line) && is_drawn(peek_line(scanner)));
}

static bool find_drawing(struct scanner *scanner, struct excerpt *excerpt)
{
    while (scanner->rest.length > 0) {
        int32_t drawn = 0;
        open_excerpt(scanner, excerpt, false);
        for (struct span row = {0}; row_comes_next(*scanner, row);) {
            row = take_line(scanner);
            drawn += span_trim(row).length > 0;
            extend_excerpt(excerpt, row);
        }
        if (drawn >= 2)
            return true;
        take_line(scanner);
    }
    return false;
}

static void settle_style(struct excerpt *excerpt)
{
    if (excerpt->style == STYLE_AUTO) {
        struct census census = census_take(excerpt->rows);
        excerpt->style = census_style(&census);
    }
}

static struct excerpt choose(finder *find, struct span text, int32_t nth)
{
    struct scanner scanner = {.rest = text};
    struct excerpt chosen = {0};
    struct excerpt next = {0};
    int32_t count = 0;

    while (find(&scanner, &next)) {
        next.nth = ++count;
        if (nth ? count == nth
                : chosen.style != STYLE_SOKOBAN && next.rows.length > chosen.rows.length) {
            chosen = next;
            settle_style(&chosen);
        }
    }
    chosen.count = count;
    return chosen;
}

/* A benchmark's list of journeys names its map in each line: "0 maps/arena.map 49 49 1 11 ...". */
struct span foreign_scenario_map(struct span text)
{
    struct span version = span_cut(&text, "\n");
    struct span journey = span_cut(&text, "\n");
    struct span bucket = span_word(&journey);
    struct span map = span_word(&journey);

    if (!span_is(span_word(&version), "version") || !is_number(bucket) || map.length < 4 ||
        !span_is(span_after(map, map.length - 4), ".map"))
        return span_of("");
    while (span_has(map, "/"))
        span_cut(&map, "/");
    return map;
}

struct excerpt foreign_find(struct span text, int32_t nth)
{
    static finder *const finders[] = {find_benchmark, find_des_map, find_lua_map, find_drawing,
                                      NULL};
    struct excerpt excerpt = {0};

    for (size_t i = 0; finders[i] && excerpt.count == 0; i++)
        excerpt = choose(finders[i], text, nth);
    return excerpt;
}
