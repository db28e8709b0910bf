/* Rectangles of tiles. */
#ifndef FOOTPAD_BASE_RECT_H
#define FOOTPAD_BASE_RECT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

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

/* The rect's tile that is nearest to `p`. */
static inline struct point rect_nearest(struct rect rect, struct point p)
{
    return (struct point){int_clamp(p.x, rect.first.x, rect.last.x),
                          int_clamp(p.y, rect.first.y, rect.last.y)};
}

/* `p` must be in the rect. */
static inline bool rect_has_on_edge(struct rect rect, struct point p)
{
    return p.x == rect.first.x || p.x == rect.last.x || p.y == rect.first.y || p.y == rect.last.y;
}

/* The rect that has these two at opposite corners. */
static inline struct rect rect_between(struct point a, struct point b)
{
    return (struct rect){{int_min(a.x, b.x), int_min(a.y, b.y)},
                         {int_max(a.x, b.x), int_max(a.y, b.y)}};
}

static inline struct rect rect_shifted(struct rect rect, struct point by)
{
    return (struct rect){point_plus(rect.first, by), point_plus(rect.last, by)};
}

static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    return (struct rect){{int_max(a.first.x, b.first.x), int_max(a.first.y, b.first.y)},
                         {int_min(a.last.x, b.last.x), int_min(a.last.y, b.last.y)}};
}

/* The least that holds both. */
static inline struct rect rect_union(struct rect a, struct rect b)
{
    return (struct rect){{int_min(a.first.x, b.first.x), int_min(a.first.y, b.first.y)},
                         {int_max(a.last.x, b.last.x), int_max(a.last.y, b.last.y)}};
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
static inline struct rect rect_part(struct rect rect, int32_t along, int32_t length, int32_t across,
                                    int32_t breadth)
{
    if (rect_width(rect) >= rect_height(rect))
        return rect_at((struct point){rect.first.x + along, rect.first.y + across}, length,
                       breadth);
    return rect_at((struct point){rect.first.x + across, rect.first.y + along}, breadth, length);
}

#endif
