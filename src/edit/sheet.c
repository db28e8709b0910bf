#include "edit/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "mapfile/glyph.h"

static bool is_one_of(char glyph, const char *glyphs)
{
    return glyph && strchr(glyphs, glyph);
}

bool glyph_is_set_in_wall(char glyph)
{
    return is_one_of(glyph, "+'%=^?");
}

bool glyph_is_in_room(char glyph)
{
    return !is_one_of(glyph, "#&") && !glyph_is_set_in_wall(glyph);
}

struct point sheet_find(const struct sheet *sheet, char glyph)
{
    FOR_EACH_TILE (p, sheet_rect(sheet))
        if (sheet_glyph(sheet, p) == glyph)
            return p;
    return NOWHERE;
}

/* Spaces at the edge go on outwards, as they would turn into floor if they were walled in. */
static struct sheet_mark mark_beyond(const struct sheet *sheet, struct point p)
{
    struct point edge = {int_max(int_min(p.x, sheet->width - 1), 0),
                         int_max(int_min(p.y, sheet->height - 1), 0)};

    return sheet_glyph(sheet, edge) == ' ' ? *sheet_mark(sheet, edge) : (struct sheet_mark){0, '#'};
}

struct sheet sheet_cut(const struct sheet *sheet, struct rect rect)
{
    struct point size = {rect_width(rect), rect_height(rect)};
    struct sheet cut = {size.x, size.y,
                        alloc_zeroed((size_t)size.x * (size_t)size.y + 1, sizeof *cut.marks)};

    FOR_EACH_TILE (p, rect)
        *sheet_mark(&cut, point_minus(p, rect.first)) =
            sheet_contains(sheet, p) ? *sheet_mark(sheet, p) : mark_beyond(sheet, p);
    return cut;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->marks);
    *sheet = (struct sheet){0};
}

void sheet_draw(struct sheet *sheet, struct point p, char glyph)
{
    if (sheet_contains(sheet, p) && sheet_glyph(sheet, p) != glyph)
        *sheet_mark(sheet, p) = (struct sheet_mark){0, glyph};
}

/* The nearest whole number to `length` times `step` / `steps`. */
static int32_t part_of(int32_t length, int32_t step, int32_t steps)
{
    int32_t part = (2 * int_abs(length) * step + steps) / (2 * steps);

    return length < 0 ? -part : part;
}

void sheet_draw_line(struct sheet *sheet, struct point from, struct point to, char glyph)
{
    int32_t steps = int_max(point_steps(from, to), 1);

    for (int32_t step = 0; step <= steps; step++)
        sheet_draw(sheet,
                   (struct point){from.x + part_of(to.x - from.x, step, steps),
                                  from.y + part_of(to.y - from.y, step, steps)},
                   glyph);
}

void sheet_draw_outline(struct sheet *sheet, struct rect rect, char glyph)
{
    FOR_EACH_TILE (p, rect)
        if (rect_has_on_edge(rect, p))
            sheet_draw(sheet, p, glyph);
}

void sheet_draw_block(struct sheet *sheet, struct rect rect, char glyph)
{
    FOR_EACH_TILE (p, rect)
        sheet_draw(sheet, p, glyph);
}

static bool is_floor(char glyph)
{
    return is_one_of(glyph, surface_glyphs);
}

void sheet_draw_room(struct sheet *sheet, struct rect rect, char floor)
{
    FOR_EACH_TILE (p, rect) {
        char glyph = sheet_glyph(sheet, p);
        if (rect_has_on_edge(rect, p) && !glyph_is_set_in_wall(glyph))
            sheet_draw(sheet, p, '#');
        else if (!rect_has_on_edge(rect, p) &&
                 (is_floor(glyph) || is_one_of(glyph, "# ") || glyph_is_set_in_wall(glyph)))
            sheet_draw(sheet, p, floor);
    }
}

void sheet_fill(struct sheet *sheet, struct point p, char glyph)
{
    char old = sheet_glyph(sheet, p);

    if (!sheet_contains(sheet, p) || old == glyph)
        return;

    struct point *stack = alloc_zeroed((size_t)sheet->width * (size_t)sheet->height, sizeof p);
    size_t count = 0;
    sheet_draw(sheet, p, glyph);
    for (stack[count++] = p; count > 0;) {
        struct point from = stack[--count];
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
            struct point next = point_step(from, dir);
            if (sheet_contains(sheet, next) && sheet_glyph(sheet, next) == old) {
                sheet_draw(sheet, next, glyph);
                stack[count++] = next;
            }
        }
    }
    free(stack);
}

/* The commonest floor on the tiles that touch the rect; stone if they have none. */
static char floor_around(const struct sheet *sheet, struct rect rect)
{
    struct rect ring = rect_grown(rect, 1);
    int32_t votes[SURFACE_COUNT] = {0};
    int32_t best = SURFACE_STONE;

    FOR_EACH_TILE (p, ring)
        if (rect_has_on_edge(ring, p) && glyph_surface(sheet_glyph(sheet, p)) >= 0)
            votes[glyph_surface(sheet_glyph(sheet, p))]++;
    for (int32_t surface = 0; surface < SURFACE_COUNT; surface++)
        if (votes[surface] > votes[best])
            best = surface;
    return surface_glyphs[best];
}

void sheet_erase(struct sheet *sheet, struct rect rect)
{
    rect = rect_overlap(rect, sheet_rect(sheet));

    char floor = floor_around(sheet, rect);
    bool is_one_tile = point_equal(rect.first, rect.last);
    FOR_EACH_TILE (p, rect) {
        char glyph = sheet_glyph(sheet, p);
        bool is_outer_wall = rect_has_on_edge(sheet_rect(sheet), p) && !glyph_is_in_room(glyph);
        bool is_wall = is_outer_wall || (is_one_tile && glyph_is_set_in_wall(glyph));
        sheet_draw(sheet, p, (char)(is_wall ? '#' : floor));
    }
}

void sheet_stamp(struct sheet *sheet, const struct sheet *piece, const struct rect_move *move)
{
    FOR_EACH_TILE (p, move->from)
        if (sheet_contains(sheet, move_point(move, p)))
            *sheet_mark(sheet, move_point(move, p)) =
                *sheet_mark(piece, point_minus(p, move->from.first));
}
