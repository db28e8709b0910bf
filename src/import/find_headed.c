/* Grids under the header of a known format: Moving AI, NetHack, Crawl and cub3D. */
#include <string.h>

#include "import/finder.h"
#include "import/line.h"

static bool take_paragraph(struct scanner *scanner, struct rows *rows, enum style style)
{
    rows_begin(rows, scanner);
    rows->style = style;
    rows->has_header = true;
    while (span_trim(scanner_peek(*scanner)).length > 0 && !line_is_fence(scanner_peek(*scanner)))
        rows_add(rows, scanner_take(scanner));
    return rows->text.length > 0;
}

static void skip_blank_lines(struct scanner *scanner)
{
    while (scanner->rest.length > 0 && span_trim(scanner_peek(*scanner)).length == 0)
        scanner_take(scanner);
}

bool find_benchmark(struct scanner *scanner, struct rows *rows)
{
    static const char *const keys[] = {"width", "height", "type", NULL};
    struct point size = {0, 0};
    int32_t header_lines = 0;

    while (scanner->rest.length > 0) {
        struct span line = span_trim(scanner_take(scanner));
        if (span_is(line, "map"))
            break;
        int32_t key = span_lookup(span_word(&line), keys);
        if (key == 0 || key == 1)
            span_int32(span_trim(line), 1, INT32_MAX, key == 0 ? &size.x : &size.y);
        if (key >= 0)
            header_lines++;
        else if (header_lines > 0 && line.length > 0)
            return false;
    }
    skip_blank_lines(scanner);
    if (header_lines < 2 || !take_paragraph(scanner, rows, STYLE_MOVINGAI))
        return false;
    rows->size = size;
    return true;
}

/* The textures and colours come in any order, and the grid comes last. */
bool find_scene(struct scanner *scanner, struct rows *rows)
{
    static const char *const keys[] = {"NO", "SO", "WE", "EA", "F", "C", "R", "S", NULL};
    enum { SIDES = 4 };
    uint32_t sides = 0;

    while (scanner->rest.length > 0) {
        struct span line = span_trim(scanner_peek(*scanner));
        if (sides == (1U << SIDES) - 1 && span_starts(line, "1"))
            return take_paragraph(scanner, rows, STYLE_CUB3D);
        int32_t key = span_lookup(span_word(&line), keys);
        if (key >= 0 && key < SIDES)
            sides |= 1U << key;
        scanner_take(scanner);
    }
    return false;
}

/* The closer may share a line with the last row. */
static bool take_rows_until(struct scanner *scanner, struct rows *rows, const char *closer)
{
    rows_begin(rows, scanner);
    rows->has_header = true;
    while (scanner->rest.length > 0) {
        struct span line = scanner_take(scanner);
        struct span row = line_before(line, closer);
        if (row.length == line.length || span_trim(row).length > 0)
            rows_add(rows, row);
        if (row.length < line.length)
            return true;
    }
    return false;
}

/* Crawl's "SUBST: AB = x., C : cv" and "KFEAT: A = stone_wall". */
static void read_substitutions(struct span line, bool *redefined)
{
    bool is_feature = span_starts(line, "KFEAT:");

    if (!is_feature && !span_starts(line, "SUBST:") && !span_starts(line, "NSUBST:"))
        return;
    span_cut(&line, ":");
    while (line.length > 0) {
        struct span clause = span_trim(span_cut(&line, is_feature ? "" : ","));
        struct span characters = span_cut(&clause, " =:");
        bool solid = is_feature ? line_holds(clause, "wall") || line_holds(clause, "tree")
                                : span_has(clause, "xXcvbmnot") && !span_has(clause, ".");
        for (size_t i = 0; solid && i < characters.length; i++)
            redefined[characters.at[i] & 0x7f] = true;
    }
}

/* Both games write MAP and ENDMAP in their .des files, under different headers. */
bool find_des_map(struct scanner *scanner, struct rows *rows)
{
    bool redefined[sizeof rows->redefined] = {0};

    while (scanner->rest.length > 0) {
        struct span line = span_trim(scanner_take(scanner));
        read_substitutions(line, redefined);
        if (span_starts(line, "MAZE:") || span_starts(line, "LEVEL:") ||
            span_starts(line, "GEOMETRY:")) {
            scanner->style = STYLE_NETHACK;
        } else if (span_starts(line, "NAME:") && scanner->style == STYLE_AUTO) {
            scanner->style = STYLE_CRAWL;
        } else if (span_is(line, "MAP")) {
            bool closed = take_rows_until(scanner, rows, "ENDMAP");
            memcpy(rows->redefined, redefined, sizeof redefined);
            return closed;
        }
    }
    return false;
}

/* As in "des.map([[" and "map = [[", with no list opening on the next line. */
static bool opens_lua_map(struct span line, struct span next)
{
    return line.length >= 2 && span_is(span_after(line, line.length - 2), "[[") &&
           line_holds(line, "map") && !span_has(next, ",0123456789");
}

/* Other games keep maps in Lua too, so it takes one of NetHack's calls to name the style. */
bool find_lua_map(struct scanner *scanner, struct rows *rows)
{
    while (scanner->rest.length > 0) {
        struct span line = span_trim(scanner_take(scanner));
        if (span_starts(line, "des.") || line_holds(line, " des."))
            scanner->style = STYLE_NETHACK;
        if (scanner->style == STYLE_NETHACK && opens_lua_map(line, scanner_peek(*scanner)))
            return take_rows_until(scanner, rows, "]]");
    }
    return false;
}
