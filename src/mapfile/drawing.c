#include "mapfile/drawing.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "map/regions.h"

struct drawing drawing_filled(int32_t width, int32_t height, char glyph)
{
    struct drawing drawing = {width, height, NULL};

    drawing.glyphs = alloc_zeroed(drawing_area(&drawing), 1);
    memset(drawing.glyphs, glyph, drawing_area(&drawing));
    return drawing;
}

struct drawing drawing_new(int32_t width, int32_t height)
{
    return drawing_filled(width, height, ' ');
}

void drawing_put(struct drawing *drawing, struct point p, char glyph)
{
    drawing->glyphs[drawing_index(drawing, p)] = glyph;
}

void drawing_fill(struct drawing *drawing, struct rect rect, char glyph)
{
    FOR_EACH_TILE (p, rect)
        drawing_put(drawing, p, glyph);
}

int32_t drawing_count(const struct drawing *drawing, struct rect rect, const char *glyphs)
{
    int32_t count = 0;

    FOR_EACH_TILE (p, rect)
        count += drawing_is(drawing, p, glyphs);
    return count;
}

bool drawing_is(const struct drawing *drawing, struct point p, const char *glyphs)
{
    char glyph = drawing_at(drawing, p);

    while (*glyphs && *glyphs != glyph)
        glyphs++;
    return *glyphs != '\0';
}

bool drawing_is_open(const struct drawing *drawing, struct rect rect)
{
    return drawing_count(drawing, rect, DRY_FLOOR "\"~") == rect_area(rect);
}

/* To a thief, who can also get into a hiding place, a crawlway or a secret door. */
static bool is_open(char glyph)
{
    return glyph != '#' && glyph != '&' && glyph != '=' && glyph != '+';
}

/* One '+' may stand behind another in a thick wall. */
static bool opens_toward(const struct drawing *drawing, struct point p, enum dir dir)
{
    p = point_step(p, dir);
    return is_open(drawing_at(drawing, drawing_at(drawing, p) == '+' ? point_step(p, dir) : p));
}

bool drawing_fits_door(const struct drawing *drawing, struct point p)
{
    return (opens_toward(drawing, p, DIR_E) && opens_toward(drawing, p, DIR_W)) ||
           (opens_toward(drawing, p, DIR_N) && opens_toward(drawing, p, DIR_S));
}

bool drawing_is_passable(const struct drawing *drawing, struct point p)
{
    char glyph = drawing_at(drawing, p);

    return is_open(glyph) || (glyph == '+' && drawing_fits_door(drawing, p));
}

bool drawing_is_space(const struct drawing *drawing, struct point p)
{
    return drawing_at(drawing, p) == ' ';
}

int32_t *drawing_label(const struct drawing *drawing, drawing_test *belongs)
{
    uint8_t *classes = alloc_zeroed(drawing_area(drawing), 1);
    int32_t *labels = alloc_zeroed(drawing_area(drawing), sizeof *labels);

    for (struct point p = {0, 0}; p.y < drawing->height; p.y++)
        for (p.x = 0; p.x < drawing->width; p.x++)
            classes[drawing_index(drawing, p)] = belongs(drawing, p);
    regions_label(classes, drawing->width, drawing->height, labels);
    free(classes);
    return labels;
}

void drawing_settle_spaces(struct drawing *drawing)
{
    size_t area = drawing_area(drawing);

    if (!memchr(drawing->glyphs, ' ', area))
        return;

    int32_t *labels = drawing_label(drawing, drawing_is_space);
    bool *outside = alloc_zeroed(area, sizeof *outside);
    for (size_t i = 0; i < area; i++)
        if (labels[i] >= 0 && drawing_on_edge(drawing, drawing_point(drawing, i)))
            outside[labels[i]] = true;
    for (size_t i = 0; i < area; i++)
        if (labels[i] >= 0)
            drawing->glyphs[i] = outside[labels[i]] ? '#' : '.';
    free(outside);
    free(labels);
}
