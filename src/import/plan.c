#include "import/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "import/census.h"
#include "import/maze.h"
#include "mapfile/glyph.h"

struct plan {
    const struct cells *cells;
    struct drawing raw;
    char brick; /* what the walls are made of, if not of lines or '#' */
    bool paved; /* the floor is drawn, rather than left blank */
    bool plus_corners;
    bool has_posts; /* a '+' stands at the corner of every cell, as in a maze */
    int32_t doors, erased;
    /* Of each symbol's erased cells: those in no word, and those in a line or a block of it. */
    int32_t lone[SYMBOL_COUNT], massed[SYMBOL_COUNT];
};

static bool is_one_of(char c, const char *set)
{
    return strchr(set, c) != NULL;
}

static char raw_at(const struct plan *plan, struct point p, enum dir dir)
{
    p = point_step(p, dir);
    return (char)(drawing_contains(&plan->raw, p) ? drawing_at(&plan->raw, p) : ' ');
}

static bool is_stroke(const struct plan *plan, char c)
{
    return c == RAW_BOX || c == RAW_FLAT_BOX || c == plan->brick ||
           is_one_of(c, plan->paved ? "#|-+=" : "#|-+=_");
}

static bool is_letter(const struct cells *cells, struct point p)
{
    uint8_t id = cells_at(cells, p);
    uint32_t character = cells->symbols[id].character;

    /* Past Latin-1's signs, and outside the blocks of punctuation and symbols. */
    return cells->symbols[id].count * 3 <= cells->marks &&
           (character < FIRST_NAMED
                ? char_is_letter((char)character)
                : character >= 0xc0 &&
                      (character < 0x2000 || (character >= 0x3040 && character < 0xe000)));
}

bool plan_is_in_word(const struct cells *cells, struct point p)
{
    return is_letter(cells, point_step(p, DIR_W)) || is_letter(cells, point_step(p, DIR_E));
}

static bool is_in_word(const struct plan *plan, struct point p)
{
    return plan_is_in_word(plan->cells, p);
}

/* Whether another stroke carries this one on. */
static bool joins_wall(const struct plan *plan, struct point p)
{
    char west = raw_at(plan, p, DIR_W);
    char east = raw_at(plan, p, DIR_E);

    return is_stroke(plan, west) || is_stroke(plan, east) ||
           (is_stroke(plan, raw_at(plan, p, DIR_N)) && is_stroke(plan, raw_at(plan, p, DIR_S)));
}

/* A letter between two '#' may be a monster in a passage, so there it takes a capital D. */
static bool continues_wall(const struct plan *plan, char mark, char stroke, char crossing)
{
    return is_stroke(plan, stroke) && stroke != crossing &&
           (stroke != '#' || is_one_of(mark, "D/\\"));
}

/* A double door has its mark twice, as in "DD". */
static char raw_past_twin(const struct plan *plan, struct point p, enum dir dir)
{
    bool has_twin = raw_at(plan, p, dir) == drawing_at(&plan->raw, p);

    return raw_at(plan, has_twin ? point_step(p, dir) : p, dir);
}

static bool is_set_in_wall(const struct plan *plan, struct point p)
{
    char mark = drawing_at(&plan->raw, p);
    bool across = continues_wall(plan, mark, raw_past_twin(plan, p, DIR_W), '|') &&
                  continues_wall(plan, mark, raw_past_twin(plan, p, DIR_E), '|');
    bool down = continues_wall(plan, mark, raw_at(plan, p, DIR_N), '-') &&
                continues_wall(plan, mark, raw_at(plan, p, DIR_S), '-');

    return across || (down && !is_in_word(plan, p));
}

/* Whether a slash is part of a slanting wall. */
static bool slants_on(const struct plan *plan, struct point p)
{
    char slash = drawing_at(&plan->raw, p);
    enum dir up = slash == '/' ? DIR_NE : DIR_NW;

    return raw_at(plan, p, up) == slash || raw_at(plan, p, dir_turn(up, 4)) == slash;
}

/* Whether a wall runs straight through, with none to meet it. */
static bool is_mid_wall(const struct plan *plan, struct point p)
{
    bool west = is_stroke(plan, raw_at(plan, p, DIR_W));
    bool north = is_stroke(plan, raw_at(plan, p, DIR_N));

    return west != north && west == is_stroke(plan, raw_at(plan, p, DIR_E)) &&
           north == is_stroke(plan, raw_at(plan, p, DIR_S));
}

static char read_stroke(const struct plan *plan, struct point p, char c)
{
    if (is_one_of(c, "-=_") && !joins_wall(plan, p))
        return ' ';
    if (c == '+' && (!plan->plus_corners || (!plan->has_posts && is_mid_wall(plan, p))))
        return '+';
    return c == '=' ? '=' : '#';
}

static void erase(struct plan *plan, struct point p)
{
    uint8_t id = cells_at(plan->cells, p);
    int32_t twins = 0;
    bool in_word = false;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
        struct point next = point_step(p, dir);
        twins += cells_at(plan->cells, next) == id;
        in_word |=
            next.y == p.y && cells_at(plan->cells, next) != id && is_letter(plan->cells, next);
    }
    plan->erased++;
    plan->lone[id] += !in_word;
    plan->massed[id] += twins >= 2;
}

static char read_character(struct plan *plan, struct point p)
{
    char c = drawing_at(&plan->raw, p);

    if (is_stroke(plan, c))
        return read_stroke(plan, p, c);
    if (is_one_of(c, "/\\") && slants_on(plan, p))
        return '#';
    if (is_one_of(c, "DdOo/\\") && is_set_in_wall(plan, p)) {
        plan->doors++;
        return 'D';
    }
    if (is_one_of(c, "Ww:") && !plan->paved && is_set_in_wall(plan, p))
        return '=';
    if (is_one_of(c, plan->paved ? " .,_:~\"'&@$>" : " ~") ||
        (is_one_of(c, "@$") && !is_in_word(plan, p)))
        return c;
    erase(plan, p);
    return plan->paved ? '.' : ' ';
}

/* What has most of the edge, if there is more of it than of lines. */
static char find_brick(const struct cells *cells)
{
    int32_t id = census_edge_symbol(cells);
    int32_t least = int_max(census_count(cells, "#|-_=") + census_boxes(cells), cells->marks / 3);

    return (char)(id > ' ' && id <= '~' && cells->symbols[id].count > least &&
                          !is_one_of((char)id, ".,:~\"")
                      ? id
                      : '#');
}

static bool has_posts(const struct drawing *raw)
{
    enum { WIDEST_CELL = 5 };
    int32_t posts = 0;

    for (int32_t x = 0; x < raw->width; x++)
        posts += raw->glyphs[x] == '+';
    return posts * WIDEST_CELL >= raw->width;
}

/* Until now a 'D' has stood for a door that is certain, and a '+' for one that may be a corner. */
static void settle_doors(struct drawing *drawing)
{
    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (drawing->glyphs[i] == '+' && !drawing_fits_door(drawing, drawing_point(drawing, i)))
            drawing->glyphs[i] = '#';
    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (drawing->glyphs[i] == 'D')
            drawing->glyphs[i] = '+';
}

static char raw_character(const struct cells *cells, int32_t id)
{
    static const uint32_t flat[][2] = {{0x2500, 0x2501}, {0x2504, 0x2505}, {0x2508, 0x2509},
                                       {0x2514, 0x251b}, {0x2534, 0x253b}, {0x254c, 0x254d},
                                       {0x2550, 0x2550}, {0x2558, 0x255d}, {0x2567, 0x2569},
                                       {0x256f, 0x2570}, {0x2574, 0x2576}, {0x2578, 0x257a}};
    uint32_t character = cells->symbols[id].character;

    if (character >= ' ' && character <= '~')
        return (char)character;
    if (character == 0x2013 || character == 0x2014 || character == 0x203e)
        return '-';
    if (character == 0xb7)
        return '.';
    for (size_t i = 0; i < COUNT_OF(flat); i++)
        if (character >= flat[i][0] && character <= flat[i][1])
            return RAW_FLAT_BOX;
    return census_is_box(cells, id) ? RAW_BOX : RAW_OTHER;
}

static struct drawing draw_raw(const struct cells *cells, const struct legend *given)
{
    struct drawing raw = drawing_new(cells->grid.width, cells->grid.height);
    char characters[SYMBOL_COUNT];

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        characters[id] = (char)(!given->glyphs[id]         ? raw_character(cells, id)
                                : given->glyphs[id] == '#' ? RAW_BOX
                                                           : ' ');
    for (size_t i = 0; i < drawing_area(&raw); i++)
        raw.glyphs[i] = characters[(uint8_t)cells->grid.glyphs[i]];
    return raw;
}

/* Where the floor is drawn, each character is a tile and means something. Where it is blank, marks
 * are labels and furniture, unless they are massed as terrain is, or are
 * capitals or single letters in a maze. */
static bool is_doubtful(const struct plan *plan, int32_t id)
{
    enum { LEAST_MASS = 4 };
    bool is_maze =
        plan->has_posts || census_count(plan->cells, "|") + census_boxes(plan->cells) == 0;
    int32_t count = plan->cells->symbols[id].count;

    if (plan->lone[id] == 0)
        return false;
    return plan->paved || (plan->massed[id] >= LEAST_MASS && 2 * plan->massed[id] >= count) ||
           4 * count > plan->cells->marks ||
           (is_maze && id < FIRST_NAMED && char_is_letter((char)id) && (id <= 'Z' || count == 1) &&
            plan->lone[id] == count);
}

static void note_assumptions(const struct plan *plan, struct text *notes)
{
    if (plan->brick != '#')
        text_printf(notes, "the walls are drawn with %c\n", plan->brick);
    if (census_count(plan->cells, "+") > 0)
        text_add(notes, plan->plus_corners && plan->has_posts
                            ? "every + is a corner\n"
                            : "a + in the middle of a wall is a door\n");
    if (plan->doors > 0)
        text_add(notes, "a D, an o or a slash set in a wall is a door\n");
    if (plan->erased > 0)
        text_add(notes, "words and other marks are floor\n");
}

struct drawing plan_read(const struct cells *cells, const struct legend *given,
                         bool unknown[static SYMBOL_COUNT], struct text *notes)
{
    struct plan plan = {.cells = cells,
                        .raw = draw_raw(cells, given),
                        .brick = find_brick(cells),
                        .plus_corners = census_has_plus_corners(cells)};

    if (maze_unfold(&plan.raw, cells, given)) {
        text_add(notes, "this maze draws its walls between the rows, so each row became two\n");
        return plan.raw;
    }
    plan.paved = drawing_count(&plan.raw, drawing_rect(&plan.raw), ".,:") > cells->inner_spaces;
    plan.has_posts = has_posts(&plan.raw);

    struct drawing drawing = drawing_new(plan.raw.width, plan.raw.height);
    FOR_EACH_TILE (p, drawing_rect(&drawing)) {
        char glyph = given->glyphs[cells_at(cells, p)];
        drawing_put(&drawing, p,
                    (char)(glyph == '+' ? 'D'
                           : glyph      ? glyph
                                        : read_character(&plan, p)));
    }
    settle_doors(&drawing);
    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        unknown[id] = is_doubtful(&plan, id);
    note_assumptions(&plan, notes);
    free(plan.raw.glyphs);
    return drawing;
}
