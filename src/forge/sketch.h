/* A map being drawn, in standard glyphs, and the rectangles that it is drawn with. Everything
 * beyond a sketch reads as wall. */
#ifndef FOOTPAD_FORGE_SKETCH_H
#define FOOTPAD_FORGE_SKETCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/text.h"

/* Both corners are inside it. It is empty if they have crossed. */
struct rect {
    struct point first, last;
};

/* Visits each tile of a rect in reading order. */
#define FOR_EACH_TILE(p, rect)                                                            \
    for (struct point p = (rect).first; (p).y <= (rect).last.y && (p).x <= (rect).last.x; \
         (p) = rect_next((rect), (p)))

static inline struct point rect_next(struct rect rect, struct point p)
{
    return p.x < rect.last.x ? (struct point){p.x + 1, p.y} : (struct point){rect.first.x, p.y + 1};
}

static inline struct rect rect_at(struct point first, int32_t width, int32_t height)
{
    return (struct rect){first, {first.x + width - 1, first.y + height - 1}};
}

static inline int32_t rect_width(struct rect rect)
{
    return rect.last.x - rect.first.x + 1;
}

static inline int32_t rect_height(struct rect rect)
{
    return rect.last.y - rect.first.y + 1;
}

static inline int32_t rect_area(struct rect rect)
{
    return rect_width(rect) * rect_height(rect);
}

/* The longer side and the shorter. */
static inline int32_t rect_length(struct rect rect)
{
    return int_max(rect_width(rect), rect_height(rect));
}

static inline int32_t rect_breadth(struct rect rect)
{
    return int_min(rect_width(rect), rect_height(rect));
}

static inline struct point rect_centre(struct rect rect)
{
    return (struct point){(rect.first.x + rect.last.x) / 2, (rect.first.y + rect.last.y) / 2};
}

static inline bool rect_contains(struct rect rect, struct point p)
{
    return p.x >= rect.first.x && p.y >= rect.first.y && p.x <= rect.last.x && p.y <= rect.last.y;
}

/* Moves every side outwards, or inwards if `by` is negative. */
static inline struct rect rect_grown(struct rect rect, int32_t by)
{
    return (struct rect){{rect.first.x - by, rect.first.y - by},
                         {rect.last.x + by, rect.last.y + by}};
}

static inline struct rect rect_around(struct point p, int32_t by)
{
    return rect_grown((struct rect){p, p}, by);
}

/* A part of the rect, measured along its longer side and across it, so that one drawing serves for
 * both wide and tall rooms. */
struct rect rect_part(struct rect rect, int32_t along, int32_t length, int32_t across,
                      int32_t breadth);

struct sketch {
    struct rect rect; /* from 0:0 */
    char *glyphs;     /* in reading order; the owner frees them */
};

struct sketch sketch_new(int32_t width, int32_t height, char glyph);

static inline int32_t sketch_index(const struct sketch *sketch, struct point p)
{
    return p.y * rect_width(sketch->rect) + p.x;
}

static inline char sketch_at(const struct sketch *sketch, struct point p)
{
    return *(rect_contains(sketch->rect, p) ? &sketch->glyphs[sketch_index(sketch, p)] : "#");
}

/* These must stay on the sketch. */
void sketch_put(struct sketch *sketch, struct point p, char glyph);
void sketch_fill(struct sketch *sketch, struct rect rect, char glyph);

/* How many tiles of the rect hold one of these glyphs. */
int32_t sketch_count(const struct sketch *sketch, struct rect rect, const char *glyphs);

/* Whether a tile holds one of these glyphs. */
bool sketch_is(const struct sketch *sketch, struct point p, const char *glyphs);

/* Whether every tile of the rect is floor, foliage or water. */
bool sketch_is_open(const struct sketch *sketch, struct rect rect);

#define DRY_FLOOR ".,_:"
#define SOLIDS "#&="
#define OPENINGS "+'%"

#endif
