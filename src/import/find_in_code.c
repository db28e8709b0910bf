/* Grids in a program's source or in JSON: a string for each row, a list for each row, or one long
 * string. No language is parsed. Rows are pieces of a like shape with only punctuation between. */
#include <string.h>

#include "import/finder.h"
#include "import/line.h"
#include "import/margin.h"
#include "mapfile/prose.h"

enum { LEAST_SIDE = 3, LONGEST_GAP = 160 };

/* A string or a list, and what stood between it and the one before. */
struct piece {
    struct span gap, content;
    struct place place;
};

/* Takes the next piece, or returns false. */
typedef bool piece_taker(struct scanner *scanner, struct piece *piece);

/* Whether a piece can follow the first row of a grid, or be it. */
typedef bool piece_test(struct span content, struct span first);

static void advance(struct scanner *scanner, size_t length)
{
    for (size_t i = 0; i < length; i++)
        scanner->line += scanner->rest.at[i] == '\n';
    scanner->rest = span_after(scanner->rest, length);
}

static bool take_piece(struct scanner *scanner, struct piece *piece, size_t opener, size_t closer)
{
    const char *at = scanner->rest.at;
    size_t column = 0;

    while (column < opener && at[opener - column - 1] != '\n')
        column++;
    advance(scanner, opener);
    *piece = (struct piece){{at, opener},
                            {at + opener + 1, closer - opener - 1},
                            {scanner->line + 1, (int32_t)column + 2}};
    advance(scanner, closer - opener + 1);
    return true;
}

/* A quote that is not closed on its line is an apostrophe. */
static bool take_string(struct scanner *scanner, struct piece *piece)
{
    struct span rest = scanner->rest;

    for (size_t at = 0; at < rest.length; at++) {
        size_t opener = at;
        if (rest.at[at] != '"' && rest.at[at] != '\'')
            continue;
        for (at++; at < rest.length && rest.at[at] != '\n'; at += 1 + (rest.at[at] == '\\'))
            if (rest.at[at] == rest.at[opener])
                return take_piece(scanner, piece, opener, at);
    }
    return false;
}

/* The innermost brackets alone. One in quotes is a cell. */
static bool take_list(struct scanner *scanner, struct piece *piece)
{
    struct span rest = scanner->rest;
    size_t opener = rest.length;

    for (size_t at = 0; at < rest.length; at++) {
        char c = rest.at[at];
        if ((c == '\'' || c == '"') && at + 2 < rest.length && rest.at[at + 2] == c)
            at += 2;
        else if (c == '[' || c == '{' || c == '(')
            opener = at;
        else if (opener < at && c == (rest.at[opener] == '(' ? ')' : rest.at[opener] + 2))
            return take_piece(scanner, piece, opener, at);
    }
    return false;
}

/* The gap without its comments, spaces and indices. False if what is left is not plain code. */
static bool read_gap(struct span gap, char code[static LONGEST_GAP])
{
    size_t length = 0;

    while (gap.length > 0) {
        struct span line =
            line_before(line_before(line_before(span_cut(&gap, "\n"), "//"), "/*"), " #");
        for (size_t i = 0; i < line.length; i++) {
            char c = line.at[i];
            if (c == ' ' || c == '\t' || char_is_digit(c))
                continue;
            if (length == LONGEST_GAP - 1 || !(char_is_letter(c) || strchr(",;+()[]{}=<.\\_!&", c)))
                return false;
            code[length++] = c;
        }
    }
    code[length] = '\0';
    return !strstr(code, "..") && !strstr(code, ",,");
}

static bool is_row_string(struct span content, struct span first)
{
    return content.length >= LEAST_SIDE &&
           (!line_is_prose(content) || (content.at != first.at && content.length == first.length));
}

static size_t count_items(struct span list)
{
    const char *separators = span_has(list, ",") ? "," : " \n";
    size_t count = 0;

    while (list.length > 0) {
        struct span item = span_cut(&list, separators);
        count += !line_uses_only(item, " \t\n");
    }
    return count;
}

/* One that is a cell or two out is still taken, so that it is reported and not skipped. */
static bool is_row_list(struct span content, struct span first)
{
    size_t count = count_items(content);

    return count >= LEAST_SIDE && (content.at == first.at || 2 * count > count_items(first));
}

static void add_string(struct rows *rows, struct span content)
{
    for (size_t i = 0; i < content.length; i++) {
        bool escaped =
            content.at[i] == '\\' && i + 1 < content.length && strchr("nr\\\"'", content.at[i + 1]);
        char c = content.at[i += escaped];
        if (!escaped || c != 'r')
            text_add_char(&rows->text, (char)(escaped && c == 'n' ? '\n' : c));
    }
    if (rows->text.length == 0 || rows->text.data[rows->text.length - 1] != '\n')
        text_add_char(&rows->text, '\n');
}

static void add_list(struct rows *rows, struct span content)
{
    for (size_t i = line_run(content, " \t\n"); i < content.length; i++)
        text_add_char(&rows->text, (char)(strchr("\t\n", content.at[i]) ? ' ' : content.at[i]));
    text_add_char(&rows->text, '\n');
}

static int32_t count_rows(const struct rows *rows)
{
    int32_t count = 0;

    for (size_t i = 0; i < rows->text.length; i++)
        count += rows->text.data[i] == '\n';
    return count;
}

struct notation {
    const char *name;
    piece_taker *take;
    piece_test *is_row;
    void (*add)(struct rows *rows, struct span content);
};

/* Takes the pieces that follow the first with the same code between each two. */
static void take_run(const struct notation *notation, struct scanner *scanner, struct piece first,
                     struct rows *rows)
{
    struct piece last = first;
    struct piece next;
    char joint[LONGEST_GAP] = "";
    char code[LONGEST_GAP];

    notation->add(rows, first.content);
    for (struct scanner ahead = *scanner; notation->take(&ahead, &next); *scanner = ahead) {
        if (!read_gap(next.gap, code) || !notation->is_row(next.content, first.content) ||
            (last.content.at != first.content.at && strcmp(code, joint) != 0))
            break;
        memcpy(joint, code, sizeof joint);
        notation->add(rows, next.content);
        last = next;
    }
    rows->place = first.place;
    rows->wrapper = notation->name;
    rows->shares_lines = last.place.line - first.place.line + 1 != count_rows(rows);
    rows->extent = (size_t)(last.content.at + last.content.length - first.content.at);
}

static bool find_run(const struct notation *notation, struct scanner *scanner, struct rows *rows)
{
    struct piece first;

    while (notation->take(scanner, &first)) {
        if (!notation->is_row(first.content, first.content))
            continue;
        rows_begin(rows, scanner);
        take_run(notation, scanner, first, rows);
        if (count_rows(rows) >= LEAST_SIDE)
            return true;
    }
    return false;
}

bool find_strings(struct scanner *scanner, struct rows *rows)
{
    static const struct notation strings = {"quotes", take_string, is_row_string, add_string};

    return find_run(&strings, scanner, rows);
}

bool find_lists(struct scanner *scanner, struct rows *rows)
{
    static const struct notation lists = {"brackets", take_list, is_row_list, add_list};

    return find_run(&lists, scanner, rows);
}

/* The closer for a long string that opens on this line, which is left with what follows. */
static const char *open_long_string(struct span *line)
{
    static const char *const marks[][2] = {{"\"\"\"", "\"\"\""}, {"'''", "'''"}, {"`", "`"},
                                           {"R\"(", ")\""},      {"[[", "]]"},   {NULL, NULL}};

    for (size_t i = 0; marks[i][0]; i++) {
        struct span code = line_before(*line, marks[i][0]);
        if (code.length == line->length || !span_has(code, "=(") || !line_is_prose(code))
            continue;
        struct span rest = span_after(*line, code.length + strlen(marks[i][0]));
        if (line_holds(rest, marks[i][1]) || span_has(rest, "[]"))
            continue;
        *line = span_is(span_trim(rest), "\\") ? span_of("") : rest;
        return marks[i][1];
    }
    return NULL;
}

bool find_long_string(struct scanner *scanner, struct rows *rows)
{
    while (scanner->rest.length > 0) {
        rows_begin(rows, scanner);

        struct span line = scanner_take(scanner);
        const char *closer = open_long_string(&line);
        for (; closer && !line_holds(line, closer) && scanner->rest.length > 0;
             line = scanner_take(scanner))
            rows_add(rows, line);
        if (!closer || !line_holds(line, closer))
            continue;
        rows_add(rows, line_before(line, closer));
        margin_remove(rows);
        rows->wrapper = "quotes";

        struct span text = text_span(&rows->text);
        if (count_rows(rows) >= LEAST_SIDE && !line_is_prose(span_cut(&text, "\n")))
            return true;
    }
    return false;
}
