#include "forge/sketch.h"

#include <string.h>

#include "base/alloc.h"

struct box box_part(struct box box, int32_t along, int32_t length, int32_t across, int32_t breadth)
{
    if (box_width(box) >= box_height(box))
        return box_at((struct point){box.first.x + along, box.first.y + across}, length, breadth);
    return box_at((struct point){box.first.x + across, box.first.y + along}, breadth, length);
}

struct sketch sketch_new(int32_t width, int32_t height, char glyph)
{
    size_t area = (size_t)width * (size_t)height;
    struct sketch sketch = {box_at((struct point){0, 0}, width, height), alloc_zeroed(area, 1)};

    memset(sketch.glyphs, glyph, area);
    return sketch;
}

void sketch_put(struct sketch *sketch, struct point p, char glyph)
{
    sketch->glyphs[sketch_index(sketch, p)] = glyph;
}

void sketch_fill(struct sketch *sketch, struct box box, char glyph)
{
    FOR_EACH_TILE (p, box)
        sketch_put(sketch, p, glyph);
}

int32_t sketch_count(const struct sketch *sketch, struct box box, const char *glyphs)
{
    int32_t count = 0;

    FOR_EACH_TILE (p, box)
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
