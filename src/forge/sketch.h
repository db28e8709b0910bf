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
struct box {
    struct point first, last;
};

/* Visits each tile of a box in reading order. */
#define FOR_EACH_TILE(p, box)                                                          \
    for (struct point p = (box).first; (p).y <= (box).last.y && (p).x <= (box).last.x; \
         (p) = box_next((box), (p)))

static inline struct point box_next(struct box box, struct point p)
{
    return p.x < box.last.x ? (struct point){p.x + 1, p.y} : (struct point){box.first.x, p.y + 1};
}

static inline struct box box_at(struct point first, int32_t width, int32_t height)
{
    return (struct box){first, {first.x + width - 1, first.y + height - 1}};
}

static inline int32_t box_width(struct box box)
{
    return box.last.x - box.first.x + 1;
}

static inline int32_t box_height(struct box box)
{
    return box.last.y - box.first.y + 1;
}

static inline int32_t box_area(struct box box)
{
    return box_width(box) * box_height(box);
}

/* The longer side and the shorter. */
static inline int32_t box_length(struct box box)
{
    return int_max(box_width(box), box_height(box));
}

static inline int32_t box_breadth(struct box box)
{
    return int_min(box_width(box), box_height(box));
}

static inline struct point box_centre(struct box box)
{
    return (struct point){(box.first.x + box.last.x) / 2, (box.first.y + box.last.y) / 2};
}

static inline bool box_contains(struct box box, struct point p)
{
    return p.x >= box.first.x && p.y >= box.first.y && p.x <= box.last.x && p.y <= box.last.y;
}

/* Moves every side outwards, or inwards if `by` is negative. */
static inline struct box box_grown(struct box box, int32_t by)
{
    return (struct box){{box.first.x - by, box.first.y - by}, {box.last.x + by, box.last.y + by}};
}

static inline struct box box_around(struct point p, int32_t by)
{
    return box_grown((struct box){p, p}, by);
}

/* A part of the box, measured along its longer side and across it, so that one drawing serves for
 * both wide and tall rooms. */
struct box box_part(struct box box, int32_t along, int32_t length, int32_t across, int32_t breadth);

struct sketch {
    struct box box; /* from 0:0 */
    char *glyphs;   /* in reading order; the owner frees them */
};

struct sketch sketch_new(int32_t width, int32_t height, char glyph);

static inline int32_t sketch_index(const struct sketch *sketch, struct point p)
{
    return p.y * box_width(sketch->box) + p.x;
}

static inline char sketch_at(const struct sketch *sketch, struct point p)
{
    return *(box_contains(sketch->box, p) ? &sketch->glyphs[sketch_index(sketch, p)] : "#");
}

/* These must stay on the sketch. */
void sketch_put(struct sketch *sketch, struct point p, char glyph);
void sketch_fill(struct sketch *sketch, struct box box, char glyph);

/* How many tiles of the box hold one of these glyphs. */
int32_t sketch_count(const struct sketch *sketch, struct box box, const char *glyphs);

/* Whether a tile holds one of these glyphs. */
bool sketch_is(const struct sketch *sketch, struct point p, const char *glyphs);

#define DRY_FLOOR ".,_:"
#define SOLIDS "#&="
#define OPENINGS "+'%"

#endif
