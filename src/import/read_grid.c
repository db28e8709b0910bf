/* The styles' tables of glyphs, and reading a grid by them. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "import/foreign_parts.h"
#include "mapfile/glyph.h"

enum { TAB_COLUMNS = 8 };

/* A table ends with an empty entry. What it does not list is floor. */
struct reading {
    const char *characters;
    char glyph;       /* a space is floor inside the walls, and rock outside */
    const char *note; /* NULL where there is nothing to assume */
};

static const struct reading movingai[] = {
    {".G", '.', NULL},
    {"@O ", '#', NULL},
    {"T", '#', "trees are walls"},
    {"W", '#', "deep water is wall"},
    {"S", '~', "swamp is shallow water"},
    {0},
};

static const struct reading nethack[] = {
    {".B", '.', NULL},
    {"-| xw\001\002", '#', NULL},
    {"+", '+', NULL},
    {"@", '@', NULL},
    {">", '>', NULL},
    {"S", '+', "secret doors are plain doors"},
    {"#H", '.', "corridors are stone floor"},
    {"}PW{", '~', "moats, pools and fountains are shallow water"},
    {"F", '=', "iron bars are windows"},
    {"LZ", '=', "lava stops feet but not sight, as a window does"},
    {"T", '"', "trees are foliage"},
    {"C", '"', "clouds are foliage"},
    {0},
};

static const struct reading crawl[] = {
    {".@", '.', NULL},
    {"xXcvba ", '#', NULL},
    {"+", '+', NULL},
    {"=", '+', "runed doors are plain doors"},
    {"t", '#', "trees are walls"},
    {"mno", '=', "glass walls are windows"},
    {"l", '=', "lava stops feet but not sight, as a window does"},
    {"wW", '~', "all water is shallow"},
    {"GI", '&', "statues are crates"},
    {0},
};

static const struct reading sokoban[] = {
    {" -_", ' ', NULL},
    {"#", '#', NULL},
    {"@+pP", '@', NULL},
    {".", '.', "goals are floor"},
    {"$*bB", '$', "boxes are loot, and block nothing"},
    {0},
};

static const struct reading *const tables[STYLE_COUNT] = {
    [STYLE_MOVINGAI] = movingai,
    [STYLE_NETHACK] = nethack,
    [STYLE_CRAWL] = crawl,
    [STYLE_SOKOBAN] = sokoban,
};

static void note_characters(const struct census *census, const char *characters, const char *note,
                            struct text *notes)
{
    const char *separator = " (";

    if (!note || census_count(census, characters) == 0)
        return;
    text_add(notes, note);
    for (; *characters; characters++) {
        if (census->counts[(uint8_t)*characters] > 0) {
            text_printf(notes, "%s%c", separator, *characters);
            separator = " ";
        }
    }
    text_add(notes, ")\n");
}

static void translate(struct drawing *drawing, const struct reading *table,
                      const struct census *census, struct text *notes)
{
    char glyphs[128] = {0};
    struct text unlisted = {0};

    for (; table->characters; table++) {
        for (const char *c = table->characters; *c; c++)
            glyphs[(uint8_t)*c] = table->glyph;
        note_characters(census, table->characters, table->note, notes);
    }
    for (int32_t c = '!'; c <= '~'; c++)
        if (!glyphs[c])
            text_add_char(&unlisted, (char)c);
    note_characters(census, text_string(&unlisted), "all else is floor", notes);
    text_free(&unlisted);
    for (size_t i = 0; i < drawing_area(drawing); i++) {
        char glyph = glyphs[(uint8_t)drawing->glyphs[i]];
        drawing->glyphs[i] = (char)(glyph ? glyph : '.');
    }
}

static bool is_in_ranges(uint32_t character, const uint32_t (*ranges)[2], size_t count)
{
    for (size_t i = 0; i < count && character >= ranges[i][0]; i++)
        if (character <= ranges[i][1])
            return true;
    return false;
}

static char raw_character(uint32_t character)
{
    static const uint32_t flat[][2] = {{0x2500, 0x2501}, {0x2504, 0x2505}, {0x2508, 0x2509},
                                       {0x2514, 0x251b}, {0x2534, 0x253b}, {0x254c, 0x254d},
                                       {0x2550, 0x2550}, {0x2558, 0x255d}, {0x2567, 0x2569},
                                       {0x256f, 0x2570}, {0x2574, 0x2576}, {0x2578, 0x257a}};

    if (character >= ' ' && character <= '~')
        return (char)character;
    if (character == 0x2013 || character == 0x2014 || character == 0x203e)
        return '-';
    if (character == 0xb7)
        return '.';
    if (is_in_ranges(character, flat, COUNT_OF(flat)))
        return RAW_FLAT_BOX;
    return glyph_standard(character) == '#' ? RAW_BOX : RAW_OTHER;
}

/* The columns that an editor gives a character, so that walls line up after a room's name. */
static int32_t columns_of(uint32_t character, int32_t x)
{
    static const uint32_t wide[][2] = {{0x1100, 0x115f}, {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                       {0xf900, 0xfaff}, {0xff01, 0xff60}, {0x1f300, 0x1faff}};

    if (character == '\t')
        return TAB_COLUMNS - x % TAB_COLUMNS;
    if ((character >= 0x300 && character <= 0x36f) || character == 0xfe0f)
        return 0;
    return is_in_ranges(character, wide, COUNT_OF(wide)) ? 2 : 1;
}

/* Returns the row's width. `cells` may be NULL. */
static int32_t lay_out(struct span row, char *cells)
{
    int32_t x = 0;

    for (row = span_trim_end(row); row.length > 0 && x <= GRID_MOST_SIDE;) {
        uint32_t character = unicode_take(&row);
        int32_t columns = columns_of(character, x);
        if (cells && character != '\t')
            memset(cells + x, raw_character(character), (size_t)columns);
        x += columns;
    }
    return x;
}

static struct drawing copy_rows(const struct excerpt *excerpt, struct report *report)
{
    struct drawing drawing = {.width = 1};
    struct span rest = excerpt->rows;

    for (; rest.length > 0; drawing.height++) {
        drawing.width = int_max(drawing.width, lay_out(foreign_take_row(&rest), NULL));
        if (drawing.width > GRID_MOST_SIDE || drawing.height == GRID_MOST_SIDE) {
            report_error(report, (struct place){excerpt->line + drawing.height, 1},
                         "the grid is larger than the limit of %d by %d tiles", GRID_MOST_SIDE,
                         GRID_MOST_SIDE);
            return drawing;
        }
    }
    drawing = drawing_new(drawing.width, int_max(drawing.height, 1));
    rest = excerpt->rows;
    for (struct point p = {0, 0}; rest.length > 0; p.y++)
        lay_out(foreign_take_row(&rest), &drawing.glyphs[drawing_index(&drawing, p)]);
    return drawing;
}

/* Whether there is a start, and no way from it to the edge. */
static bool is_walled_in(const struct drawing *drawing)
{
    const char *start = memchr(drawing->glyphs, '@', drawing_area(drawing));
    int32_t *areas = drawing_label(drawing, drawing_is_passable);
    bool walled = start != NULL;

    for (size_t i = 0; walled && i < drawing_area(drawing); i++)
        walled = areas[i] != areas[start - drawing->glyphs] ||
                 !drawing_on_edge(drawing, drawing_point(drawing, i));
    free(areas);
    return walled;
}

void foreign_keep_doors_open(struct drawing *drawing)
{
    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (drawing->glyphs[i] == '+' && !drawing_fits_door(drawing, drawing_point(drawing, i)))
            drawing->glyphs[i] = '\'';
}

struct drawing foreign_read(const struct excerpt *excerpt, struct report *report,
                            struct text *notes)
{
    struct drawing drawing = copy_rows(excerpt, report);
    struct census census = census_take(excerpt->rows);

    if (!drawing.glyphs)
        return drawing;
    if (span_has(excerpt->rows, "\t"))
        text_printf(notes, "tabs stop every %d columns\n", TAB_COLUMNS);
    if (tables[excerpt->style])
        translate(&drawing, tables[excerpt->style], &census, notes);
    else if (excerpt->may_unfold && maze_unfold(&drawing, &census))
        text_add(notes, "this maze draws its walls between the rows, so each row became two\n");
    else
        plan_translate(&drawing, &census, notes);
    if (excerpt->style == STYLE_SOKOBAN && is_walled_in(&drawing))
        drawing_settle_spaces(&drawing);
    else if (plan_settle_spaces(&drawing))
        text_add(notes, "the outer wall has a gap; what lies beyond it is solid\n");
    foreign_keep_doors_open(&drawing);
    return drawing;
}
