#include "forge/sketch.h"

#include <string.h>

#include "base/alloc.h"

struct rect rect_part(struct rect rect, int32_t along, int32_t length, int32_t across,
                      int32_t breadth)
{
    if (rect_width(rect) >= rect_height(rect))
        return rect_at((struct point){rect.first.x + along, rect.first.y + across}, length,
                       breadth);
    return rect_at((struct point){rect.first.x + across, rect.first.y + along}, breadth, length);
}

struct sketch sketch_new(int32_t width, int32_t height, char glyph)
{
    size_t area = (size_t)width * (size_t)height;
    struct sketch sketch = {rect_at((struct point){0, 0}, width, height), alloc_zeroed(area, 1)};

    memset(sketch.glyphs, glyph, area);
    return sketch;
}

void sketch_put(struct sketch *sketch, struct point p, char glyph)
{
    sketch->glyphs[sketch_index(sketch, p)] = glyph;
}

void sketch_fill(struct sketch *sketch, struct rect rect, char glyph)
{
    FOR_EACH_TILE (p, rect)
        sketch_put(sketch, p, glyph);
}

int32_t sketch_count(const struct sketch *sketch, struct rect rect, const char *glyphs)
{
    int32_t count = 0;

    FOR_EACH_TILE (p, rect)
        count += sketch_is(sketch, p, glyphs);
    return count;
}

bool sketch_is(const struct sketch *sketch, struct point p, const char *glyphs)
{
    char glyph = sketch_at(sketch, p);

    while (*glyphs && *glyphs != glyph)
        glyphs++;
    return *glyphs != '\0';
}

bool sketch_is_open(const struct sketch *sketch, struct rect rect)
{
    return sketch_count(sketch, rect, DRY_FLOOR "\"~") == rect_area(rect);
}
