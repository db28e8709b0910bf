/* A grid as characters: standard glyphs, and spaces that are not yet known to be wall or floor. The
 * loader, the importer and the generator all work on one. Everything beyond it reads as wall. */
#ifndef FOOTPAD_MAPFILE_DRAWING_H
#define FOOTPAD_MAPFILE_DRAWING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/rect.h"
#include "base/text.h"

/* Sets of glyphs, for drawing_is and drawing_count. */
#define DRY_FLOOR ".,_:"
#define SOLIDS "#&="
#define OPENINGS "+'%"

struct drawing {
    int32_t width, height;
    char *glyphs; /* in reading order; release them with free() */
};

typedef bool drawing_test(const struct drawing *drawing, struct point p);

/* A new drawing: all one glyph, or all spaces. */
struct drawing drawing_filled(int32_t width, int32_t height, char glyph);
struct drawing drawing_new(int32_t width, int32_t height);

static inline struct rect drawing_rect(const struct drawing *drawing)
{
    return rect_at((struct point){0, 0}, drawing->width, drawing->height);
}

static inline size_t drawing_area(const struct drawing *drawing)
{
    return (size_t)drawing->width * (size_t)drawing->height;
}

static inline bool drawing_contains(const struct drawing *drawing, struct point p)
{
    return p.x >= 0 && p.y >= 0 && p.x < drawing->width && p.y < drawing->height;
}

static inline int32_t drawing_index(const struct drawing *drawing, struct point p)
{
    return p.y * drawing->width + p.x;
}

static inline struct point drawing_point(const struct drawing *drawing, size_t index)
{
    return (struct point){(int32_t)index % drawing->width, (int32_t)index / drawing->width};
}

static inline bool drawing_on_edge(const struct drawing *drawing, struct point p)
{
    return p.x == 0 || p.y == 0 || p.x == drawing->width - 1 || p.y == drawing->height - 1;
}

static inline char drawing_at(const struct drawing *drawing, struct point p)
{
    return *(drawing_contains(drawing, p) ? &drawing->glyphs[drawing_index(drawing, p)] : "#");
}

/* These must stay on the drawing. */
void drawing_put(struct drawing *drawing, struct point p, char glyph);
void drawing_fill(struct drawing *drawing, struct rect rect, char glyph);

/* How many tiles of the rect hold one of these glyphs. */
int32_t drawing_count(const struct drawing *drawing, struct rect rect, const char *glyphs);

/* Whether a tile holds one of these glyphs. */
bool drawing_is(const struct drawing *drawing, struct point p, const char *glyphs);

/* Whether every tile of the rect is floor, foliage or water. */
bool drawing_is_open(const struct drawing *drawing, struct rect rect);

/* Whether a '+' here would be a door rather than a wall's corner. */
bool drawing_fits_door(const struct drawing *drawing, struct point p);

bool drawing_is_passable(const struct drawing *drawing, struct point p);
bool drawing_is_space(const struct drawing *drawing, struct point p);

/* A new array with a label for each area of the tiles that pass the test, and -1 for the others.
 * Labels count from 0, so each is less than the drawing's area. */
int32_t *drawing_label(const struct drawing *drawing, drawing_test *belongs);

/* Spaces that reach the edge become wall, and the rest stone floor. */
void drawing_settle_spaces(struct drawing *drawing);

#endif
