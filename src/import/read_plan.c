/* Floor plans and mazes. They follow no one table, so what a character means depends on those
 * around it: a '-' may be wall or a hyphen, and an 'o' a door or part of "Bedroom". */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "import/foreign_parts.h"
#include "mapfile/glyph.h"

struct plan {
    struct drawing raw;
    char brick; /* what the walls are made of, if not of lines or '#' */
    bool paved; /* the floor is drawn, rather than left blank */
    bool plus_corners;
    bool has_posts; /* a '+' stands at the corner of every cell, as in a maze */
    int32_t doors, erased;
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

static bool is_in_word(const struct plan *plan, struct point p)
{
    return char_is_letter(raw_at(plan, p, DIR_W)) || char_is_letter(raw_at(plan, p, DIR_E));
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
    plan->erased++;
    return plan->paved ? '.' : ' ';
}

static char find_brick(const struct census *census)
{
    char brick = '#';
    int32_t most = int_max(census_count(census, "#|-_=") + census->boxes, census->marks / 3);

    for (int32_t c = '!'; c <= '~'; c++) {
        if (census->counts[c] > most && !is_one_of((char)c, ".,:~\"")) {
            most = census->counts[c];
            brick = (char)c;
        }
    }
    return brick;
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

void plan_translate(struct drawing *drawing, const struct census *census, struct text *notes)
{
    struct plan plan = {
        .raw = {drawing->width, drawing->height,
                alloc_copy(drawing->glyphs, drawing_area(drawing))},
        .brick = find_brick(census),
        .paved = census_count(census, ".,:") > census->inner_spaces,
        .plus_corners = census->plus_corners,
        .has_posts = has_posts(drawing),
    };

    for (size_t i = 0; i < drawing_area(drawing); i++)
        drawing->glyphs[i] = read_character(&plan, drawing_point(drawing, i));
    settle_doors(drawing);
    free(plan.raw.glyphs);
    if (plan.brick != '#')
        text_printf(notes, "the walls are drawn with %c\n", plan.brick);
    if (census_count(census, "+") > 0)
        text_add(notes, plan.plus_corners && plan.has_posts
                            ? "every + is a corner\n"
                            : "a + in the middle of a wall is a door\n");
    if (plan.doors > 0)
        text_add(notes, "a D, an o or a slash set in a wall is a door\n");
    if (plan.erased > 0)
        text_add(notes, "words and other marks are floor\n");
}

/* Where the outer wall has a gap, a flood from the edge would take the rooms for the outside. So
 * this goes by views instead. A space is outside if it has a clear view of the edge both across and
 * down, or lies in a bay in which every space has one of the two. */

enum { VIEW_ACROSS = 1, VIEW_DOWN = 2 };

static void look_in(const struct drawing *drawing, struct point p, enum dir dir, uint8_t *views)
{
    for (; drawing_is_space(drawing, p); p = point_step(p, dir))
        views[drawing_index(drawing, p)] |= dir == DIR_E || dir == DIR_W ? VIEW_ACROSS : VIEW_DOWN;
}

static uint8_t *find_views(const struct drawing *drawing)
{
    uint8_t *views = alloc_zeroed(drawing_area(drawing), 1);

    for (int32_t y = 0; y < drawing->height; y++) {
        look_in(drawing, (struct point){0, y}, DIR_E, views);
        look_in(drawing, (struct point){drawing->width - 1, y}, DIR_W, views);
    }
    for (int32_t x = 0; x < drawing->width; x++) {
        look_in(drawing, (struct point){x, 0}, DIR_S, views);
        look_in(drawing, (struct point){x, drawing->height - 1}, DIR_N, views);
    }
    return views;
}

/* Fills the open country, but not the spot in a room where the views through two gaps cross. */
static void fill_open_country(struct drawing *drawing, const uint8_t *views)
{
    struct drawing country = drawing_new(drawing->width, drawing->height);

    for (size_t i = 0; i < drawing_area(drawing); i++)
        country.glyphs[i] = views[i] == (VIEW_ACROSS | VIEW_DOWN) ? ' ' : '.';
    drawing_settle_spaces(&country);
    for (size_t i = 0; i < drawing_area(drawing); i++)
        if (country.glyphs[i] == '#')
            drawing->glyphs[i] = '#';
    free(country.glyphs);
}

bool plan_settle_spaces(struct drawing *drawing)
{
    size_t area = drawing_area(drawing);
    uint8_t *views = find_views(drawing);
    bool *indoors = alloc_zeroed(area, sizeof *indoors);
    bool has_gap = false;

    fill_open_country(drawing, views);

    int32_t *labels = drawing_label(drawing, drawing_is_space);
    for (size_t i = 0; i < area; i++)
        if (labels[i] >= 0 && !views[i])
            indoors[labels[i]] = true;
    for (size_t i = 0; i < area; i++) {
        if (labels[i] >= 0) {
            drawing->glyphs[i] = indoors[labels[i]] ? '.' : '#';
            has_gap |= indoors[labels[i]] && views[i];
        }
    }
    free(labels);
    free(indoors);
    free(views);
    return has_gap;
}
